"""The command that reopens a save, from any folder and however the app was started."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Final

from anachrony_tui.storage.places import HOME_VARIABLE, chosen_home

_PACKAGE: Final = Path(__file__).absolute().parents[1]
_NAME: Final = "anachrony"


def how_to_resume(save: Path) -> str:
    words = [*_program(), "resume", str(save.absolute())]
    # It may have been set for this run alone, and it holds the settings and the records.
    home = str(folder.absolute()) if (folder := chosen_home()) else ""
    if sys.platform == "win32":
        return for_windows(words, home)
    setting = f"{HOME_VARIABLE}={_for_sh(home)} " if home else ""
    return f"Go on with: {setting}{' '.join(map(_for_sh, words))}"


def for_windows(words: list[str], home: str = "") -> str:
    """Its two shells quote differently, and nothing tells which one the player has."""
    if not home and all(re.fullmatch(r"[\w.:\\-]+", word) for word in words):
        return f"Go on with: {' '.join(words)}"
    powershell = "& " + " ".join(map(_for_powershell, words))
    cmd = " ".join('"' + re.sub(r"(\\*)%", r'\1\1"^%"', word) + '"' for word in words)
    if home:
        powershell = f"$env:{HOME_VARIABLE} = {_for_powershell(home)}; {powershell}"
        # Unquoted, since a % cannot be escaped in quotes; a space before && would be kept.
        value = re.sub(r"[%&^()]", r"^\g<0>", home)
        cmd = f"set {HOME_VARIABLE}={value}&& {cmd}"
    return f"Go on in PowerShell with: {powershell}\nor in cmd with: {cmd}"


def _for_powershell(word: str) -> str:
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _for_sh(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    # What cannot be shown cannot be copied from the screen.
    octal = "".join(f"\\{byte:03o}" for byte in os.fsencode(word))
    return f"\"$(printf '{octal}')\""


def _program() -> list[str]:
    script = Path(sys.argv[0]).absolute()
    if sys.platform == "win32":
        script = script.with_suffix(".exe")
    # PYTHONPATH may have been set for this run alone.
    if script.stem == _NAME and script.is_file() and not os.environ.get("PYTHONPATH"):
        return [_NAME if _is_on_path(script) else str(script)]
    if _PACKAGE.parent == Path(sysconfig.get_path("purelib")):
        return [sys.executable, "-m", _PACKAGE.name]
    return [sys.executable, str(_PACKAGE)]


def _is_on_path(script: Path) -> bool:
    """A virtual environment does not count: `uv run` and the like add it for one run."""
    found = Path(shutil.which(_NAME) or "")
    return found.is_absolute() and found.samefile(script) and not found.is_relative_to(sys.prefix)
