import gc
import subprocess
import sys
from types import FunctionType, ModuleType

import pytest

from anachrony_tui import Game, IllegalMove, Seat, Setup
from anachrony_tui.session.pace import COMPUTER_TURN, least_seconds
from anachrony_tui.session.replay import Replay
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.session.session import Handover, Session
from anachrony_tui.session.thinker import ThinkerProcess
from anachrony_tui.ui.table.view import View
from tests.builder import position, seat


def test_a_session_needs_no_screen():
    code = (
        "import sys\n"
        "from anachrony_tui.session import replay, saved, thinker\n"
        "sys.exit(bool({'textual', 'rich'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_nothing_in_the_screens_view_leads_to_the_game():
    session = Session(position(seat(), seat(), stage="warp"))
    session.play("warp:gold")
    pending, found = [View(session)], {}
    while pending:
        each = pending.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            pending += gc.get_referents(each)
    assert len(found) > 1000
    assert not [each for each in found.values() if isinstance(each, Game | Session)]
    assert id(session.game.state.players[0]) not in found


def test_a_secret_pick_is_in_its_own_seats_view_alone():
    session = Session(position(seat(), seat(), stage="warp"))
    session.play("warp:gold")
    assert session.view.seat == 1
    assert session.view.state.players[0].warp_pick != ("gold",)
    assert session.view_for(0).state.players[0].warp_pick == ("gold",)


def test_each_secret_question_gets_one_curtain_and_the_last_is_lifted_for_all():
    session = Session(position(seat(), seat(), stage="warp"))
    assert [session.next_curtain(), session.next_curtain()] == [Handover(0), None]
    session.play("warp:none")
    assert session.next_curtain() == Handover(1)
    session.play("warp:none")
    assert session.next_curtain() == Handover(None)


def test_one_person_needs_no_curtain_and_stays_in_front():
    session = Session(position(seat(), seat(), stage="warp"), people=[0])
    assert session.next_curtain() is None
    session.play("warp:none")
    assert (session.computer_to_act, session.viewer, session.front_seat) == (True, 0, 0)
    assert session.view.decision.options == ()


def test_the_moves_before_an_illegal_one_are_saved():
    session = SavedSession(position(seat("1 exosuit, 1 scientist")))
    with pytest.raises(IllegalMove):
        session.play("action:purify", "worker:genius")
    assert '"moves":["action:purify"]' in session.autosave.path.read_text()


def test_only_a_computers_action_is_held_back():
    action, warp = position().decision, position(stage="warp").decision
    assert least_seconds("normal", action) == COMPUTER_TURN
    assert least_seconds("step", action) is None
    assert least_seconds("instant", action) == least_seconds("step", warp) == 0


def test_a_replay_steps_by_moves_and_turns():
    game = position(seat("1 exosuit, 1 scientist"))
    Session(game).play("action:purify", "worker:scientist", "action:pass")
    replay = Replay(game)
    assert not replay.step(-1, "move")
    assert replay.step(1, "turn")
    assert (replay.label, replay.next_answer.id) == ("move 2/3", "action:pass")
    assert replay.step(-1, "move")
    assert replay.branch().moves == ["action:purify"]
    assert len(game.moves) == 3


def test_the_replay_of_an_unfinished_game_keeps_a_secret_answer():
    game = position(seat(), seat(), stage="warp")
    game.play("warp:gold")
    assert Replay(game).next_answer is None


async def test_the_thinking_process_is_sent_no_seed_and_no_history(monkeypatch):
    sent = []

    async def ask(self, task, game):
        sent.append(game)
        yield "power-up:0"

    monkeypatch.setattr(ThinkerProcess, "ask", ask)
    seats = [Seat(leader="amena"), Seat(player="hard", leader="zaida")]
    session = Session(Game(Setup(seats=seats, seed=1)))
    session.play("power-up:3")
    assert await ThinkerProcess().moves(session) == ["power-up:0"]
    assert sent[0].moves == []
    assert sent[0].setup.seed != 1
