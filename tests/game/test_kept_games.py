"""Whole games recorded from the code, to show when a change alters play."""

from pathlib import Path

import pytest

from anachrony_tui import load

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


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_a_kept_game_replays_move_for_move_to_its_scores(path):
    game = load(path)
    assert len(game.history) == len(game.moves), "the replay differed"
    assert (game.log[-1].about[0], [score.total for score in game.scores()]) == ENDINGS[path.stem]
