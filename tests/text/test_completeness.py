"""Everything that the base game and the registered modules can show has words of its own."""

import ast
import inspect
import pkgutil
from enum import EnumMeta
from importlib import import_module

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.decision import Decision, Option, Refusal
from anachrony_tui.engine.events import Event, Payload, Unknown
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.registry import AUTOMAS, FOLDERS, MODULES
from anachrony_tui.rules.core import Power
from anachrony_tui.rules.events import TakenBack
from anachrony_tui.text import amounts, effects, log
from anachrony_tui.text.answers import ANSWERS, answer
from anachrony_tui.text.cards import tile_card
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import REASONS, explain
from anachrony_tui.text.words import Words, merged, of_modules


def files_of(name):
    top = import_module(f"anachrony_tui.{name}")
    inside = pkgutil.walk_packages(getattr(top, "__path__", []), f"{top.__name__}.")
    return [top, *(import_module(each.name) for each in inside)]


PACKAGES = ["rules", "content", *(f"modules.{folder}.rules" for folder in FOLDERS)]
FILES = [file for name in PACKAGES for file in files_of(name)]
SETUPS = {
    "base": Setup(seats=[Seat()] * 2),
    **{id_: Setup(seats=[Seat()] * 2, modules=[*it.needs, id_]) for id_, it in MODULES.items()},
    **{id_: Setup(seats=[Seat(), Seat(player=id_)]) for id_ in AUTOMAS},
}


def nodes_of(thing, kind):
    return [each for each in ast.walk(ast.parse(inspect.getsource(thing))) if type(each) is kind]


def ids(enum_word, callees):
    """The members of the enums so named, and the constants that such calls begin with."""
    found = set()
    for file in FILES:
        known = vars(file)
        for name, value in known.items():
            if isinstance(value, EnumMeta) and enum_word in name:
                found |= set(value)
        for call in nodes_of(file, ast.Call):
            if call.args and ast.unparse(call.func).rpartition(".")[2] in callees:
                first = call.args[0]
                value = known.get(ast.unparse(first), getattr(first, "value", None))
                found |= {value} if isinstance(value, str) else set()
    return found


def test_every_prompt_has_words():
    prompts = ids("Prompt", {"ask", "offer", "choose"})
    assert {"action", "fuel"} <= prompts
    assert prompts - set(QUESTIONS) == set()
    assert prompts - set(ANSWERS) == set()


def test_every_refusal_has_words():
    refusals = ids("Refusal", {"Refusal"})
    assert "cannot-pay" in refusals
    assert refusals - set(REASONS) == set()


def test_every_event_has_a_line():
    matched = {
        eval(ast.unparse(pattern.cls), line.__globals__)
        for line in (log.base_line, *of_modules().log)
        for pattern in nodes_of(line, ast.MatchClass)
    }
    ours = {cls for cls in Payload.__subclasses__() if cls.__module__.startswith("anachrony_tui")}
    assert ours - matched == {Unknown, TakenBack}


@pytest.mark.parametrize("setup", SETUPS)
def test_every_effect_has_words(setup, monkeypatch):
    rules, lacking = Game(SETUPS[setup]).rules, set()
    default = effects.by_class_name
    monkeypatch.setattr(effects, "by_class_name", lambda cls: lacking.add(cls) or default(cls))
    for id_, tile in rules.components.items():
        if tile.kind is not Kind.BOARD or not rules.boards[id_].inert:
            tile_card(rules, id_)
    assert lacking == set()


def test_what_has_no_words_is_worded_from_its_id():
    class MoonGlow(Power):
        pass

    rules = Game(SETUPS["base"]).rules
    option = Option("pick-moon:far-side", "far-side", None)
    assert answer(None, Decision(0, "pick-moon", (option,)), option).label == "Far Side"
    assert QUESTIONS["pick-moon"].text == "{name}, pick moon?"
    assert explain(Refusal("no-moon")) == "no moon"
    assert plain(amounts.long((("moon-rock", 2),))) == "2 Moon Rocks"
    assert effects.wording(MoonGlow()).full == "moon glow"
    (entry,) = log.entries(rules, [Event("moon-landing", 0, (), (("water", 1),))])
    assert plain(entry.text) == "moon landing: +1W"


def test_two_modules_cannot_word_the_same_thing():
    with pytest.raises(ValueError, match=r"names for .*moon"):
        merged([Words(names={"moon": "Moon"}), Words(names={"moon": "Luna"})])
