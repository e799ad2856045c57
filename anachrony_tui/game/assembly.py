"""From a set-up to its rules and its starting position."""

from functools import lru_cache

from anachrony_tui.content.base_game import base_rules
from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.game.setup import Setup
from anachrony_tui.model.state import State
from anachrony_tui.printed import Printed
from anachrony_tui.rules.phases.opening import empty_table, new_player
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.solo import chronobot
from anachrony_tui.solo.versions import Version, version_of


def opponent(setup: Setup, printed: Printed) -> Version | None:
    """The Chronobot of a solo game."""
    for index, seat in enumerate(setup.seats):
        if seat.is_chronobot:
            return version_of(index, seat.player, seat.difficulty, seat.harder, printed)
    return None


def assemble(setup: Setup, printed: Printed) -> Ruleset:
    bot = opponent(setup, printed)
    close_council = setup.close_council or bool(bot and bot.closes_council)
    return _assembled(printed, len(setup.seats), close_council, setup.flat_paradox, bot)


@lru_cache(maxsize=32)
def _assembled(
    printed: Printed, players: int, close_council: bool, flat: bool, bot: Version | None
) -> Ruleset:
    rules = base_rules(printed, players, close_council=close_council, flat=flat)
    if bot:
        chronobot.install(rules, bot)
    return rules


def starting_position(setup: Setup, rules: Ruleset) -> State:
    players = []
    for seat in setup.seats:
        path = seat.path or ""
        board = board_id(SIDE_A if setup.side == "a" and not seat.is_chronobot else path)
        players.append(new_player(rules, path, board, seat.leader))
    return empty_table(rules, players)
