import pytest

from anachrony_tui.session.session import Session
from anachrony_tui.text import session as words
from tests.builder import position, seat
from tests.modules.fractures.support import fractured
from tests.session.test_cautions import FALLEN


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


@pytest.mark.parametrize(("flux", "may_end"), [("1 flux", True), ("", False)])
def test_pass_warns_that_a_rival_could_blink_onto_the_last_tile(flux, may_end):
    rival = seat(flux, out="purify:scientist")
    game = position(seat(), rival, modules=["fractures"], era=4, collapsing=FALLEN)
    assert Session(game).pass_warnings.may_be_last_turn == may_end
