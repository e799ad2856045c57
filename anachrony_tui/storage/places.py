"""Where files live: where the platform keeps them, or all under ANACHRONY_HOME."""

import os
from pathlib import Path
from typing import Final

from platformdirs import user_config_path, user_data_path

_APP: Final = "anachrony-tui"


def _home() -> Path | None:
    home = os.environ.get("ANACHRONY_HOME")
    return Path(home).expanduser() if home else None


def saves_folder() -> Path:
    return (_home() or user_data_path(_APP, appauthor=False)) / "saves"


def records_folder() -> Path:
    return saves_folder().with_name("records")


def reports_folder() -> Path:
    return saves_folder().with_name("reports")


def json_files(folder: Path) -> list[Path]:
    """Without hidden ones, such as the `._NAME.json` that macOS leaves on other systems' disks."""
    return list(folder.glob("[!.]*.json"))


def progress_file() -> Path:
    return saves_folder().with_name("progress.toml")


def settings_file() -> Path:
    return printed_file().with_name("settings.toml")


def printed_file() -> Path:
    return (_home() or user_config_path(_APP, appauthor=False)) / "printed.toml"
