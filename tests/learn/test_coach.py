import pytest

from anachrony_tui.game.view import SeatView
from anachrony_tui.learn.coach import STEPPED_BACK, Coach, introduction, tips
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from tests.builder import go, pass_all, position, seat

ALL_TOLD = [tip.id for tip in tips().tip]
READY = {"path": "progress", "evacuation": "the-apex-of-humanity"}  # it asks for 8 Water
BUILDER = {"path": "harmony", "evacuation": "welfare-and-prosperity"}  # 3 Life Supports
FALLEN = dict.fromkeys(("construct-1", "construct-2", "recruit-1", "recruit-2", "research-1"))
POWER_UP = {"stage": "power-up"}
SHAPES = "1 circle-society, 1 triangle-warfare"
CASES = [
    (seat("8W, 1 exosuit, 1 genius", **READY), {"era": 5, "collapsing": FALLEN}, ["evacuate-now"]),
    (seat("8W, 1 exosuit, 1 genius", **READY), {"era": 5}, []),
    (seat("7W", **READY), {"era": 7}, ["condition-unmet"]),
    (seat(warps={1: "gold"}), {"era": 7}, ["condition-unmet", "unpaid-at-the-end"]),
    (seat(warps={1: "gold water"}), {"era": 2, "stage": "warp"}, ["no-plant"]),
    (seat(warps={1: "gold water"}, tiles="401"), {"era": 2, "stage": "warp"}, ["no-plant"]),
    (seat(warps={1: "gold water"}, tiles="101"), {"era": 2, "stage": "warp"}, []),
    (seat("1 exosuit, 1 tired-engineer"), {}, ["idle-exosuits"]),
    (seat("1 exosuit, 1 engineer"), {}, []),
    (seat("2 paradox", warps={1: "gold"}), {"era": 2}, ["anomaly-likely"]),
    (seat("1 paradox", warps={1: "gold"}), {"era": 2}, []),
    (seat(tiles="303", **BUILDER), {"era": 3, **POWER_UP}, ["condition-behind"]),
    (seat(tiles="303 305", **BUILDER), {"era": 3, **POWER_UP}, []),
    (seat(**READY), {"era": 4, **POWER_UP}, ["save-cores"]),
    (seat("8W", **READY), {"era": 5, **POWER_UP}, ["ready-to-evacuate"]),
    (seat(morale=2), {"era": 6, **POWER_UP}, ["low-morale"]),
    (
        seat(f"1 exosuit, 1 engineer, 1T, 1U, 1G, 2W, {SHAPES}"),
        {"superprojects": {1: "particle-collider"}},
        ["superproject-ready"],
    ),
    (seat("1G, 1 scientist", tiles="101", warps={1: "gold"}), {"era": 2}, ["repay-now"]),
    (seat("1G, 1 scientist", tiles="101", warps={1: "gold"}), {"era": 3}, []),
    (seat("1G, 1 engineer", tiles="108", warps={1: "gold"}), {"era": 2}, []),  # for a Scientist
    (seat(f"1 exosuit, 1 scientist, {SHAPES}"), {"era": 5}, ["one-shape-short"]),
    (seat("1 exosuit, 1 engineer, 5T"), {"era": 7}, ["condition-unmet", "spend-it"]),
]


def said(coach, game, told=ALL_TOLD):
    """All that it has to say of this question."""
    found = []
    while tip := coach.advice(SeatView.of(game, game.decision.seat), [*told, *found]):
        assert tip.id not in found
        found.append(tip.id)
    return found


@pytest.mark.parametrize(("own", "table", "warnings"), CASES)
def test_a_warning_comes_when_it_applies_and_only_once(own, table, warnings):
    assert said(Coach(), position(own, **table)) == warnings


def test_every_warning_has_a_case():
    assert {id_ for *_, ids in CASES for id_ in ids} == {
        each.id for each in tips().warning if not each.unpaid
    }


def test_a_warning_is_not_repeated_in_a_later_era_or_after_a_resume():
    game, coach = position(seat("1 exosuit, 1 tired-engineer")), Coach()
    assert said(coach, game) == ["idle-exosuits"]
    pass_all(game)
    go(game, "power-up:3 power-up:3 warp:none warp:none")
    assert said(Coach(), game) == ["idle-exosuits"]
    resumed = Coach()
    resumed.catch_up(game.rules, game.history, [0])
    assert said(coach, game) == said(resumed, game) == []


@pytest.mark.parametrize("debtor", [0, 1])
def test_paradoxes_and_anomalies_are_explained_only_to_whoever_has_them(debtor):
    seats = [seat(), seat()]
    seats[debtor] = seat("2 paradox", warps={1: "gold"})
    game = position(*seats, rolls={"paradox": [1]})
    pass_all(game)
    go(game, "anomaly:lab-1 retrieve:gold")
    assert (game.decision.seat, game.decision.prompt) == (0, "power-up")
    about = {"paradox", "anomaly"} & {*said(Coach(), game, [])}
    assert about == ({"paradox", "anomaly"} if debtor == 0 else set())


def test_what_was_undone_is_not_explained():
    game, coach = position(seat(warps={1: "gold"}), rolls={"paradox": [1]}), Coach()
    pass_all(game)
    assert "paradox" in said(coach, game, [])
    game.undo()
    assert said(coach, game, []) == ["turn"]


def introduced(game, told=(STEPPED_BACK,)):
    """All that a coach who has stepped back has to say of this question."""
    found = []
    while tip := introduction(SeatView.of(game, game.decision.seat), [*told, *found]):
        found.append(tip.id)
    return found


def test_having_stepped_back_it_says_so_once_and_nothing_of_the_base_game():
    game = position(seat("1 exosuit, 1 tired-engineer"))
    assert introduced(game, ()) == [STEPPED_BACK]
    assert introduced(game) == []
    assert STEPPED_BACK not in said(Coach(), game, [])


def test_every_module_has_a_tip_that_needs_no_luck():
    keys = {key for tip in tips().tip for key in tip.when}
    named = {key.removeprefix("game:") for key in keys if key.startswith("game:")}
    assert named <= {*MODULES, *AUTOMAS}
    by_their_options = {"hypersync", "quantum-loops"}  # which are on offer in Era 1
    assert {*MODULES} - named <= by_their_options


def test_no_two_tips_share_an_id():
    ids = [each.id for each in (*tips().tip, *tips().warning)]
    assert len(ids) == len({*ids})
