"""What the mentor may ask of an Era: when each goal fits, when it is met, and the next step."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Final

from typing_extensions import override

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.learn import situation
from anachrony_tui.learn.mentor.script import said, script
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind, spots_of
from anachrony_tui.rules import events
from anachrony_tui.rules.actions.construct import price_on_board
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.actions.supply import supply_cost, supply_price
from anachrony_tui.rules.core import Component, RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.paying import refuse_cost
from anachrony_tui.rules.time_travel import debt, refuse_repayment
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.rules.workers import owned
from anachrony_tui.text import amounts
from anachrony_tui.text.advice.step import evacuation_need, spoken
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import plain

_BUILDERS: Final = (g.ENGINEER, g.GENIUS, g.SCIENTIST)  # the cheapest first
_SCIENTISTS: Final = (g.SCIENTIST, g.GENIUS)
_WORTH_A_SUPPLY: Final = 3  # Tired Workers
_A_FULL_CREW: Final = 8


class Goal(ABC):
    """It is made from the position as an Era's Power up begins."""

    id: ClassVar[str]
    action: ClassVar[str] = ""  # the Main board Action that it takes
    workers: ClassVar[Sequence[g.Good]] = g.WORKERS  # who can do it

    def __init__(self, start: RuleContext) -> None:
        self.start = start

    @abstractmethod
    def fits(self) -> bool:
        """Whether to set it."""

    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        """`own` are the player's events since the start."""
        sent, copied = payloads(own, events.Sent), payloads(own, events.Copied)
        return self.action in [*(e.action for _, e in sent), *(e.action for _, e in copied)]

    def fields(self, now: RuleContext) -> dict[str, object]:
        return {}

    def lack(self, now: RuleContext) -> str:
        """What must come first, if anything must."""
        return ""

    @property
    def title(self) -> str:
        return script().goal[self.id].title.format(**self.fields(self.start))

    @property
    def why(self) -> str:
        return script().goal[self.id].why.format(**self.fields(self.start))

    def is_lost(self, now: RuleContext) -> bool:
        """Whether it is out of reach for the rest of the Era, as things stand."""
        if _phase(now) is Phase.CLEAN_UP or not self.has_worker(now):
            return True
        return bool(self.action) and _phase(now) is Phase.ACTIONS and not powered_suits(now)

    def has_worker(self, now: RuleContext) -> bool:
        return any(now.stock[each] or now.stock[g.tired(each)] for each in self.workers)

    def next_step(self, now: RuleContext) -> str:
        if self.is_lost(now):
            return said("out-of-reach")
        if lack := self.lack(now):
            return lack
        if not any(now.stock[each] for each in self.workers):
            return said("wake")
        action = now.rules.main_actions.get(self.action)
        if action and action.spaces and not action.open_spaces(now.state):
            return said("full" if action.group else "taken", action=name(action.id))
        return script().goal[self.id].how.format(**self.fields(now))


def _phase(ctx: RuleContext) -> Phase:
    return ctx.rules.stage[ctx.state.stage].phase


def _short_of(now: RuleContext, cost: g.Goods) -> str:
    """What is missing from a price, and where to get it."""
    refusal = refuse_cost(now, cost)
    if refusal is None:
        return ""
    goods = {good for good, _ in refusal.shortfall}
    where = [said("from-mine")] * bool(goods & {*g.RESOURCES, g.CUBE})
    if g.NEUTRONIUM in goods and g.NEUTRONIUM not in now.state.mine_pool:
        where = [said("from-trade"), *where * bool(goods & {*g.CUBES})]
    where += [said("from-purify")] * (g.WATER in goods)
    lent = (dict(now.rules.warp_tiles[t]) for t in now.rules.warp_tiles if not _is_out(now, t))
    may_warp = _phase(now) in (Phase.POWER_UP, Phase.WARP) and any(goods & {*t} for t in lent)
    where[:0] = [said("from-warp")] * may_warp
    if g.WATER in goods and _phase(now) is Phase.POWER_UP:
        where = [said("from-slots"), *where[:1]]
    return " ".join(
        [said("short", cost=plain(amounts.listed(cost)), lack=spoken(refusal.shortfall)), *where]
    )


def _is_out(ctx: RuleContext, tile: str) -> bool:
    return any(warp.tile == tile for warp in ctx.player.warps)


class _Build(Goal):
    action, workers = "construct", _BUILDERS

    @property
    @abstractmethod
    def kind(self) -> Kind:
        """What to build."""

    def can_be_built(self) -> bool:
        start = self.start
        return bool(start.abilities.sites[self.kind] and start.state.stacks[self.kind].on_offer)

    def cost(self, now: RuleContext) -> g.Goods:
        return ()

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        built = (now.rules.components[each.tile] for _, each in payloads(own, events.Built))
        return any(tile.kind is self.kind for tile in built)

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        worker, price = self._offer(now)
        return {
            "building": amounts.noun(self.kind),
            "worker": plain(amounts.a(worker)),
            "price": plain(amounts.listed(price)),
        }

    @override
    def lack(self, now: RuleContext) -> str:
        return _short_of(now, self._offer(now)[1])

    def _offer(self, now: RuleContext) -> tuple[g.Good, g.Goods]:
        """The best builder, an Active one if there is any, and what it would pay."""
        awake = [each for each in _BUILDERS if now.stock[each]]
        worker = next(iter(awake or [e for e in _BUILDERS if now.stock[g.tired(e)]] or _BUILDERS))
        actor = now.abilities.actors[worker]
        return worker, price_on_board(now, actor, self.kind, self.cost(now)) or ()


class Evacuate(Goal):
    id = action = "evacuate"

    @override
    def fits(self) -> bool:
        return situation.may_evacuate(self.start)

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        condition = now.rules.evacuations[now.player.evacuation]
        each = spoken(tuple((measure.id, count) for measure, count in condition.sets))
        return {"vp": prospect(now).vp, "more": condition.reward, "each": each}


class BuildAndEvacuate(Evacuate):
    id = "evacuate-after"

    @override
    def fits(self) -> bool:
        last_one = situation.short_of_evacuating(self.start) == 1
        return self.start.state.impacted and last_one and Condition(self.start).fits()

    @override
    def lack(self, now: RuleContext) -> str:
        return "" if situation.may_evacuate(now) else said("build-first")


class Condition(_Build):
    id = "condition"

    @property
    @override
    def kind(self) -> Kind:
        return Kind(situation.evacuation_counts(self.start))

    @override
    def fits(self) -> bool:
        """In Era 1, and then whenever it takes one in each Era to be ready for the Impact."""
        state, short = self.start.state, situation.short_of_evacuating(self.start)
        if not short or situation.evacuation_counts(self.start) not in ROWS:
            return False
        due = state.era == 1 or short > state.impact_era - state.era
        return due and short <= self.start.rules.eras[-1] - state.era + 1 and self.can_be_built()

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        return super().fields(now) | {"need": evacuation_need(now), "have": prospect(now).have}


class Plant(_Build):
    id = "plant"

    @property
    @override
    def kind(self) -> Kind:
        return Kind.POWER_PLANT

    @override
    def fits(self) -> bool:
        state = self.start.state
        in_time = state.era > 1 and (not state.impacted or bool(self.start.player.warps))
        return in_time and not situation.plants(self.start) and self.can_be_built()


class Superproject(_Build):
    id = "superproject"

    @property
    @override
    def kind(self) -> Kind:
        return Kind.SUPERPROJECT

    @property
    def tile(self) -> Component:
        state = self.start.state
        return self.start.rules.components[state.era_tile(state.era).superproject or ""]

    @override
    def fits(self) -> bool:
        start, era = self.start, self.start.state.era_tile(self.start.state.era)
        if not era.superproject or era.builder is not None or not start.abilities.sites[self.kind]:
            return False
        return any(refuse_cost(start, way) is None for way in self.tile.breakthroughs)

    @override
    def is_lost(self, now: RuleContext) -> bool:
        gone = now.state.era_tile(self.start.state.era).builder is not None
        return gone or now.player.focus != self.start.state.era or super().is_lost(now)

    @override
    def cost(self, now: RuleContext) -> g.Goods:
        return self.tile.cost

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        return super().fields(now) | {"name": name(self.tile.id), "vp": self.tile.vp}


class Repay(Goal):
    id = "repay"

    @override
    def fits(self) -> bool:
        return bool(situation.debts_in_range(self.start))

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return bool(payloads(own, events.RepaidWarp))

    @override
    def is_lost(self, now: RuleContext) -> bool:
        return super().is_lost(now) or not situation.debts_in_range(now)

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        debts = situation.debts_in_range(now)
        warp = next((each for each in debts if not refuse_repayment(now, each)), debts[0])
        return {"era": warp.era, "debt": spoken(debt(now, warp.tile))}

    @override
    def lack(self, now: RuleContext) -> str:
        debts = situation.debts_in_range(now)
        if not all(refuse_repayment(now, each) for each in debts):
            return ""
        return said("cannot-repay", **self.fields(now))


class Borrow(Goal):
    id = "borrow"

    @override
    def fits(self) -> bool:
        start = self.start
        has_plant = bool(situation.plants(start)) or Plant(start).fits()
        is_safe = len(start.player.warps) < 2 and not start.stock[g.PARADOX]
        return has_plant and is_safe and not start.state.impacted

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return any(each.tiles for _, each in payloads(own, events.Warped))

    @override
    def is_lost(self, now: RuleContext) -> bool:
        return _phase(now) not in (Phase.POWER_UP, Phase.WARP)


class Supply(Goal):
    id = "supply"

    @override
    def fits(self) -> bool:
        return situation.tired(self.start) >= _WORTH_A_SUPPLY and situation.active(self.start) > 0

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return any(each.action == self.id for _, each in payloads(own, events.Used))

    @override
    def is_lost(self, now: RuleContext) -> bool:
        return super().is_lost(now) or not (situation.tired(now) and situation.active(now))

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        return {"tired": situation.tired(now), "price": spoken(supply_price(now)) or "nothing"}

    @override
    def lack(self, now: RuleContext) -> str:
        return _short_of(now, supply_cost(now))  # it applies the discount itself


class Anomaly(Goal):
    id = "anomaly"

    @override
    def fits(self) -> bool:
        """Only if it is in the way of the Evacuation."""
        start, row = self.start, situation.evacuation_counts(self.start)
        if row not in ROWS or not situation.short_of_evacuating(start):
            return False
        blocked = {spot for tile in start.player.anomalies for spot in tile.spots}
        return not start.abilities.sites[Kind(row)] and bool(blocked & {*spots_of(Kind(row))})

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return bool(payloads(own, events.RemovedAnomaly))


class Recruit(Goal):
    id = action = "recruit"
    workers = (g.ADMINISTRATOR, g.GENIUS, g.ENGINEER)

    @override
    def fits(self) -> bool:
        crew = sum(owned(self.start, worker) for worker in g.WORKERS)
        return crew < _A_FULL_CREW and not self.start.state.impacted


class Research(Goal):
    id = action = "research"
    workers = _SCIENTISTS

    @override
    def fits(self) -> bool:
        return self.start.state.era > 2


class Mine(Goal):
    id = action = "mine"

    @override
    def fits(self) -> bool:
        return self.start.state.era < self.start.rules.eras[-1]


class Debts(Goal):
    id = "debts"

    @override
    def fits(self) -> bool:
        return self.start.state.impacted and bool(situation.unpaid_at_the_end(self.start))

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return not situation.unpaid_at_the_end(now)

    @override
    def fields(self, now: RuleContext) -> dict[str, object]:
        owed = (lot for warp in situation.unpaid_at_the_end(now) for lot in debt(now, warp.tile))
        return {"debts": spoken(g.total(owed))}


class Wake(Goal):
    """For whoever has nobody Active, so that no other goal is within reach yet."""

    id = "wake"

    @override
    def fits(self) -> bool:
        return not situation.active(self.start)

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return any(good in g.WORKERS and n > 0 for each in own for good, n in each.changes)

    @override
    def next_step(self, now: RuleContext) -> str:
        return script().goal[self.id].how


class Score(Goal):
    """It always fits."""

    id = "score"

    @override
    def fits(self) -> bool:
        return True

    @override
    def is_met(self, now: RuleContext, own: Sequence[Event]) -> bool:
        return situation.earned(now) > situation.earned(self.start)


_BY_URGENCY: Final[Sequence[type[Goal]]] = (
    *(Evacuate, Anomaly, Condition, BuildAndEvacuate, Wake, Plant, Repay, Superproject, Debts),
    *(Supply, Borrow, Recruit, Research, Mine, Score),
)


def goals_for(start: RuleContext, most: int) -> list[Goal]:
    every = (kind(start) for kind in _BY_URGENCY)
    fitting = [goal for goal in every if goal.fits()]
    chosen = [goal for goal in fitting if goal.has_worker(start)][:most] or fitting[-1:]
    # Waking is done first, since the others need the Workers.
    return sorted(chosen, key=lambda goal: not isinstance(goal, Wake | Supply))
