import json
import os

import pytest

from anachrony_tui import Game, SaveError, Seat, Setup, load, save
from anachrony_tui.printed import overridden
from anachrony_tui.rules.actions import outback
from anachrony_tui.storage.autosave import Autosave, InUseError, last_good_copy
from anachrony_tui.storage.listing import is_newcomer, summaries, to_continue
from tests.builder import held, options, play, position, seat
from tools.kills import moves_lost


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def mid_action():
    game = position(seat("2 exosuit, 2 scientist, 2T"), offer="315 301")
    play(game, "action:purify", "worker:scientist", "action:pass")
    play(game, "action:construct", "worker:scientist", "space:construct-1")
    return game


def test_a_game_resumes_in_the_middle_of_an_action(path):
    game = mid_action()
    save(game, str(path))
    loaded = load(str(path))
    assert (loaded.state, loaded.moves, loaded.log) == (game.state, game.moves, game.log)
    assert options(loaded) == ["315", "301"]
    loaded.undo()
    assert loaded.decision.prompt == "space"


def test_a_secret_pick_survives(path):
    game = position(seat(), seat(), stage="warp")
    game.play("warp:gold")
    save(game, path)
    loaded = load(path)
    loaded.play("warp:none")
    assert held(loaded) == {"gold": 1}


def test_names_and_printed_values_are_kept(path):
    printed = overridden({"building_vp": {"base": {"101": 9}}})
    save(Game(Setup(seats=[Seat(name="李雷 [/]\n"), Seat()]), printed=printed), path)
    loaded = load(path)
    assert loaded.setup.seats[0].name == "李雷 [/]\n"
    assert loaded.rules.components["101"].vp == 9


def test_a_save_outlives_a_change_of_rule(path, monkeypatch):
    game = mid_action()
    save(game, path)
    monkeypatch.setattr(outback, "PURIFIED_WATER", 9)
    loaded = load(path)
    assert (loaded.state, loaded.moves, loaded.log) == (game.state, game.moves, game.log)
    assert len(loaded.history) == 3, "undo stops at the start of this Action"
    loaded.play("build:301")
    save(loaded, path)
    again = load(path)
    assert (again.moves, again.log) == (loaded.moves, loaded.log)


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode(),
    ],
)
def test_a_file_that_went_through_an_editor_loads_the_same(path, rewrite):
    game = mid_action()
    save(game, path)
    path.write_bytes(rewrite(path.read_text(encoding="utf-8")))
    assert load(path).state == game.state


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"\n", "empty"),
        (lambda data: b"Dear diary", "not an Anachrony save"),
        (lambda data: b'{"moves": []}', "not an Anachrony save"),
        (lambda data: b"[" * 1_000_000, "nested too deeply"),
        (lambda data: b"[" * 50 + b"]" * 50, "not an Anachrony save"),
        (lambda data: b"\x89PNG\xff\xfe", "not UTF-8"),
        (lambda data: data.replace(b'"version":', b'"version":99'), "newer version"),
        (lambda data: data.replace(b"action:purify", b"action:mine"), "edited"),
        (lambda data: data + b" " * 10_000_000, "larger than 10 MB"),
    ],
)
def test_a_bad_file_is_explained_and_never_overwritten(path, damage, cause):
    game = mid_action()
    save(game, path)
    bad = damage(path.read_bytes())
    path.write_bytes(bad)
    with pytest.raises(SaveError, match=f"game.json: .*{cause}"):
        load(path)
    with pytest.raises(SaveError, match="will not overwrite"):
        save(game, path)
    assert path.read_bytes() == bad


def test_a_missing_file_and_a_folder_are_explained(tmp_path):
    with pytest.raises(SaveError, match="no such file"):
        load(tmp_path / "nothing.json")
    with pytest.raises(SaveError, match="it is a folder"):
        load(tmp_path)


def test_the_previous_save_is_kept(path):
    game = mid_action()
    save(game, path)
    moves = game.moves
    game.play("build:301")
    save(game, path)
    assert last_good_copy(path).moves == moves


def test_a_failed_write_loses_nothing_and_saving_resumes(monkeypatch):
    game, autosave = mid_action(), Autosave()
    autosave.write(game)
    moves = game.moves
    game.play("build:301")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        autosave.write(game)
    assert "no space left" in autosave.problem
    assert load(autosave.path).moves == moves
    assert not list(autosave.path.parent.glob("*.tmp"))
    autosave.write(game)
    assert (autosave.problem, load(autosave.path).moves) == ("", game.moves)


def test_continue_is_the_newest_unfinished_game():
    assert to_continue() is None
    unfinished = Autosave()
    unfinished.write(mid_action())
    finished = Autosave()
    finished.write(position(edit=lambda state: setattr(state, "over", True)))
    os.utime(unfinished.path, (1, 1))
    assert [each.path for each in summaries()] == [finished.path, unfinished.path]
    assert to_continue().path == unfinished.path


def test_brackets_in_a_name_are_not_nesting(path):
    name = '\\"' + "[{" * 60
    save(Game(Setup(seats=[Seat(name=name), Seat()])), path)
    assert load(path).setup.seats[0].name == name


def test_two_copies_never_write_one_file():
    first, second = Autosave(), Autosave()
    assert first.path != second.path
    first.write(mid_action())
    with pytest.raises(InUseError):
        Autosave(first.path)
    first.release()
    assert Autosave(first.path).path == first.path


def test_a_folder_that_cannot_be_made_is_reported_and_saving_resumes(home):
    home.mkdir()
    (home / "saves").write_text("in the way")
    game, autosave = mid_action(), Autosave()
    autosave.write(game)
    assert autosave.problem.startswith("cannot save to")
    (home / "saves").unlink()
    autosave.write(game)
    assert (autosave.problem, load(autosave.path).moves) == ("", game.moves)


@pytest.mark.parametrize("indent", [None, 2])
def test_the_list_tells_a_save_however_it_is_laid_out(indent):
    autosave = Autosave()
    autosave.write(mid_action())
    if indent:
        autosave.path.write_text(json.dumps(json.loads(autosave.path.read_text()), indent=indent))
    seats = (("Ada", "harmony", "human"), ("Ben", "dominance", "human"))
    assert to_continue()[2:] == (seats, 1, False, 1, (), (0, 0), False, "")


def test_a_fault_in_a_rule_leaves_no_move_half_made(path, monkeypatch):
    game = position(seat("1 exosuit, 1 scientist"))
    game.play("action:purify")
    with monkeypatch.context() as patch:
        patch.setattr(outback, "PURIFIED_WATER", None)
        with pytest.raises(TypeError):
            game.play("worker:scientist")
    save(game, path)
    assert held(game) == held(load(path)) == {"exosuit": 1, "scientist": 1}
    game.play("worker:scientist")
    assert held(game) == {"water": 4}


def test_kills_in_the_middle_of_autosaving_lose_no_saved_move(tmp_path):
    assert moves_lost(tmp_path, 4) == [0] * 4


def test_hidden_files_are_not_saves(home):
    (home / "saves").mkdir(parents=True)
    (home / "saves/._game.json").write_bytes(b"\x00\x05\x16\x07")
    assert (list(summaries()), to_continue(), is_newcomer()) == ([], None, True)


@pytest.mark.parametrize("date", [-(10**12), 0, 10**13])
def test_a_save_is_listed_whatever_its_date(home, monkeypatch, date):
    save(mid_action(), home / "saves/game.json")
    real = os.stat

    def dated(*arguments, **options):  # most disks would clip such a date
        return os.stat_result((*real(*arguments, **options)[:7], date, date, date))

    monkeypatch.setattr(os, "stat", dated)
    assert (to_continue().path.name, to_continue().problem) == ("game.json", "")
