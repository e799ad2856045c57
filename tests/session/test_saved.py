import os

from anachrony_tui import Game, Seat, Setup, load
from anachrony_tui.session.saved import SavedSession


def new_session():
    seats = [Seat(leader="amena"), Seat(player="hard", leader="zaida")]
    return SavedSession(Game(Setup(seats=seats, seed=1)))


def test_redo_repeats_what_the_computer_did():
    session = new_session()
    session.play("power-up:3")
    session.play("power-up:0")
    session.undo()
    session.redo()
    assert session.game.moves == ["power-up:3", "power-up:0"]


def test_a_fault_never_writes_over_a_game_that_was_left_and_played_elsewhere():
    here = new_session()
    here.leave()
    elsewhere = SavedSession(load(here.autosave.path), here.autosave.path)
    elsewhere.play("power-up:3")
    elsewhere.leave()
    here.last_words(after_fault=True)
    assert load(here.autosave.path).moves == ["power-up:3"]


def test_any_exit_tries_once_more_to_save_and_says_if_it_could_not(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    session = new_session()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        session.play("power-up:3")
        assert session.last_words().startswith("The latest moves are not saved")
    assert session.last_words().startswith("Your game is saved")
    assert load(session.autosave.path).moves == ["power-up:3"]


def test_undoing_a_roll_of_the_computers_is_logged_for_the_person():
    session = new_session()
    game = session.game
    while not any(move.outcomes and move.decision.seat == 1 for move in game.history[-1:]):
        session.play(game.decision.options[-1 if game.decision.prompt == "action" else 0].id)
    session.undo()
    assert [event.seat for event in game.log if event.kind == "taken-back"] == [0]


def test_the_parting_command_names_the_file_even_if_another_is_newer():
    session, newer = new_session(), new_session()
    os.utime(newer.autosave.path, (2**31, 2**31))
    assert session.autosave.path.name in session.last_words().splitlines()[-1]
