"""What the Chronobot does at each position. Each Action returns why it failed, if it did."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Final, TypeAlias

from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Placement, Tile
from anachrony_tui.modules.solo.rules.board import REBOOT, Reason
from anachrony_tui.modules.solo.rules.events import (
    BotBuilt,
    BotCompletedSet,
    BotExplained,
    BotPlaced,
    BotRemovedAnomaly,
    BotSwitched,
    BotTookGoods,
    BotTravelled,
)
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules.actions.construct import reveal_buildings, take_from_offer
from anachrony_tui.rules.actions.recruit import without
from anachrony_tui.rules.actions.research import SHAPE_DIE
from anachrony_tui.rules.core import Component, RuleContext, Space
from anachrony_tui.rules.gaining import breakthroughs_left
from anachrony_tui.rules.measures import built
from anachrony_tui.rules.time_travel import lift

Failure: TypeAlias = Reason | None

WORKER_ORDER: Final = (g.GENIUS, g.ADMINISTRATOR, g.ENGINEER, g.SCIENTIST)
RESOURCE_ORDER: Final = (g.NEUTRONIUM, g.URANIUM, g.GOLD, g.TITANIUM)
DISCARD_ORDER: Final = (g.TITANIUM, g.GOLD, g.URANIUM, g.NEUTRONIUM)
SET_VP: Final = 5
WATER_POSITION: Final = 2
EARLY_SUPERPROJECT_VP: Final = 1


def _occupy(ctx: RuleContext, action: str, space: Space) -> None:
    ctx.state.hexes[space.id] = (Placement(ctx.seat, None),)
    ctx.emit(BotPlaced(action, space.id), changes=((g.EXOSUIT, -1),))


def _enter_capital(ctx: RuleContext, action: str) -> bool:
    """Take the Action's top free space, or else the Council's, First Player if it can."""
    for place in (action, "council"):
        for space in ctx.rules.main_actions[place].open_spaces(ctx.state):
            _occupy(ctx, place, space)
            if space.optional:
                ctx.state.banner = ctx.seat
            return True
    return False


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


def construct(row: Kind, ctx: RuleContext, version: Version) -> Failure:
    if not _enter_capital(ctx, "construct"):
        return Reason.NO_SPACE
    if not ctx.abilities.sites[row]:
        return Reason.HAS_ENOUGH
    if not (offer := ctx.state.stacks[row].on_offer):
        return Reason.NONE_LEFT
    _add_tile(ctx, *_best(ctx, reversed(offer), Reason.SECONDARY))
    return None


def superproject(ctx: RuleContext, version: Version) -> Failure:
    state = ctx.state
    if not version.revised and not state.impacted:
        ctx.emit(BotExplained(Reason.BEFORE_IMPACT))
        ctx.change(((g.VP, EARLY_SUPERPROJECT_VP),))
        return None
    if not _enter_capital(ctx, "construct"):
        return Reason.NO_SPACE
    if built(Kind.SUPERPROJECT).count(ctx) >= version.most_superprojects:
        return Reason.HAS_ENOUGH
    open_eras = [era for era in state.timeline if era.era <= state.era and era.builder is None]
    if not (offer := [era.superproject for era in open_eras if era.superproject]):
        return Reason.NONE_LEFT
    price: g.Goods = ()
    if version.revised:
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


def _wants(ctx: RuleContext, order: tuple[Good, ...], taken: Good = "") -> list[Good]:
    """The types that it lacks, then the rest, each in order of priority."""
    return sorted(order, key=lambda good: ctx.stock[good] > 0 or good == taken)


def _collect(
    ctx: RuleContext, pieces: tuple[Good, ...], order: tuple[Good, ...], why: Reason
) -> None:
    ctx.emit(BotTookGoods(why, pieces), changes=g.tally(pieces))
    while all(ctx.stock[good] for good in order):
        ctx.emit(BotCompletedSet(), changes=(*((good, -1) for good in order), (g.VP, SET_VP)))


def _reason(ctx: RuleContext, pieces: Iterable[Good]) -> Reason:
    return Reason.PRIORITY if all(ctx.stock[good] for good in pieces) else Reason.LACKS


def recruit(ctx: RuleContext, version: Version, only: Good = "") -> Failure:
    pool = ctx.state.recruit_pool
    if not _enter_capital(ctx, "recruit"):
        return Reason.NO_SPACE
    if not pool:
        return Reason.NONE_LEFT
    worker = only or min(pool, key=_wants(ctx, WORKER_ORDER).index)
    ctx.state.recruit_pool = without(pool, worker)
    _collect(ctx, (worker,), WORKER_ORDER, Reason.GENIUS if only else _reason(ctx, [worker]))
    ctx.change(version.recruit_reward)
    return None


def research(ctx: RuleContext, version: Version) -> Failure:
    if not _enter_capital(ctx, "research"):
        return Reason.NO_SPACE
    shape = ctx.roll(f"bot-{SHAPE_DIE}", ctx.rules.dice.shape)
    # Any icon will do, so it takes the one that the person is least likely to miss.
    tile = max(g.OF_SHAPE[shape], key=lambda tile: breakthroughs_left(ctx, tile))
    if not breakthroughs_left(ctx, tile):
        return Reason.NONE_LEFT
    ctx.emit(BotTookGoods(Reason.ROLLED, (tile,)), changes=((tile, 1),))
    return None


def mine(ctx: RuleContext, version: Version) -> Failure:
    pool = ctx.state.mine_pool
    spaces = ctx.rules.main_actions["mine"].open_spaces(ctx.state)
    if not spaces:
        return Reason.NO_SPACE
    if not pool:
        _occupy(ctx, "mine", spaces[0])
        return Reason.NONE_LEFT

    def rank(first: Good, second: Good) -> tuple[int, int]:
        wants, then = _wants(ctx, RESOURCE_ORDER), _wants(ctx, RESOURCE_ORDER, first)
        return wants.index(first), then.index(second)

    def appeal(choice: tuple[Space, Good]) -> tuple[int, int]:
        # The original takes from the pool first; the revised one takes its first want from either.
        hex_, pooled = choice[0].yields, choice[1]
        return (
            min(rank(pooled, hex_), rank(hex_, pooled)) if version.revised else rank(pooled, hex_)
        )

    space, resource = min(((space, each) for space in spaces for each in pool), key=appeal)
    _occupy(ctx, "mine", space)
    ctx.state.mine_pool = without(pool, resource)
    pieces = (resource, space.yields)
    _collect(ctx, pieces, RESOURCE_ORDER, _reason(ctx, pieces))
    return None


def unwarp(ctx: RuleContext) -> int | None:
    """Take a tile off the past Era where it has most, the oldest on a tie, and say which."""
    counts = Counter(warp.era for warp in ctx.player.warps if warp.era < ctx.state.era)
    if not counts:
        return None
    era = max(sorted(counts), key=counts.__getitem__)
    lift(ctx, next(warp for warp in ctx.player.warps if warp.era == era))
    return era


def time_travel(ctx: RuleContext, version: Version) -> Failure:
    era = unwarp(ctx)
    if era is None:
        return Reason.NO_WARP_TILE
    ctx.emit(BotTravelled(Reason.MOST_TILES, era))
    if ctx.stock[g.TRAVEL] < len(version.time_travel_vp) - 1:
        ctx.change(((g.TRAVEL, 1),))
    return None


def remove_anomaly(ctx: RuleContext, version: Version) -> Failure:
    if not ctx.player.anomalies:
        return Reason.NO_ANOMALY
    if ctx.stock[g.WATER] < version.anomaly_water:
        return Reason.NO_WATER
    if not (cubes := _discards(ctx, version)):
        return Reason.NO_RESOURCES
    ctx.own(anomalies=ctx.player.anomalies[1:])
    ctx.emit(BotRemovedAnomaly())
    ctx.change(g.negated(g.plus(g.tally(cubes), ((g.WATER, version.anomaly_water),))))
    return None


def _discards(ctx: RuleContext, version: Version) -> list[Good]:
    """Two of what it has most of. A Neutronium counts as two, and pays alone.

    Only the revised one counts again after the first, and so may mix them.
    """
    worth = {good: ctx.stock[good] * (1 + (good == g.NEUTRONIUM)) for good in DISCARD_ORDER}
    first = max(worth, key=worth.__getitem__)
    if first == g.NEUTRONIUM:
        return [first]
    worth[first] -= 1
    second = max(DISCARD_ORDER[:-1], key=worth.__getitem__) if version.revised else first
    return [first, second] if worth[second] > 0 else []


def cannot_supply(ctx: RuleContext, version: Version) -> Failure:
    step = ctx.stock[g.MORALE]
    if step == len(version.morale_vp):
        return Reason.TOP_MORALE
    return Reason.NO_WATER if ctx.stock[g.WATER] < version.supply_water[step - 1] else None


def supply_or_recruit(ctx: RuleContext, version: Version) -> Failure:
    if why := cannot_supply(ctx, version):
        ctx.emit(BotSwitched(why, "recruit"))
        return recruit(ctx, version)
    water = version.supply_water[ctx.stock[g.MORALE] - 1]
    ctx.emit(BotExplained(Reason.CAN_SUPPLY))
    ctx.change(((g.WATER, -water), (g.MORALE, 1)))
    return None


def genius_or_research(ctx: RuleContext, version: Version) -> Failure:
    if g.GENIUS in ctx.state.recruit_pool:
        return recruit(ctx, version, only=g.GENIUS)
    ctx.emit(BotSwitched(Reason.NO_GENIUS, "research"))
    return research(ctx, version)


def water(ctx: RuleContext, version: Version) -> Failure:
    ctx.change(((g.WATER, WATER_POSITION),))
    return None


ACTIONS: Final[dict[str, Callable[[RuleContext, Version], Failure]]] = {
    **{str(row): partial(construct, row) for row in ROWS},
    "superproject": superproject,
    "recruit": recruit,
    "research": research,
    "mine": mine,
    "time-travel": time_travel,
    "remove-anomaly": remove_anomaly,
    "supply-or-recruit": supply_or_recruit,
    "genius-or-research": genius_or_research,
    "water": water,
    REBOOT: lambda ctx, version: None,
}
