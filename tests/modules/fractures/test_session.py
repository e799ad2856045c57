from anachrony_tui.session.session import Session
from anachrony_tui.text import session as words
from tests.builder import seat
from tests.modules.fractures.support import fractured


def test_a_recall_with_nothing_to_recall_can_only_cost():
    session = Session(fractured(seat("2 flux", tiles="303b")))
    assert session.only_costs("action:recall") == words.NOTHING_TO_WORK_ON
    assert session.default_move == "action:303b"
    session.play("action:303b")
    assert session.only_costs("action:recall") == ""


def test_a_blink_with_one_exosuit_waits_before_it_rolls():
    session = Session(fractured(seat("1 flux"), out="purify:scientist"), automatic=True)
    session.play("action:blink")
    assert session.game.moves == ["action:blink"]
