import pytest

from anachrony_tui.session.blunders import Slip
from anachrony_tui.session.session import Session
from tests.builder import go, position, seat

READY = {"path": "progress", "evacuation": "the-apex-of-humanity"}  # 8 Water, for 3 VP
PAIRS = {"path": "harmony", "evacuation": "welfare-and-prosperity"}  # Geniuses with Gold
POWER_UP, WARP, LAST = {"stage": "power-up"}, {"era": 2, "stage": "warp"}, {"era": 7}
CASES = [
    (seat("4 engineer, 3 core"), POWER_UP, "power-up:6-for-3core", Slip.SPARE_EXOSUITS),
    (seat("4 engineer, 3 core"), POWER_UP, "power-up:4-for-1core", None),
    (seat("1 engineer, 3 tired-genius, 3 core"), POWER_UP, "power-up:4-for-1core", None),
    (seat("2 engineer"), POWER_UP, "power-up:3", None),
    (seat("1 engineer"), POWER_UP, "power-up:3", Slip.SPARE_EXOSUITS),
    (seat("4 engineer"), POWER_UP, "power-up:0", Slip.NO_EXOSUITS),
    (seat("1 engineer"), POWER_UP, "power-up:0", None),
    (seat("1 engineer, 5W"), {}, "action:supply", Slip.NOBODY_TIRED),
    (seat("1 engineer, 1 tired-genius, 5W"), {}, "action:supply", None),
    (seat("1 engineer, 5W"), LAST, "action:supply", None),
    (
        seat("1 engineer, 5W", path="dominance", evacuation="the-power-of-unity"),
        {},
        "action:supply",
        None,
    ),
    (seat("2 tired-engineer", morale=1), {}, "action:force", Slip.FORCED_OUT),
    (seat("2 tired-engineer", morale=2), {}, "action:force", None),
    (seat("2 paradox"), WARP, "warp:gold", Slip.ANOMALY),
    (seat("2 paradox"), WARP, "warp:none", None),
    (seat("1 paradox"), WARP, "warp:gold", None),
    (seat("2 paradox"), {**WARP, **LAST}, "warp:gold", None),
    (seat("8W, 2 exosuit, 2 engineer", **READY), LAST, "action:supply", Slip.EVACUATION_LOST),
    (seat("8W, 2 exosuit, 2 engineer", **READY), {"era": 5}, "action:mine", None),
    (seat("8W, 2 exosuit, 2 engineer", **READY), LAST, "action:mine", None),
    (seat("8W, 1 exosuit, 2 engineer", **READY), LAST, "action:mine", Slip.EVACUATION_LOST),
    (seat("8W, 2 exosuit, 1 engineer", **READY), LAST, "action:purify", Slip.EVACUATION_LOST),
    (seat("8W, 1 exosuit, 1 engineer", **READY), LAST, "action:evacuate", None),
    (
        seat("1G, 1 exosuit, 2 genius", tiles="303 305 314", **PAIRS),
        LAST,
        "action:314",
        Slip.REWARD_SPENT,
    ),
    (seat("2 paradox", tiles="414", **PAIRS), {}, "action:414 anomaly:factory-1", None),
    (
        seat("2 paradox", tiles="414", **PAIRS),
        {},
        "action:414 anomaly:life-support-1",
        Slip.ROW_BLOCKED,
    ),
]


@pytest.mark.parametrize(("own", "table", "moves", "slip"), CASES)
def test_a_plain_blunder_is_caught_and_its_neighbours_are_not(own, table, moves, slip):
    before, _, move = moves.rpartition(" ")
    game = go(position(own, **table), before)
    state = game.state.clone()
    assert [each.slip for each in Session(game).blunders(move)] == [slip] * bool(slip)
    assert game.state == state


def test_every_slip_has_a_case():
    assert {case[-1] for case in CASES} == {*Slip, None}


@pytest.mark.parametrize(("flat", "word"), [(False, "83% likely"), (True, "certain")])
def test_the_chance_of_an_anomaly_is_named(flat, word):
    game = position(seat("2 paradox"), flat_paradox=flat, **WARP)
    assert f"an Anomaly {word} next Era" in Session(game).blunders("warp:gold")[0].why


@pytest.mark.parametrize(("era", "vp"), [(7, 3), (5, 0)])
def test_a_pass_out_of_the_game_names_the_evacuation_that_it_gives_up(era, vp):
    warnings = Session(position(seat("8W, 1 exosuit, 1 genius", **READY), era=era)).pass_warnings
    assert warnings.evacuation == vp
    assert ("You have not Evacuated, which would score 3 VP." in warnings.sentences) == bool(vp)
