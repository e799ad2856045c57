"""Where each Glitch goes, what it does there, and the two shelters."""

import pytest

from tests.builder import count, have, held, line, options, pass_all, play, seat, why_not
from tests.modules.fractures.support import blink, device_state, fractured, glitches

covers = pytest.mark.covers
CONDITIONS = "most-water most-flux most-workers"
SEVEN = "time-travel paradox paradox exosuit-slot:1 exosuit-slot:2 exosuit-slot:3 exosuit-slot:4"


def unlucky(faces, goods="", paradoxes=0, *, own=None, moves=(), **keywords):
    """After `moves`, a Blink that fails its check, with the Glitch die showing `faces` in turn."""

    def edit(state):
        state.players[0].stock["paradox"] = paradoxes

    rolls = {"flux": [5], "glitch": faces.split()}
    player = seat(f"1 flux, {goods}", **(own or {}))
    game = fractured(player, out="trade:scientist", flux="1", rolls=rolls, edit=edit, **keywords)
    play(game, *moves)
    blink(game)
    return game


@covers("ruling:time-travel-under-a-glitch")
def test_a_trip_repays_but_does_not_advance():
    player = seat("1 engineer, 1 flux", tiles="101 far-future-plantations", warps={0: "flux"})
    game = fractured(player, glitches="time-travel")
    play(game, "action:101", "worker:engineer", "repay:flux")
    assert (count(game, "travel"), game.state.players[0].warps, held(game)) == (0, (), {})


@pytest.mark.parametrize(
    ("face", "before"),
    [
        ("time-travel", "time-travel"),
        ("paradox", "paradox paradox"),
        ("building", ""),
        ("endgame", ""),
    ],
)
def test_a_face_with_no_room_is_rerolled(face, before):
    game = unlucky(f"{face} device", glitches=before)
    assert glitches(game) == f"device:3 {before}".strip()


def test_no_ninth_glitch():
    game = unlucky("device", glitches=f"{SEVEN} exosuit-slot:5")
    assert len(device_state(game).glitches) == 8


@covers("ruling:a-paradox-glitch-can-bring-an-anomaly")
def test_a_paradox_glitch_that_closes_the_last_space():
    game = unlucky("paradox", paradoxes=2, own={"warps": {0: "flux"}})
    play(game, "anomaly:lab-1", "retrieve:flux")
    player = game.state.players[0]
    assert (len(player.anomalies), player.warps, count(game, "paradox")) == (1, (), 0)
    assert (glitches(game), game.decision.prompt) == ("paradox", "landing")


def test_a_paradox_glitch_that_leaves_a_space():
    game = unlucky("paradox", paradoxes=1)
    assert (game.decision.prompt, count(game, "paradox")) == ("landing", 1)


@pytest.mark.parametrize(("tiles", "prompt"), [("414", "anomaly"), ("414 405", "action")])
def test_two_paradox_glitches_lower_the_limit_by_two(tiles, prompt):
    game = fractured(seat(tiles=tiles), glitches="paradox paradox")
    play(game, "action:414")
    assert game.decision.prompt == prompt


@covers("ruling:which-tiles-can-glitch")
def test_a_building_glitch_needs_an_uncovered_action_space():
    own = {"tiles": "101 201 202 303b 401 cloning-vat@lab-2", "anomalies": "power-plant-1"}
    game = unlucky("building", own=own, glitches="building:202")
    assert options(game) == ["building-201", "building-303b", "building-cloning-vat"]


@covers("ruling:a-piece-under-a-glitch-is-stuck")
def test_a_worker_on_a_glitched_building_stays_through_clean_up():
    moves = ["action:201", "worker:engineer"]
    game = unlucky("building", "1 engineer", own={"tiles": "201"}, moves=moves)
    play(game, "landing:purify")
    pass_all(game)
    assert count(game, "engineer") == count(game, "tired-engineer") == 0
    assert game.state.players[0].spaces["201"].worker == "engineer"


@covers("ruling:a-piece-under-a-glitch-is-stuck")
def test_a_freed_worker_waits_for_clean_up():
    moves = ["action:201", "worker:engineer"]
    game = unlucky("building", "1 engineer, 1 operator", own={"tiles": "201"}, moves=moves)
    play(game, "landing:purify", "action:remove-glitches", "worker:operator")
    assert (glitches(game), count(game, "engineer")) == ("", 0)
    pass_all(game)
    assert count(game, "engineer") == 1


@covers("ruling:a-glitched-tile-is-still-yours")
def test_a_glitched_tile_cannot_be_used_or_copied_but_counts():
    player = seat("1 genius", tiles="101 quantum-chameleon")
    game = fractured(player, glitches="building:101", endgame="highest-range")
    assert why_not(game, "action:101") == "frozen"
    assert why_not(game, "action:quantum-chameleon") == "nothing-to-copy"
    assert line(game, "Buildings") == line(fractured(player), "Buildings")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == [3, 0]


def test_harmony_cannot_give_up_a_glitched_building():
    game = unlucky("paradox", "", 2, own={"tiles": "101 201"}, glitches="building:101", side="b")
    assert options(game) == ["201", "none"]


def test_a_device_glitch_takes_the_first_empty_space_and_flux_skips_it():
    game = unlucky("device", "2 flux")
    play(game, "landing:purify")
    assert glitches(game) == "device:3"
    game = fractured(seat("2 flux"), flux="1", glitches="device:3")
    play(game, "action:recall")
    assert device_state(game).flux == (1, 2, 4)


@pytest.mark.parametrize(
    ("slot", "choices", "water"),
    [(2, ["0", "1", "2"], 5), (4, ["0", "1", "2", "3"], 5)],
)
def test_a_glitched_slot_neither_powers_nor_gives_water(slot, choices, water):
    game = fractured(stage="power-up", glitches=f"exosuit-slot:{slot}")
    assert options(game) == choices
    play(game, "power-up:0")
    assert count(game, "water") == water


def test_a_glitch_on_a_destroyed_slot_only_costs_vp():
    game = fractured(stage="power-up", era=4, glitches="exosuit-slot:1")
    play(game, "power-up:0")
    assert (count(game, "water"), line(game, "Glitches")) == (4, -2)


def test_no_new_glitch_on_a_destroyed_slot():
    assert options(unlucky("exosuit-slot", era=4)) == ["exosuit-slot-2", "exosuit-slot-4"]


@covers("ruling:a-slot-glitch-spares-powered-exosuits")
def test_a_slot_glitch_leaves_powered_exosuits_alone():
    game = unlucky("exosuit-slot", "4 exosuit", own={"tiles": "uranium-cores"})
    play(game, "glitch:exosuit-slot-1", "landing:purify", "action:uranium-cores")
    assert count(game, "exosuit") == 5


def test_the_endgame_face_glitches_two_different_conditions():
    game = unlucky("endgame", endgame=CONDITIONS)
    play(game, "glitch:endgame-most-flux")
    assert options(game) == ["endgame-most-water", "endgame-most-workers"]
    play(game, "glitch:endgame-most-water")
    assert glitches(game) == "endgame:most-flux endgame:most-water"


def test_the_endgame_face_with_one_condition_left():
    game = unlucky("endgame", endgame=CONDITIONS, glitches="endgame:most-flux endgame:most-water")
    assert (len(device_state(game).glitches), game.decision.prompt) == (3, "landing")


@covers("ruling:your-last-glitch-marker")
def test_the_endgame_face_with_one_marker_left():
    game = unlucky("endgame", endgame=CONDITIONS, glitches=SEVEN)
    play(game, "glitch:endgame-most-flux")
    assert (len(device_state(game).glitches), game.decision.prompt) == (8, "landing")


SHELTERS = [("416", {"tiles": "416"}, 2), ("board-unity", {"path": "unity"}, 1)]


@covers("ruling:sheltering-a-glitch", "board-unity")
@pytest.mark.parametrize(("id_", "own", "room"), SHELTERS)
def test_a_shelter_takes_one_glitch_in_place_of_two(id_, own, room):
    before = f"shelter:{id_} " * (room - 1)
    game = unlucky("endgame", own=own, endgame=CONDITIONS, glitches=before, side="b")
    assert "endgame-most-flux" in options(game)
    play(game, f"glitch:shelter-{id_}")
    assert (game.decision.prompt, line(game, "Glitches")) == ("landing", -2 * room)


@pytest.mark.parametrize(("id_", "own", "room"), SHELTERS)
def test_a_full_shelter_takes_no_more(id_, own, room):
    game = unlucky("time-travel", own=own, glitches=f"shelter:{id_} " * room, side="b")
    assert "time-travel" in glitches(game)


def test_a_sheltered_paradox_glitch_does_nothing():
    game = unlucky("paradox", paradoxes=2, own={"tiles": "416"})
    play(game, "glitch:shelter-416", "landing:purify")
    assert held(game) == {**have("4W, 1 tired-scientist"), "paradox": 2}
