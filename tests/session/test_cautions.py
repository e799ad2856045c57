import pytest

from anachrony_tui.session.cautions import PassWarnings
from anachrony_tui.session.session import Session
from anachrony_tui.text import session as words
from tests.builder import position, seat

FALLEN = dict.fromkeys(("construct-1", "construct-2", "recruit-1", "recruit-2", "research-1"))


def test_pass_warns_of_exosuits_and_of_free_actions_that_only_gain():
    # 301 gives Water; 215 costs Water, 414 a Paradox, and Force Workers Morale.
    own = seat("2 exosuit, 1W, 1 tired-engineer", tiles="301 303 215 414")
    session = Session(position(own))
    session.play("action:303")
    assert session.pass_warnings == PassWarnings(2, ("a Life Support",))
    assert session.pass_warnings.sentences[0] == "You still have 2 powered Exosuits."


def test_an_anomaly_is_no_gain_though_it_clears_the_paradoxes():
    assert Session(position(seat("2 paradox", tiles="414"))).pass_warnings.free_actions == ()


def test_there_is_no_warning_without_cause_or_without_a_pass():
    assert Session(position()).pass_warnings.sentences == []
    assert Session(position(seat("1 exosuit"), stage="warp", era=7)).pass_warnings.sentences == []


@pytest.mark.parametrize(
    ("rival", "table", "last", "maybe"),
    [
        ("", {"era": 7}, True, False),
        ("", {"era": 5, "collapsing": FALLEN, "taken": "research-2"}, True, False),
        ("1 exosuit", {"era": 5, "collapsing": FALLEN}, False, True),
        ("", {"era": 5, "collapsing": FALLEN}, False, False),
        ("5 exosuit", {"era": 6}, False, False),
    ],
)
def test_pass_says_when_the_game_would_end_first(rival, table, last, maybe):
    warnings = Session(position(seat(), seat(rival), **table)).pass_warnings
    assert (warnings.last_turn, warnings.may_be_last_turn) == (last, maybe)


@pytest.mark.parametrize(
    ("own", "move", "reason"),
    [
        (seat(), "force", words.GAINS_NOTHING),
        (seat("1 engineer", morale=1), "force", words.GAINS_NOTHING),
        (seat("1 tired-engineer"), "force", ""),
        (seat("9W, 1 engineer"), "supply", ""),
        (seat("9W, 1 engineer", morale=7), "supply", ""),  # at the top it gives VP
        (seat("1 engineer", tiles="101"), "101", words.NOTHING_TO_REPAY),
        (seat("1 engineer", tiles="101", warps={2: "gold"}), "101", words.NOTHING_TO_REPAY),
        (seat("1 engineer, 1G", tiles="101", warps={1: "gold"}), "101", words.NOTHING_TO_REPAY),
        (seat("1 engineer, 1G", tiles="101", warps={2: "gold"}), "101", ""),
        (seat("1 engineer, 1G", tiles="115"), "115", ""),  # it gives 1 VP
        (seat("1 exosuit, 1 scientist"), "research", ""),
        (seat("1 exosuit, 1 scientist, 2W"), "council", ""),  # it keeps First Player from a rival
        (seat("1 genius, 2W", tiles="410"), "410", ""),  # a Genius brings a Genius
        (seat("1 administrator, 1 tired-administrator", tiles="408"), "408", ""),
        (seat("1 administrator", tiles="408"), "408", words.NOTHING_TO_WORK_ON),
        (seat(), "pass", ""),
    ],
)
def test_a_move_that_can_only_cost_says_why(own, move, reason):
    assert Session(position(own, era=3)).only_costs(f"action:{move}") == reason


def test_a_trip_to_a_superproject_that_can_be_paid_for_is_a_gain():
    own = seat("1 engineer, 2T, 2U, 4W, 2 circle-genetics", tiles="101")
    assert not Session(position(own, era=3, superprojects={2: "cloning-vat"})).only_costs(
        "action:101"
    )


def test_the_default_is_never_pass_force_or_a_mere_cost():
    assert Session(position(seat("1 tired-engineer"))).default_move is None
    assert Session(position(seat("1 engineer", tiles="101"), era=3)).default_move is None
    own = seat("1 engineer", tiles="101 301")
    assert Session(position(own, era=3)).default_move == "action:301"


def test_the_default_era_is_one_with_a_tile_to_repay():
    own = seat("1 engineer, 1G", tiles="102", warps={1: "gold"})
    session = Session(position(own, era=3), automatic=True)
    session.play("action:102")
    assert session.default_move == "focus:1"


def test_the_default_power_up_is_the_most_that_is_free():
    assert Session(position(seat("3 core"), stage="power-up")).default_move == "power-up:3"
