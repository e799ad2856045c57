"""Plays or tests the game from this folder, on any system, with nothing but Python.

    python3 run.py [COMMAND ...]    the `anachrony` command; with none, the menu
    python3 run.py test [ARG ...]   the tests, with any arguments for pytest
    python3 run.py lint             the style, the types and the layers
    python3 run.py install NAME     only installs tools/requirements/NAME.txt

The first run makes .venv and installs the pinned packages there. This file also runs on an older
Python, such as the one that comes with macOS, and then looks for a newer one.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
REQUIREMENTS = ROOT / "tools" / "requirements"
WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")
OLDEST = (3, 11)
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def new_enough_python() -> str:
    if sys.version_info >= OLDEST:
        return sys.executable
    for minor in range(OLDEST[1], 20):
        if found := shutil.which(f"python3.{minor}"):
            return found
    sys.exit("run.py: Python 3.11 or newer is needed, and was not found")


def prepare(what: str, *command: object) -> None:
    # Standard output is the game's, and may be a pipe that is being read.
    if subprocess.call([*map(str, command)], cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"run.py: could not {what}")


def install(name: str) -> None:
    wanted, stamp = REQUIREMENTS / f"{name}.txt", VENV / f"{name}.installed"
    sources = (wanted, REQUIREMENTS / "play.txt", ROOT / "pyproject.toml")
    # The folder is part of it, since .venv holds absolute paths.
    state = b"\n".join([os.fsencode(ROOT), *(each.read_bytes() for each in sources)])
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == state:
        return
    print(f"Installing the packages in {VENV}, once.", file=sys.stderr, flush=True)
    if not (PYTHON.exists() and shutil.which("pip", path=BIN)):
        prepare(f"make {VENV}", new_enough_python(), "-m", "venv", "--clear", VENV)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    prepare("install the packages", *pip, "--requirement", wanted, "--editable", ".")
    stamp.write_bytes(state)


def become(*arguments: str) -> None:
    """Signals and the exit status are then the program's own."""
    command = [str(PYTHON), *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the program too
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        install("dev")
        os.chdir(ROOT)
        become("-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments[1:])
    elif arguments == ["lint"]:
        install("dev")
        failed = [subprocess.call([BIN / name, *rest], cwd=ROOT) for name, *rest in LINTERS]
        sys.exit(int(any(failed)))
    elif len(arguments) == 2 and arguments[0] == "install":
        install(arguments[1])
    else:
        install("play")
        become("-P", "-m", "anachrony_tui", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
