import json
import multiprocessing
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import click
import pytest

from anachrony_tui.cli import streams
from anachrony_tui.cli.main import main
from anachrony_tui.cli.simulate import _worker
from anachrony_tui.modules.registry import MODULES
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
        *(
            (f"play --modules {id_},{other}", f"do not allow {id_} together with {other}")
            for id_, spec in MODULES.items()
            for other in spec.excludes
            if other in MODULES
        ),
        ("play --seats human,oracle", "no player 'oracle'"),
        ("replay nothing.json", "nothing.json: no such file"),
        ("rules", "WORDS"),
        ("code 1R31-22RE-5CNX-2H9", "has a typo"),
        ("code try 1r3l 22re -5cnx-2h8", "needs a terminal"),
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
    assert "This is Lab 405." in anachrony("rules", "lab", "405").stdout
    result = anachrony("rules", "zzqx")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "the nearest are" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "encoding"),
    [("rules 405", "cp1252"), ("printed", "ascii"), ("--help", "ascii"), ("rules 李雷", "ascii")],
)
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


@pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("--help >/dev/full", 1, "cannot write to standard output: no space left on device"),
        (
            "printed --dump >/dev/full",
            1,
            "cannot write to standard output: no space left on device",
        ),
        ("rules 405 >&-", 1, "cannot write to standard output: it is closed"),
        ("--version >/dev/full 2>&1", 1, ""),
        ("dance 2>/dev/full", 2, ""),
        ("dance 2>&-", 2, ""),
        ("simulate --seats random,random --games 2 --jobs 2 <&- 2>&-", 0, ""),
    ],
)
def test_a_closed_or_full_stream_gets_one_line_and_a_true_status(line, status, complaint):
    command = ["sh", "-c", f'"$0" -m anachrony_tui {line}', sys.executable]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status
    assert result.stderr == (complaint and f"anachrony: {complaint}\n")
    assert bool(result.stdout) == (status == 0)


@pytest.mark.parametrize("name", [".", "..", "/", "", "x" * 300, "loop", "loop/x", "two\nlines"])
def test_any_path_gets_one_line(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if sys.platform != "win32":  # where a link takes a privilege
        Path("loop").symlink_to("loop")
    for command in ("resume", "replay"):
        monkeypatch.setattr(sys, "argv", ["anachrony", command, name])
        with pytest.raises(SystemExit, match="2"):
            main()
        (line,) = capsys.readouterr().err.splitlines()
        assert ("cannot open" if name else "the name is empty") in line


def test_a_simulation_ends_when_a_worker_dies(monkeypatch, capsys):
    def kill_a_worker(line, **options):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()
        monkeypatch.setattr(click, "echo", echo)

    echo = click.echo
    monkeypatch.setattr(click, "echo", kill_a_worker)  # as the first result is printed
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(streams, "give_up", lambda stream: None)
    line = "anachrony simulate --seats random,random --json --games 99999 --jobs 2"
    monkeypatch.setattr(sys, "argv", line.split())
    with pytest.raises(SystemExit, match="1"):
        main()
    (complaint,) = capsys.readouterr().err.splitlines()
    assert "a worker process died" in complaint
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_as_it_starts_is_noticed():
    with _worker(abs, range(1)) as receive:
        (worker,) = multiprocessing.active_children()
        worker.kill()
        with pytest.raises((EOFError, OSError)):
            receive()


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
