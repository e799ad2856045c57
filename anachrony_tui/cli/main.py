"""The `anachrony` command."""

import errno
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from anachrony_tui.cli import streams
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.ui.garbage import collect_seldom

if TYPE_CHECKING:
    from anachrony_tui.game.game import Game
    from anachrony_tui.ui.lobby import Lobby

F = TypeVar("F", bound=Callable[..., Any])
FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
_MODULES_HELP = f"Any of: {', '.join(MODULES)}."


def _listed(context: click.Context, parameter: click.Parameter, text: str | None) -> list[str]:
    return [word.strip() for word in (text or "").split(",") if word.strip()]


def _file(context: click.Context, parameter: click.Parameter, name: str | None) -> Path | None:
    if name == "":  # as from an unset variable; Path would take it for the current folder
        raise click.BadParameter("the name is empty")
    return None if name is None else Path(name)


def _game_options(command: F) -> F:
    sides = click.Choice(["a", "b"], case_sensitive=False)
    for option in (
        click.option("--seed", type=int, help="The same seed deals the same game."),
        click.option("--side", type=sides, default="a", help="The side of the Player boards."),
        click.option(
            "--modules",
            metavar="A,B",
            callback=_listed,
            help=_MODULES_HELP,
        ),
    ):
        command = option(command)
    return command


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="anachrony-tui", prog_name="anachrony")
@click.pass_context
def anachrony(context: click.Context) -> None:
    """The board game Anachrony in a terminal. With no command, opens the menu."""
    if context.invoked_subcommand is None:
        _run_app()


@anachrony.command()
@click.option(
    "--players", type=click.IntRange(2, 4), default=2, help="How many share the keyboard."
)
@click.option(
    "--seats",
    metavar="A,B",
    callback=_listed,
    help="In place of --players, each seat: human, easy, normal, hard or master.",
)
@_game_options
def play(players: int, seats: list[str], modules: list[str], side: str, seed: int | None) -> None:
    """Start a game with friends or computer players."""
    from anachrony_tui.game.game import Game
    from anachrony_tui.game.setup import Seat, Setup
    from anachrony_tui.storage.printed import printed_in_force

    chosen = [Seat(player=player) for player in seats] or [Seat()] * players
    setup = Setup(seats=chosen, modules=modules, side=side, seed=seed)
    _warn(setup.warnings)
    game = Game(setup, printed=printed_in_force())
    _run_app(lambda lobby: lobby.play(game))


_OPPONENTS = " or ".join(dict.fromkeys(f"the {spec.name}" for spec in AUTOMAS.values()))


@anachrony.command(help=f"Set up a game against {_OPPONENTS or 'an automa'}.")
def solo() -> None:
    _run_app(lambda lobby: lobby.enter("Solo"))


@anachrony.command()
def daily() -> None:
    """Play today's game, which is the same for everybody."""
    from anachrony_tui.game.daily import daily_setup, today

    daily_setup(today())  # says why, if there is none
    _run_app(lambda lobby: lobby.enter("Daily"))


# A piece of a code, such as `-2h8`, is no option.
@anachrony.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False}
)
@click.argument("words", nargs=-1, metavar="[CODE]")
def code(words: tuple[str, ...]) -> None:
    """Play the set-up and deal in a friend's CODE, or in the line that it came in."""
    from anachrony_tui.game.codes import read_code

    text = " ".join(words)
    if words:
        read_code(text)  # says why, if it is no good
    _run_app(lambda lobby: lobby.enter_code(text))


@anachrony.command()
def learn() -> None:
    """Take the lessons, or try a puzzle."""
    _run_app(lambda lobby: lobby.enter("Learn"))


@anachrony.command()
@click.argument("words", nargs=-1, required=True)
def rules(words: tuple[str, ...]) -> None:
    """Print the rule that best matches WORDS: a term, a tile's number or a question."""
    from anachrony_tui.cli.rules import best_entry

    streams.echo(best_entry(" ".join(words)))


@anachrony.command()
@click.argument("file", type=click.Path(readable=False), callback=_file)
def replay(file: Path) -> None:
    """Step through the game in FILE, which is not changed."""
    game = _load(file)
    _run_app(lambda lobby: lobby.replay(game))


@anachrony.command()
@click.argument("file", required=False, type=click.Path(readable=False), callback=_file)
def resume(file: Path | None) -> None:
    """Go on with FILE, or with the latest unfinished game."""
    from anachrony_tui.storage.listing import to_continue

    if file is None:
        latest = to_continue()
        if latest is None:
            raise click.ClickException(
                "there is no unfinished game; start one with `play` or `solo`"
            )
        file = latest.path
    game = _load(file)
    # A backup goes on in a file of its own, where Continue can find it.
    _run_app(lambda lobby: lobby.sit_down(game, None if file.suffix == ".bak" else file))


@anachrony.command()
@click.option("--dump", is_flag=True, help="Print every value in force as TOML.")
def printed(dump: bool) -> None:
    """List the stand-in values, and where to override them."""
    from anachrony_tui.cli.printed import dumped, report

    streams.echo((dumped() if dump else report()).rstrip())


@anachrony.command()
@click.option(
    "--seats",
    required=True,
    metavar="A,B",
    callback=_listed,
    help=f"Each seat: {', '.join(['random', 'greedy', 'easy', 'normal', 'hard', *AUTOMAS])}.",
)
@click.option("--games", type=click.IntRange(min=1), default=1, help="How many games.")
@_game_options
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="How many processes.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
def simulate(
    seats: list[str],
    games: int,
    modules: list[str],
    side: str,
    seed: int | None,
    jobs: int,
    as_json: bool,
) -> None:
    """Let bots play without a screen. Game i, from 0, has seed S+i."""
    from anachrony_tui.cli.simulate import SEATS, run
    from anachrony_tui.game.setup import Seat, Setup

    for player in seats:
        if player.lower() not in SEATS:
            raise click.ClickException(
                f"simulate has no player {player!r}; choose from {', '.join(SEATS)}"
            )
    players = [Seat(player=player) for player in seats]
    setup = Setup(seats=players, modules=modules, side=side, seed=seed)
    _warn(setup.warnings)
    run(setup, games, jobs, as_json=as_json)


def _warn(advice: list[str]) -> None:
    for line in advice:
        streams.complain(f"warning: {line}")


def _load(file: Path) -> "Game":
    from anachrony_tui.game.errors import SaveError
    from anachrony_tui.storage.autosave import last_good_copy
    from anachrony_tui.storage.saves import load
    from anachrony_tui.storage.writing import backup_of

    try:
        return load(file)
    except SaveError as error:
        if last_good_copy(file):
            raise SaveError(f"{error}; the last good copy is {backup_of(file)}") from error
        raise


def _run_app(opening: "Callable[[Lobby], object] | None" = None) -> None:
    if stream := streams.not_a_terminal():
        raise click.ClickException(
            f"the game needs a terminal, and {stream} is not one; `simulate` plays without"
        )
    collect_seldom()
    from anachrony_tui.ui.app import AnachronyApp

    app = AnachronyApp(opening)
    app.run()
    session = app.session
    if app.fault:
        from anachrony_tui.cli.fault import report

        words = report(app.fault, session)
    else:
        words = session.last_words() if session else ""
    try:
        if words:
            streams.echo(words)
    except OSError:  # the terminal is gone, as the status says
        streams.give_up(sys.stdout)
    sys.exit(app.return_code or (FAILED if app.fault or (session and session.problem) else 0))


def _message(error: Exception) -> str | None:
    """One line for an error that the user can put right; None for a fault of ours."""
    if isinstance(error, click.ClickException):
        return " ".join(error.format_message().split())
    from anachrony_tui.game.errors import SaveError, SetupError
    from anachrony_tui.printed import PrintedError

    return str(error) if isinstance(error, SetupError | SaveError | PrintedError) else None


def _fail(error: OSError) -> NoReturn:
    from anachrony_tui.storage.files import cause_of

    # Windows has another word for a pipe whose reader has had enough.
    unread = error.errno == (errno.EINVAL if sys.platform == "win32" else errno.EPIPE)
    if isinstance(error, ChildProcessError):
        streams.complain(str(error))
    elif error.filename:
        streams.complain(f"{error.filename}: {cause_of(error)}")
    elif not unread:
        streams.complain(f"cannot write to standard output: {cause_of(error)}")
    streams.give_up(sys.stdout)
    sys.exit(FAILED)


def main() -> None:
    warnings.filterwarnings("ignore", "the rulebook advises")  # said once, in our own words
    streams.fill_closed()
    if sys.stdout is None:
        streams.complain("cannot write to standard output: it is closed")
        sys.exit(FAILED)
    try:
        anachrony(prog_name="anachrony", standalone_mode=False)
        sys.stdout.flush()
    except click.Abort:
        sys.exit(INTERRUPTED)
    except OSError as error:
        _fail(error)
    except Exception as error:
        message = _message(error)
        if message is None:
            raise
        streams.complain(message)
        sys.exit(BAD_INPUT)
