"""Warp slots that help or harm."""

import pytest

from anachrony_tui.modules.alternate_timeline.rules import AlternateTimeline
from tests.builder import (
    count,
    have,
    held,
    new_game,
    options,
    pass_all,
    play,
    play_until,
    position,
    seat,
)
from tests.needs import needs

covers = pytest.mark.covers
pytestmark = covers("alternate-timeline")
PRINTED = """
glorious - - grim - parallel - collapsing
- inspiring - collapsing - - glorious -
collapsing - parallel - - grim - stable
- - glorious - grim - inspiring -
stable - grim - - glorious - -
- parallel - - collapsing - - glorious
grim - glorious - stable - - -
- collapsing - inspiring - - grim parallel
parallel - collapsing - - - glorious -
- glorious - - - collapsing stable -
inspiring - - grim - - - glorious
- grim parallel - - stable collapsing -
"""


def warping(slots, *seats, **more):
    tiles = [(slots.split() + ["-"] * 8)[:8]] * 7
    return position(*seats, stage="warp", modules=["alternate-timeline"], warp_slots=tiles, **more)


def test_seven_different_tiles_of_the_twelve_are_dealt():
    seen = set()
    for seed in range(12):
        tiles = new_game("alternate-timeline", seed=seed).state.part(AlternateTimeline).tiles
        assert len(tiles) == len(set(tiles)) == 7
        seen |= {" ".join(tile) for tile in tiles}
    assert seen == set(PRINTED.strip().splitlines())


@pytest.mark.parametrize(
    ("slot", "goods", "morale", "after", "morale_after"),
    [
        ("-", "", 4, "1G", 4),
        ("inspiring", "", 4, "1G", 5),
        ("inspiring", "", 7, "1G, 2 vp", 7),
        ("glorious", "", 4, "1G, 1 vp", 4),
        ("parallel", "", 4, "2G", 4),
        ("stable", "2 paradox", 4, "1G, 1 paradox", 4),
        ("stable", "", 4, "1G", 4),
        ("grim", "", 4, "1G", 3),
        ("grim", "1 scientist", 1, "1G", 1),
        ("collapsing", "", 4, "1G, 1 paradox", 4),
    ],
)
def test_each_kind_of_slot(slot, goods, morale, after, morale_after):
    game = warping(slot, seat(goods, morale=morale))
    play(game, "warp:gold", "warp:none")
    assert (held(game), count(game, "morale"), held(game, 1)) == (have(after), morale_after, {})


@pytest.mark.parametrize("first", [0, 3])
@pytest.mark.parametrize("slot", range(8))
def test_the_slots_fill_in_turn_order(first, slot):
    game = warping("- " * slot + "glorious", players=4, first=first)
    for _ in range(4):
        play(
            game, f"warp:{next(key for key in options(game) if 'water+' in key or '+water' in key)}"
        )
    lucky = (first + slot // 2) % 4
    assert [count(game, "vp", n) for n in range(4)] == [int(n == lucky) for n in range(4)]


@covers("ruling:warp-picks-stay-secret-on-the-alternate-timeline")
def test_nothing_is_placed_until_all_have_picked():
    game = warping("glorious grim")
    assert game.decision.secret
    assert (play(game, "warp:gold"), held(game)) == ([], {})
    play(game, "warp:gold")
    assert (held(game), count(game, "morale", 1)) == (have("1G, 1 vp"), 3)


def test_a_seat_without_tiles_takes_no_slot_and_each_era_starts_afresh():
    game = warping("glorious grim")
    play(game, "warp:none", "warp:gold")
    pass_all(game)
    play(play_until(game, "warp"), "warp:gold", "warp:none")
    assert [count(game, "vp", n) for n in (0, 1)] == [1, 1]


@covers("ruling:a-doubled-worker-pays-one-fare")
@pytest.mark.parametrize(
    ("tile", "after"),
    [("engineer", "1W, 2 engineer"), ("water", "6W"), ("exosuit", "2W, 2 exosuit")],
)
def test_a_parallel_slot_doubles_the_tile(tile, after):
    game = warping("parallel", seat("2W"))
    play(game, f"warp:{tile}", "warp:none")
    assert held(game) == have(after)


@pytest.mark.parametrize("slots", ["parallel glorious", "glorious parallel"])
@pytest.mark.parametrize(("tile", "after"), [("gold", "2G, 1U"), ("uranium", "1G, 2U")])
def test_the_player_orders_two_tiles(slots, tile, after):
    game = warping(slots)
    pick = next(key for key in options(game) if set(key.split("+")) == {"gold", "uranium"})
    play(game, f"warp:{pick}", "warp:none", f"double:{tile}")
    assert held(game) == have(f"{after}, 1 vp")


def test_a_doubled_tile_is_repaid_once():
    game = warping("parallel", era=7)
    play(game, "warp:gold", "warp:none")
    pass_all(game)
    assert (game.over, held(game)) == (True, have("1G"))


@covers("ruling:a-warp-slot-works-once")
def test_a_tile_taken_back_for_an_anomaly_does_not_free_its_slot():
    game = warping("collapsing glorious", seat("2 paradox"))
    play(game, "warp:gold", "warp:gold")
    while game.decision.prompt != "action":
        play(game, next(each.id for each in game.decision.options if each.key != "none"))
    player = game.state.players[0]
    assert (len(player.anomalies), player.warps, held(game, 1)) == (1, (), have("1G, 1 vp"))


@needs("fractures")
@covers("ruling:era-zero-has-plain-slots")
@pytest.mark.parametrize("seed", range(6))
def test_era_zero_has_no_slot_effects(seed):
    game = play_until(new_game("fractures", "alternate-timeline", seed=seed), "warp")
    assert game.state.era == 0
    events = play(game, "warp:gold", "warp:gold")
    assert "warp-slot" not in [event.kind for event in events]
