"""A position as named figures, for one seat. A name is `topic:detail`; hints give the topics."""

from functools import lru_cache
from operator import itemgetter
from typing import Final, NamedTuple, TypeAlias

from anachrony_tui.ai import yields
from anachrony_tui.ai.module_ai import Features, Means, by_part
from anachrony_tui.ai.outlook import Age, Outlook, is_acting
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Fate, Tile
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.actions.supply import supply_cost
from anachrony_tui.rules.core import Abilities, Component, RuleContext, Ruleset
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.paradox import PARADOX_LIMIT
from anachrony_tui.rules.scoring import banked
from anachrony_tui.rules.time_travel import refuse_repayment
from anachrony_tui.rules.vocabulary import Phase, Stat
from anachrony_tui.rules.workers import placements

SCORE: Final = "score:banked"


def features(ctx: RuleContext, outlook: Outlook, age: Age) -> Features:
    holdings = _holdings(ctx.rules, ctx.abilities, ctx.player.tiles)
    found = {SCORE: float(banked(ctx)), **holdings.counts}
    means = _labour(ctx, holdings, age, found)
    found |= _stock(supplies_in(ctx.stock), means.use)
    _building(ctx, holdings, means, age, found)
    _debts(ctx, holdings, outlook, means, found)
    _goals(ctx, holdings, outlook, means, found)
    modules = by_part()
    for part in ctx.state.parts:
        if part in modules:
            found |= modules[part].features(ctx, means, outlook)
    return found


class _Holdings(NamedTuple):
    """What depends on a seat's tiles alone."""

    counts: Features
    jobs: list[tuple[str, float]]  # and what they yield, the best first
    free_actions: list[tuple[str, float]]
    plants: list[tuple[str, int]]  # and their ranges
    reach: int
    prices: dict[str, g.Goods]  # of each row's next spot, to an Engineer


@lru_cache(maxsize=512)
def _holdings(rules: Ruleset, abilities: Abilities, tiles: tuple[Tile, ...]) -> _Holdings:
    owned = [rules.components[tile.id] for tile in tiles]
    kinds = [tile.kind for tile in owned]
    plants = [
        (t.id, t.range) for t in owned if t.abilities and t.range and t.id not in abilities.covered
    ]
    reach = max([reach for _, reach in plants], default=0)
    lasting = (
        a for a in abilities.own_actions.values() if a.kind not in (Kind.BOARD, Kind.ANOMALY)
    )
    worths = {ability: yields.of_ability(ability) for ability in lasting}
    ranked = [a for a in sorted(worths, key=worths.__getitem__)[::-1] if a.id not in dict(plants)]
    jobs = [(a.id, worths[a]) for a in ranked if not a.free and a.kind is not Kind.CARD]
    free = [(a.id, worths[a]) for a in ranked if a.free]
    sources = dict.fromkeys(power.source for power in abilities.powers)
    counts: Features = {
        "buildings:count": len(owned),
        # There are only so many Workers to go round.
        "buildings:jobs": sum([worth * 0.7**rank for rank, (_, worth) in enumerate(jobs)]),
        "buildings:free actions": sum([worth for _, worth in free]),
        "buildings:powers": sum([yields.of_powers(rules.components[id_]) for id_ in sources]),
        "project:first": Kind.SUPERPROJECT in kinds,
        "travel:a plant": min(len(plants), 1),
        "travel:two plants": len(plants) > 1,
        "travel:range": min(3, reach),
        "travel:extras": sum([worths[a] for a in worths if a.id in dict(plants)]),
    }
    prices = {
        str(row): g.less(abilities.board.spot_costs[abilities.sites[row][0][0]], ((g.TITANIUM, 1),))
        for row in ROWS
        if abilities.sites[row]
    }
    return _Holdings(counts, jobs, free, plants, reach, prices)


_BEFORE_POWER_UP: Final = (Phase.SET_UP, Phase.PREPARATION, Phase.PARADOX)
_USUAL_SUITS: Final = 3
_KEY_WORKERS: Final = [(worker, f"workers:{worker}", f"workers:a {worker}") for worker in g.WORKERS]


def _labour(ctx: RuleContext, holdings: _Holdings, age: Age, found: Features) -> Means:
    stock, state, spaces = ctx.stock, ctx.state, ctx.player.spaces
    owned = {worker: stock[worker] + stock[tired] for worker, tired in ctx.rules.tired.items()}
    active = sum([stock[worker] for worker in owned])
    resting, fresh = sum(owned.values()) - active, 0
    for each in placements(ctx):
        if each.worker and each.fate is not Fate.DIES:
            owned[each.worker] += 1
            fresh += each.fate is Fate.MOTIVATED
    for worker, count, first in _KEY_WORKERS:
        found[count], found[first] = owned[worker], owned[worker] > 0
    workers, water = sum(owned.values()), sum([count for _, count in supply_cost(ctx)])
    found["workers:first six"] = min(workers, 6)
    found["morale:step"] = stock[g.MORALE]
    found["morale:lowest"] = stock[g.MORALE] == 1
    found["rest:motivated"] = fresh
    found["rest:one awake"] = active + fresh > 0
    found["rest:can supply"] = min(stock[g.WATER], water) - water
    found["order:first"] = state.banner == ctx.seat
    if not is_acting(ctx):
        found["rest:motivated"] += active
        return Means(0, 0, 0, float(age < Age.LAST))

    phase, waits = ctx.rules.stage[state.stage].phase, ctx.seat in state.waiting
    unpowered = phase in _BEFORE_POWER_UP or not state.era or (phase is Phase.POWER_UP and waits)
    suits = _USUAL_SUITS if unpowered else powered_suits(ctx)
    pilots = sum([stock[pilot] for pilot in ctx.rules.pilots])
    trips = min(suits, active + pilots)
    spare = max(0, active - trips)
    may_supply = "supply" not in spaces and stock[g.WATER] >= water
    may_supply = may_supply and (active > 0 or ctx.abilities.own_actions["supply"].free)
    wakeable = resting if may_supply or "force" not in spaces else 0
    jobs = [worth for id_, worth in holdings.jobs if id_ not in spaces]
    found |= {
        "actions:trips": trips,
        "actions:later trips": max(0, trips - 4),
        "actions:trips once woken": min(max(0, suits - trips), wakeable),
        "actions:trips once supplied": min(max(0, suits - trips), resting * may_supply),
        "actions:spare workers": spare,
        "rest:motivated": fresh + spare,
        "rest:one awake": fresh + spare + wakeable > 0,
        "actions:jobs": sum(jobs[:spare]),
        "actions:jobs once woken": sum(jobs[spare : spare + wakeable]),
        "actions:free": sum([worth for id_, worth in holdings.free_actions if id_ not in spaces]),
        "actions:supply": may_supply,
        "actions:supply wakes": min(resting, 5) * may_supply,
        "actions:engineer": trips > 0 and stock[g.ENGINEER] + stock[g.GENIUS] > 0,
    }
    left = min(suits, active + pilots + wakeable)
    use = 1.0 if age < Age.LAST else min(1.0, 0.4 * left + 0.1 * active)
    return Means(trips, active, left + min(len(jobs), active + wakeable), use)


_STEPPED: Final = [
    (good, [(f"{topic}:{good} up to {top}", top) for top in tops])
    for topic, good, tops in (
        ("water", g.WATER, (5, 10, 20)),
        ("cores", g.CORE, (3, 6)),
        ("resources", g.TITANIUM, (3, 7)),
        ("resources", g.URANIUM, (2, 5)),
        ("resources", g.GOLD, (2, 5)),
        ("resources", g.NEUTRONIUM, (1, 4)),
    )
]


SUPPLIES: Final = [good for good, _ in _STEPPED]
supplies_in: Final = itemgetter(*SUPPLIES)
breakthroughs_in: Final = itemgetter(*g.BREAKTHROUGHS)
_HOPE_NEXT, _HOPE_PAST = 0.8, 0.6  # of building a Superproject that is not in Focus
_TIME_LEFT: Final = (1, 1, 1, 1, 0.6, 0.3, 0, 0)
_FAR: Final = 4.5  # trips
Counts: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=4096)
def _stock(supplies: Counts, use: float) -> Features:
    """Each further piece is worth less, so each good has a few figures that stop rising."""
    pairs = zip(supplies, _STEPPED, strict=True)
    return {name: use * min(held, top) for held, (_, steps) in pairs for name, top in steps}


@lru_cache(maxsize=16384)
def lacking(supplies: Counts, cost: g.Goods) -> float:
    """In Resources, of which a trip to the Mine brings two."""
    held = {good: count for count, (good, _) in zip(supplies, _STEPPED, strict=True)}
    short = ((good, max(0, count - held.get(good, count))) for good, count in cost)
    return sum([count / 2 if good == g.WATER else count for good, count in short])


@lru_cache(maxsize=1024)
def _shapes(breakthroughs: Counts) -> dict[str, int]:
    held = dict(zip(g.BREAKTHROUGHS, breakthroughs, strict=True))
    return {shape: sum([held[tile] for tile in tiles]) for shape, tiles in g.OF_SHAPE.items()}


@lru_cache(maxsize=4096)
def research_needed(breakthroughs: Counts, project: Component) -> int:
    """The shapes can be set, but an exact tile is luck, so it counts only once held."""
    shapes, needs = _shapes(breakthroughs), []
    for way in project.breakthroughs:
        if way[0][0] in shapes:
            needs.append(sum([max(0, count - shapes[shape]) for shape, count in way]))
        elif breakthroughs[g.BREAKTHROUGHS.index(way[0][0])]:
            needs.append(0)
    return min(needs, default=2)


def _building(
    ctx: RuleContext, holdings: _Holdings, means: Means, age: Age, found: Features
) -> None:
    stock, state, use = ctx.stock, ctx.state, means.use
    supplies, breakthroughs = supplies_in(stock), breakthroughs_in(stock)
    shorts = [lacking(supplies, cost) for cost in holdings.prices.values()]
    least = min(shorts, default=9)
    builder = means.trips > 0 and stock[g.ENGINEER] + stock[g.GENIUS] + stock[g.SCIENTIST] > 0
    is_open = builder and bool(ctx.rules.main_actions["construct"].open_spaces(state))
    shapes = sorted(_shapes(breakthroughs).values())
    found["build:lacking"] = -use * min(least, 3)
    found["build:now"] = is_open and least == 0
    found["build:soon"] = is_open and means.trips > 1 and least <= 2
    found["science:held"] = use * min(sum(shapes), 4)
    found["science:set to finish"] = use * (shapes[0] < shapes[1])
    if not use or not ctx.abilities.sites[Kind.SUPERPROJECT]:
        return
    # How near the best Superproject that there is still time for has come: from 0 to 1.
    nearest, focus = 0.0, ctx.player.focus
    for era, id_, builder_seat in state.timeline:
        if id_ and builder_seat is None and era >= state.era - holdings.reach:
            project = ctx.rules.components[id_]
            science, short = (
                research_needed(breakthroughs, project),
                lacking(supplies, project.cost),
            )
            trips = science + short / 2
            if era == focus and is_open and means.trips >= trips + 1:
                hope = 1.0
            else:
                hope = _HOPE_NEXT if era > state.era else _HOPE_PAST * bool(holdings.reach)
                hope *= _TIME_LEFT[age]
            nearest = max(nearest, hope * max(0.0, 1 - trips / _FAR))
    found["project:near"] = nearest
    found["project:first near"] = nearest * (not holdings.counts["project:first"])


def _debts(
    ctx: RuleContext, holdings: _Holdings, outlook: Outlook, means: Means, found: Features
) -> None:
    stock, player, now = ctx.stock, ctx.player, ctx.state.era
    idle = [reach for id_, reach in holdings.plants if id_ not in player.spaces]
    reach = max(idle, default=-9) + ctx.abilities.stats[Stat.RANGE]
    eras: dict[int, int] = {}
    tiles = payable = trips = dear = 0
    unwarped: list[int] = []  # the Eras of tiles that bring no roll by themselves
    for warp in player.warps:
        eras[warp.era] = eras.get(warp.era, 0) + 1
        if loan := ctx.rules.loans.get(warp.tile):  # its module has the rest of its figures
            unwarped += [warp.era] * (not loan.is_warp_tile)
            trips += 0 < now - warp.era <= reach and not refuse_repayment(ctx, warp)
            continue
        tiles += 1
        ((good, count),) = ctx.rules.warp_tiles[warp.tile]
        dear += good in ctx.rules.workers or good in (g.NEUTRONIUM, g.EXOSUIT)
        if stock[good] >= count:
            payable += 1
            trips += 0 < now - warp.era <= reach
    for era in unwarped:
        if eras.get(era) == unwarped.count(era):
            del eras[era]
    rolls = sum([count >= outlook.most_warps.get(era, 0) for era, count in eras.items()])
    for rollers in ctx.rules.extra_paradox_rolls.values():
        rolls += ctx.seat in rollers(ctx.state)
    near = stock[g.PARADOX] - ctx.abilities.stats[Stat.PARADOX_LIMIT]
    found |= {
        "debt:tiles": tiles,
        "debt:many": max(0, tiles - 4),
        "debt:dear": dear,
        "debt:payable": payable,
        "travel:tiles to repay": min(tiles, 2 * len(holdings.plants)),
        "travel:trips now": min(trips, len(idle), means.hands),
        "paradox:held": stock[g.PARADOX],
        "paradox:rolls": rolls,
        "paradox:brink": min(3, max(0, rolls + near - PARADOX_LIMIT + 1)) * (rolls > 0),
        "paradox:anomalies": len(player.anomalies),
    }


def _goals(
    ctx: RuleContext, holdings: _Holdings, outlook: Outlook, means: Means, found: Features
) -> None:
    level = ahead = close = 0.0
    for measure, best in outlook.to_beat:
        lead = measure.count(ctx) - best
        level += lead >= 0
        lead = int(lead / 3) if measure.id == g.WATER else lead
        ahead += min(max(lead, 0), 2)
        close += lead >= -1
    found |= {"endgame:level": level, "endgame:ahead": ahead, "endgame:close": close}
    if ctx.player.evacuation_vp is not None:
        return
    condition, now = ctx.rules.evacuations[ctx.player.evacuation], prospect(ctx)
    gap: float = 0 if now.met else condition.at_least - now.have
    if condition.needs.id == g.WATER:
        gap = -(-gap // 4)
    vp = now.vp * min(1.0, 2.5 * means.use)
    halves = sum([min(2.0, part - now.sets) for part in now.parts])
    cost = holdings.prices.get(condition.needs.id)
    found |= {
        "evacuation:gap": min(gap, 4) * means.use,
        "evacuation:met": vp * (gap == 0),
        "evacuation:one short": vp * (gap == 1),
        "evacuation:two short": vp * (gap == 2),
        "evacuation:far": vp * (gap > 2),
        "evacuation:can go": now.vp * (gap == 0 and means.trips > 0),
        "evacuation:lacking": -means.use * min(3, lacking(supplies_in(ctx.stock), cost))
        if gap and cost
        else 0,
        # What it still needs of each half of a set, which the VP alone do not show.
        "evacuation:halves": means.use * halves * condition.reward,
    }
