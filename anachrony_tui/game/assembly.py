"""From a set-up to its rules and its starting position."""

from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from anachrony_tui.content.base_game import base_rules
from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.game.modules import Module
from anachrony_tui.game.setup import Setup
from anachrony_tui.model.state import State
from anachrony_tui.modules.combos import fractures_anomalies, fractures_assets, fractures_pioneers
from anachrony_tui.modules.doomsday import module as doomsday
from anachrony_tui.modules.first_edition import module as first_edition
from anachrony_tui.modules.fractures import buildings as fractures_buildings
from anachrony_tui.modules.fractures import module as fractures
from anachrony_tui.modules.guardians import module as guardians
from anachrony_tui.modules.pioneers import module as pioneers
from anachrony_tui.modules.variable_anomalies import module as variable_anomalies
from anachrony_tui.modules.variants import alternate_timeline, drafts
from anachrony_tui.printed import Printed
from anachrony_tui.rules.phases.opening import empty_table, new_player
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.solo import chronobot
from anachrony_tui.solo.versions import Version, version_of

import_module("anachrony_tui.text.modules")  # each module's words join the tables of `text`


def opponent(setup: Setup, printed: Printed) -> Version | None:
    """The Chronobot of a solo game."""
    for index, seat in enumerate(setup.seats):
        if seat.is_chronobot:
            return version_of(index, seat.player, seat.difficulty, seat.harder, printed)
    return None


def assemble(setup: Setup, printed: Printed) -> Ruleset:
    bot = opponent(setup, printed)
    options = _Options(
        len(setup.seats),
        frozenset(setup.modules),
        setup.close_council or bool(bot and bot.closes_council),
        setup.flat_paradox,
        setup.device_side,
        setup.fractures_buildings,
        bot,
    )
    return _assembled(printed, options)


class _Options(NamedTuple):
    """All of a set-up that its rules depend on."""

    players: int
    modules: frozenset[str]
    close_council: bool
    flat_paradox: bool
    device_side: str
    fractures_buildings: bool
    bot: Version | None


@lru_cache(maxsize=64)
def _assembled(printed: Printed, options: _Options) -> Ruleset:
    players, modules = options.players, options.modules
    rules = base_rules(
        printed, players, close_council=options.close_council, flat=options.flat_paradox
    )
    fractured = Module.FRACTURES in modules
    if Module.FIRST_EDITION in modules:
        first_edition.install(rules)
    if fractured:
        fractures.install(rules, printed, players, options.device_side)
    elif options.fractures_buildings:
        fractures_buildings.install(rules, printed)
    if Module.VARIABLE_ANOMALIES in modules:
        variable_anomalies.install(rules, printed)
        if fractured:
            fractures_anomalies.install(rules)
    if Module.DOOMSDAY in modules:
        planned, enhanced = (
            Module.PLANNED_EXPERIMENTS in modules,
            Module.FIRST_EDITION not in modules,
        )
        doomsday.install(rules, printed, planned=planned, enhanced=enhanced)
    if Module.PIONEERS in modules:
        pioneers.install(rules, printed, players)
        if fractured:
            fractures_pioneers.install(rules, printed)
    if Module.GUARDIANS in modules:
        guardians.install(rules, printed, players)
    if Module.ALTERNATE_TIMELINE in modules:
        alternate_timeline.install(rules, printed)
    if Module.ENDGAME_DRAFT in modules:
        drafts.install_conditions(rules)
    if Module.ASSET_DRAFT in modules:
        (fractures_assets.install if fractured else drafts.install_assets)(rules, printed)
    if options.bot:
        chronobot.install(rules, options.bot)
    return rules


def starting_position(setup: Setup, rules: Ruleset) -> State:
    players = []
    for seat in setup.seats:
        path = seat.path or ""
        board = board_id(SIDE_A if setup.side == "a" and not seat.is_chronobot else path)
        players.append(new_player(rules, path, board, seat.leader))
    return empty_table(rules, players)
