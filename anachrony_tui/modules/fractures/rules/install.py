"""Plugs Fractures of Time into the base rules."""

from dataclasses import replace
from typing import Final

from anachrony_tui.content.base_game import superprojects
from anachrony_tui.content.boards import board
from anachrony_tui.content.options import GameOptions
from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import goods
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import State
from anachrony_tui.modules.fractures.printed import Tables
from anachrony_tui.modules.fractures.rules import buildings, collapsing, unity
from anachrony_tui.modules.fractures.rules.blink import BlinkAction
from anachrony_tui.modules.fractures.rules.common import Expansion
from anachrony_tui.modules.fractures.rules.devices import device_of
from anachrony_tui.modules.fractures.rules.glitches import (
    Glitched,
)
from anachrony_tui.modules.fractures.rules.leaders import LEADERS, ON_LOAN, UNITY, Diplomacy
from anachrony_tui.modules.fractures.rules.part import part_for
from anachrony_tui.modules.fractures.rules.stages import (
    NEW_ON_TIMELINE,
    NEW_PROJECTS,
    call_envoy,
    deal,
    end_era,
    equip,
    gather_envoys,
    glitch_a_slot,
    leave_era_zero,
    prepare_valley,
)
from anachrony_tui.modules.fractures.rules.state import (
    Config,
    Face,
    Fractures,
)
from anachrony_tui.modules.fractures.rules.superprojects import SUPERPROJECTS
from anachrony_tui.modules.fractures.rules.technologies import (
    FLUX_ON_DEVICE,
    OWNED,
    TECHNOLOGIES,
)
from anachrony_tui.modules.fractures.rules.valley import valley_actions
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.printed import Printed
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.components import Path, Training
from anachrony_tui.rules.core import Component, Stage
from anachrony_tui.rules.phases.schedule import ERA_START
from anachrony_tui.rules.phases.warp import PICK_STAGE, pick_warp, reveal_warp
from anachrony_tui.rules.vocabulary import Phase

RULES: Final = "fractures"
_OPERATOR: Final = Training(
    enters=frozenset({g.SCIENTIST, g.ENGINEER, g.ADMINISTRATOR, OPERATOR}),
    bonuses=frozenset({OPERATOR}),
)


def _on_devices(state: State, tile: str) -> int:
    return sum([each.breakthroughs.count(tile) for each in state.part(Fractures).devices])


def _add_paths(rules: RulesBuilder, printed: Printed, upgrades: int) -> None:
    for id_, path in list(rules.paths.items()):
        rules.paths[id_] = replace(
            path,
            leaders=(*path.leaders, *LEADERS[id_]),
            goods=g.plus(g.less(path.goods, goods("1 core")), goods("1 flux")),
            tired=g.plus(path.tired, goods("1 operator")),
        )
    start, evacuations = printed.start[UNITY], unity.evacuations(upgrades)
    stock = goods(start.goods), goods(start.active), goods(start.tired)
    rules.paths[UNITY] = Path(
        UNITY, tuple(LEADERS[UNITY]), tuple(e.id for e in evacuations), *stock
    )
    rules.evacuations |= {each.id: each for each in evacuations}
    numbers, component = board(UNITY, unity.SIDE_B, printed)
    rules.boards[numbers.id] = numbers
    rules.add(component)
    rules.basis |= {UNITY: start.basis, numbers.id: printed.board[UNITY].basis}
    for rows in (*LEADERS.values(), dict(ON_LOAN.values())):
        rules.add(*(row.component(id_, Kind.LEADER) for id_, row in rows.items()))


def _add_tiles(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed
    buildings.install(rules, options)
    buildings.add_buildings(rules, printed, buildings.FOR_FRACTURES)
    values = printed.superprojects["fractures"]
    rules.add(*superprojects(SUPERPROJECTS, values))
    rules.basis |= dict.fromkeys(SUPERPROJECTS, values.basis)
    rules.decks[NEW_PROJECTS] = tuple(SUPERPROJECTS)
    rules.superproject_quotas[NEW_PROJECTS] = NEW_ON_TIMELINE
    for id_, (row, cost) in TECHNOLOGIES.items():
        rules.add(row.component(id_, Kind.CARD, cost=goods(cost)))
    stacked = {id_: row for rows in collapsing.STACKED.values() for id_, row in rows.items()}
    rules.add(*(row.component(id_, Kind.COLLAPSING) for id_, row in stacked.items()))
    rules.decks[collapsing.DECK] = tuple(stacked)
    rules.at_impact.append(collapsing.stack_tiles)


def _add_stages(rules: RulesBuilder) -> None:
    rules.wrap_stage("deal", deal)
    rules.wrap_stage("equip", equip)
    rules.insert_stages(
        Stage("first-glitch", Phase.SET_UP, glitch_a_slot, each_player=True),
        Stage("envoys", Phase.SET_UP, gather_envoys, True, Diplomacy.gather_envoys),
        Stage(f"zero-{PICK_STAGE}", Phase.WARP, pick_warp, each_player=True),
        Stage("zero-reveal", Phase.WARP, reveal_warp, each_player=True),
        Stage("zero-end", Phase.WARP, leave_era_zero),
        before=ERA_START,
    )
    rules.insert_stages(
        Stage("valley", Phase.PREPARATION, prepare_valley),
        Stage("envoy", Phase.PREPARATION, call_envoy, True, Diplomacy.call_envoy),
        before=rules.stage_following(ERA_START),
    )
    rules.insert_stages(Stage("lapse", Phase.CLEAN_UP, end_era), before="impact")


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed, players = options.printed, options.players
    device_side = options.value_of("device_side")
    sides = {path: path if device_side == "b" else "a" for path in LEADERS}
    devices = {path: device_of(side, printed) for path, side in sides.items()}
    valley = printed.of(Tables).valley.of(players)
    rules.configure(
        Config(
            tuple(printed.of(Tables).flux_die.faces),
            tuple(map(Face, printed.of(Tables).glitch_die.faces)),
            {path: numbers for path, (numbers, _) in devices.items()},
            valley.operators,
        )
    )
    for path, (numbers, component) in devices.items():
        rules.add(component)
        rules.basis[numbers.id] = printed.of(Tables).device[sides[path]].basis
    for action in valley_actions(valley):
        rules.main_actions[action.id] = action
        rules.basis[action.id] = printed.of(Tables).valley.basis
    rules.eras, rules.impact_era = range(6), 3
    rules.goods.append(FLUX)
    rules.workers[OPERATOR] = _OPERATOR
    rules.warp_tiles[FLUX] = goods("1 flux")
    rules.other_actions.append(BlinkAction())
    rules.add_common(Component(RULES, Kind.CARD, powers=(Expansion(), Glitched())))
    rules.parts.append(part_for(players))
    rules.endgame |= {"most-flux": FLUX_ON_DEVICE, "most-technologies": OWNED}
    rules.set_aside.append(_on_devices)
    _add_paths(rules, printed, len(devices[UNITY][0].upgrade_vp))
    _add_tiles(rules, options)
    _add_stages(rules)
