import json
import os
import subprocess
import sys
import tomllib

import pytest

from anachrony_tui.printed import overridden, shipped


def anachrony(*arguments):
    command = [sys.executable, "-m", "anachrony_tui", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)


def simulate(*arguments):
    result = anachrony("simulate", "--json", *arguments)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_game_i_of_a_simulation_has_seed_s_plus_i_whatever_the_jobs():
    games = simulate("--seats", "random,random,random", "--games", "4", "--seed", "10")
    assert [game["seed"] for game in games] == [10, 11, 12, 13]
    assert list(games[0]) == ["seed", "seats", "paths", "scores", "winners", "moves"]
    rest = simulate(
        "--seats", "random,random,random", "--games", "3", "--seed", "11", "--jobs", "2"
    )
    assert rest == games[1:]


def test_a_simulation_ends_in_a_summary():
    output = anachrony("simulate", "--seats", "random,random", "--games", "2", "--seed", "1").stdout
    assert output.startswith("2 games from seed 1\n")
    assert output.count("random") == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "No such command 'dance'"),
        ("play --players 5", "--players"),
        ("play --side c", "--side"),
        ("play --modules chess", "module 'chess'"),
        ("play --modules fractures,doomsday", "do not allow fractures together with doomsday"),
        ("play --seats human,oracle", "no player 'oracle'"),
        ("replay nothing.json", "nothing.json: no such file"),
        ("rules", "WORDS"),
        ("play", "needs a terminal"),
        ("resume", "no unfinished game"),
        ("resume nothing.json", "nothing.json: no such file"),
        ("simulate --seats random", "players, not 1"),
        ("simulate --seats random,human", "no player 'human'; choose from random"),
        ("simulate --seats random,oracle", "no player 'oracle'"),
        ("simulate --seats random,random --games 0", "--games"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(arguments, cause, home):
    result = anachrony(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert not home.exists()


def test_the_dump_is_a_valid_printed_file():
    assert overridden(tomllib.loads(anachrony("printed", "--dump").stdout)) == shipped()


def test_a_players_file_overrides_key_by_key(home):
    home.mkdir()
    (home / "printed.toml").write_text("[building_vp.base]\r\n101 = 9\r\n", encoding="utf-16")
    values = tomllib.loads(anachrony("printed", "--dump").stdout)["building_vp"]["base"]
    assert (values["101"], values["102"]) == (9, 3)
    report = anachrony("printed").stdout
    assert str(home / "printed.toml") in report
    assert "Changed by your file:\n  [building_vp.base]\n" in report


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[dice]\nparadoks = [1]", "dice.paradoks: no such key; did you mean paradox?"),
        ("[start.harmony]\ngoods = '2X'", "start.harmony.goods: 'X' is not a good"),
        ("[dice", "line 1"),
    ],
)
def test_a_wrong_printed_file_is_named_with_its_key(home, text, cause):
    home.mkdir()
    (home / "printed.toml").write_text(text + "\n")
    result = anachrony("printed")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "printed.toml" in result.stderr
    assert cause in result.stderr


def test_rules_prints_the_best_entry_or_suggests_the_nearest():
    assert anachrony("rules", "lab", "405").stdout.startswith("Lab 405")
    result = anachrony("rules", "zzqx")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "the nearest are" in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize("arguments", ["rules 405", "printed", "--help", "rules 李雷"])
def test_text_commands_work_in_a_narrow_encoding(arguments, encoding, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    monkeypatch.setenv("ANACHRONY_HOME", str(tmp_path / "李雷"))
    command = [sys.executable, "-m", "anachrony_tui", *arguments.split()]
    result = subprocess.run(command, capture_output=True)
    assert result.returncode == 2 * ("李" in arguments)
    assert b"Traceback" not in result.stderr
    assert result.stdout or result.stderr


@pytest.mark.parametrize(
    "arguments", ["printed --dump", "simulate --seats random,random --json --games 9999 --jobs 2"]
)
def test_a_closed_pipe_is_no_error_to_print(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "anachrony_tui", *arguments.split()]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


def imported_by(code):
    script = f"import sys\ntry:\n    {code}\nfinally:\n    print(*sys.modules, file=sys.stderr)"
    result = subprocess.run(
        [sys.executable, "-c", script, "--help"], capture_output=True, text=True
    )
    return set(result.stderr.split())


def test_help_needs_neither_textual_nor_pydantic_and_the_menu_no_rules():
    for_help = imported_by("from anachrony_tui.cli.main import main; main()")
    assert "click" in for_help
    assert not for_help & {"textual", "pydantic"}
    for_menu = imported_by("import anachrony_tui.ui.app")
    assert "textual" in for_menu
    assert not for_menu & {"anachrony_tui.rules.turn", "pydantic"}
