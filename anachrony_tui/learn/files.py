"""Finds, reads and validates the data files, of the base game and of each module's folder."""

import tomllib
from fnmatch import fnmatch
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from anachrony_tui.modules.registry import data_files

M = TypeVar("M", bound=BaseModel)
BASE: Final = "base"  # stands where a module has its folder


class DataError(ValueError):
    """The message names the file, the key and what was expected."""


class Strict(BaseModel):
    """A table of a file, in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def read(model: type[M], file: Traversable, **more: str) -> M:
    try:
        return model.model_validate(tomllib.loads(file.read_text(encoding="utf-8")) | more)
    except tomllib.TOMLDecodeError as error:
        raise DataError(f"{file.name}: {error}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise DataError(f"{file.name}: {where}: {problem['msg']}") from error


def by_folder(name: str) -> dict[str, Traversable]:
    """The base game's file or subfolder of this name, and then the modules'."""
    return {BASE: files(__package__) / "data" / name, **data_files(name)}


def numbered(subfolder: str) -> list[Traversable]:
    """The files in every subfolder of this name, in the order of their numbers."""
    every = (file for each in by_folder(subfolder).values() for file in each.iterdir())
    found = (file for file in every if fnmatch(file.name, "[!.]*.toml"))
    return sorted(found, key=lambda file: file.name)


def id_of(file: Traversable) -> str:
    """`03-construct.toml` is `construct`, so that renumbering loses nobody's progress."""
    return file.name.removesuffix(".toml").partition("-")[2]
