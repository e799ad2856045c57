"""Reads and validates the data files."""

import tomllib
from fnmatch import fnmatch
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

M = TypeVar("M", bound=BaseModel)
DATA = files(__package__) / "data"


class DataError(ValueError):
    """The message names the file, the key and what was expected."""


class Strict(BaseModel):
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


def in_folder(name: str) -> list[Traversable]:
    found = (file for file in (DATA / name).iterdir() if fnmatch(file.name, "[!.]*.toml"))
    return sorted(found, key=lambda file: file.name)


def id_of(file: Traversable) -> str:
    """`03-construct.toml` is `construct`, so that renumbering loses nobody's progress."""
    return file.name.removesuffix(".toml").partition("-")[2]
