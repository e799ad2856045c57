"""From a set-up to its rules and its starting position."""

from collections.abc import Iterator
from functools import lru_cache

from anachrony_tui.content.base_game import base_rules
from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.content.options import GameOptions
from anachrony_tui.game.setup import Setup
from anachrony_tui.model.state import State
from anachrony_tui.modules.registry import AUTOMAS, MODULES, function_of
from anachrony_tui.modules.spec import Spec
from anachrony_tui.printed import Printed
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.phases.opening import empty_table, new_player


def assemble(setup: Setup, printed: Printed) -> Ruleset:
    options = GameOptions(
        printed,
        len(setup.seats),
        frozenset(setup.modules),
        setup.close_council,
        setup.flat_paradox,
        tuple(setup.options.items()),
    )
    for index, seat in enumerate(setup.seats):
        if seat.automa:
            chosen = (*options.chosen, *seat.options.items())
            options = options._replace(chosen=chosen, automa=seat.player, automa_seat=index)
    return _assembled(options)


@lru_cache(maxsize=64)
def _assembled(options: GameOptions) -> Ruleset:
    rules = base_rules(options)
    for spec, reference in _to_install(options):
        function_of(spec, reference)(rules, options)
    return rules.build()


def _to_install(options: GameOptions) -> Iterator[tuple[Spec, str]]:
    installed: list[str] = []
    for spec in sorted(MODULES.values(), key=lambda spec: spec.order):
        if spec.id not in options.modules:
            switches = (each for each in spec.options if each.installs)
            yield from ((spec, each.installs) for each in switches if options.value_of(each.key))
            continue
        yield spec, spec.installs
        for earlier in map(MODULES.__getitem__, installed):
            for owner, other in ((earlier, spec), (spec, earlier)):
                if other.id in owner.combinations:
                    yield owner, owner.combinations[other.id]
        installed.append(spec.id)
    if options.automa:
        automa = AUTOMAS[options.automa]
        yield automa, automa.installs
        yield from ((automa, join) for id_, join in automa.combinations.items() if id_ in installed)


def starting_position(setup: Setup, rules: Ruleset) -> State:
    players = []
    for seat in setup.seats:
        path = seat.path or ""
        board = board_id(SIDE_A if setup.side == "a" and not seat.automa else path)
        players.append(new_player(rules, path, board, seat.leader))
    return empty_table(rules, players)
