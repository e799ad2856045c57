"""Its loops, its tiles in the base game, failing and passing."""

import pytest

from anachrony_tui.modules.solo.rules.chronossus.forecast import Outcome, forecast
from anachrony_tui.rules.core import RuleContext
from tests.builder import have, line, play
from tests.modules.solo.chronossus.support import (
    COUNCIL,
    LOOPS,
    against,
    has_passed,
    suits,
    tokens_of,
    turn,
)
from tests.modules.solo.support import lines, loot, rolled, stands_on, told, wait

FULL_RESEARCH = f"research-1 research-2 {COUNCIL}"


@pytest.mark.parametrize("token", LOOPS)
def test_a_token_goes_round_its_own_loop_from_the_first_step(token):
    tiles = {"slot-1": "c01a", "slot-2": "c02a", "slot-3": "c03a"}
    loop = [tiles.get(step, step) for step in LOOPS[token]]
    game = against(exosuits=6, rolls={"chronossus": f"{token} " * 6})
    wait(game, len(loop))
    assert rolled(game) == [*loop, loop[0]]
    assert tokens_of(game) == {2: 1, 3: 1, 4: 1, 5: 1} | {token: 2}


@pytest.mark.parametrize(
    ("tile", "gains"),
    [
        ("c01a", ""),
        ("c01b", "1 vp"),
        ("c02a", "2 vp"),
        ("c02b", "2 vp, 1 core"),
        ("c03a", "1 core"),
        ("c03b", "1 core"),
    ],
)
def test_a_base_tile_gives_its_goods_and_needs_no_exosuit(tile, gains):
    game = turn(tile, exosuits=0)
    assert (loot(game), has_passed(game)) == (have(gains), False)


@pytest.mark.parametrize(
    ("tile", "gains", "step"),
    [
        ("c01a", "", 2),
        ("c02a", "", 2),
        ("c02b", "", 2),
        ("c03a", "", 2),
        ("c01b", "1 vp", 3),
        ("c03b", "1 core", 3),
    ],
)
def test_a_token_that_moves_onto_an_autoleap_resolves_it_and_moves_on(tile, gains, step):
    game = turn("factory", action_tiles={"slot-1": tile})
    assert (loot(game), tokens_of(game)[4], len(rolled(game))) == (have(gains), step, 1)


def test_it_recruits_and_builds_superprojects_as_the_revised_chronobot():
    assert loot(turn("recruit")) == have("1 genius, 1 vp")
    game = turn("superproject", "1 circle-warfare", superprojects={1: "cloning-vat"})
    assert (loot(game), game.state.era_tile(1).builder) == ({}, 0)


@pytest.mark.parametrize(
    ("step", "taken"),
    [("research", FULL_RESEARCH), ("mine", "mine-uranium mine-gold mine-titanium")],
)
def test_with_no_space_it_gains_1_vp_and_discards_an_exosuit(step, taken):
    game = turn(step, taken=taken)
    assert (loot(game), suits(game), stands_on(game)) == (have("1 vp"), 3, [])
    assert "failed (no space was free), gained 1★, lost an Exosuit" in lines(game)[0]


@pytest.mark.parametrize(("harder", "vp"), [([], 1), (["failure-vp"], 2)])
def test_any_other_failure_costs_it_no_exosuit(harder, vp):
    game = turn("remove-anomaly", its={"harder": harder})
    assert (loot(game), suits(game)) == ({"vp": vp}, 4)


@pytest.mark.covers("ruling:no-exosuit-comes-before-no-space")
@pytest.mark.parametrize("taken", ["", FULL_RESEARCH])
def test_with_no_exosuit_it_passes_on_an_action_that_needs_one_and_the_token_stays(taken):
    game = turn("research", exosuits=0, taken=taken)
    assert (has_passed(game), tokens_of(game)[2], loot(game)) == (True, 5, {})
    assert lines(game) == ["rolled 2 for Research, passed (it had no Exosuit for that)"]


def test_it_plays_on_after_the_person_passes_and_makes_no_closing_trip():
    game = against(
        exosuits=2, era=2, first=1, its={"warps": {1: "blank-1"}}, rolls={"chronossus": "5 5 5"}
    )
    play(game, "action:pass")
    assert rolled(game) == ["recruit", "research", "power-plant"]
    assert (game.state.era, game.state.players[0].stock["travel"]) == (3, 0)


def test_the_person_plays_on_after_it_has_passed():
    game = turn("mine", exosuits=0)
    wait(game, 2)
    assert (game.state.era, game.decision.prompt, len(rolled(game))) == (1, "action", 1)


@pytest.mark.covers("ruling:research-for-a-new-shape")
@pytest.mark.parametrize(
    ("harder", "held", "shape"),
    [
        ([], "1 circle-warfare, 1 square-warfare", "circle"),
        (["new-shapes"], "1 circle-warfare, 1 square-warfare", "triangle"),
        (["new-shapes"], "1 circle-warfare, 1 square-warfare, 1 triangle-warfare", "circle"),
    ],
)
def test_harder_research_takes_a_shape_that_it_lacks(harder, held, shape):
    game = turn("research", held, its={"harder": harder}, rolls={"bot-shape": "circle"})
    assert told(game, "bot-take")[0][-1].startswith(shape)


def test_it_scores_breakthroughs_but_not_warp_tiles_and_wins_a_tie():
    shapes = "2 circle-warfare, 1 square-warfare, 1 triangle-society"
    game = turn(
        "mine",
        shapes,
        exosuits=0,
        era=7,
        its={"warps": {1: "blank-1 blank-2"}},
        person="6 vp, 9W",
    )
    play(game, "action:pass")
    assert ([score.total for score in game.scores()], game.winners) == ([6, 6], [0])


@pytest.mark.parametrize(("harder", "total"), [([], 0), (["score-cores"], 3)])
def test_harder_scoring_counts_the_live_cores_left(harder, total):
    game = against("3 core", first=1, its={"harder": harder})
    assert game.scores()[0].total == total
    assert not harder or line(game, "Cores in the bag") == 3


@pytest.mark.parametrize(
    ("exosuits", "outcomes"),
    [(1, "ACTS FAILS ACTS FAILS"), (0, "ACTS FAILS PASSES PASSES")],
)
def test_the_forecast_has_each_tokens_odds_and_what_would_come_of_it(exosuits, outcomes):
    game = against(exosuits=exosuits, first=1, tokens={2: 3, 3: 5, 4: 5, 5: 2}, taken=FULL_RESEARCH)
    ahead = forecast(RuleContext.looking(game.rules, game.state, 0))
    steps = [(2, 1, "c01a"), (3, 2, "remove-anomaly"), (4, 2, "recruit"), (5, 1, "research")]
    assert [each[:3] for each in ahead] == steps
    assert [each.outcome for each in ahead] == [Outcome[name] for name in outcomes.split()]
