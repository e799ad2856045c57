"""The Chronobot's Paradox, Power up, Warp and Clean up phases."""

import pytest

from tests.builder import count, have, play
from tests.modules.solo.support import BOTH, bot, loot, rolled, solo, stands_on, turn, wait, warped

pytestmark = pytest.mark.parametrize("version", BOTH)


def paradox_phase(version, goods, faces, mine="1", **position):
    rolls = {"paradox-last": faces, "paradox": mine}
    return solo(version, goods, stage="paradox", exosuits=0, rolls=rolls, **position)


def warp_phase(version, face, **position):
    return solo(version, stage="warp", rolls={"bot-warp": str(face)}, **position)


@pytest.mark.parametrize("bot_seat", [0, 1])
def test_it_rolls_for_paradoxes_after_the_person(version, bot_seat):
    game = paradox_phase(
        version, "", "1", "2", era=3, warps={1: 1}, person_warps={2: "gold"}, bot_seat=bot_seat
    )
    assert (count(game, "paradox", 1 - bot_seat), count(game, "paradox", bot_seat)) == (2, 1)
    rolls = [event.seat for event in game.log if event.kind == "paradox-roll"]
    assert rolls == [1 - bot_seat, bot_seat]


@pytest.mark.covers("ruling:its-tiles-only-score")
def test_a_lab_does_not_raise_its_paradox_limit(version):
    game = paradox_phase(version, "2 paradox", "1", era=2, warps={1: 1}, tiles="405 406")
    assert game.scores()[0].lines["Anomalies"] == -3


@pytest.mark.parametrize(
    ("tiles", "paradoxes"), [(1, [0, 1]), (2, [2, 1]), (3, [2, 0])], ids=["fewer", "tied", "more"]
)
def test_its_tiles_count_for_the_majority(version, tiles, paradoxes):
    game = paradox_phase(version, "", "2", era=2, warps={1: tiles}, person_warps={1: "gold water"})
    assert [count(game, "paradox", seat) for seat in (0, 1)] == paradoxes


@pytest.mark.parametrize(
    ("warps", "left"),
    [({1: 1, 2: 2}, {1: 1, 2: 1}), ({2: 2, 1: 2}, {1: 1, 2: 2})],
    ids=["most", "oldest"],
)
def test_an_anomaly_lifts_a_warp_tile(version, warps, left):
    game = paradox_phase(version, "2 paradox", "1 2", era=3, warps=warps)
    assert (len(bot(game).anomalies), warped(game), loot(game)) == (1, left, {})
    assert count(game, "travel") == 0


def test_it_can_take_a_third_anomaly(version):
    game = paradox_phase(version, "2 paradox", "1", era=2, warps={1: 1}, anomalies=2)
    assert (len(bot(game).anomalies), warped(game)) == (3, {})


def test_there_is_no_fourth_anomaly_and_no_tile_is_lifted(version):
    game = paradox_phase(version, "2 paradox", "1", era=2, warps={1: 1}, anomalies=3)
    assert (len(bot(game).anomalies), warped(game)) == (3, {1: 1})


@pytest.mark.parametrize(("era", "powered"), [(1, 6), (4, 6), (5, 4), (7, 4)])
def test_power_up_is_free_and_pays_nothing(version, era, powered):
    game = solo(version, stage="power-up", era=era, exosuits=0, person="")
    assert (count(game, "exosuit"), loot(game)) == (powered, {})


@pytest.mark.parametrize(("face", "tiles"), [(0, {}), (1, {2: 1}), (2, {2: 2})])
def test_it_warps_what_it_rolls_and_gains_nothing(version, face, tiles):
    game = warp_phase(version, face, era=2)
    assert game.decision.prompt == "warp"
    assert (warped(game), loot(game), count(game, "exosuit")) == (tiles, {}, 6)


@pytest.mark.parametrize(("out", "placed"), [(6, 2), (7, 1), (8, 0)])
def test_it_has_eight_warp_tiles(version, out, placed):
    assert warped(warp_phase(version, 2, era=2, warps={1: out})).get(2, 0) == placed


def test_a_person_who_is_first_warps_before_its_roll(version):
    game = warp_phase(version, 2, person_first=True)
    assert warped(game) == {}
    play(game, "warp:none")
    assert warped(game) == {1: 2}


def test_clean_up_brings_its_exosuits_home(version):
    game = turn(version, "mine")
    play(game, "action:pass")
    assert (game.state.era, game.decision.prompt) == (2, "power-up")
    assert (stands_on(game), count(game, "exosuit")) == ([], 6)


def test_its_exosuit_flips_a_collapsing_tile(version):
    game = turn(version, "lab", era=5, exosuits=1)
    play(game, "action:pass")
    assert [space for space, tiles in game.state.collapsing.items() if not tiles] == ["construct-1"]


def test_it_can_bring_the_capital_down(version):
    gone = ["construct-2", "recruit-1", "recruit-2", "research-1", "research-2"]
    game = turn(version, "lab", era=5, exosuits=1, collapsing=dict.fromkeys(gone))
    play(game, "action:pass")
    assert game.over


def test_its_goods_outlast_the_era(version):
    game = solo(version, "1N, 2W, 1 genius", stage="retrieve", person="")
    assert (game.state.era, loot(game)) == (2, have("1N, 2W, 1 genius"))


def test_it_never_evacuates(version):
    game = solo(version, era=5, exosuits=4)
    wait(game, 4)
    assert len(rolled(game)) >= 4
    assert (game.state.evacuated, bot(game).evacuation_vp) == ((), None)
