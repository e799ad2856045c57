"""What the rules' code must keep to, so that nobody has to remember it."""

import ast
from dataclasses import FrozenInstanceError, fields
from importlib import import_module
from pathlib import Path

import pytest

import anachrony_tui
from anachrony_tui import Game, Seat, Setup
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Components, Power, Ruleset

ROOT = Path(anachrony_tui.__file__).parent
PATTERNS = ("rules/**/*.py", "content/*.py", "modules/**/rules.py", "modules/**/rules/*.py")
TREES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts): ast.parse(path.read_bytes())
    for pattern in PATTERNS
    for path in ROOT.glob(pattern)
}


def attributes(tree, use):
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return [node for node in nodes if isinstance(node.ctx, use)]


def changed_directly(tree):
    """The lines that assign to what a player owns. A builder's `rules.anomalies` is not that."""
    return [
        node.lineno
        for node in attributes(tree, ast.Store)
        if node.attr in {*Components.__annotations__, "board"}
        and ast.unparse(node.value) != "rules"
    ]


def stray_methods(power, used):
    """The public methods that neither override anything nor are called by name."""
    return [
        name
        for name, method in vars(power).items()
        if callable(method) and not name.startswith("_")
        if not (
            getattr(method, "__override__", False)
            if any(hasattr(base, name) for base in power.__bases__)
            else name in used
        )
    ]


def descendants(cls):
    return [each for child in cls.__subclasses__() for each in (child, *descendants(child))]


def test_what_a_player_owns_changes_only_through_own():
    assert changed_directly(ast.parse("pass\nctx.player.tiles += (tile,)")) == [2]
    assert {name: lines for name, tree in TREES.items() if (lines := changed_directly(tree))} == {}


def test_every_public_method_of_a_power_is_a_marked_hook_or_is_used():
    for name in TREES:
        import_module(name)
    used = {node.attr for tree in TREES.values() for node in attributes(tree, ast.Load)}
    powers = [power for power in descendants(Power) if power.__module__ in TREES]
    assert powers
    assert {power: names for power in powers if (names := stray_methods(power, used))} == {}


def test_a_misspelt_or_unmarked_hook_is_found():
    class Careless(Power):
        async def at_cleanup(self, ctx): ...

        async def after_power_up(self, ctx): ...

    assert stray_methods(Careless, {"after_power_up"}) == ["at_cleanup", "after_power_up"]


def test_a_ruleset_has_the_fields_of_its_builder():
    built = {field.name for field in fields(Ruleset)} - {"add_up", "_abilities"}
    assert built == {field.name for field in fields(RulesBuilder)}


def test_a_ruleset_is_frozen():
    rules = Game(Setup(seats=[Seat()] * 2, seed=1)).rules
    for field in fields(Ruleset):
        assert not isinstance(getattr(rules, field.name), list | set), field.name
        with pytest.raises(FrozenInstanceError):
            setattr(rules, field.name, None)
