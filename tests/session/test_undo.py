import pytest

from anachrony_tui import IllegalMove, load
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.session.session import Session
from anachrony_tui.session.undo import Undo, Verdict
from tests.builder import position, seat

RICH = "3 exosuit, 2 scientist, 1 engineer, 2W"
MINING = ["action:mine", "worker:engineer", "space:mine-gold", "mine:gold"]


def against_computer(goods=RICH, **table):
    game = position(seat(goods, tiles="301 303"), seat(RICH), **table)
    return Session(game, people=[0], automatic=True)


def test_there_is_nothing_to_take_back_at_first():
    session = against_computer()
    assert {session.check_undo(each).verdict for each in Undo} == {Verdict.NOTHING}
    assert session.check_redo().verdict is Verdict.NOTHING
    for command in (session.step_back, session.undo, session.restart_turn, session.redo):
        with pytest.raises(IllegalMove, match=r"[Nn]othing"):
            command()


def test_a_step_back_is_one_question_and_stays_within_the_action():
    session = against_computer()
    session.play(*MINING[:3])
    assert session.step_back() == "space:mine-gold"
    assert session.game.moves == MINING[:2]
    session.play(*MINING[2:])
    assert session.check_undo(Undo.QUESTION).verdict is Verdict.NOTHING


def test_undo_takes_a_whole_action_with_the_replies_and_redo_brings_all_back():
    session = against_computer()
    played = ["action:301", *MINING, "action:purify", "worker:scientist"]
    session.play(*played)
    assert session.undo() == "action:mine"
    assert session.game.moves == ["action:301"]
    session.undo()
    session.redo()
    session.redo()
    assert session.game.moves == played
    assert not session.status.can_redo


def test_another_move_forgets_what_was_undone():
    session = against_computer()
    session.play("action:301")
    session.undo()
    session.play("action:303")
    assert session.check_redo().verdict is Verdict.NOTHING


def test_a_restart_takes_this_turns_free_actions_and_no_more():
    session = against_computer()
    session.play(*MINING, "action:pass")
    session.play("action:301", "action:303", "action:research")
    assert session.restart_turn() == "action:301"
    assert session.game.moves == [*MINING, "action:pass"]
    assert session.check_undo(Undo.TURN).verdict is Verdict.NOTHING


def test_in_hot_seat_an_undo_takes_one_persons_action():
    session = Session(position(seat(RICH), seat(RICH)))
    session.play(*MINING, "action:purify", "worker:scientist")
    session.undo()
    assert session.game.moves == MINING


def test_no_undo_stops_at_an_automatic_answer_even_after_loading():
    session = SavedSession(position(seat("1 exosuit, 1 scientist, 1W")), automatic=True)
    session.play("action:research")
    assert session.game.moves == ["action:research", "worker:scientist", "space:research-1"]
    session.leave()
    again = Session(load(session.autosave.path), automatic=True)
    assert again.step_back() == "action:research"
    assert again.game.moves == []
    again.redo()
    assert again.game.decision.prompt == "research"


@pytest.mark.parametrize(
    ("rule", "own", "reply"),
    [
        ("any", Verdict.PASSES_ROLL, Verdict.PASSES_REPLY_ROLL),
        ("until-roll", Verdict.FORBIDDEN, Verdict.FORBIDDEN),
    ],
)
def test_an_undo_says_beforehand_that_it_passes_a_roll(rule, own, reply):
    research = ["action:research", "worker:scientist", "space:research-1", "research:warfare"]
    for moves, verdict in ((research, own), (MINING + research, reply)):
        session = against_computer(undo=rule)
        session.play(*moves)
        check = session.check_undo(Undo.ACTION)
        assert check.verdict is verdict
        assert "roll or a reveal" in check.sentence
        assert session.game.moves == moves


def test_a_forbidden_undo_takes_nothing_back():
    session = against_computer(undo="until-roll")
    session.play("action:research", "worker:scientist", "space:research-1", "research:warfare")
    session.play("action:pass")
    with pytest.raises(IllegalMove, match="does not allow"):
        session.undo()
    assert len(session.game.moves) == 5
