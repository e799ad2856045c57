"""The Fracture Device: side A, Recall, and the five B sides."""

import pytest

from tests.builder import count, have, held, line, options, play, seat, why_not
from tests.modules.fractures.support import blink, device_state, fractured, glitches, rolled

covers = pytest.mark.covers
TILE = "1 circle-warfare"


def side_b(path, goods="", **keywords):
    return fractured(seat(goods, path=path), device_side="b", **keywords)


def filled(spaces):
    return " ".join(map(str, range(1, spaces + 1)))


@covers("device-a")
def test_remove_flux_takes_two_from_the_right_past_a_glitch():
    game = fractured(seat("1 operator"), flux="1 2 4", glitches="device:3")
    play(game, "action:remove-flux", "worker:operator", "remove-flux:2")
    assert (device_state(game).flux, held(game), glitches(game)) == ((1,), {}, "device:3")


@covers("device-a")
def test_remove_glitches_clears_two_and_the_gap_fills_first():
    game = fractured(seat("1 operator, 2W, 2 flux"), flux="2", glitches="device:1 paradox paradox")
    play(game, "action:remove-glitches", "worker:operator")
    play(game, "clear-glitch:device-1", "clear-glitch:paradox", "action:recall")
    assert (glitches(game), device_state(game).flux, held(game)) == ("paradox", (1, 2, 3), {})


@pytest.mark.parametrize("action", ["remove-flux", "remove-glitches", "paid-upgrade"])
def test_only_operators_work_the_device(action):
    player = seat(f"1 genius, 1 scientist, 2W, {TILE}", leader="valerian", path="progress")
    game = fractured(player, flux="1", glitches="paradox")
    assert why_not(game, f"action:{action}") == "wrong-worker"


@covers("device-a")
def test_both_upgrades_work_in_one_era_and_spend_their_breakthroughs():
    game = fractured(seat(f"1 operator, 2W, {TILE}, 1 circle-society"))
    play(game, "action:upgrade", "upgrade:circle-warfare", "action:paid-upgrade", "worker:operator")
    assert (held(game), device_state(game).upgrades, line(game, "Breakthroughs")) == (
        have("2 vp"),
        2,
        0,
    )


def test_each_upgrade_needs_a_new_icon():
    game = fractured(seat(f"1 operator, 2W, {TILE}, 1 square-warfare"))
    play(game, "action:upgrade", "upgrade:circle-warfare")
    assert why_not(game, "action:paid-upgrade") == "no-new-icon"


def test_a_breakthrough_on_the_device_is_not_back_in_the_supply():
    game = fractured(seat("3 circle-warfare, 1 exosuit, 1 scientist"), rolls={"icon": ["warfare"]})
    play(game, "action:upgrade", "action:research", "worker:scientist", "research:circle")
    assert count(game, "circle-warfare") == 2


@pytest.mark.parametrize(
    ("side", "visible", "vp"),
    [
        ("a", 6, [1, 3, 5, 7]),
        ("harmony", 5, [1, 3, 5, 7]),
        ("dominance", 6, [1, 3, 5, 7]),
        ("progress", 7, [2, 4, 6]),
        ("salvation", 6, [1, 2, 3, 10]),
        ("unity", 5, [0, 2, 4, 6, 8]),
    ],
)
def test_each_track(side, visible, vp):
    def game(**keywords):
        goods = f"1 flux, 1 operator, 9W, 1U, {TILE}"
        keywords["out"] = "trade:operator"
        return (
            fractured(seat(goods), **keywords) if side == "a" else side_b(side, goods, **keywords)
        )

    assert [line(game(upgrades=n), "Fracture Device") for n in range(len(vp) + 1)] == [0, *vp]
    assert why_not(game(flux=filled(visible - 1)), "action:blink") is None
    assert why_not(game(flux=filled(visible)), "action:blink") == "device-full"
    assert why_not(game(upgrades=len(vp)), "action:paid-upgrade") == "fully-upgraded"


def test_recall_brings_back_three_pieces_as_clean_up_would():
    game = fractured(seat("2 flux, 4 engineer, 1W", tiles="201 202 310 413"))
    for tile in ("201", "202", "310", "413"):
        play(game, f"action:{tile}", "worker:engineer")
    play(game, "action:recall", "recall:201", "recall:202", "recall:310")
    assert held(game) == have("5T, 8W, 1 vp, 1 engineer, 1 tired-engineer")
    assert (device_state(game).flux, rolled(game, "flux")) == ((1, 2), 1)
    assert (why_not(game, "action:413"), why_not(game, "action:recall")) == ("used", "used")


@covers("ruling:recalled-spaces-work-again")
def test_recalled_markers_free_their_actions():
    game = fractured(seat("2 flux", tiles="303b"))
    play(game, "action:303b", "action:force", "action:recall", "recall:303b", "recall:force")
    play(game, "action:303b", "action:force")
    assert (count(game, "water"), count(game, "morale")) == (4, 2)


def test_recall_reaches_supply_but_no_plant_superproject_leader_device_or_exosuit():
    own = {"path": "salvation", "leader": "caratacus", "tiles": "101 cloning-vat"}
    game = fractured(seat("2 flux, 4 operator, 5W", **own), flux="1", out="trade:genius")
    for action in ("101", "cloning-vat", "remove-flux", "supply"):
        play(game, f"action:{action}", "worker:operator")
    play(game, "action:caratacus", "action:recall")
    assert options(game) == ["supply", "none"]


def test_recall_cannot_reach_a_glitched_building():
    rolls = {"flux": [5], "glitch": ["building"]}
    game = fractured(seat("3 flux", tiles="303b"), flux="1", out="trade:genius", rolls=rolls)
    play(game, "action:303b")
    blink(game, "landing:purify")
    play(game, "action:recall")
    assert game.decision.prompt != "recall"


@covers("ruling:recall-always-rolls")
@pytest.mark.parametrize(("roll", "result"), [(4, ""), (5, "time-travel")])
def test_recall_of_nothing_still_rolls(roll, result):
    game = fractured(seat("2 flux, 1 operator"), rolls={"flux": [roll], "glitch": ["time-travel"]})
    play(game, "action:recall")
    assert glitches(game) == result


@covers("ruling:recall-needs-room-for-both-cores")
def test_recall_needs_two_flux_two_spaces_and_their_surcharges():
    assert why_not(fractured(seat("1 flux")), "action:recall") == "cannot-pay"
    assert why_not(fractured(seat("2 flux"), flux=filled(5)), "action:recall") == "device-full"
    assert why_not(side_b("dominance", "2 flux, 1W", flux="1"), "action:recall") == "cannot-pay"


# What a Flux Core on each space changes, apart from the Core itself.
TRACKS = {
    "harmony": (9, {space: {"water": 2} for space in (6, 7, 8, 9)}),
    "dominance": (10, {3: {"water": -2}, 5: {"titanium": 1}, 8: {"titanium": 1}}),
    "progress": (10, {}),
    "salvation": (
        10,
        {3: {"flux": 1}, 4: {"uranium": -1}, 7: {"vp": 2}, 8: {"flux": 1}, 9: {"flux": 1}},
    ),
    "unity": (10, {3: {"water": -1}, 4: {"genius": 1}, 5: {"water": -1}, 6: {"flux": 2}}),
}


@pytest.mark.parametrize("path", [pytest.param(p, marks=covers(f"device-{p}")) for p in TRACKS])
def test_surcharges_and_rewards(path):
    length, expected = TRACKS[path]
    upgrades = {"progress": 3, "unity": 5}.get(path, 4)
    found = {}
    for space in range(1, length + 1):
        game = side_b(
            path, "1 flux, 2W, 1U", flux=filled(space - 1), upgrades=upgrades, out="trade:operator"
        )
        blink(game)
        before, after = have("2W, 1U"), held(game)
        changes = {good: after.get(good, 0) - before.get(good, 0) for good in before | after}
        if changes := {good: change for good, change in changes.items() if change}:
            found[space] = changes
    assert found == expected


def test_a_surcharge_recurs_and_a_reward_does_not():
    game = side_b(
        "unity",
        "4 flux, 2W, 1 operator",
        flux="1 2",
        out="trade:operator",
        rolls={"flux": [2], "glitch": ["time-travel"]},
    )
    play(game, "action:recall", "action:remove-flux", "worker:operator", "remove-flux:2")
    blink(game, "landing:mine", "space:mine-gold", "mine:gold")
    assert (count(game, "water"), count(game, "genius")) == (0, 1)
    game = side_b(
        "dominance", "2 flux, 1 operator", flux=filled(4), out="trade:operator mine-gold:operator"
    )
    play(game, "action:blink", "blink:trade+operator", "landing:purify")
    play(game, "action:remove-flux", "worker:operator", "remove-flux:1")
    blink(game, "landing:purify")
    assert count(game, "titanium") == 1


@covers("ruling:glitches-on-side-b-spaces")
@pytest.mark.parametrize(("path", "space"), [("dominance", 3), ("dominance", 5)])
def test_a_glitch_neither_pays_nor_collects(path, space):
    rolls = {"flux": [5], "glitch": ["device"]}
    game = side_b(path, "1 flux, 2W", flux=filled(space - 2), out="trade:genius", rolls=rolls)
    blink(game)
    assert (glitches(game), held(game)) == (f"device:{space}", have("2W"))


@covers("device-harmony")
def test_harmony_removes_three_of_one_kind():
    three = "paradox paradox time-travel"
    game = side_b("harmony", "1 operator, 2W", flux=filled(4), glitches=three)
    assert not {"remove-flux", "remove-glitches"} & set(options(game))
    play(game, "action:remove-either", "worker:operator")
    other = game.fork()
    play(game, "effect:flux", "remove-flux:3")
    assert (device_state(game).flux, glitches(game), held(game)) == ((1,), three, {})
    play(other, "effect:glitches", "clear-glitch:time-travel", *["clear-glitch:paradox"] * 2)
    assert (len(device_state(other).flux), glitches(other)) == (4, "")


@covers("device-harmony")
def test_harmonys_worker_upgrade_may_remove_a_flux():
    game = side_b("harmony", f"1 operator, 2W, {TILE}", flux="1 2")
    play(game, "action:paid-upgrade", "worker:operator", "remove-flux:1")
    assert (device_state(game).flux, held(game)) == ((1,), have("2 vp"))


@covers("device-dominance", "ruling:dominances-genius-upgrade")
def test_dominance_upgrades_with_a_genius_and_never_for_free():
    game = side_b("dominance", f"1 genius, 1 operator, 2W, {TILE}")
    assert "upgrade" not in options(game)
    play(game, "action:genius-upgrade")
    assert options(game) == ["genius"]
    play(game, "worker:genius")
    assert held(game) == have("1 vp, 1 operator")
    assert game.state.players[0].spaces["genius-upgrade"].fate == "motivated"


@covers("device-progress")
def test_progress_removes_flux_for_water_and_upgrades_for_three():
    game = side_b("progress", f"1 operator, 4W, {TILE}", flux="1 2 3")
    play(game, "action:remove-flux", "remove-flux:2", "action:paid-upgrade", "worker:operator")
    assert (device_state(game).flux, held(game)) == ((1,), have("3 vp"))


@covers("device-salvation")
@pytest.mark.parametrize("worker", ["engineer", "genius", "operator"])
def test_salvation_clears_one_glitch_without_water(worker):
    game = side_b("salvation", f"1 {worker}, 1 scientist", glitches="paradox paradox")
    play(game, "action:remove-glitches")
    assert options(game) == [worker]
    play(game, f"worker:{worker}")
    assert (glitches(game), game.decision.prompt) == ("paradox", "action")
    assert game.state.players[0].spaces["remove-glitches"].fate == "motivated"


@covers("device-unity")
def test_unitys_free_upgrade_costs_neutronium_and_rolls_a_breakthrough():
    assert why_not(side_b("unity", TILE), "action:upgrade") == "cannot-pay"
    game = side_b("unity", f"1N, {TILE}", rolls={"shape": ["square"], "icon": ["society"]})
    play(game, "action:upgrade")
    assert (held(game), device_state(game).upgrades) == (have("1 square-society"), 1)


@pytest.mark.covers("ruling:haulani-cannot-work-the-device")
@pytest.mark.parametrize("side", ["a", "b"])
def test_haulani_cannot_place_on_the_device(side):
    player = seat("1 operator, 2W, 1 circle-warfare", leader="haulani", tiles="201")
    game = fractured(player, flux="1", device_side=side)
    assert "paid-upgrade" in options(game)
    play(game, "action:haulani")
    assert options(game) == ["201"]


@pytest.mark.covers("ruling:a-reward-can-pay-for-recall")
def test_the_first_spaces_reward_may_be_recalls_second_core():
    game = fractured(seat("1 flux, 1U", path="salvation"), flux="1 2", device_side="b")
    game.play("action:recall")
    assert device_state(game).flux == (1, 2, 3, 4)
