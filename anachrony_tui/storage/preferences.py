"""`settings.toml` and `progress.toml`: how a player likes the app, and what they have learned."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Final, Generic, Literal, TypeVar, get_args

import tomlkit
from tomlkit.exceptions import TOMLKitError

from anachrony_tui.printed import shipped
from anachrony_tui.storage.files import UnreadableError, cause_of
from anachrony_tui.storage.places import printed_file, progress_file, settings_file
from anachrony_tui.storage.settings import VERSION, Pace, Progress, Settings, checked, tidy
from anachrony_tui.storage.toml import entries, read_lines, salvaged, shown
from anachrony_tui.storage.writing import write_text

PACES: Final[tuple[Pace, ...]] = get_args(Pace)
_MOST_NAMED: Final = 6

M = TypeVar("M", Settings, Progress)


class _File(Generic[M]):
    """Whatever can be read is in force, and `problem` names the rest, which stays in the file."""

    def __init__(self, model: type[M], path: Path) -> None:
        self.path = path
        self._model: type[M] = model
        self._unstored: dict[str, Any] = {}
        self._lines: list[str] = []
        self._damaged = False
        self.values: M = model()
        self._read()

    def change(self, **values: object) -> str:
        """Apply new values. The answer is why they were not stored, or nothing."""
        fitting, _ = checked(self._model, values)
        self._unstored |= {key: fitting[key] for key in values}
        self._read()  # another copy of the app, or an editor, may have written since
        # A setting that was chosen mends a bad one, but a list may still hold what was learned.
        unread_list = self._model is Progress and self._misfits.keys() & self._unstored
        if self._damaged or unread_list:
            return f"Not stored, because of {self.problem}"
        try:
            write_text(self.path, self._edited())
        except OSError as error:
            return f"Cannot write {self.path}: {cause_of(error)}"
        except TOMLKitError as error:
            return f"Not stored, because of {self.path}: {shown(str(error))}"
        self._unstored = {}
        self._read()
        return ""

    def _edited(self) -> str:
        document = tomlkit.parse("\n".join(self._lines))
        if "version" not in map(tidy, document):
            document["version"] = VERSION
        for key, value in self._unstored.items():
            for written in [each for each in document if tidy(each) == key] or [key]:
                document[written] = value
        return document.as_string()

    def _read(self) -> None:
        self._misfits: dict[str, str] = {}
        table: dict[str, Any]
        try:
            self._lines = read_lines(self.path) if self.path.exists() else []
            table, problems = salvaged(self._lines)
            values, self._misfits = checked(self._model, table)
        except (OSError, UnreadableError) as error:
            self._damaged = True
            problems = [cause_of(error) if isinstance(error, OSError) else str(error)]
        else:
            self._damaged, self.values = bool(problems), self._model(**values)
            problems += [*self._misfits.values(), *self._strays(table)]
        self.values = self.values._replace(**self._unstored)
        if len(problems) > _MOST_NAMED:
            problems[_MOST_NAMED:] = [f"and {len(problems) - _MOST_NAMED} more"]
        self.problem = f"{self.path}: " + "\n".join(problems) if problems else ""

    def _strays(self, table: dict[str, Any]) -> Iterator[str]:
        own: tuple[str, ...] = self._model._fields
        seen = set()
        for written, value in table.items():
            key = tidy(written)
            if key in seen:
                yield f"{shown(written)}: this key is set twice"
            seen.add(key)
            inside = list(_under_a_table(written, value, own))
            yield from inside
            if key not in (*own, "version") and not inside:
                yield f"{shown(written)}: {_nearest(key, own)}"


def _under_a_table(name: str, table: object, own: tuple[str, ...]) -> Iterator[str]:
    for keys, _ in entries(table) if isinstance(table, dict) else ():
        if close := get_close_matches(tidy(keys[-1]), own, n=1, cutoff=0.8):
            where = shown(".".join((name, *keys)))
            yield f"{where}: put {close[0]} at the top of the file, above any [table]"


def _nearest(key: str, own: tuple[str, ...]) -> str:
    homes = {
        **dict.fromkeys(shipped().model_dump(), printed_file()),
        **dict.fromkeys(Progress._fields, progress_file()),
        **dict.fromkeys(Settings._fields, settings_file()),
    }
    if key in homes:
        return f"it belongs in {homes[key]}"
    if close := get_close_matches(key, (*own, "version"), n=1):
        return f"no such key; did you mean {close[0]}?"
    if close := get_close_matches(key, homes, n=1, cutoff=0.8):
        return f"no such key; did you mean {close[0]}, in {homes[close[0]]}?"
    return f"no such key; expected one of {', '.join(own)}"


class SettingsFile(_File[Settings]):
    def __init__(self) -> None:
        super().__init__(Settings, settings_file())


class ProgressFile(_File[Progress]):
    def __init__(self) -> None:
        super().__init__(Progress, progress_file())

    def add(self, to: Literal["lessons", "puzzles", "tips"], id_: str) -> str:
        known = getattr(self.values, to)
        self._unstored.pop(to, None)  # or it would hide what the file has gained
        self._read()
        return self.change(**{to: list(dict.fromkeys([*known, *getattr(self.values, to), id_]))})
