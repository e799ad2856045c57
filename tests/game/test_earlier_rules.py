"""Saves that the first release wrote in the middle of an Action whose rule has changed since."""

import json
import random
from pathlib import Path

import pytest

from anachrony_tui import load, save
from anachrony_tui.engine.events import Event
from anachrony_tui.game.record import Record
from tests.builder import count, have, held, options
from tests.needs import needs, saved

FOLDER = Path(__file__).parent / "earlier_rules"
# How many moves are no longer legal, and the question that the game goes on from.
RESUMED = {
    "haulani": (1, "extra-action"),
    "closed-slot": (1, "glitch"),
    "stack": (0, "action"),
    "unity": (0, "action"),
    "reboot": (0, "worker"),
    "cubes": (0, "worker"),
}


def opened(name):
    return load(FOLDER / f"{name}.json")


def content(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))["game"]


def kinds(game):
    return [event.kind for event in game.log]


@pytest.mark.parametrize("name", [saved(FOLDER / f"{name}.json", name) for name in RESUMED])
def test_it_opens_saves_again_and_plays_to_the_end(name, tmp_path):
    game, moves = opened(name), content(name)["moves"]
    lost, prompt = RESUMED[name]
    assert (game.moves, game.decision.prompt) == (moves[: len(moves) - lost], prompt)
    save(game, tmp_path / "again.json")
    again = load(tmp_path / "again.json")
    assert (again.moves, again.log, again.state) == (game.moves, game.log, game.state)
    dice = random.Random(0)
    while not game.over:
        game.play(dice.choice(game.decision.options).id)
    assert game.winners


@needs("fractures")
def test_haulani_chooses_again_and_the_earlier_turn_stands():
    game = opened("haulani")
    assert (options(game), held(game)) == (["201"], have("1 operator, 4W"))
    assert kinds(game) == ["send", "change", "use"]


@needs("fractures", "variable-anomalies")
def test_the_glitch_on_the_closed_slot_is_placed_again_and_logged_once():
    game = opened("closed-slot")
    assert options(game) == ["exosuit-slot-2", "exosuit-slot-4"]
    game.play("glitch:exosuit-slot-2")
    assert (kinds(game).count("glitch-roll"), kinds(game).count("glitch")) == (1, 1)


@needs("fractures")
def test_two_warp_tiles_lie_side_by_side_and_are_logged_once():
    game = opened("stack")
    assert [bool(warp.on) for warp in game.state.players[0].warps] == [False, False]
    assert held(game) == have("1T, 1G")
    assert [e.about for e in game.log if e.kind == "warp"] == [("titanium", "gold"), ()]


@needs("chronobot")
def test_what_the_chronobot_paid_stays_paid():
    game = opened("cubes")
    assert (count(game, "titanium"), count(game, "gold")) == (1, 1)
    assert len(game.log) == len(content("cubes")["log"])


@needs("fractures", "variable-anomalies")
def test_an_undo_in_the_interrupted_action_stays_in_the_log():
    record = Record.model_validate(content("closed-slot") | {"version": 1})
    record.log.append(Event("taken-back", 0))
    assert kinds(record.game()).count("taken-back") == 1
