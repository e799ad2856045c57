import pytest

from anachrony_tui.session.saved import SavedSession
from anachrony_tui.session.undo import Undo
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.storage.records import any_kept, read_records, tallies
from tests.builder import position, seat


def finished(vp, seed):
    session = SavedSession(position(seat(f"{vp} vp"), seat("5 vp"), era=7, seed=seed))
    session.play("action:pass")
    session.play("action:pass")
    return session


def test_a_finished_game_is_recorded_once():
    session = finished(9, seed=1)
    session.undo()
    session.redo()
    (record,) = read_records().games
    assert (record.scores, record.winners, record.roll_undone) == ([9, 5], [0], False)
    assert record.setup == session.game.setup


def test_a_record_that_has_changed_is_read_again():
    finished(9, seed=1)
    (record,) = read_records().games
    record.file.write_text(
        record.file.read_text().replace('"roll_undone": false', '"roll_undone": true')
    )
    assert read_records().games[0].roll_undone


def test_hidden_files_are_not_records(home):
    (home / "records").mkdir(parents=True)
    (home / "records/._0123.json").write_bytes(b"\x00\x05\x16\x07")
    assert (read_records(), any_kept()) == (([], []), False)


def test_an_undone_roll_is_recorded():
    session = SavedSession(
        position(seat("1 exosuit, 1 scientist"), era=7, rolls={"shape": ["circle"]})
    )
    for move in ("action:research", "worker:scientist", "space:research-1", "research:warfare"):
        session.play(move)
    session.undo(Undo.ANSWER)
    for move in ("research:warfare", "action:pass", "action:pass"):
        session.play(move)
    assert read_records().games[0].roll_undone


@pytest.mark.parametrize("text", ["", "{", "[]", '{"version": 2}', '{"version": 1}', "[" * 99999])
def test_a_damaged_entry_loses_no_other(home, text):
    finished(9, seed=1)
    (home / "records/bad.json").write_text(text)
    finished(2, seed=2)
    games, problems = read_records()
    assert [problem.partition(":")[0] for problem in problems] == ["bad.json"]
    by_path = tallies(games, lambda game, seat: game.setup.seats[seat].path)
    assert [(each.label, each.wins, sorted(each.scores)) for each in by_path] == [
        ("dominance", 1, [5, 5]),
        ("harmony", 1, [2, 9]),
    ]


def test_settings_keep_keys_that_they_do_not_know(home):
    home.mkdir()
    (home / "settings.toml").write_text('Pace = " Step"\nlater = 3\n')
    settings = SettingsFile()
    assert (settings.values.pace, settings.change(pace="instant")) == ("step", "")
    assert "later = 3" in (home / "settings.toml").read_text()


@pytest.mark.parametrize(("text", "cause"), [("version = 2", "version"), ("pace", "line 1")])
def test_bad_settings_are_explained_and_left_alone(home, text, cause):
    home.mkdir()
    (home / "settings.toml").write_text(text + "\n")
    settings = SettingsFile()
    assert settings.values.pace == "normal"
    assert cause in settings.change(pace="step")
    assert (home / "settings.toml").read_text() == text + "\n"
