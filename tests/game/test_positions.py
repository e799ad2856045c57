"""The position builder lays out what it is told, and refuses by name what it cannot."""

import pytest

from anachrony_tui import SetupError
from anachrony_tui.game.positions import Position, PositionError
from anachrony_tui.model.state import EraTile, Fate, Placement, Tile, Warp
from tests.needs import needs


def built(own=None, other=None, **table):
    return Position(seats=[own or {}, other or {}], **table).game()


@pytest.mark.parametrize("dealt", [True, False])
def test_what_is_listed_is_on_the_table(dealt):
    own = {
        "goods": "2T, 1 engineer",
        "tired": "1 genius",
        "tiles": ["101", "102", "cloning-vat@lab-2"],
        "anomalies": ["power-plant-1", "beside"],
        "warps": {2: ["gold"]},
        "placed": {"purify": ["scientist", ""]},
    }
    table = {"offer": ["201", "202"], "superprojects": {2: "cloning-vat"}, "era": 3, "first": 1}
    game = built(own, dealt=dealt, **table)
    state, player = game.state, game.state.players[0]
    stock = {good: count for good, count in player.stock.items() if count}
    assert stock == {"titanium": 2, "engineer": 1, "tired-genius": 1, "morale": 4}
    assert player.tiles == (Tile("101", (0,)), Tile("102", (1,)), Tile("cloning-vat", (10, 11)))
    assert player.anomalies == (Tile("anomaly", (0,)), Tile("anomaly", ()))
    assert (player.warps, player.focus) == ((Warp(2, "gold"),), 3)
    assert state.hexes == {"purify": (Placement(0, "scientist", Fate.TIRED), Placement(0, None))}
    assert state.era_tile(2) == EraTile(2, "cloning-vat", 0)
    assert state.stacks["factory"].on_offer == ("201", "202")
    assert not {"101", "102"} & {*state.stacks["power-plant"].primary.pool}
    assert (state.era_tile(4).superproject is not None, game.decision.seat) == (dealt, 1)


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ({"tiles": ["199"]}, "'199' is no building or Superproject"),
        ({"tiles": ["101", "101"]}, "'101' is in two places"),
        ({"tiles": ["101", "102", "103", "104"]}, "'104': the power-plant row is full"),
        ({"tiles": ["101@lab-1"]}, "'101' does not fit on 'lab-1'"),
        ({"tiles": ["cloning-vat@lab-3"]}, "'cloning-vat' does not fit on 'lab-3'"),
        ({"tiles": ["401", "402@lab-1"]}, "two tiles are on 'lab-1'"),
        ({"anomalies": ["lab-4"]}, "'lab-4' is no spot"),
        ({"anomalies": ["101@lab-1"]}, "'101' is no Anomaly"),
        ({"goods": "1 worker"}, "'worker' is no good to hold"),
        ({"tired": "1W"}, "'water' is no Worker"),
        ({"breakthroughs": ["circle"]}, "'circle' is no Breakthrough"),
        ({"leader": "nobody"}, "'nobody' is no Leader"),
        ({"evacuation": "flight"}, "'flight' is no Evacuation"),
        ({"cards": ["101"]}, "'101' is no card"),
        ({"morale": 8}, "8 is no step of Morale"),
        ({"travel": 9}, "9 is no step of Time Travel"),
        ({"warps": {8: ["gold"]}}, "8 is no Era"),
        ({"warps": {1: ["silver"]}}, "'silver' is no Warp tile"),
        ({"warps": {1: ["gold", "gold"]}}, "'gold' is in two places"),
        ({"placed": {"moon": "engineer"}}, "'moon' is no space"),
        ({"placed": {"purify": "cook"}}, "'cook' is no Worker"),
        ({"placed": {"mine-gold": ["", ""]}}, "two Exosuits are on 'mine-gold'"),
    ],
)
def test_a_seat_that_cannot_be_is_refused(own, message):
    with pytest.raises(PositionError, match=message):
        built(own)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"stage": "lunch"}, "'lunch' is no stage"),
        ({"era": 8}, "8 is no Era"),
        ({"first": 2}, "2 is no seat"),
        ({"offer": ["101"]}, "'101' is in two places"),
        ({"offer": ["cloning-vat"]}, "'cloning-vat' is no building"),
        ({"offer": ["201"], "sold_out": ["factory"]}, "'201' is on offer, but"),
        ({"superprojects": {1: "201"}}, "'201' is no Superproject"),
        ({"mine_pool": ["water"]}, "'water' is no Resource"),
        ({"endgame": ["most-cheese"]}, "'most-cheese' is no Endgame Condition"),
        ({"collapsing": {"construct-1": ""}}, "before the Impact"),
        ({"era": 5, "collapsing": {"construct-1": "lava"}}, "'lava' is no Collapsing"),
        ({"draws": {"tarot": []}}, "'tarot' is no deck"),
        ({"draws": {"lab": ["201"]}}, "'201' is no lab card"),
    ],
)
def test_a_table_that_cannot_be_is_refused(table, message):
    with pytest.raises(PositionError, match=message):
        Position(seats=[{"tiles": ["101"]}, {}], **table).game()


def test_somebody_must_be_left_to_act():
    with pytest.raises(PositionError, match="every seat has passed"):
        built({"passed": True}, {"passed": True})


def test_an_unknown_key_is_refused():
    with pytest.raises(SetupError, match="tilez"):
        built({"tilez": ["101"]})


def row(module, own, table, message):
    return pytest.param(module, own, table, message, marks=needs(module))


@pytest.mark.parametrize(
    ("module", "own", "table", "message"),
    [
        row("fractures", {"glitches": ["sofa"]}, {}, "'sofa' is no place for a Glitch"),
        row("fractures", {"flux": [40]}, {}, "40 is no open space of the Device"),
        row("fractures", {"flux": "lots"}, {}, "flux: .* list"),
        row("fractures", {"cards": ["501"]}, {"technologies": ["501"]}, "'501' is in two places"),
        row("variable-anomalies", {}, {"anomaly_offer": ["x99"]}, "'x99' is no Anomaly"),
        row("guardians", {"powered_guardians": 1}, {}, "more Guardians than it has enlisted"),
        row("pioneers", {}, {"adventures": {5: ["picnic"]}}, "'picnic' is no Adventure"),
        row("doomsday", {}, {"experiments": {1: "alchemy"}}, "'alchemy' is no Experiment"),
        row("alternate-timeline", {}, {"warp_slots": [["odd"]]}, "'odd' is no Warp slot"),
    ],
)
def test_a_modules_keys_are_checked_and_need_the_module(module, own, table, message):
    with pytest.raises(PositionError, match=message):
        built(own, modules=[module], **table)
    with pytest.raises(SetupError, match="no such option"):
        built(own, **table)
