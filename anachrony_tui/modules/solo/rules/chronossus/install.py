"""Plugs the Chronossus into the base rules."""

from itertools import permutations

from typing_extensions import override

from anachrony_tui.content.boards import SIDE_A, board_id
from anachrony_tui.content.options import GameOptions
from anachrony_tui.model import goods as g
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.solo.printed import SLOTS, Tables
from anachrony_tui.modules.solo.rules.automa.actions import ACTIONS
from anachrony_tui.modules.solo.rules.automa.seat import OwnStage, seat_automa, warp
from anachrony_tui.modules.solo.rules.chronossus import objectives
from anachrony_tui.modules.solo.rules.chronossus.config import Config, config
from anachrony_tui.modules.solo.rules.chronossus.energy import cores_left, power_up
from anachrony_tui.modules.solo.rules.chronossus.join import side_on
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.rules.chronossus.tiles import TILES
from anachrony_tui.modules.solo.rules.chronossus.turn import take_turn
from anachrony_tui.modules.solo.spec.chronossus import CHRONOSSUS, RANDOM, Harder
from anachrony_tui.modules.solo.spec.combinations import TILES_BY_MIX, WITH_TILES
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Component, Power, RuleContext, Stage
from anachrony_tui.rules.events import Started
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.vocabulary import Line, Phase


class MoreLines(Power):
    """Its Warp tiles cost it nothing, and its options and the modules add to its score."""

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        lines = {**lines, Line.WARP_TILES: 0}
        for more in config(ctx).scores:
            lines = {**lines, **more(ctx)}
        return lines


def install(rules: RulesBuilder, options: GameOptions) -> None:
    automa = _configured(rules, options)
    seat_automa(rules, automa, CHRONOSSUS, _own_stages(rules), powers=(MoreLines(),))
    exhausted = options.printed.of(Tables).chronossus.energy_pool.exhausted
    start = Chronossus(tuple((token, 0) for token in automa.loops), exhausted)
    rules.parts.append(Part(key=CHRONOSSUS, start=start, secret={}))
    rules.decks[objectives.DECK] = tuple(automa.objectives)
    rules.add_common(
        Component(objectives.COMPONENT, Kind.CARD, powers=(objectives.ScoresObjectives(),))
    )

    def deal(table: RuleContext) -> None:
        if options.value_of("tile_order") == RANDOM:
            _shuffle_tiles(table)
        for id_ in objectives.draw_objectives(table, int(str(options.value_of("objectives")))):
            objectives.add_objective(table, id_)

    rules.insert_stages(Stage("solo-deal", Phase.SET_UP, deal), before="equip")


def _configured(rules: RulesBuilder, options: GameOptions) -> Config:
    tables, harder = options.printed.of(Tables), options.value_of("harder")
    assert isinstance(harder, tuple)
    printed, tiles = tables.chronossus, TILES_BY_MIX[options.modules.intersection(WITH_TILES)]
    tiles = tiles[::-1] if Harder.SWAP_SLOTS in harder else tiles
    cores = printed.energy_pool.live + int(str(options.value_of("extra_cores")))
    top_morale = len(rules.boards[board_id(SIDE_A)].morale_vp)
    return Config(
        seat=options.automa_seat or 0,
        die=tuple(printed.die),
        time_travel_vp=tuple(printed.time_travel_vp),
        consolation=((g.VP, 2 if Harder.FAILURE_VP in harder else 1),),
        revised=True,
        closes_council=Harder.CLOSE_COUNCIL in harder,
        loops={int(token): tuple(loop) for token, loop in printed.loops.items()},
        layout={
            slot: tile + side_on(options, slot[-1]) for slot, tile in zip(SLOTS, tiles, strict=True)
        },
        harder=frozenset(harder),
        modules=options.modules,
        starting_goods=((g.MORALE, 1), (g.CORE, cores)),
        actions=ACTIONS,
        tiles=TILES,
        objectives=objectives.base_objectives(tables.solo_objectives, top_morale),
        scores=(cores_left,) * (Harder.SCORE_CORES in harder),
    )


def _shuffle_tiles(table: RuleContext) -> None:
    """Each slot keeps the side that was chosen for it."""
    usual = config(table).layout
    orders = ["+".join(order) for order in permutations(usual[slot][:-1] for slot in SLOTS)]
    dealt = zip(SLOTS, table.roll("action-tiles", orders).split("+"), strict=True)
    tiles = tuple((slot, tile + usual[slot][-1]) for slot, tile in dealt)
    table.state.put(table.state.part(Chronossus)._replace(tiles=tiles))


def _own_stages(rules: RulesBuilder) -> dict[str, OwnStage]:
    picks = [stage.id for stage in rules.stages if stage.id.endswith(PICK_STAGE)]
    return {
        "equip": _equip,
        "power-up": power_up,
        **dict.fromkeys(picks, _warp_at_once),
        **dict.fromkeys(map(rules.stage_following, picks), _warp_late),
        ACTIONS_STAGE: take_turn,
    }


def _equip(ctx: RuleContext) -> None:
    ctx.emit(Started(CHRONOSSUS), changes=g.total(config(ctx).starting_goods))


def _rolls_late(ctx: RuleContext) -> bool:
    """Second in turn order, it waits until the person's tiles have been placed."""
    return config(ctx).warps_late or ctx.state.first != ctx.seat


def _warp_at_once(ctx: RuleContext) -> None:
    if not _rolls_late(ctx):
        _warp(ctx)


def _warp_late(ctx: RuleContext) -> None:
    if _rolls_late(ctx):
        _warp(ctx)


def _warp(ctx: RuleContext) -> None:
    count = warp(ctx)
    for hook in config(ctx).after_warp:
        hook(ctx, count)
