"""`settings.toml`: how a player likes the app to behave."""

from typing import Any, Final, Literal, TypeAlias, get_args

import tomli_w
from pydantic import BaseModel, ConfigDict, ValidationError

from anachrony_tui.storage.files import UnreadableError, cause_of, read_toml, write_text
from anachrony_tui.storage.places import settings_file

Pace: TypeAlias = Literal["normal", "step", "instant"]
PACES: Final[tuple[Pace, ...]] = get_args(Pace)


class Settings(BaseModel):
    # Keys from a later version are kept as they are.
    model_config = ConfigDict(extra="allow", frozen=True)

    version: Literal[1] = 1
    pace: Pace = "normal"


class SettingsFile:
    """A file that cannot be read leaves the defaults in force, and is never overwritten."""

    def __init__(self) -> None:
        self.path = settings_file()
        self.values = Settings()
        self.problem = ""
        try:
            if self.path.exists():
                self.values = Settings.model_validate(_tidied(read_toml(self.path)))
        except UnreadableError as error:
            self.problem = f"{self.path}: {error}"
        except ValidationError as error:
            first = error.errors()[0]
            self.problem = f"{self.path}: {first['loc'][0]}: {first['msg']}"

    @property
    def pace(self) -> Pace:
        return self.values.pace

    def change(self, **values: object) -> str:
        """Apply new values. The answer is why they were not stored, or nothing."""
        self.values = Settings.model_validate(self.values.model_dump() | values)
        if self.problem:
            return f"Not stored, because of {self.problem}"
        try:
            write_text(self.path, tomli_w.dumps(self.values.model_dump()))
        except OSError as error:
            return f"Cannot write {self.path}: {cause_of(error)}"
        return ""


def _tidied(table: dict[str, Any]) -> dict[str, Any]:
    return {
        key.lower(): value.strip().lower() if isinstance(value, str) else value
        for key, value in table.items()
    }
