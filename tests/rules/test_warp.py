"""The Warp phase, and other ways to gain an Exosuit."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    play,
    position,
    seat,
)
from tests.rules.support import owed, use


def warped(pick, goods="", era=1):
    game = position(seat(goods), stage="warp", era=era)
    play(game, f"warp:{pick}", "warp:none")
    return game


def test_a_player_picks_none_one_or_two_of_nine_tiles():
    assert len(options(position(seat("2W"), stage="warp"))) == 1 + 9 + 36


@pytest.mark.parametrize(
    ("tile", "after"),
    [
        ("scientist", "1 scientist"),
        ("engineer", "1 engineer"),
        ("administrator", "1 administrator"),
        ("titanium", "1W, 1T"),
        ("uranium", "1W, 1U"),
        ("gold", "1W, 1G"),
        ("neutronium", "1W, 1N"),
        ("water", "3W"),
        ("exosuit", "1W, 1 exosuit"),
    ],
)
def test_each_tile_gives_its_goods_and_a_worker_costs_one_water(tile, after):
    game = warped(tile, "1W", era=3)
    assert held(game) == have(after)
    assert game.state.players[0].warps == ((3, tile, ""),)


@pytest.mark.parametrize(
    ("water", "pick", "allowed"),
    [
        (0, "scientist", False),
        (0, "scientist+gold", False),
        (0, "scientist+water", True),
        (1, "scientist+engineer", False),
        (2, "scientist+engineer", True),
    ],
)
def test_a_worker_needs_its_water(water, pick, allowed):
    assert (pick in options(position(seat(f"{water}W"), stage="warp"))) is allowed


def test_water_from_the_same_warp_pays_for_the_worker():
    assert held(warped("engineer+water")) == have("1 engineer, 1W")


def test_a_tile_on_the_timeline_cannot_be_picked():
    game = position(seat("2W", warps={1: "gold"}), era=2, stage="warp")
    assert not any("gold" in key for key in options(game))


def test_nothing_shows_until_everyone_has_picked():
    game = position(stage="warp")
    assert game.decision.secret
    events = play(game, "warp:gold")
    assert (events, held(game), owed(game)) == ([], {}, set())
    play(game, "warp:gold")
    assert held(game) == held(game, 1) == have("1G")


@pytest.mark.covers("ruling:warping-an-exosuit-you-lack")
def test_the_exosuit_tile_gives_nothing_when_all_six_are_powered():
    game = warped("exosuit", "6 exosuit")
    assert (count(game, "exosuit"), owed(game)) == (6, {"exosuit"})


@pytest.mark.covers("ruling:gaining-an-exosuit")
def test_a_gained_exosuit_may_stand_on_a_destroyed_slot():
    game = warped("exosuit", "4 exosuit", era=5)
    assert count(game, "exosuit") == 5


@pytest.mark.covers("ruling:gaining-an-exosuit")
def test_an_exosuit_on_the_main_board_is_not_idle():
    game = position(
        seat("6 exosuit, 1 engineer"), era=5, collapsing={"recruit-1": "recruit-exosuit"}
    )
    use(game, "recruit", "engineer", "space:recruit-1", "recruit:scientist")
    assert count(game, "exosuit") == 5


@pytest.mark.covers("ruling:gaining-an-exosuit")
def test_a_repaid_exosuit_is_idle_again():
    player = seat("6 exosuit, 1 engineer", tiles="101 uranium-cores", warps={1: "exosuit"})
    game = position(player, era=2)
    use(game, "101", "engineer", "repay:exosuit", "action:pass", "action:uranium-cores")
    assert count(game, "exosuit") == 6
