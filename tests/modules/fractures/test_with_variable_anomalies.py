"""Fractures of Time with Variable Anomalies."""

import pytest

from tests.builder import count, have, held, options, seat
from tests.modules.fractures.support import learn, table
from tests.modules.fractures.test_superprojects import INVERTER
from tests.modules.support import anomalies, do, owning, refused
from tests.needs import needs

covers = pytest.mark.covers
pytestmark = needs("variable-anomalies")
REMOVE = ("action:anomaly-remover", "worker:engineer")


def both(*seats, owns="", **extras):
    seats, offer = owning(seats, owns)
    return table(*seats, modules=["fractures", "variable-anomalies"], anomaly_offer=offer, **extras)


def having(owns, *seats, **extras):
    return both(*seats, owns=owns, **extras)


@covers("x04", "ruling:who-pays-for-x04")
def test_x04_spares_a_blink_and_a_building():
    player = seat("1 flux, 1 genius, 1 vp", tiles="201")
    game = having("x04", player, suits="trade:genius", rolls={"flux": [2]})
    do(game, "action:blink", "blink:trade+genius", "landing:purify", "action:201", "worker:genius")
    assert count(game, "vp") == 1


@covers("x06")
@pytest.mark.parametrize("number", [4, 6])
def test_before_the_impact_a_glitch_may_go_on_the_closed_slot_or_on_an_open_one_like_it(number):
    rolls = {"flux": [5], "glitch": ["exosuit-slot"]}
    extras = {"suits": "trade:scientist", "flux": 3, "rolls": rolls, "closed_slot": number}
    game = having("x06", seat("1 flux"), **extras)
    do(game, "action:blink", "blink:trade+scientist")
    offered = {n for n in (4, 5, 6) if f"exosuit-slot-{n}" in options(game)}
    assert number in offered and offered - {number}


@covers("x06", "ruling:the-slot-that-x06-closes")
@pytest.mark.parametrize(("number", "offered"), [(4, [2, 5]), (6, [2, 4])])
def test_after_the_impact_no_glitch_goes_on_the_closed_slot(number, offered):
    rolls = {"flux": [5], "glitch": ["exosuit-slot"]}
    extras = {"suits": "trade:scientist", "flux": 3, "rolls": rolls, "closed_slot": number}
    game = having("x06", seat("1 flux"), era=4, **extras)
    do(game, "action:blink", "blink:trade+scientist")
    assert options(game) == [f"exosuit-slot-{n}" for n in offered]


@covers("x06")
def test_the_glitch_die_is_rolled_again_if_only_the_closed_slot_is_left():
    rolls = {"flux": [5], "glitch": ["exosuit-slot", "time-travel"]}
    extras = {"suits": "trade:scientist", "flux": 3, "rolls": rolls, "closed_slot": 2}
    full = "exosuit-slot:4 exosuit-slot:5 exosuit-slot:6"
    game = having("x06", seat("1 flux"), era=4, glitches=full, **extras)
    do(game, "action:blink", "blink:trade+scientist")
    assert [event.about[0] for event in game.log if event.kind == "glitch"] == ["time-travel"]


@covers("ruling:anomalies-with-a-worker-space")
def test_an_anomaly_is_neither_copied_nor_glitched():
    game = having("x13", seat("1 genius", tiles="quantum-chameleon"))
    assert refused(game, "action:quantum-chameleon") == "nothing-to-copy"
    rolls = {"flux": [5], "glitch": ["building", "time-travel"]}
    game = having("x13", seat("1 flux"), suits="trade:genius", flux=3, rolls=rolls)
    do(game, "action:blink", "blink:trade+genius")
    assert game.state.players[0].frozen == ()


@covers("x07", "ruling:x07-charges-for-every-core")
def test_x07_charges_on_a_technology():
    player = seat("1 exosuit, 1 scientist, 1U, 1 core, 1W")
    game = having("x07", player, technologies="518")
    learn(game, "518")
    assert held(game) == {}


@covers("anomaly-remover", "ruling:the-anomaly-remover")
def test_the_remover_works_once_but_512_goes_round_it():
    game = both(seat("2 engineer, 2W, 2N"), owns="x09 x10", cards="512")
    do(game, *REMOVE, "remove-anomaly:lab-3")
    assert refused(game, "action:anomaly-remover") == "used"
    do(game, "action:512")
    assert anomalies(game) == []


@covers("anomaly-remover", "ruling:the-anomaly-remover")
def test_recall_reaches_neither_the_remover_nor_an_anomaly():
    player = seat("3 engineer, 1W, 1N, 2 flux", tiles="201")
    game = both(player, owns="x09 x13")
    do(game, *REMOVE, "remove-anomaly:lab-3", "action:x13", "worker:engineer")
    do(game, "action:201", "worker:engineer", "action:recall")
    assert options(game) == ["201", "none"]


@covers("x04", "ruling:who-pays-for-x04")
def test_a_genius_pays_x04_to_use_the_inverter():
    def inverting(goods):
        return having("x04", seat(f"2W, {goods}", tiles=INVERTER), suits="purify")

    assert refused(inverting("1 genius"), f"action:{INVERTER}")
    game = inverting("1 genius, 1 vp")
    do(game, f"action:{INVERTER}", "worker:genius")
    assert held(game) == have("4W")
