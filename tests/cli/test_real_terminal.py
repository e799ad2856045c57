"""The real program on a real pseudo-terminal."""

from anachrony_tui import load
from tests.cli.terminal import anachrony


def test_a_kill_in_the_middle_of_an_action_loses_nothing():
    with anachrony("play", "--seed", "7") as (terminal, _):
        terminal.press("", "Ada, which Leader")
        terminal.press("2", "Ben, which Leader")
        terminal.press("2", "Ada, how many Exosuits")
        terminal.press("3", "Ben, how many Exosuits")
        terminal.press("3", "Pass the keyboard")
        terminal.press("z", "Ada, what will you borrow")
        terminal.press("\r", "Pass the keyboard")
        terminal.press("z", "Ben, what will you borrow")
        terminal.press("\r", "Let all see the screen")
        terminal.press("z", "Ada, what will you do?")
        terminal.press("m", "Ada, which Worker")
        terminal.press("1", "Ada, which Mine space")
    with anachrony("resume") as (terminal, process):
        terminal.press("", "Ada, which Mine space")
        terminal.press("q", "Go on with: ")
        assert process.wait(60) == 0


def test_a_fault_saves_the_game_restores_the_terminal_and_leaves_a_report(home):
    script = (
        "from anachrony_tui.rules.phases import power_up; power_up.pay = None\n"
        "from anachrony_tui.cli.main import main; main()"
    )
    with anachrony("play", "--seed", "7", program=("-c", script)) as (terminal, process):
        terminal.press("", "Ada, which Leader")
        terminal.press("2", "Ben, which Leader")
        terminal.press("1", "A report is in")  # as the power-up is previewed
        assert process.wait(60) == 1
        assert "Your game is saved in" in "".join(terminal.screen.display)
        assert terminal.echoes
    (report,), (saved,) = (home / "reports").iterdir(), (home / "saves").glob("*.json")
    assert "in power_up" in report.read_text()
    assert load(saved).decision.prompt == "power-up"


def test_a_terminal_without_unicode_gets_ascii():
    with anachrony(PYTHONUTF8="0", PYTHONIOENCODING="ascii") as (terminal, _):
        terminal.press("", "David Turczi")
        terminal.press("n", "Preset")
        terminal.press("\r", "which Leader")
        assert "".join(terminal.screen.display).isascii()
