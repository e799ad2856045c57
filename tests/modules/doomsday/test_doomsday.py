"""The Doomsday track, the moving Impact, and the supply of Experiments."""

from fractions import Fraction

import pytest

from anachrony_tui.modules.doomsday.rules.track import impact_odds
from anachrony_tui.rules.core import RuleContext
from tests.builder import count, line, new_game, options, pass_all, play, play_until, seat, why_not
from tests.modules.doomsday.support import conduct, doomsday, track
from tests.modules.doomsday.test_experiments import LEVEL_1, LEVEL_2

covers = pytest.mark.covers
READY = "10W, 5 core, 2 engineer, 2 exosuit"
PLANNED = ["planned-experiments"]
STILL = {"trajectory": [0, 0]}
TRACK = {
    "harmony": ("save", [0, 0, 0, 2, 3]),
    "dominance": ("save", [1, 1, 1, 2, 0]),
    "progress": ("seal", [1, 1, 2, 0]),
    "salvation": ("seal", [0, 0, 2, 2]),
}


def ready(path="harmony", **more):
    return doomsday(seat(READY, path=path), seat(READY), card="energy-vortex", **more)


def test_the_set_up():
    game = new_game("doomsday")
    first, *rest = track(game).cards
    assert (first in LEVEL_1, rest, game.state.impact_era) == (True, ["?"] * 6, 5)
    first, second, *rest = track(play_until(game, "power-up")).cards
    assert (second in LEVEL_1, second != first, rest) == (True, True, ["?"] * 5)
    assert "most-experiments" in game.rules.endgame
    assert "most-experiments" not in new_game().rules.endgame


@covers("ruling:the-enhancement-pack")
@pytest.mark.parametrize(("more", "cards"), [([], 20), (["first-edition"], 10)])
def test_the_level_2_deck(more, cards):
    pool = new_game("doomsday", *more).state.decks["level-2"].pool
    assert sorted(pool) == sorted(list(LEVEL_2)[:cards])


@pytest.mark.parametrize(
    ("path", "marker", "step", "vp"),
    [(p, marker, n, vp) for p, (marker, row) in TRACK.items() for n, vp in enumerate(row, 1)],
)
def test_each_step_pays_only_the_mover(path, marker, step, vp):
    game = ready(path, **{marker: step - 1})
    conduct(game)
    assert set(options(game)) == {marker, "none"}
    play(game, f"doomsday-track:{marker}")
    assert (count(game, "vp"), count(game, "vp", 1)) == (3 + vp, 0)
    assert (getattr(track(game), marker), track(game).save + track(game).seal) == (step, step)


@covers("ruling:no-step-no-track-vp")
def test_declining_the_step_pays_nothing():
    game = ready("dominance", save=1)
    conduct(game, "doomsday-track:none")
    assert (count(game, "vp"), track(game).save) == (3, 1)


@pytest.mark.parametrize("path", ["dominance", "progress"])
@pytest.mark.parametrize("frozen", [{"save": 5}, {"seal": 4}, {"era": 6}])
def test_a_frozen_track_still_lets_experiments_score(path, frozen):
    game = ready(path, **frozen)
    conduct(game)
    assert (game.decision.prompt, count(game, "vp")) == ("action", 3)


@covers("ruling:the-dice-roll-in-every-era", "ruling:how-far-the-impact-moves")
@pytest.mark.parametrize(
    ("era", "impact", "save", "seal", "dice", "after", "struck"),
    [
        (1, 5, 0, 0, [1, 0], 6, False),
        (1, 5, 0, 0, [1, 1], 6, False),
        (1, 5, 0, 0, [1, -1], 5, False),
        (1, 5, 0, 0, [-1, -1], 4, False),
        (1, 5, 1, 0, [-1, 0], 5, False),
        (1, 5, 2, 0, [0, 0], 6, False),
        (1, 5, 3, 0, [-1, 0], 6, False),
        (1, 5, 4, 0, [-1, -1], 5, False),
        (1, 5, 0, 2, [1, 0], 5, False),
        (1, 5, 0, 3, [1, 0], 4, False),
        (1, 5, 3, 1, [-1, 0], 5, False),
        (4, 5, 0, 0, [-1, 0], 4, True),
        (5, 5, 0, 0, [-1, -1], 5, True),
        (5, 5, 0, 0, [0, 0], 5, True),
        (5, 5, 0, 0, [1, 0], 6, False),
        (3, 7, 0, 0, [1, 1], 7, False),
        (6, 5, 0, 0, [1, 1], 5, True),
    ],
)
def test_the_trajectory(era, impact, save, seal, dice, after, struck):
    game = doomsday(era=era, impact=impact, save=save, seal=seal, rolls={"trajectory": dice})
    pass_all(game)
    assert (game.state.impact_era, game.state.impacted) == (after, struck)


def test_an_impact_after_era_7_ends_the_game_as_usual():
    game = doomsday(era=5, impact=7, rolls={"trajectory": [1] * 6})
    while not game.over:
        assert game.decision.prompt != "action" or why_not(game, "action:evacuate")
        keys = options(game)
        key = next(key for key in ("pass", "none", "0") if key in keys)
        play(game, f"{game.decision.prompt}:{key}")
    assert (game.state.era, game.state.impact_era, game.state.evacuated) == (7, 7, ())


# Two dice add up to -2, -1, 0, 1 and 2 in 1, 2, 3, 2 and 1 of 9 rolls.
@pytest.mark.parametrize(
    ("where", "ninths"),
    [
        ({}, (3, 3, 3)),
        ({"save": 1}, (1, 2, 6)),
        ({"save": 3}, (0, 1, 8)),
        ({"seal": 2}, (6, 2, 1)),
        ({"save": 4, "seal": 3}, (3, 3, 3)),
        ({"era": 5}, (0, 6, 3)),
        ({"impact": 7}, (3, 6, 0)),
    ],
)
def test_the_odds(where, ninths):
    game = doomsday(**where)
    odds = impact_odds(RuleContext.looking(game.rules, game.state, 0))
    assert [odds[move] for move in (-1, 0, 1)] == [Fraction(n, 9) for n in ninths]


def test_a_sealed_fate_brings_the_impact_this_era_without_a_roll():
    game = ready("salvation", seal=3, era=2, impact=7)
    conduct(game, "doomsday-track:seal")
    assert not game.state.impacted
    pass_all(game)
    assert (game.state.era, game.state.impact_era, game.state.impacted) == (3, 2, True)
    assert not [name for name in game.outcomes() if name.startswith("trajectory")]


@covers("ruling:a-saved-earth-finishes-the-era", "most-experiments")
@pytest.mark.parametrize("era", [2, 5])
def test_a_saved_earth_ends_the_game_in_clean_up(era):
    saver = seat(READY, warps={1: "water gold"})
    game = doomsday(saver, card="energy-vortex", save=4, era=era, endgame="most-experiments")
    conduct(game, "doomsday-track:save")
    assert not game.over
    pass_all(game)
    assert (game.over, game.state.era, game.state.impacted) == (True, era, False)
    assert (count(game, "water"), line(game, "Warp tiles")) == (8, -2)
    assert [line(game, "Endgame Conditions", n) for n in (0, 1)] == [3, 0]


@covers("ruling:level-2-experiments-can-run-out")
@pytest.mark.parametrize(("left", "refill"), [("hive-mind", "hive-mind"), ("", "")])
def test_preparation_fills_the_gap_and_turns_up_the_next_card(left, refill):
    game = ready(left=left, rolls=STILL)
    conduct(game, "doomsday-track:none")
    pass_all(game)
    cards = track(game).cards
    assert (cards[0], cards[2] in LEVEL_1, cards[3]) == (refill, True, "?")


def test_planned_experiments_start_with_the_top_card_face_up():
    assert track(new_game("doomsday", *PLANNED)).planned in LEVEL_2
    assert track(new_game("doomsday")).planned == ""


@covers("ruling:a-planned-experiment-is-open-at-once")
def test_a_planned_card_can_be_claimed_in_the_same_era():
    game = ready(modules=PLANNED, left="irrigation-systems hive-mind")
    conduct(game, "doomsday-track:none")
    assert (track(game).cards[0], track(game).planned) == ("irrigation-systems", "hive-mind")
    conduct(game, "doomsday-track:none")
    assert (track(game).cards[0], track(game).planned) == ("hive-mind", "")


def test_the_next_planned_card_shows_as_soon_as_the_last_has_moved():
    game = ready(modules=PLANNED, left="irrigation-systems hive-mind")
    conduct(game)
    assert game.decision.prompt == "doomsday-track"
    assert (track(game).cards[0], track(game).planned) == ("irrigation-systems", "hive-mind")


def test_with_planned_experiments_preparation_fills_no_gap():
    game = doomsday(card="", modules=PLANNED, left="hive-mind energy-vortex", rolls=STILL)
    pass_all(game)
    cards = track(game).cards
    assert (cards[0], cards[2] in LEVEL_1, track(game).planned) == ("", True, "hive-mind")
