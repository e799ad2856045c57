"""From a set-up to its rules and its starting position."""

from functools import lru_cache

from anachrony_tui.content.base_game import base_rules
from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.content.printed import Printed
from anachrony_tui.game.setup import Setup
from anachrony_tui.model.state import State
from anachrony_tui.rules.phases.opening import empty_table, new_player
from anachrony_tui.rules.ruleset import Ruleset

_base_rules = lru_cache(maxsize=16)(base_rules)


def assemble(setup: Setup, printed: Printed) -> Ruleset:
    return _base_rules(
        printed, len(setup.seats), close_council=setup.close_council, flat=setup.flat_paradox
    )


def starting_position(setup: Setup, rules: Ruleset) -> State:
    players = []
    for seat in setup.seats:
        path = seat.path or ""
        board = board_id(SIDE_A if setup.side == "a" else path)
        players.append(new_player(rules, path, board, seat.leader))
    return empty_table(rules, players)
