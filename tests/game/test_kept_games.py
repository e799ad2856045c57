"""Whole games recorded from the code, to show when a change alters play."""

import json
import random
from pathlib import Path

import pytest

from anachrony_tui import load
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from tests.needs import missing, named_by, saved

FOLDER = Path(__file__).parent.parent.parent / "assets/saves"
ENDINGS = {
    "base-last-era": ("last-era", [20, 38]),
    "base-capital-fell": ("capital-fell", [32, 29, 18]),
    "solo-original": ("capital-fell", [42, 12]),
    "solo-revised": ("last-era", [73, 12]),
    "fractures": ("last-era", [-6, 16]),
    "doomsday-earth-saved": ("earth-saved", [15, 29]),
    "doomsday-fate-sealed": ("capital-fell", [30, 32]),
    "doomsday-late-impact": ("last-era", [38, 22]),
}
# In this one the Chronobot once paid for an Anomaly with two cubes that differ.
EARLIER_RULES = {"solo-original"}


@pytest.mark.parametrize("path", [saved(FOLDER / f"{name}.json") for name in ENDINGS])
def test_a_kept_game_opens_whole_with_its_scores(path):
    game, kept = load(path), json.loads(path.read_text(encoding="utf-8"))["game"]
    assert (game.moves, len(game.log)) == (kept["moves"], len(kept["log"]))
    replayed = len(game.history) == len(game.moves)
    assert replayed is (path.stem not in EARLIER_RULES)
    assert (game.log[-1].about[0], [score.total for score in game.scores()]) == ENDINGS[path.stem]


UNFINISHED = [path for path in sorted(FOLDER.glob("*.json")) if path.stem not in ENDINGS]


@pytest.mark.parametrize("path", [saved(path) for path in UNFINISHED])
def test_an_unfinished_game_opens_whole_and_plays_on(path):
    game, kept = load(path), json.loads(path.read_text(encoding="utf-8"))["game"]
    assert (game.moves, len(game.log), game.over) == (kept["moves"], len(kept["log"]), False)
    dice = random.Random(0)
    while not game.over:
        game.play(dice.choice(game.decision.options).id)
    assert game.winners


def test_there_is_an_unfinished_game_of_every_kind():
    assert {id_ for path in UNFINISHED for id_ in named_by(path)} >= {*MODULES, *AUTOMAS}
    games = [load(path) for path in UNFINISHED if not missing(named_by(path))]
    assert "hard" in {seat.player for game in games for seat in game.setup.seats}
    assert any(game.step_moves for game in games)
    assert any(player.warp_pick for game in games for player in game.state.players)
