from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from tests.builder import position, seat

RIVAL = seat("2 exosuit, 2 scientist", tiles="301")
PURIFY = ("action:purify", "worker:scientist")
MINE = ("action:mine", "worker:scientist", "space:mine-gold", "mine:gold")


def kinds(session):
    return [[entry.event.kind for entry in turn.entries] for turn in session.digest]


def test_each_turn_after_a_pass_is_told_with_its_free_actions_and_places():
    session = Session(position(seat(), RIVAL), people=[0])
    session.play("action:pass", "action:301", *PURIFY, *MINE)
    assert kinds(session) == [["use", "send"], ["send"]]
    assert [turn.seat for turn in session.digest] == [1, 1]
    assert [turn.places for turn in session.digest] == [
        (targets.Tile("301"), targets.Action("purify"), targets.Space("purify")),
        (targets.Action("mine"), targets.Space("mine-gold")),
    ]


def test_it_lasts_through_my_turn_and_then_starts_afresh():
    session = Session(position(seat("2 exosuit, 2 scientist", tiles="302"), RIVAL), people=[0])
    assert session.digest == []
    session.play(*PURIFY, *MINE)
    told = session.digest
    session.play("action:302", "action:purify")
    assert session.digest == told != []
    session.play("worker:scientist")
    assert session.digest == []


def test_in_hot_seat_it_is_for_whoever_is_to_act():
    session = Session(position(RIVAL, seat(), seat()))
    session.play(*PURIFY, "action:pass")
    assert [turn.seat for turn in session.digest] == [0, 1]
