"""The 16 Anomalies, and the state of their stacks."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.model.goods import (
    CORE,
    GENIUS,
    PARADOX,
    SCIENTIST,
    VP,
    WATER,
    WORKER,
    Goods,
    amount,
    plus,
)
from anachrony_tui.model.state import Stacks
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.core import Actor, Effect, Modifier, Power, RuleContext
from anachrony_tui.rules.events import PowerUsed
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.phases.power_up import intact_slots
from anachrony_tui.rules.time_travel import RetrieveWarps
from anachrony_tui.rules.vocabulary import Purpose, Stat


class ModulePrompt(StrEnum):
    ANOMALY = "take-anomaly"
    TOLL = "toll"
    SLOT = "close-slot"


class VariableAnomalies(NamedTuple):
    """The module's state: the stacks, and the tiles that have been removed."""

    stacks: Stacks
    removed: tuple[str, ...] = ()
    closed_slot: int | None = None  # on the board of whoever has the Anomaly that closes one


class Returns(StrEnum):
    """When taking an Anomaly lets a Warp tile come back."""

    BEFORE_IMPACT = "before-impact"
    AFTER_IMPACT = "after-impact"
    ALWAYS = "always"
    NEVER = "never"


class Upkeep(Power):
    """Strikes as Clean up begins."""

    async def open_clean_up(self, ctx: RuleContext) -> None: ...


@dataclass
class Leak(Upkeep):
    """At Clean up, lose all Water above `keep`."""

    keep: int

    @override
    async def open_clean_up(self, ctx: RuleContext) -> None:
        if ctx.stock[WATER] > self.keep:
            ctx.emit(PowerUsed(self.source), changes=((WATER, self.keep - ctx.stock[WATER]),))


@dataclass
class Toll(Upkeep):
    """At Clean up, pay Water or lose a step of Morale."""

    water: int

    @override
    async def open_clean_up(self, ctx: RuleContext) -> None:
        costs: dict[str, Goods] = {WATER: ((WATER, self.water),), "morale": ()}
        cost = await ctx.ask(
            ModulePrompt.TOLL, costs, lambda cost: refuse_cost(ctx, cost), about=self.source
        )
        ctx.emit(PowerUsed(self.source))
        await (
            pay(ctx, cost, self.source, Purpose.UPKEEP) if cost else lose_morale(ctx, self.source)
        )


class GeniusTax(Power):
    """Sending a Genius out costs 1 VP."""

    @override
    def boarding_price(self, actor: Actor, cost: Goods) -> Goods:
        return plus(cost, ((VP, 1),)) if actor.earns(GENIUS) else cost


class ClosedSlot(Power):
    """One Exosuit slot cannot be used."""

    @override
    def slots(self, ctx: RuleContext, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        closed = ctx.state.part(VariableAnomalies).closed_slot
        return tuple(slot for slot in slots if slot.number != closed)


@dataclass(frozen=True)
class CloseSlot(Effect):
    """Choose the slot that `ClosedSlot` closes."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        slots = {str(slot.number + 1): slot for slot in intact_slots(ctx)}
        slot = await ctx.ask(ModulePrompt.SLOT, slots, about=actor.source)
        ctx.state.put(ctx.state.part(VariableAnomalies)._replace(closed_slot=slot.number))


class CoreTax(Power):
    """Each Energy Core spent costs 1 Water too."""

    @override
    def price(self, ctx: RuleContext, cost: Goods, purpose: Purpose) -> Goods:
        return plus(cost, ((WATER, amount(cost, CORE)),))


@dataclass
class Strain(Power):
    """With this many Warp tiles out, gain a Paradox as the Paradox phase opens."""

    tiles: int

    async def open_paradox_phase(self, ctx: RuleContext) -> None:
        if sum(not warp.on for warp in ctx.player.warps) >= self.tiles:
            ctx.emit(PowerUsed(self.source))
            await gain(ctx, ((PARADOX, 1),), self.source)


_BEFORE, _AFTER = Returns.BEFORE_IMPACT, Returns.AFTER_IMPACT
ANOMALIES: Final[dict[str, tuple[Row, Returns]]] = {
    "x01": (passive(Leak(3)), _BEFORE),
    "x02": (passive(Toll(3)), _BEFORE),
    "x03": (passive(Modifier(Stat.NEVER_MOTIVATED), Modifier(Stat.STAY_TIRED)), _BEFORE),
    "x04": (passive(GeniusTax()), _BEFORE),
    "x05": (passive(Modifier(Stat.RANGE, -2), range=-2), _BEFORE),
    "x06": (Row(powers=(ClosedSlot(),), once=CloseSlot()), _BEFORE),
    "x07": (passive(CoreTax()), _BEFORE),
    "x08": (passive(Strain(4)), _BEFORE),
    **{f"x{number:02}": (Row(), Returns.ALWAYS) for number in range(9, 13)},
    "x13": (Row(get("2W"), motivated=WORKER), _AFTER),
    "x14": (Row(get("1T"), motivated=WORKER), _AFTER),
    "x15": (Row(RetrieveWarps(), GENIUS), _AFTER),
    "x16": (Row(doing(Research(), "1 paradox"), SCIENTIST), Returns.NEVER),
}


async def open_paradox_phase(ctx: RuleContext) -> None:
    for power in ctx.abilities.powers:
        if isinstance(power, Strain):
            await power.open_paradox_phase(ctx)


async def open_clean_up(ctx: RuleContext) -> None:
    # The leak comes last, which is never worse for the player.
    for power in sorted(ctx.abilities.powers, key=lambda power: isinstance(power, Leak)):
        if isinstance(power, Upkeep):
            await power.open_clean_up(ctx)
