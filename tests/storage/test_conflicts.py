"""Something else, such as a sync client, changes a save while it is open."""

import json
import os
from pathlib import Path

import pytest

from anachrony_tui import load, save
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.storage.records import read_records
from anachrony_tui.storage.saves import save_text
from anachrony_tui.storage.writing import backup_of
from tests.builder import play, position, seat
from tests.needs import saved

OURS = ["action:purify", "worker:scientist"]
KEPT = sorted((Path(__file__).parents[2] / "assets/saves").glob("*.json"))


def start():
    return position(seat("2 exosuit, 2 scientist"))


def theirs():
    game = start()
    play(game, *OURS, "action:pass")
    return save_text(game).encode()


@pytest.fixture
def session():
    session = SavedSession(start())
    session.play(OURS[0])
    return session


def assert_both_kept(session, path, foreign, moves=OURS):
    assert path.read_bytes() == foreign
    assert load(session.autosave.path).moves == moves
    (warning,) = session.new_warnings()
    assert str(path) in warning and session.autosave.path.name in warning
    assert warning in session.last_words()


@pytest.mark.parametrize(
    "replacement", [theirs, lambda: theirs()[:900], lambda: b"", lambda: b"\xff\x00"]
)
def test_a_replaced_save_and_its_backup_are_left_as_they_are(session, replacement):
    path, foreign = session.autosave.path, replacement()
    backup = backup_of(path).read_bytes()
    path.write_bytes(foreign)
    session.play(OURS[1])
    assert_both_kept(session, path, foreign)
    assert backup_of(path).read_bytes() == backup
    copy = session.autosave.path
    session.undo()
    assert (session.autosave.path, session.new_warnings()) == (copy, [])
    assert Autosave(path).path == path, "the old file's lock is lifted"


def test_the_same_size_and_date_hide_nothing(session):
    path = session.autosave.path
    before, foreign = path.stat(), path.read_bytes().replace(b"Ada", b"Eve")
    path.write_bytes(foreign)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    session.play(OURS[1])
    assert_both_kept(session, path, foreign)


def test_a_save_replaced_between_loading_and_sitting_down(tmp_path):
    path = tmp_path / "game.json"
    save(start(), path)
    game = load(path)
    path.write_bytes(theirs())
    session = SavedSession(game, path)
    session.play(*OURS)
    assert_both_kept(session, path, theirs())


def test_a_save_replaced_while_ours_is_being_flushed(session, monkeypatch):
    path, foreign = session.autosave.path, theirs()
    monkeypatch.setattr(os, "fsync", lambda descriptor: path.write_bytes(foreign))
    session.play(OURS[1])
    assert_both_kept(session, path, foreign)


def test_a_backup_that_arrives_ahead_of_its_save(session):
    backup = backup_of(session.autosave.path)
    backup.write_bytes(theirs())
    session.play(OURS[1])
    assert_both_kept(session, backup, theirs())


@pytest.mark.parametrize("end", [SavedSession.leave, SavedSession.last_words])
def test_a_save_replaced_after_the_last_move(session, end):
    path = session.autosave.path
    path.write_bytes(theirs())
    end(session)
    assert_both_kept(session, path, theirs(), OURS[:1])


@pytest.mark.parametrize(
    "change",
    [
        lambda path: os.utime(path, (1, 1)),
        lambda path: path.write_text(json.dumps(json.loads(path.read_text()), indent=2)),
        lambda path: path.unlink(),
    ],
)
def test_a_save_that_is_touched_laid_out_anew_or_deleted_keeps_its_name(session, change):
    path = session.autosave.path
    change(path)
    session.play(OURS[1])
    assert (session.autosave.path, session.new_warnings(), load(path).moves) == (path, [], OURS)


def test_a_deleted_save_is_written_again_on_quitting(session):
    session.autosave.path.unlink()
    session.last_words()
    assert load(session.autosave.path).moves == OURS[:1]


def test_a_save_deleted_after_leaving_the_table_is_not_called_saved(session):
    session.leave()
    session.autosave.path.unlink()
    assert session.last_words().endswith("changed or removed since you left the game.")


@pytest.mark.parametrize("original", [saved(path) for path in KEPT])
def test_an_older_save_is_no_conflict_with_itself(original, tmp_path):
    path = tmp_path / original.name
    path.write_bytes(original.read_bytes())
    game = load(path)
    autosave = Autosave(path, game)
    autosave.write(game)
    assert (autosave.path, autosave.problem) == (path, "")
    assert backup_of(path).read_bytes() == original.read_bytes()


@pytest.mark.parametrize("ending", ["", ".bak"])
def test_a_new_games_name_is_taken_meanwhile(ending):
    autosave = Autosave()
    taken = Path(f"{autosave.path}{ending}")
    taken.write_bytes(theirs())
    autosave.write(start())
    autosave.write(start())
    assert (taken.read_bytes(), load(autosave.path).moves) == (theirs(), [])


def finished():
    session = SavedSession(position(seat("9 vp"), seat("5 vp"), era=7))
    session.play("action:pass", "action:pass")
    return session


@pytest.mark.parametrize("reopened", [False, True])
def test_a_game_that_moves_to_a_new_file_is_recorded_once(reopened):
    session = finished()
    path = session.autosave.path
    if reopened:
        session.leave()
        session = SavedSession(load(path), path)
    path.write_bytes(theirs())
    session.undo()
    session.redo()
    assert len(read_records().games) == 1


def test_the_other_games_record_is_kept(home):
    session = finished()
    (record,) = (home / "records").glob("*.json")
    record.write_text(json.dumps({**json.loads(record.read_text()), "scores": [40, 5]}))
    session.autosave.path.write_bytes(theirs())
    session.undo()
    session.redo()
    assert sorted(game.scores for game in read_records().games) == [[9, 5], [40, 5]]
