"""What a puzzle's goal still needs, so that the search can leave out lines that cannot reach it.

Every count errs toward the player, on one premise: a tile or card that is got on the way saves no
more Main board Actions or spaces than getting it took.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product

from anachrony_tui.engine.decision import Option
from anachrony_tui.learn.puzzles import Puzzle
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import State
from anachrony_tui.rules import measures
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, PASS
from anachrony_tui.rules.vocabulary import Stat

# Each powers an Exosuit, or does a second Capital Action, once. The Recruit tile that powers one
# is not here, since it only gives back the trip that it takes.
_MORE_TRIPS = {"403", "uranium-cores", "outback-conditioner", "quantum-chameleon"}
_MORE_TRIPS |= {"construct-again", "research-superproject", "research-again"}
# The Gold, Neutronium and Geniuses that one use gives. Any other tile or card may give anything.
_GIVES = {"208": {g.NEUTRONIUM: 1}} | {
    id_: {} for id_ in ("212", "213", "405", "406", "503", "507", "515", "device-a")
}
_GIVES_NONE = (Kind.POWER_PLANT, Kind.LIFE_SUPPORT)
_ONLY_TRAVEL = ("101", "102", "103", "104", "105")
# These neither give nor save Water, Energy Cores or Resources, beyond swapping 1N for 2 T/U/G.
_DRY = {*_ONLY_TRAVEL, "cloning-vat", "particle-collider", "rescue-pods"}
_DRY |= {"uranium-cores", "valerian", "311", "312", "405", "406"}
_CORE_FACTORIES = {"212", "213"}
_SWAPS_FOR = {g.GOLD: "2cube", g.NEUTRONIUM: "1N"}
_BUILDING_SPACES = ("construct-1", "construct-2", "council-left", "council-right")
_SOURCES = {
    g.GOLD: {"mine", "trade", "recruit"},  # a recruit may swap twice
    g.NEUTRONIUM: {"mine", "trade", "recruit"},
    g.GENIUS: {"recruit"},
    g.BREAKTHROUGH: {"research"},
    g.WATER: {"mine", "purify", "trade", "recruit"},  # and the rest of a Superproject's price
}


class Outlook:
    """The learner's prospects in one position. A trip is a Main board Action."""

    def __init__(self, puzzle: Puzzle, ctx: RuleContext) -> None:
        self._puzzle, self._ctx = puzzle, ctx
        state = ctx.state
        self._blinks = puzzle.position.modules == ["fractures"]
        # Warps and the other modules have more Exosuits.
        self._counted = state.stage == ACTIONS_STAGE and (self._blinks or not state.parts)
        self._open_tiles = {
            id_ for at, ids in state.collapsing.items() if at not in state.hexes for id_ in ids
        }
        self._needs, evacuating = self._wanted()
        self._builds = {
            kind: max(0, self._needs.get(kind, 0) - measures.built(kind).count(ctx))
            for kind in (*ROWS, Kind.SUPERPROJECT)
        }
        self._every_swap_counts: set[str] = set()
        fetches = {good: self._trips_for(good) for good in (g.GOLD, g.NEUTRONIUM, g.GENIUS)}
        plans = [*self._plans()] or [Counter()]
        least = min(plan.total() for plan in plans)
        self._lacking = {good for good, trips in fetches.items() if trips}
        self._lacking |= {good for plan in plans if plan.total() == least for good in +plan}
        needed = evacuating + sum(self._builds.values()) + sum(fetches.values()) + least
        self._spare = self._trips_left() - needed if self._counted else 1

    @property
    def hopeless(self) -> bool:
        # An Evacuation is scored once, so one that fell short is final.
        scored = self._ctx.player.evacuation_vp is not None
        if scored and "evacuation-vp" in self._puzzle.at_least:
            return True
        return self._spare < 0 or (self._blinks and self._room() < sum(self._builds.values()))

    def forces(self, patterns: Sequence[str]) -> bool:
        """Whether no line can meet the goal without these Actions."""
        if not self._blinks or len(usable := self._usable()) != 1:
            return False
        # Each build on the only space takes a Blink away from it first, unless it is open.
        blinks = sum(self._builds.values()) - (usable[0] not in self._ctx.state.hexes)
        return len(patterns) <= blinks and set(patterns) == {f"action:blink blink:{usable[0]}*"}

    def worth_trying(self, options: Sequence[Option]) -> list[Option]:
        """Without the answers that cannot help, or that lose nothing by waiting."""
        if free := [each for each in options if each.id in self._free]:
            return free[:1]
        # A row holds one Superproject, so only a later building cares which row it takes.
        no_more_buildings = not self._spare and not any(self._builds[row] for row in ROWS)
        if options[0].id.startswith("site:") and no_more_buildings and not self._blinks:
            return [options[0]]
        return [each for each in options if each.id not in self._pointless]

    @cached_property
    def _free(self) -> set[str]:
        """The Free Actions that are never worse now than later, or than not at all."""
        ctx, puzzle = self._ctx, self._puzzle
        if [*puzzle.at_least] != ["evacuation-vp"] or puzzle.at_most or ctx.state.parts:
            return set()
        free = {"action:uranium-cores"}
        tired = any(ctx.stock[each] for each in ctx.rules.tired.values())
        if tired and g.MORALE not in self._needs and ctx.stock[g.MORALE] > 1:
            free.add("action:force")
        return {id_ for id_ in free if id_ not in str(puzzle.point)}

    @cached_property
    def _pointless(self) -> set[str]:
        actions = {f"action:{id_}" for id_ in (*self._detours(), *self._idle())}
        return actions | self._passing() | self._other_swaps()

    def _usable(self) -> list[str]:
        hexes = self._ctx.state.hexes
        return [space for space in _BUILDING_SPACES if space not in hexes or self._manned(space)]

    def _wanted(self) -> tuple[dict[str, int], bool]:
        ctx, needs = self._ctx, dict(self._puzzle.at_least)
        if not (vp := needs.get("evacuation-vp")):
            return needs, False
        condition = ctx.rules.evacuations[ctx.player.evacuation]
        sets = -((condition.vp - vp) // condition.reward)
        needs |= {measure.id: count * sets for measure, count in condition.sets}
        if not (ctx.stat(Stat.EVACUATION_WAIVED) or "rescue-pods" in _unbuilt(ctx.state)):
            needs[condition.needs.id] = condition.at_least
        return needs, True

    def _other_swaps(self) -> set[str]:
        lacking = [good for good in (*_SWAPS_FOR, g.WATER) if good in self._lacking]
        if self._spare or len(lacking) != 1 or lacking[0] not in self._every_swap_counts:
            return set()
        lots = ("3W", "1core", "1N", "2cube")
        wanted = _SWAPS_FOR[lacking[0]]
        return {f"trade:{give}-for-{get}" for give in lots for get in lots if get != wanted}

    def _trips_left(self) -> int:
        ctx = self._ctx
        unused = {tile.id for tile in ctx.player.tiles} - {*ctx.player.spaces} | self._open_tiles
        # One that is built for its own sake gives its trip for nothing.
        if self._builds[Kind.SUPERPROJECT]:
            unused |= {*_unbuilt(ctx.state)}
        if self._builds[Kind.LAB]:
            labs = ctx.state.stacks[Kind.LAB]
            unused |= {"403"} if self._builds[Kind.LAB] > 1 else {labs.primary.top, *labs.secondary}
        exosuits = ctx.stock[g.EXOSUIT] + len(unused & _MORE_TRIPS)
        if not self._blinks:
            return exosuits
        # Each Exosuit can Blink once, and more Flux takes a trip.
        movable = exosuits + sum(map(self._manned, ctx.state.hexes))
        return exosuits + max(min(ctx.stock["flux"], movable), movable - 1)

    def _manned(self, space: str) -> int:
        there = self._ctx.state.hexes.get(space, ())
        return sum(each.seat == self._ctx.seat and bool(each.worker) for each in there)

    def _room(self) -> int:
        """At most how many builds there is room for, if Exosuits Blink out of the way."""
        hexes, exosuits = self._ctx.state.hexes, self._ctx.stock[g.EXOSUIT]
        if len(usable := self._usable()) != 1:
            return len(usable) and self._trips_left()
        # One that Blinks onto the only space stays there.
        return exosuits + any(self._manned(space) for space in hexes if space not in usable)

    def _trips_for(self, good: str) -> int:
        ctx = self._ctx
        count = measures.workers_of(good) if good == g.GENIUS else measures.held(good)
        lack = self._needs.get(good, 0) - count.count(ctx)
        if lack <= 0:
            return 0
        tiles = (ctx.rules.components[tile.id] for tile in ctx.player.tiles)
        own = {tile.id for tile in tiles if tile.kind not in _GIVES_NONE} | {*ctx.player.cards}
        if ctx.player.leader or own - _GIVES.keys():
            return 0
        lack -= sum(_GIVES[id_].get(good, 0) for id_ in own - {*ctx.player.spaces})
        # These tiles add a recruit at no cost in trips.
        again = len(self._open_tiles & {"recruit-again", "recruit-exosuit"})
        if good == g.GENIUS:
            return max(0, lack - again)
        # A trip gives what one swap does, or twice that with a Worker who swaps twice.
        swaps = -(-lack // (2 if good == g.GOLD else 1))
        stock, tired = ctx.stock, ctx.rules.tired
        twice = (g.ADMINISTRATOR, g.GENIUS)
        traders = sum(stock[worker] + stock[tired[worker]] for worker in twice)
        traders += min(again, sum(worker in twice for worker in ctx.state.recruit_pool))
        if self._blinks:  # a recruit can Blink home and go again
            traders += swaps * (measures.workers_of(g.ADMINISTRATOR).count(ctx) > 0)
            traders += swaps * (measures.workers_of(g.GENIUS).count(ctx) > 0) + (swaps > 3)
        trips = max(0, swaps - traders, -(-swaps // 2))
        if swaps == trips + min(traders, trips) and not self._blinks:
            self._every_swap_counts.add(good)
        return trips

    def _plans(self) -> Iterator[Counter[str]]:
        """For each choice of the Superprojects still wanted, the trips that paying for it takes."""
        ctx, player, unbuilt = self._ctx, self._ctx.player, _unbuilt(self._ctx.state)
        wanted = self._builds[Kind.SUPERPROJECT]
        powers = {*unbuilt, *(tile.id for tile in player.tiles), *player.cards, player.leader}
        if not wanted or "neutronium-research-center" in powers:
            return
        dry = powers <= {*_DRY, *_CORE_FACTORIES, None} and wanted == sum(self._builds.values())
        dry &= "recruit-exosuit" not in self._open_tiles
        fixed = (g.WATER,) if powers & _CORE_FACTORIES else (g.WATER, g.CORE)
        # An Engineer saves 1 Titanium, and a Collapsing tile at most 1 Neutronium.
        discounts = wanted + 2 * sum(id_.endswith("-off") for id_ in self._open_tiles)
        for some in combinations((ctx.rules.components[id_] for id_ in unbuilt), wanted):
            cost = sum((Counter(dict(tile.cost)) for tile in some), Counter[str]())
            short = any(cost[good] > ctx.stock[good] for good in fixed)
            short |= _cubes(cost) - discounts > _cubes(ctx.stock)
            missing = min(map(self._missing, product(*(tile.breakthroughs for tile in some))))
            yield Counter({g.BREAKTHROUGH: missing, g.WATER: int(dry and short)})

    def _missing(self, prices: tuple[g.Goods, ...]) -> int:
        stock, owed = self._ctx.stock, Counter[str]()
        for good, count in (each for price in prices for each in price):
            owed[good] += count
        missing = 0
        for shape, tiles in g.OF_SHAPE.items():
            missing += sum(max(0, owed[tile] - stock[tile]) for tile in tiles)
            missing += max(0, owed[shape] - sum(max(0, stock[t] - owed[t]) for t in tiles))
        return missing

    def _detours(self) -> set[str]:
        if self._spare:
            return set()
        free = self._open_tiles & {*_MORE_TRIPS, "recruit-exosuit"}
        useful = {tile.partition("-")[0] for tile in free}
        useful |= {id_ for good in self._lacking for id_ in _SOURCES[good]}
        return {"mine", "purify", "trade", "recruit", "research"} - useful

    def _idle(self) -> Iterator[str]:
        ctx = self._ctx
        if self._puzzle.at_the_end or self._puzzle.at_most or not self._counted:
            return
        tired = any(ctx.stock[each] for each in ctx.rules.tired.values())
        if not (tired or self._needs.keys() & {g.MORALE, "score"}):
            yield from ("supply", "force")
        # With no debt, the Focus matters only for a Superproject.
        prices = (p for id_ in _unbuilt(ctx.state) for p in ctx.rules.components[id_].breakthroughs)
        unaffordable = all(self._missing((price,)) for price in prices)
        if not self._spare and self._builds[Kind.SUPERPROJECT] == 1:
            unaffordable |= bool(self._lacking & {g.BREAKTHROUGH, g.WATER})
        if not ctx.player.warps and unaffordable:
            yield from _ONLY_TRAVEL

    def _passing(self) -> set[str]:
        """Unless something is asked after a pass, the goal is never looked at again."""
        asked = any("at_clean_up" in power.hooks for power in self._ctx.abilities.powers)
        return set() if self._puzzle.at_the_end or (asked and not self._blinks) else {PASS}


def _cubes(goods: Mapping[str, int]) -> int:
    """Resources, with a Neutronium as the two that it is swapped for."""
    return sum(goods[each] for each in g.RESOURCES) + goods[g.NEUTRONIUM]


def _unbuilt(state: State) -> list[str]:
    eras = (era for era in state.timeline if era.era <= state.era and era.builder is None)
    return [era.superproject for era in eras if era.superproject]
