"""The Actions that all automas have. Each returns why it failed, if it did."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from anachrony_tui.engine.chance import PeekError
from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.solo.rules.automa.config import AutomaConfig, Deed
from anachrony_tui.modules.solo.rules.automa.events import (
    BotBuilt,
    BotCompletedSet,
    BotRemovedAnomaly,
    BotSwitched,
    BotTookGoods,
    BotTravelled,
)
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.rules.actions.construct import reveal_buildings, take_from_offer
from anachrony_tui.rules.actions.recruit import without
from anachrony_tui.rules.actions.research import SHAPE_DIE
from anachrony_tui.rules.core import Component, RuleContext, Space
from anachrony_tui.rules.gaining import breakthroughs_left
from anachrony_tui.rules.measures import built
from anachrony_tui.rules.time_travel import lift

WORKER_ORDER: Final = (g.GENIUS, g.ADMINISTRATOR, g.ENGINEER, g.SCIENTIST)
RESOURCE_ORDER: Final = (g.NEUTRONIUM, g.URANIUM, g.GOLD, g.TITANIUM)
DISCARD_ORDER: Final = (g.TITANIUM, g.GOLD, g.URANIUM, g.NEUTRONIUM)
SET_VP: Final = 5
COUNCIL: Final = "council"
BOT_SHAPE_DIE: Final = f"bot-{SHAPE_DIE}"


def enter(
    ctx: RuleContext, automa: AutomaConfig, action: str, *instead: str, deed: Deed | None = None
) -> Failure:
    """Take the Action's top free space, or else one of those `instead`."""
    for place in (action, *instead):
        for space in ctx.rules.main_actions[place].open_spaces(ctx.state):
            return automa.send(ctx, action, place, space)
    return automa.crowded_out(ctx, action, deed)


def _in_capital(ctx: RuleContext, automa: AutomaConfig, action: str, deed: Deed) -> Failure:
    return enter(ctx, automa, action, COUNCIL, deed=deed) or deed(ctx)


def _add_tile(ctx: RuleContext, tile: Component, why: Reason) -> None:
    sites = ctx.abilities.sites[tile.kind] if tile.kind in ROWS else ((),)
    take_from_offer(ctx, tile)
    ctx.own(tiles=(*ctx.player.tiles, Tile(tile.id, sites[0])))
    ctx.emit(BotBuilt(why, tile.id))
    reveal_buildings(ctx)


def _best(ctx: RuleContext, ids: Iterable[str], tie: Reason) -> tuple[Component, Reason]:
    """The first of the tiles with most VP."""
    tiles = [ctx.rules.components[id_] for id_ in ids]
    best = max(tiles, key=lambda tile: tile.vp)
    if len(tiles) == 1:
        return best, Reason.ONLY_ONE
    return best, tie if sum(tile.vp == best.vp for tile in tiles) > 1 else Reason.MOST_VP


def construct(row: Kind, ctx: RuleContext, automa: AutomaConfig) -> Failure:
    return _in_capital(ctx, automa, "construct", lambda ctx: build(ctx, row))


def build(ctx: RuleContext, *rows: Kind) -> Failure:
    if not (with_room := [row for row in rows if ctx.abilities.sites[row]]):
        return Reason.HAS_ENOUGH
    offer = [id_ for row in with_room for id_ in reversed(ctx.state.stacks[row].on_offer)]
    if not offer:
        return Reason.NONE_LEFT
    _add_tile(ctx, *_best(ctx, offer, Reason.SECONDARY))
    return None


def superproject(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    deed = partial(build_superproject, automa=automa, free=not automa.revised)
    return _in_capital(ctx, automa, "construct", deed)


def build_superproject(ctx: RuleContext, automa: AutomaConfig, *, free: bool) -> Failure:
    state = ctx.state
    if built(Kind.SUPERPROJECT).count(ctx) >= automa.most_superprojects:
        return Reason.HAS_ENOUGH
    open_eras = [era for era in state.timeline if era.era <= state.era and era.builder is None]
    if not (offer := [era.superproject for era in open_eras if era.superproject]):
        return Reason.NONE_LEFT
    price: g.Goods = ()
    if not free:
        if (spent := _commonest_breakthrough(ctx)) is None:
            return Reason.NO_BREAKTHROUGH
        price = ((spent, -1),)
    _add_tile(ctx, *_best(ctx, offer, Reason.OLDEST))
    ctx.change(price)
    return None


def _commonest_breakthrough(ctx: RuleContext) -> Good | None:
    held = {
        shape: [t for t in tiles for _ in range(ctx.stock[t])]
        for shape, tiles in g.OF_SHAPE.items()
    }
    most = max(map(len, held.values()))
    if not most:
        return None
    shapes = [shape for shape, tiles in held.items() if len(tiles) == most]
    return held[ctx.roll("bot-discard", shapes) if shapes[1:] else shapes[0]][0]


def wants(ctx: RuleContext, order: tuple[Good, ...], taken: Good = "") -> list[Good]:
    """The types that it lacks, then the rest, each in order of priority."""
    return sorted(order, key=lambda good: ctx.stock[good] > 0 or good == taken)


def collect(
    ctx: RuleContext, automa: AutomaConfig, pieces: tuple[Good, ...], why: Reason | None = None
) -> None:
    """Take Workers, or else Resources, and trade in each full set."""
    order = WORKER_ORDER if pieces[0] in WORKER_ORDER else RESOURCE_ORDER
    why = why or (Reason.PRIORITY if all(ctx.stock[good] for good in pieces) else Reason.LACKS)
    ctx.emit(BotTookGoods(why, pieces), changes=g.tally(pieces))
    while all(ctx.stock[good] for good in order):
        ctx.emit(BotCompletedSet(), changes=(*((good, -1) for good in order), (g.VP, SET_VP)))
        if order is WORKER_ORDER:
            automa.traded_workers(ctx)


def recruit(ctx: RuleContext, automa: AutomaConfig, only: Good = "") -> Failure:
    return _in_capital(ctx, automa, "recruit", partial(take_worker, automa=automa, only=only))


def take_worker(ctx: RuleContext, automa: AutomaConfig, only: Good = "") -> Failure:
    pool = ctx.state.recruit_pool
    if not pool:
        return Reason.NONE_LEFT
    worker = only or min(pool, key=wants(ctx, WORKER_ORDER).index)
    ctx.state.recruit_pool = without(pool, worker)
    collect(ctx, automa, (worker,), Reason.GENIUS if only else None)
    ctx.change(automa.recruit_reward)
    return None


def research(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    return _in_capital(ctx, automa, "research", partial(discover, automa=automa))


def discover(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    faces, why = automa.shapes(ctx)
    shape = ctx.roll(BOT_SHAPE_DIE, faces)
    # Any icon will do, so it takes the one that the person is least likely to miss.
    tile = max(g.OF_SHAPE[shape], key=lambda tile: breakthroughs_left(ctx, tile))
    if not breakthroughs_left(ctx, tile):
        return Reason.NONE_LEFT
    ctx.emit(BotTookGoods(why, (tile,)), changes=((tile, 1),))
    return None


def mine(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    pool = ctx.state.mine_pool
    spaces = ctx.rules.main_actions["mine"].open_spaces(ctx.state)
    if not spaces:
        return automa.crowded_out(ctx, "mine")
    if not pool:
        return automa.send(ctx, "mine", "mine", spaces[0]) or Reason.NONE_LEFT

    def rank(first: Good, second: Good) -> tuple[int, int]:
        now, then = wants(ctx, RESOURCE_ORDER), wants(ctx, RESOURCE_ORDER, first)
        return now.index(first), then.index(second)

    def appeal(choice: tuple[Space, Good]) -> tuple[int, int]:
        # The original takes from the pool first; the revised one takes its first want from either.
        hex_, pooled = choice[0].yields, choice[1]
        return min(rank(pooled, hex_), rank(hex_, pooled)) if automa.revised else rank(pooled, hex_)

    space, resource = min(((space, each) for space in spaces for each in pool), key=appeal)
    if failure := automa.send(ctx, "mine", "mine", space):
        return failure
    ctx.state.mine_pool = without(pool, resource)
    collect(ctx, automa, (resource, space.yields))
    return None


def unwarp(ctx: RuleContext) -> int | None:
    """Take a tile off the past Era where it has most, the oldest on a tie, and say which."""
    blank = [warp for warp in ctx.player.warps if warp.tile not in ctx.rules.loans]
    counts = Counter(warp.era for warp in blank if warp.era < ctx.state.era)
    if not counts:
        return None
    era = max(sorted(counts), key=counts.__getitem__)
    lift(ctx, next(warp for warp in blank if warp.era == era))
    return era


def time_travel(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    era = unwarp(ctx)
    if era is None:
        return Reason.NO_WARP_TILE
    ctx.emit(BotTravelled(Reason.MOST_TILES, era))
    advance(ctx, automa)
    return None


def advance(ctx: RuleContext, automa: AutomaConfig) -> None:
    if ctx.stock[g.TRAVEL] < len(automa.time_travel_vp) - 1:
        ctx.change(((g.TRAVEL, 1),))


def remove_anomaly(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    if not ctx.player.anomalies:
        return Reason.NO_ANOMALY
    if ctx.stock[g.WATER] < automa.anomaly_water:
        return Reason.NO_WATER
    if not (cubes := _discards(ctx, automa)):
        return Reason.NO_RESOURCES
    shed_anomaly(ctx)
    ctx.change(g.negated(g.plus(g.tally(cubes), ((g.WATER, automa.anomaly_water),))))
    return None


def shed_anomaly(ctx: RuleContext) -> None:
    """The one with the largest penalty."""
    anomalies = list(ctx.player.anomalies)
    worst = min(anomalies, key=lambda tile: ctx.rules.components[tile.id].vp)
    anomalies.remove(worst)
    ctx.own(anomalies=tuple(anomalies))
    ctx.emit(BotRemovedAnomaly())
    ctx.rules.anomalies.discard(ctx, worst)


def _discards(ctx: RuleContext, automa: AutomaConfig) -> list[Good]:
    """Two of what it has most of. A Neutronium counts as two, and pays alone.

    Only the revised one counts again after the first, and so may mix them.
    """
    worth = {good: ctx.stock[good] * (1 + (good == g.NEUTRONIUM)) for good in DISCARD_ORDER}
    first = max(worth, key=worth.__getitem__)
    if first == g.NEUTRONIUM:
        return [first]
    worth[first] -= 1
    second = max(DISCARD_ORDER[:-1], key=worth.__getitem__) if automa.revised else first
    return [first, second] if worth[second] > 0 else []


def genius_or_research(ctx: RuleContext, automa: AutomaConfig) -> Failure:
    if g.GENIUS in ctx.state.recruit_pool:
        return recruit(ctx, automa, only=g.GENIUS)
    ctx.emit(BotSwitched(Reason.NO_GENIUS, "research"))
    return research(ctx, automa)


def tried_out(ctx: RuleContext, action: Callable[[RuleContext], Failure]) -> Failure:
    """On a copy. An Action that gets as far as a roll or a reveal has not failed."""
    try:
        return action(RuleContext.looking(ctx.rules, ctx.state.clone(), ctx.seat))
    except PeekError:
        return None


ACTIONS: Final[dict[str, Callable[[RuleContext, AutomaConfig], Failure]]] = {
    **{str(row): partial(construct, row) for row in ROWS},
    "superproject": superproject,
    "recruit": recruit,
    "research": research,
    "mine": mine,
    "time-travel": time_travel,
    "remove-anomaly": remove_anomaly,
    "genius-or-research": genius_or_research,
}
