import pytest

from anachrony_tui import SaveError, load
from anachrony_tui.session.replay import Replay
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.listing import summaries
from anachrony_tui.storage.records import finished_game, read_records
from tests.builder import position, seat

PASSES = ["action:pass"] * 2


def finished(game=None):
    session = SavedSession(game or position(seat("5 vp"), era=7))
    session.play(*PASSES)
    return session


def test_a_branch_is_marked_in_its_save_its_summary_and_its_record():
    first = finished()
    branch = finished(Replay(first.game).branch())
    assert [load(each.autosave.path).branched for each in (first, branch)] == [False, True]
    assert [each.path for each in summaries() if each.branched] == [branch.autosave.path]
    assert sorted(record.branched for record in read_records().games) == [False, True]


def test_a_record_opens_its_game_after_an_undo_and_without_the_save():
    session = finished()
    (record,) = read_records().games
    session.undo()
    assert finished_game(record).moves == PASSES
    session.autosave.path.unlink()
    assert [score.total for score in finished_game(record).scores()] == record.scores


def test_a_record_with_no_copy_of_its_game_finds_the_save(home):
    session = finished()
    (record,) = read_records().games
    (home / "records/games" / record.file.name).unlink()
    assert finished_game(record).moves == PASSES
    session.undo()
    with pytest.raises(SaveError, match="no longer in"):
        finished_game(record)


def test_the_list_of_saves_has_the_scores():
    session = SavedSession(position(seat("5 vp")))
    (summary,) = summaries()
    assert summary.scores == tuple(score.total for score in session.game.scores())
    assert summary.scores[0] - summary.scores[1] == 5
