"""Outside its folder, no source file knows of a module."""

import re
from pathlib import Path

import pytest

import anachrony_tui
from anachrony_tui.modules.registry import AUTOMAS, FOLDERS, MODULES

PACKAGE = Path(anachrony_tui.__file__).parent
BASE = [
    path
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.tcss")])
    if not any(path.is_relative_to(PACKAGE / "modules" / folder) for folder in FOLDERS)
    and path.name != "registry.py"
]
# What the specs do not list: pieces, boards and Actions.
PIECES = ("glitch", "blink", "valley", "experiment", "adventure", "interlock", "autopilot")


def names():
    for spec in MODULES.values():
        yield spec.id.removesuffix("s")
        yield from spec.goods.keys() - {"operator"}  # which is also a module of Python's
        yield from (leader for leaders in spec.leaders.values() for leader in leaders)
        yield from spec.colours.keys() - {"operator"}
    yield from (spec.path for spec in AUTOMAS.values())
    yield from (option.key for spec in MODULES.values() for option in spec.options)
    yield from PIECES


@pytest.mark.parametrize("name", sorted(set(names())))
def test_base_code_does_not_name(name):
    # The Power of Unity is an Evacuation of the base game.
    pattern = re.compile(
        r"(?<![a-z])(?<!power-of-)" + re.sub("[-_]", "[-_ ]?", name), re.IGNORECASE
    )
    naming = [path.name for path in BASE if pattern.search(path.read_text(encoding="utf-8"))]
    assert naming == []
