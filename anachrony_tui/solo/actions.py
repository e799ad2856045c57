"""What the Chronobot does at each position. Each Action returns why it failed, if it did."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Final, TypeAlias

from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Placement, Tile
from anachrony_tui.rules.actions.construct import reveal_buildings, take_from_offer
from anachrony_tui.rules.actions.main_board import Space
from anachrony_tui.rules.actions.recruit import without
from anachrony_tui.rules.actions.research import SHAPE_DIE
from anachrony_tui.rules.components import Component
from anachrony_tui.rules.gaining import breakthroughs_left
from anachrony_tui.rules.measures import built
from anachrony_tui.rules.time_travel import lift
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did
from anachrony_tui.solo.board import REBOOT, Because, Bot
from anachrony_tui.solo.versions import Version

Failure: TypeAlias = Because | None

WORKER_ORDER: Final = (g.GENIUS, g.ADMINISTRATOR, g.ENGINEER, g.SCIENTIST)
RESOURCE_ORDER: Final = (g.NEUTRONIUM, g.URANIUM, g.GOLD, g.TITANIUM)
DISCARD_ORDER: Final = (g.TITANIUM, g.GOLD, g.URANIUM, g.NEUTRONIUM)
SET_VP: Final = 5
WATER_POSITION: Final = 2
EARLY_SUPERPROJECT_VP: Final = 1


def _occupy(turn: Turn, action: str, space: Space) -> None:
    turn.state.hexes[space.id] = (Placement(turn.seat, None),)
    turn.tell(Bot.PLACE, action, space.id, changes=((g.EXOSUIT, -1),))


def _enter_capital(turn: Turn, action: str) -> bool:
    """Take the Action's top free space, or else the Council's, First Player if it can."""
    for place in (action, "council"):
        for space in turn.rules.main_actions[place].open_spaces(turn.state):
            _occupy(turn, place, space)
            if space.optional:
                turn.state.banner = turn.seat
            return True
    return False


def _add_tile(turn: Turn, tile: Component, why: Because) -> None:
    sites = turn.kit.sites[tile.kind] if tile.kind in ROWS else ((),)
    take_from_offer(turn, tile)
    turn.player.tiles += (Tile(tile.id, sites[0]),)
    turn.refit()
    turn.tell(Bot.TAKE, "tile", why, tile.id)
    reveal_buildings(turn)


def _best(turn: Turn, ids: Iterable[str], tie: Because) -> tuple[Component, Because]:
    """The first of the tiles with most VP."""
    tiles = [turn.rules.components[id_] for id_ in ids]
    best = max(tiles, key=lambda tile: tile.vp)
    if len(tiles) == 1:
        return best, Because.ONLY_ONE
    return best, tie if sum(tile.vp == best.vp for tile in tiles) > 1 else Because.MOST_VP


def construct(row: Kind, turn: Turn, version: Version) -> Failure:
    if not _enter_capital(turn, "construct"):
        return Because.NO_SPACE
    if not turn.kit.sites[row]:
        return Because.HAS_ENOUGH
    if not (offer := turn.state.stacks[row].on_offer):
        return Because.NONE_LEFT
    _add_tile(turn, *_best(turn, reversed(offer), Because.SECONDARY))
    return None


def superproject(turn: Turn, version: Version) -> Failure:
    state = turn.state
    if not version.revised and not state.impacted:
        turn.tell(Bot.TAKE, "", Because.BEFORE_IMPACT)
        turn.change(((g.VP, EARLY_SUPERPROJECT_VP),))
        return None
    if not _enter_capital(turn, "construct"):
        return Because.NO_SPACE
    if built(Kind.SUPERPROJECT).count(turn) >= version.most_superprojects:
        return Because.HAS_ENOUGH
    open_eras = [era for era in state.timeline if era.era <= state.era and era.builder is None]
    if not (offer := [era.superproject for era in open_eras if era.superproject]):
        return Because.NONE_LEFT
    price: g.Goods = ()
    if version.revised:
        if (spent := _commonest_breakthrough(turn)) is None:
            return Because.NO_BREAKTHROUGH
        price = ((spent, -1),)
    _add_tile(turn, *_best(turn, offer, Because.OLDEST))
    turn.change(price)
    return None


def _commonest_breakthrough(turn: Turn) -> Good | None:
    held = {
        shape: [t for t in tiles for _ in range(turn.stock[t])]
        for shape, tiles in g.OF_SHAPE.items()
    }
    most = max(map(len, held.values()))
    if not most:
        return None
    shapes = [shape for shape, tiles in held.items() if len(tiles) == most]
    return held[turn.roll("bot-discard", shapes) if shapes[1:] else shapes[0]][0]


def _wants(turn: Turn, order: tuple[Good, ...], taken: Good = "") -> list[Good]:
    """The types that it lacks, then the rest, each in order of priority."""
    return sorted(order, key=lambda good: turn.stock[good] > 0 or good == taken)


def _collect(turn: Turn, pieces: tuple[Good, ...], order: tuple[Good, ...], why: Because) -> None:
    turn.tell(Bot.TAKE, "goods", why, *pieces, changes=g.tally(pieces))
    while all(turn.stock[good] for good in order):
        turn.tell(Bot.SET, changes=(*((good, -1) for good in order), (g.VP, SET_VP)))


def _reason(turn: Turn, pieces: Iterable[Good]) -> Because:
    return Because.PRIORITY if all(turn.stock[good] for good in pieces) else Because.LACKS


def recruit(turn: Turn, version: Version, only: Good = "") -> Failure:
    pool = turn.state.recruit_pool
    if not _enter_capital(turn, "recruit"):
        return Because.NO_SPACE
    if not pool:
        return Because.NONE_LEFT
    worker = only or min(pool, key=_wants(turn, WORKER_ORDER).index)
    turn.state.recruit_pool = without(pool, worker)
    _collect(turn, (worker,), WORKER_ORDER, Because.GENIUS if only else _reason(turn, [worker]))
    turn.change(version.recruit_reward)
    return None


def research(turn: Turn, version: Version) -> Failure:
    if not _enter_capital(turn, "research"):
        return Because.NO_SPACE
    shape = turn.roll(f"bot-{SHAPE_DIE}", turn.rules.dice.shape)
    # Any icon will do, so it takes the one that the person is least likely to miss.
    tile = max(g.OF_SHAPE[shape], key=lambda tile: breakthroughs_left(turn, tile))
    if not breakthroughs_left(turn, tile):
        return Because.NONE_LEFT
    turn.tell(Bot.TAKE, "goods", Because.ROLLED, tile, changes=((tile, 1),))
    return None


def mine(turn: Turn, version: Version) -> Failure:
    pool = turn.state.mine_pool
    spaces = turn.rules.main_actions["mine"].open_spaces(turn.state)
    if not spaces:
        return Because.NO_SPACE
    if not pool:
        _occupy(turn, "mine", spaces[0])
        return Because.NONE_LEFT

    def rank(first: Good, second: Good) -> tuple[int, int]:
        wants, then = _wants(turn, RESOURCE_ORDER), _wants(turn, RESOURCE_ORDER, first)
        return wants.index(first), then.index(second)

    def appeal(choice: tuple[Space, Good]) -> tuple[int, int]:
        # The original takes from the pool first; the revised one takes its first want from either.
        hex_, pooled = choice[0].yields, choice[1]
        return (
            min(rank(pooled, hex_), rank(hex_, pooled)) if version.revised else rank(pooled, hex_)
        )

    space, resource = min(((space, each) for space in spaces for each in pool), key=appeal)
    _occupy(turn, "mine", space)
    turn.state.mine_pool = without(pool, resource)
    pieces = (resource, space.yields)
    _collect(turn, pieces, RESOURCE_ORDER, _reason(turn, pieces))
    return None


def unwarp(turn: Turn) -> int | None:
    """Take a tile off the past Era where it has most, the oldest on a tie, and say which."""
    counts = Counter(warp.era for warp in turn.player.warps if warp.era < turn.state.era)
    if not counts:
        return None
    era = max(sorted(counts), key=counts.__getitem__)
    lift(turn, next(warp for warp in turn.player.warps if warp.era == era))
    return era


def time_travel(turn: Turn, version: Version) -> Failure:
    era = unwarp(turn)
    if era is None:
        return Because.NO_WARP_TILE
    turn.tell(Bot.TAKE, "era", Because.MOST_TILES, era)
    if turn.stock[g.TRAVEL] < len(version.time_travel_vp) - 1:
        turn.change(((g.TRAVEL, 1),))
    return None


def remove_anomaly(turn: Turn, version: Version) -> Failure:
    if not turn.player.anomalies:
        return Because.NO_ANOMALY
    if turn.stock[g.WATER] < version.anomaly_water:
        return Because.NO_WATER
    if not (cubes := _discards(turn, version)):
        return Because.NO_RESOURCES
    turn.player.anomalies = turn.player.anomalies[1:]
    turn.refit()
    turn.tell(Bot.TAKE, Did.ANOMALY_REMOVED, "")
    turn.change(g.negated(g.plus(g.tally(cubes), ((g.WATER, version.anomaly_water),))))
    return None


def _discards(turn: Turn, version: Version) -> list[Good]:
    """Two of what it has most of. A Neutronium counts as two, and pays alone.

    Only the revised one counts again after the first, and so may mix them.
    """
    worth = {good: turn.stock[good] * (1 + (good == g.NEUTRONIUM)) for good in DISCARD_ORDER}
    first = max(worth, key=worth.__getitem__)
    if first == g.NEUTRONIUM:
        return [first]
    worth[first] -= 1
    second = max(DISCARD_ORDER[:-1], key=worth.__getitem__) if version.revised else first
    return [first, second] if worth[second] > 0 else []


def cannot_supply(turn: Turn, version: Version) -> Failure:
    step = turn.stock[g.MORALE]
    if step == len(version.morale_vp):
        return Because.TOP_MORALE
    return Because.NO_WATER if turn.stock[g.WATER] < version.supply_water[step - 1] else None


def supply_or_recruit(turn: Turn, version: Version) -> Failure:
    if why := cannot_supply(turn, version):
        turn.tell(Bot.TAKE, "instead", why, "recruit")
        return recruit(turn, version)
    water = version.supply_water[turn.stock[g.MORALE] - 1]
    turn.tell(Bot.TAKE, "", Because.CAN_SUPPLY)
    turn.change(((g.WATER, -water), (g.MORALE, 1)))
    return None


def genius_or_research(turn: Turn, version: Version) -> Failure:
    if g.GENIUS in turn.state.recruit_pool:
        return recruit(turn, version, only=g.GENIUS)
    turn.tell(Bot.TAKE, "instead", Because.NO_GENIUS, "research")
    return research(turn, version)


def water(turn: Turn, version: Version) -> Failure:
    turn.change(((g.WATER, WATER_POSITION),))
    return None


ACTIONS: Final[dict[str, Callable[[Turn, Version], Failure]]] = {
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
    REBOOT: lambda turn, version: None,
}
