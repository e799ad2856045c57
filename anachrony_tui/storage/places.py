"""Where files live: where the platform keeps them, or all under ANACHRONY_HOME."""

import glob
import os
from pathlib import Path
from typing import Final

from platformdirs import user_config_path, user_data_path

HOME_VARIABLE: Final = "ANACHRONY_HOME"
_APP: Final = "anachrony-tui"


def chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    # Path.expanduser raises on `~name` if there is no such user; a shell leaves it as it is.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111


def saves_folder() -> Path:
    return (chosen_home() or user_data_path(_APP, appauthor=False)) / "saves"


def records_folder() -> Path:
    return saves_folder().with_name("records")


def daily_folder() -> Path:
    return saves_folder().with_name("daily")


def puzzles_folder() -> Path:
    return saves_folder().with_name("puzzles")


def reports_folder() -> Path:
    return saves_folder().with_name("reports")


def json_files(folder: Path) -> list[Path]:
    """Without hidden ones, such as the `._NAME.json` that macOS leaves on other systems' disks."""
    return [folder / name for name in glob.glob("[!.]*.json", root_dir=folder)]  # noqa: PTH207


def progress_file() -> Path:
    return saves_folder().with_name("progress.toml")


def settings_file() -> Path:
    return printed_file().with_name("settings.toml")


def printed_file() -> Path:
    return (chosen_home() or user_config_path(_APP, appauthor=False)) / "printed.toml"
