"""Every module and automa. The base game reaches their folders only through here."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from typing import Any, Final

from anachrony_tui.modules.spec import AutomaSpec, ModuleSpec, Spec

FOLDERS: Final = (
    "fractures",
    "variable_anomalies",
    "doomsday",
    "pioneers",
    "guardians",
    "neutronide",
    "hypersync",
    "quantum_loops",
    "alternate_timeline",
    "drafts",
    "first_edition",
    "solo",
)

_SPECS: Final[list[tuple[str, Spec]]] = [
    (folder, spec)
    for folder in FOLDERS
    for spec in import_module(f"{__package__}.{folder}.spec").SPECS
]
FOLDER_OF: Final = {spec.id: folder for folder, spec in _SPECS}
MODULES: Final = {spec.id: spec for _, spec in _SPECS if isinstance(spec, ModuleSpec)}
AUTOMAS: Final = {spec.id: spec for _, spec in _SPECS if isinstance(spec, AutomaSpec)}
COLOURS: Final = {role: inks for _, spec in _SPECS for role, inks in spec.colours.items()}


def function_of(spec: Spec, reference: str) -> Callable[..., None]:
    """What a reference such as `rules:install` names in a spec's folder."""
    file, _, name = reference.partition(":")
    module = import_module(f"{__package__}.{FOLDER_OF[spec.id]}.{file}")
    function: Callable[..., None] = getattr(module, name)
    return function


@cache
def provided(folder: str, layer: str, name: str) -> Any:
    """What a folder's file for a layer, such as `text`, defines by a name. None with no file."""
    path = f"{__package__}.{folder}.{layer}"
    return getattr(import_module(path), name) if find_spec(path) else None


def provided_by_all(layer: str, name: str) -> list[Any]:
    found = (provided(folder, layer, name) for folder in FOLDERS)
    return [each for each in found if each is not None]


def data_files(name: str) -> dict[str, Traversable]:
    """The file or subfolder of this name, by each folder that has one."""
    found = {folder: files(f"{__package__}.{folder}") / name for folder in FOLDERS}
    return {folder: file for folder, file in found.items() if file.is_file() or file.is_dir()}
