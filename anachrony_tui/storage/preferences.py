"""`settings.toml` and `progress.toml`: how a player likes the app, and what they have learned."""

from pathlib import Path
from typing import Final, Generic, Literal, TypeAlias, TypeVar, get_args

import tomli_w
from pydantic import BaseModel, ConfigDict, ValidationError

from anachrony_tui.storage.files import UnreadableError, cause_of, read_toml, tidied
from anachrony_tui.storage.places import progress_file, settings_file
from anachrony_tui.storage.writing import write_text

Pace: TypeAlias = Literal["normal", "step", "instant"]
PACES: Final[tuple[Pace, ...]] = get_args(Pace)


class _Stored(BaseModel):
    # Keys from a later version are kept as they are.
    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)
    version: Literal[1] = 1


class Settings(_Stored):
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    animation: bool = True
    pace: Pace = "normal"
    confirmations: bool = True
    coach: Literal["first-game", "on", "off"] = "first-game"


class Progress(_Stored):
    lessons: list[str] = []
    puzzles: list[str] = []
    tips: list[str] = []


M = TypeVar("M", bound=_Stored)


class _File(Generic[M]):
    """A file that cannot be read leaves the defaults in force, and is never overwritten."""

    def __init__(self, model: type[M], path: Path) -> None:
        self.path, self._model = path, model
        self.values = model.model_construct()
        self.problem = ""
        self._read()

    def change(self, **values: object) -> str:
        """Apply new values. The answer is why they were not stored, or nothing."""
        self._read()  # another copy of the app, or an editor, may have written since
        self.values = self._model.model_validate(self.values.model_dump() | values)
        if self.problem:
            return f"Not stored, because of {self.problem}"
        try:
            write_text(self.path, tomli_w.dumps(self.values.model_dump()))
        except OSError as error:
            return f"Cannot write {self.path}: {cause_of(error)}"
        return ""

    def _read(self) -> None:
        self.problem = ""
        try:
            if self.path.exists():
                self.values = self._model.model_validate(tidied(read_toml(self.path)))
        except OSError as error:
            self.problem = f"{self.path}: {cause_of(error)}"
        except UnreadableError as error:
            self.problem = f"{self.path}: {error}"
        except ValidationError as error:
            first = error.errors()[0]
            self.problem = f"{self.path}: {first['loc'][0]}: {first['msg']}"


class SettingsFile(_File[Settings]):
    def __init__(self) -> None:
        super().__init__(Settings, settings_file())


class ProgressFile(_File[Progress]):
    def __init__(self) -> None:
        super().__init__(Progress, progress_file())

    def add(self, to: Literal["lessons", "puzzles", "tips"], id_: str) -> str:
        known = getattr(self.values, to)
        self._read()
        return self.change(**{to: list(dict.fromkeys([*known, *getattr(self.values, to), id_]))})
