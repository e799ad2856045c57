import pytest

from anachrony_tui.engine.events import Event
from anachrony_tui.game.view import SeatView
from anachrony_tui.learn.coach import Coach, tips
from tests.builder import position, seat

ALL_TOLD = [tip.id for tip in tips().tip]
READY = {"path": "progress", "evacuation": "the-apex-of-humanity"}
FALLEN = dict.fromkeys(("construct-1", "construct-2", "recruit-1", "recruit-2", "research-1"))


@pytest.mark.parametrize(
    ("own", "table", "warning"),
    [
        (
            seat("8W, 1 exosuit, 1 genius", **READY),
            {"era": 5, "collapsing": FALLEN},
            "evacuate-now",
        ),
        (seat("8W, 1 exosuit, 1 genius", **READY), {"era": 5}, None),
        (seat("7W", **READY), {"era": 7}, "condition-unmet"),
        (seat(warps={1: "gold water"}), {"era": 2, "stage": "warp"}, "no-plant"),
        (seat(warps={1: "gold water"}, tiles="101"), {"era": 2, "stage": "warp"}, None),
        (seat("1 exosuit, 1 tired-engineer"), {}, "idle-exosuits"),
        (seat("1 exosuit, 1 engineer"), {}, None),
    ],
)
def test_a_warning_comes_when_it_applies_and_once_an_era(own, table, warning):
    game, coach = position(own, **table), Coach()
    advice = coach.advice(SeatView.of(game, 0), ALL_TOLD)
    assert (advice and advice.id) == warning
    assert coach.advice(SeatView.of(game, 0), ALL_TOLD) is None


def test_an_unpayable_tile_is_warned_of_in_the_last_era():
    game, coach = position(seat(warps={1: "gold"}), era=7), Coach()
    assert [coach.advice(SeatView.of(game, 0), ALL_TOLD).id for _ in "12"] == [
        "condition-unmet",
        "unpaid-at-the-end",
    ]


def test_a_tip_waits_until_its_subject_comes_up():
    game, coach = position(), Coach()
    assert coach.advice(SeatView.of(game, 0), []).id == "turn"
    assert coach.advice(SeatView.of(game, 0), ["turn"]) is None
    coach.notice([Event("paradox-roll", 0)])
    assert coach.advice(SeatView.of(game, 0), ["turn"]).id == "paradox"
