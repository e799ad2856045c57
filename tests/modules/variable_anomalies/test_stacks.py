"""Taking, removing and scoring the Variable Anomalies."""

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import Stacks
from anachrony_tui.modules.variable_anomalies.rules.tiles import VariableAnomalies
from tests.builder import count, have, held, line, options, pass_all, position, seat
from tests.modules.support import anomalies, do, refused, warps
from tests.modules.variable_anomalies.support import VARIABLE, table
from tests.needs import needs

covers = pytest.mark.covers
BOTH = ["fractures", *VARIABLE]
REMOVE = ("action:anomaly-remover", "worker:engineer")
VP = [-2] * 6 + [-3] * 2 + [-4] * 4 + [-5] * 3 + [-6]
# Whether a Warp tile comes back before the Impact, and after it.
RETURNS = [(True, False)] * 8 + [(True, True)] * 4 + [(False, True)] * 3 + [(False, False)]
TILES = [
    pytest.param(id_, vp, returns, marks=covers(id_))
    for id_, vp, returns in zip((f"x{n:02}" for n in range(1, 17)), VP, RETURNS, strict=True)
]


def stacks(game):
    return game.state.part(VariableAnomalies).stacks


def struck(offer, player=None, modules=VARIABLE, **extras):
    """Lab 414 has just given the third Paradox."""
    player = player or seat("2 paradox, 1 engineer", tiles="414", warps={1: "gold"})
    game = table(player, modules=modules, anomalies=offer, **extras)
    do(game, "action:414")
    return game


@covers("ruling:when-an-anomaly-returns-a-warp-tile", "ruling:what-an-anomaly-scores")
@pytest.mark.parametrize(
    ("modules", "impact"), [(VARIABLE, 4), pytest.param(BOTH, 3, marks=needs("fractures"))]
)
@pytest.mark.parametrize(("id_", "vp", "returns"), TILES)
def test_each_tiles_vp_and_icon(id_, vp, returns, modules, impact):
    for era, expected in zip((impact, impact + 1), returns, strict=True):
        game = struck(id_, modules=modules, era=era)
        do(game, "anomaly:factory-1", *["close-slot:2"] * (id_ == "x06"))
        assert (game.decision.prompt == "retrieve") is expected
        assert (line(game, "Anomalies"), count(game, "paradox")) == (vp, 0)


@covers("ruling:when-an-anomaly-returns-a-warp-tile")
def test_harmonys_sacrifice_takes_no_tile_and_returns_none():
    player = seat("2 paradox", path="harmony", tiles="414 201", warps={1: "gold"})
    game = struck("x09 x10", player, side="b")
    do(game, "lose-building:201")
    assert (game.decision.prompt, warps(game), anomalies(game)) == ("action", ["gold"], [])
    assert stacks(game).on_offer == ("x09", "x10")


@covers("ruling:what-an-anomaly-scores")
def test_406_adds_two_to_each():
    assert line(table(seat(tiles="406"), modules=VARIABLE, owns="x01 x16"), "Anomalies") == -4


@pytest.mark.parametrize(
    ("modules", "moved"), [(VARIABLE, 1), pytest.param(BOTH, 2, marks=needs("fractures"))]
)
def test_the_stacks_in_the_first_era(modules, moved):
    game = Game(Setup(seats=[Seat(), Seat()], modules=modules, seed=3))
    while game.decision.prompt != "action":
        game.play(game.decision.options[0].id)
    assert (stacks(game).primary.size, len(stacks(game).secondary)) == (16 - moved, moved)
    assert len(stacks(game).on_offer) == 2


def test_preparation_moves_the_top_tile_across():
    game = table(modules=VARIABLE, anomalies="x01 x02")
    pass_all(game)
    assert stacks(game).secondary == ("x02", "x01")


@covers("ruling:choosing-an-anomaly")
def test_players_choose_in_turn_order_after_all_rolls():
    def second_is_first(state):
        state.first = state.banner = 1

    players = seat("2 paradox", warps={1: "gold"}), seat("2 paradox", warps={2: "gold"})
    extras = {"era": 3, "stage": "paradox", "flat_paradox": True, "edit": second_is_first}
    game = table(*players, modules=VARIABLE, anomalies="x09 x11 x10", **extras)
    assert (game.decision.seat, options(game), count(game, "paradox")) == (1, ["x09", "x10"], 3)
    do(game, "take-anomaly:x10", "anomaly:lab-1", "retrieve:gold")
    assert (game.decision.seat, options(game)) == (0, ["x09", "x11"])


def test_removed_anomalies_refill_empty_stacks():
    def exhausted(state):
        state.put(VariableAnomalies(Stacks(Deck("anomaly", ())), removed=("x11", "x12")))

    game = struck("", edit=exhausted)
    do(game, "anomaly:factory-1", "retrieve:none")
    assert sorted([*anomalies(game), *stacks(game).on_offer]) == ["x11", "x12"]


@covers("anomaly-remover", "ruling:the-anomaly-remover")
@pytest.mark.parametrize("price", ["1W, 1N", "1W, 1T, 1G", "1W, 2U"])
def test_the_remover_kills_its_worker(price):
    game = table(seat(f"1 engineer, {price}"), modules=VARIABLE, owns="x09")
    do(game, *REMOVE)
    assert (held(game), anomalies(game)) == ({}, [])
    assert "x09" not in (*stacks(game).on_offer, *stacks(game).primary.pool)
    pass_all(game)
    assert held(game) == {}


@covers("anomaly-remover")
@pytest.mark.parametrize(
    ("goods", "owns", "why"), [("1W, 1N", "", "no-anomaly"), ("2N", "x09", "cannot-pay")]
)
def test_the_remover_is_refused(goods, owns, why):
    game = table(seat(f"1 engineer, {goods}"), modules=VARIABLE, owns=owns)
    assert refused(game, "action:anomaly-remover") == why


@covers("ruling:the-anomaly-remover")
def test_haulani_may_use_the_remover():
    game = table(seat("1 engineer, 1W, 1N", leader="haulani"), modules=VARIABLE, owns="x09")
    do(game, "action:haulani", "extra-action:anomaly-remover", "worker:engineer")
    assert (anomalies(game), game.decision.seat) == ([], 0)


@covers("ruling:a-worker-on-a-removed-anomaly")
@pytest.mark.parametrize(("id_", "home"), [("x14", "1 genius, 1T"), ("x15", "1 tired-genius")])
def test_a_worker_on_the_removed_tile_comes_home(id_, home):
    player = seat("1 engineer, 1 genius, 1W, 1N", warps={1: "gold"})
    game = table(player, modules=VARIABLE, owns=id_)
    do(game, f"action:{id_}", "worker:genius", *REMOVE)
    assert held(game) == have(home)


@covers("most-anomalies")
@pytest.mark.parametrize(("owns", "vp"), [("", [0, 3]), ("x01", [3, 3]), ("x01 x02", [3, 0])])
def test_most_anomalies(owns, vp):
    players = seat(), seat(anomalies="lab-1")
    game = table(*players, modules=VARIABLE, owns=owns, endgame="most-anomalies")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == vp
    assert "most-anomalies" not in position().rules.endgame
