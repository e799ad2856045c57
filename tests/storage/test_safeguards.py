"""Locks, backups and flushes protect a save, and none of them may prevent one."""

import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from anachrony_tui import load, save
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.autosave import Autosave
from anachrony_tui.storage.writing import backup_of, lock_file
from tests.builder import position, seat

posix = pytest.mark.skipif(sys.platform == "win32", reason="modes, flock and flushed folders")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.json"
    save(position(seat("1 exosuit, 1 scientist")), path)
    return path


def failing(code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    return fail


def assert_saved_with_warning(path, words):
    session = SavedSession(load(path), path)
    session.play("action:purify")
    assert (session.problem, load(path).moves) == ("", ["action:purify"])
    assert any(words in warning for warning in session.new_warnings())
    session.play("worker:scientist")
    assert (len(load(path).moves), session.new_warnings()) == (2, [])
    assert words in session.last_words()
    assert not list(path.parent.glob("*.tmp"))


@posix
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP])
def test_a_disk_without_locks(path, monkeypatch, code):
    monkeypatch.setattr("fcntl.flock", failing(code))
    assert_saved_with_warning(path, "could not be locked")
    first, second = SavedSession(position()), SavedSession(position())
    assert (first.problem, second.problem) == ("", "")
    assert first.autosave.path != second.autosave.path


def test_a_lock_file_that_cannot_be_written(path):
    lock_file(path).mkdir()
    assert_saved_with_warning(path, "could not be locked")


def test_two_windows_without_locks_keep_both_games(path):
    lock_file(path).mkdir()
    first, second = SavedSession(load(path), path), SavedSession(load(path), path)
    first.play("action:purify")
    second.play("action:pass")
    assert load(path).moves == ["action:purify"]
    assert load(second.autosave.path).moves == ["action:pass"]


def test_a_backup_that_cannot_be_replaced(path):
    backup_of(path).mkdir()
    assert_saved_with_warning(path, "game.json.bak could not be written")
    with pytest.warns(UserWarning, match="backup"):
        save(position(), path)
    assert load(path).moves == []


def test_an_old_draft_that_cannot_be_removed(path):
    path.with_name(".game.json.1.tmp").mkdir()
    session = SavedSession(load(path), path)
    assert "could not be removed" in session.new_warnings()[0]
    session.play("action:purify")
    assert load(path).moves == ["action:purify"]


def test_a_disk_that_cannot_flush(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    assert_saved_with_warning(path, "could not be flushed")


@posix
def test_the_backup_the_save_and_then_the_folder_are_flushed(path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    SavedSession(load(path), path).play("action:purify")
    assert flushed == [each.stat().st_ino for each in (backup_of(path), path, path.parent)]


@posix
@pytest.mark.parametrize("mode", [0o600, 0o666, 0o444])
def test_the_save_and_its_backup_have_the_files_mode(path, mode):
    path.chmod(mode)
    SavedSession(load(path), path).play("action:purify")
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path, backup_of(path))] == [mode] * 2


@posix
def test_a_mode_that_cannot_be_set(path, monkeypatch):
    path.chmod(0o666)
    monkeypatch.setattr(os, "chmod", failing(errno.EPERM))
    umask = os.umask(0o022)
    try:
        with pytest.warns(UserWarning, match="permissions"):
            save(position(seat("3 vp")), path)
    finally:
        os.umask(umask)
    assert load(path).state == position(seat("3 vp")).state


@pytest.mark.parametrize(("refusals", "moves"), [(3, ["action:purify"]), (99, [])])
def test_a_replace_that_is_refused_is_tried_again_but_not_for_ever(
    path, monkeypatch, refusals, moves
):
    replace, left = os.replace, iter(range(refusals))

    def held_open(source, target):
        if Path(target).name == path.name and next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_open)
    game = load(path)
    autosave = Autosave(path, game)
    game.play("action:purify")
    autosave.write(game)
    assert load(path).moves == moves
    assert ("access is denied" in autosave.problem) == (not moves)
