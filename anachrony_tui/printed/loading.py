"""The shipped values, and overriding them key by key."""

import tomllib
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, Final

from pydantic import BaseModel, ValidationError

from anachrony_tui.modules.registry import data_files
from anachrony_tui.printed.schema import BOUNDED, Board, Superproject
from anachrony_tui.printed.values import Printed, base_tables, module_schemas

# Tables in which a key that the shipped file leaves out is still valid.
_OPTIONAL_KEYS: Final[dict[tuple[str, int], type[BaseModel]]] = {
    ("board", 2): Board,
    ("superprojects", 3): Superproject,
}


class PrintedError(ValueError):
    """A key that does not exist or a value that does not fit. The message names the key."""


@cache
def shipped() -> Printed:
    owned = (name for schema in module_schemas() for name in schema.model_fields)
    tables = {name: dict[str, Any]() for name in owned} | base_tables()
    for file in data_files("printed.toml").values():
        for name, table in tomllib.loads(file.read_text(encoding="utf-8")).items():
            if name in tables:  # or else it adds to a module that is not installed
                tables[name] = tables[name] | table
    return Printed.model_validate(tables)


def without_absent(tables: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Leaves out, and names, the tables of modules that are not installed.

    Only a save or a whole dump has those. Any other unknown table stays, to be reported.
    """
    if not base_tables().keys() <= tables.keys():
        return dict(tables), []
    known, kept, absent = shipped().model_dump(exclude_none=True), dict(tables), list[str]()
    for name in _absent(known, tables):
        absent.append(name)
        del kept[name]
    for name, table in kept.items():
        if isinstance(table, dict) and name in known and "basis" not in known[name]:
            keys = _absent(known[name], table)
            absent += [f"{name}.{key}" for key in keys]
            kept[name] = {key: value for key, value in table.items() if key not in keys}
    return kept, absent


def _absent(known: Mapping[str, Any], given: Mapping[str, Any]) -> list[str]:
    unknown = (key for key in given if key.strip().lower() not in known and _is_whole(given[key]))
    missing = known.keys() - given.keys()  # of which an unknown one may be a misspelling
    return [key for key in unknown if not get_close_matches(key, missing, cutoff=0.8)]


def _is_whole(table: object) -> bool:
    if not table or not isinstance(table, dict):
        return False
    return "basis" in table or all(isinstance(t, dict) and "basis" in t for t in table.values())


def overridden(changes: Mapping[str, Any], *, bounded: bool = False) -> Printed:
    """The shipped values with these in their place. `bounded` also refuses absurd ones."""
    tables = _merged(shipped().model_dump(exclude_none=True), changes, ())
    try:
        printed = Printed.model_validate(tables, context=BOUNDED if bounded else None)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(str(part) for part in problem["loc"] if isinstance(part, str))
        entries = "".join(f", entry {n + 1}" for n in problem["loc"] if isinstance(n, int))
        message = problem["msg"].removeprefix("Value error, ").replace(" after validation", "")
        where = f"{key}{entries}: " if key else ""
        raise PrintedError(f"{where}{message[0].lower()}{message[1:]}") from error
    return shipped() if printed == shipped() else printed


def _merged(
    base: Mapping[str, Any], changes: Mapping[str, Any], path: tuple[str, ...]
) -> dict[str, Any]:
    model = _OPTIONAL_KEYS.get((path[0], len(path))) if path else None
    known = list(dict.fromkeys([*base, *(model.model_fields if model else ())]))
    result = dict(base)
    for written, value in changes.items():
        typed = str(written).strip().lower()
        key = next((each for each in known if each.lower() == typed), typed)
        name = ".".join((*path, written if written.isprintable() else ascii(written)))
        if value is None:
            raise PrintedError(f"{name}: expected a value")
        if key not in known:
            raise PrintedError(f"{name}: no such key; {_hint(key, path, known)}")
        if isinstance(base.get(key), dict):
            if not isinstance(value, dict):
                raise PrintedError(f"{name}: expected a table")
            result[key] = _merged(result[key], value, (*path, key))
        else:
            result[key] = value
    return result


def _hint(key: str, path: tuple[str, ...], known: list[str]) -> str:
    """A slip of the pen, or else the right key in the wrong table."""
    homes = [keys for keys in _keys(shipped().model_dump(exclude_none=True)) if keys[-1] == key]
    close = get_close_matches(key, known, n=1, cutoff=0.8 if homes else 0.6)
    if homes and not close:
        home = max(homes, key=lambda keys: len(set(keys) & set(path)))
        return f"did you mean {'.'.join(home)}?"
    return f"did you mean {close[0]}?" if close else f"expected one of {', '.join(known)}"


def _keys(table: Mapping[str, Any]) -> Iterator[tuple[str, ...]]:
    for key, value in table.items():
        yield (key,)
        if isinstance(value, dict):
            yield from ((key, *inner) for inner in _keys(value))
