"""Enlisting, powering and using Guardians."""

import pytest

from anachrony_tui.modules.guardians.rules import Guardians
from tests.builder import count, go, have, held, line, offered, options, pass_all, play, seat
from tests.modules.guardians.support import guardians

covers = pytest.mark.covers
LEFT = "action:council worker:administrator space:council-left"
RIGHT = "action:council worker:administrator space:council-right"
ENVOY = "1 administrator, 1 exosuit"
FULL = "recruit-1 recruit-2"


def owners(game):
    return game.state.part(Guardians).owners


@covers("guardians", "ruling:enlisting-needs-no-copy")
@pytest.mark.parametrize(
    ("number", "price"),
    [
        (1, "1 engineer, 2T"),
        (2, "1 scientist, 4W"),
        (3, "1 tired-administrator, 1N"),
        (4, "1 genius, 1U"),
        (5, "1 tired-scientist, 1U, 1G"),
        (6, "1 engineer, 1 genius, 1W"),
    ],
)
def test_prices(number, price):
    goods = have(f"{ENVOY}, {price}")
    goods["water"] = goods.get("water", 0) + 1
    game = guardians(seat(", ".join(f"{n} {good}" for good, n in goods.items())), players=3)
    go(game, f"{RIGHT} enlist:{number}")
    assert (held(game), owners(game)[number - 1], owners(game).count(0)) == ({}, 0, 1)


@covers("ruling:the-worker-in-a-guardians-price")
@pytest.mark.parametrize("goods", ["1W, 1N", "1W, 1N, 1 genius", "1N, 1 tired-administrator"])
def test_the_envoy_and_a_genius_do_not_pay_and_the_fee_is_due(goods):
    game = guardians(seat(f"{ENVOY}, {goods}"), players=3)
    if "action:council" in offered(game):
        assert "worker:administrator" not in offered(go(game, "action:council"))


def test_an_enlisted_guardian_is_off_the_market():
    game = guardians(seat(f"{ENVOY}, 1W, 2T, 1 engineer"), owners=[1], players=3)
    assert "action:council" not in offered(game)


@covers("ruling:enlisting-needs-no-copy")
@pytest.mark.parametrize(
    ("moves", "enlisted", "left"),
    [
        ("copy:recruit recruit:engineer enlist:1", 1, "1 core, 1 tired-scientist"),
        (
            "copy:recruit recruit:engineer enlist:none",
            0,
            "1 core, 1 engineer, 2T, 1 tired-scientist",
        ),
    ],
)
def test_the_copy_comes_first_and_can_pay(moves, enlisted, left):
    game = guardians(seat(f"{ENVOY}, 1W, 2T, 1 tired-scientist"), players=3, taken=FULL)
    go(game, f"{RIGHT} {moves}")
    assert (owners(game).count(0), held(game)) == (enlisted, have(left))


def test_the_copy_can_be_declined():
    game = guardians(seat(f"{ENVOY}, 1W, 2T, 1 engineer"), players=3, taken=FULL)
    go(game, f"{RIGHT} copy:none enlist:1")
    assert (owners(game)[0], held(game)) == (0, {})


@covers("guardians")
@pytest.mark.parametrize(("players", "spaces"), [(2, 1), (3, 2), (4, 2)])
def test_two_players_have_only_the_left_space(players, spaces):
    game = guardians(seat(f"{ENVOY}, 2W, 2T, 1 engineer"), players=players)
    assert len(game.rules.main_actions["council"].spaces) == spaces
    go(game, f"{LEFT} enlist:1")
    assert (owners(game)[0], held(game), game.state.banner) == (0, {}, 0)


def test_a_guardian_can_enlist_another():
    game = guardians(seat("6W, 1 tired-scientist"), owners=[0], powered=1)
    go(game, "action:council worker:guardian enlist:2")
    assert (owners(game)[:2], held(game)) == ((0, 0), {})


@pytest.mark.parametrize(("suits", "choices"), [(1, {"0", "1"}), (3, {"0", "1", "2"})])
def test_guardians_take_ordinary_slots(suits, choices):
    game = guardians(owners=[0, 1, 0], stage="power-up")
    play(game, f"power-up:{suits}")
    assert set(options(game)) == choices
    play(game, "power-guardians:1")
    assert [count(game, good) for good in ("guardian", "exosuit", "water")] == [
        1,
        suits - 1,
        6 - suits,
    ]


@covers("ruling:any-powered-exosuit-can-be-a-guardian")
def test_the_warp_tile_can_bring_a_guardian():
    game = guardians(owners=[0], stage="warp")
    play(game, "warp:exosuit", "warp:none", "gain:1guardian")
    assert held(game) == have("") | {"guardian": 1}


@covers("ruling:an-ordinary-exosuit-repays-first")
@pytest.mark.parametrize(("suits", "left"), [(0, {}), (1, {"guardian": 1})])
def test_repayment(suits, left):
    player = seat(f"1 engineer, {suits} exosuit", tiles="101", warps={1: "exosuit"})
    game = guardians(player, owners=[0], powered=1, era=2)
    go(game, "action:101 worker:engineer focus:1 repay:exosuit")
    assert (held(game), count(game, "travel"), owners(game)[0]) == (left, 1, 0)


def test_a_guardian_repays_at_the_end():
    game = guardians(seat(warps={1: "exosuit"}), owners=[0], powered=1, era=7)
    pass_all(game)
    assert (game.over, line(game, "Warp tiles")) == (True, 0)


@pytest.mark.parametrize(
    ("goods", "moves", "left"),
    [
        ("", "action:purify worker:guardian", "4W"),
        ("6W", "action:trade worker:guardian trade:3W-for-1core trade:3W-for-1core", "2 core"),
        ("", "action:recruit worker:guardian recruit:genius bonus:1vp", "1 genius, 1 vp"),
        ("", "action:research worker:guardian research:circle", "1 circle-warfare"),
        (
            "1W",
            "action:post worker:guardian copy:recruit recruit:genius bonus:1vp",
            "1 genius, 1 vp",
        ),
        ("1W", "action:post worker:guardian copy:research research:circle", "1 circle-warfare"),
    ],
)
def test_a_guardian_acts_as_a_genius(goods, moves, left):
    game = guardians(seat(goods), owners=[0], powered=1, rolls={"icon": ["warfare"]})
    assert held(go(game, moves)) == have(left)


@covers("ruling:a-guardian-is-no-worker")
def test_a_guardian_is_not_counted_carries_nobody_and_stays_off_the_board():
    game = guardians(
        seat(tiles="201"), seat("1 engineer"), owners=[0], powered=1, endgame="most-workers"
    )
    assert "action:201" not in offered(game)
    assert line(go(game, "action:purify worker:guardian"), "Endgame Conditions") == 0
    game = guardians(seat("1 engineer"), owners=[0], powered=1)
    assert options(go(game, "action:purify")) == ["guardian"]


@covers("ruling:a-guardians-own-space")
def test_each_own_space_works_once_an_era():
    # Three powered Guardians would need three spaces, so the count of spaces is what stops this.
    def a_third(state):
        state.players[0].stock["guardian"] = 3

    game = guardians(seat("9W"), owners=[0, 1, 0], era=5, edit=a_third)
    tiles = dict(game.state.collapsing)
    for worker in ("engineer", "administrator"):
        play(game, "action:post", "worker:guardian", "copy:recruit", f"recruit:{worker}")
        while game.decision.seat:
            play(game, "action:pass")
    assert "action:post" not in offered(game)
    assert count(game, "water") == 7
    pass_all(game)
    assert (game.state.collapsing, game.state.hexes, count(game, "guardian")) == (tiles, {}, 0)
    assert owners(game)[:3] == (0, 1, 0)


@pytest.mark.parametrize(
    ("goods", "who", "powered"),
    [("", 0, 1), ("1W, 1 genius, 1 exosuit", 0, 0), ("1W, 1 genius, 1 exosuit", 1, 0)],
)
def test_an_own_space_needs_water_and_a_guardian(goods, who, powered):
    assert "action:post" not in offered(guardians(seat(goods), owners=[who], powered=powered))


@covers("ruling:exocrawler-can-send-a-guardian")
def test_exocrawler():
    game = guardians(seat("1W", tiles="exocrawler", leader="haulani"), owners=[0], powered=1)
    assert "action:haulani" not in offered(game)
    go(game, "action:exocrawler extra-action:post worker:guardian copy:recruit recruit:engineer")
    assert (game.decision.seat, held(game)) == (0, have("1 engineer, 1 core"))


def test_a_guardian_uses_up_a_collapsing_tile():
    game = guardians(owners=[0], powered=1, era=5)
    go(game, "action:recruit worker:guardian space:recruit-1 recruit:engineer")
    pass_all(game)
    assert game.state.collapsing["recruit-1"] == ()


@covers("most-guardians")
@pytest.mark.parametrize(("who", "vp"), [([0, 1, 1], [0, 3]), ([0, 1], [3, 3]), ([0], [3, 0])])
def test_most_guardians(who, vp):
    game = guardians(owners=who, endgame="most-guardians")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == vp
