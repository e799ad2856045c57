"""The command that reopens a save, from any folder and however the app was started."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Final

_PACKAGE: Final = Path(__file__).absolute().parents[1]
_NAME: Final = "anachrony"


def how_to_resume(save: Path) -> str:
    words = [*_program(), "resume", str(save.absolute())]
    if sys.platform == "win32":
        return for_windows(words)
    return f"Go on with: {' '.join(map(_for_sh, words))}"


def for_windows(words: list[str]) -> str:
    """Its two shells quote differently, and nothing tells which one the player has."""
    if all(re.fullmatch(r"[\w.:\\-]+", word) for word in words):
        return f"Go on with: {' '.join(words)}"
    powershell = " ".join("'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'" for word in words)
    cmd = " ".join('"' + re.sub(r"(\\*)%", r'\1\1"^%"', word) + '"' for word in words)
    return f"Go on in PowerShell with: & {powershell}\nor in cmd with: {cmd}"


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
