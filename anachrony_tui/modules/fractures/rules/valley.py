"""The Valley: Assimilate, Extract, the Valley Capital, and gaining a Technology."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Goods, goods
from anachrony_tui.modules.fractures.printed import ValleySide
from anachrony_tui.modules.fractures.rules.events import GainedTechnology
from anachrony_tui.modules.fractures.rules.state import (
    Fractures,
    ModulePrompt,
    ModuleRefusal,
)
from anachrony_tui.modules.fractures.spec import OPERATOR
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.core import Actor, Effect, MainAction, RuleContext, Space, nobody
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.paying import pay_any, refuse_all

VALLEY: Final = "valley"
FULL_PRICE: Final = (goods("2G"), goods("1G, 1U"), goods("2U"))
HALF_PRICE: Final = (goods("1G"), goods("1U"))
NO_PRICE: Final[tuple[Goods, ...]] = ((),)
_ONE_FLUX: Final = goods("1 flux")
_EXTRACTED: Final = (goods("2 flux"), goods("2 core"))
_EXTRA: Final = {g.SCIENTIST: _ONE_FLUX, g.ENGINEER: goods("1 core")}


def on_offer(ctx: RuleContext) -> tuple[str, ...]:
    return ctx.state.part(Fractures).technologies.on_offer


def costs_of(ctx: RuleContext, id_: str, prices: Sequence[Goods]) -> list[Goods]:
    """A Technology's extra cost is due from every source."""
    return [g.plus(price, ctx.rules.components[id_].cost) for price in prices]


async def acquire(ctx: RuleContext, id_: str, prices: Sequence[Goods]) -> None:
    ctx.emit(GainedTechnology(id_))
    await pay_any(ctx, costs_of(ctx, id_, prices), id_)
    take_technology(ctx, id_)
    if effect := ctx.rules.components[id_].effect:
        await effect.perform(ctx, nobody(id_))
    reveal_technology(ctx)


def take_technology(ctx: RuleContext, id_: str) -> None:
    part = ctx.state.part(Fractures)
    ctx.state.put(part._replace(technologies=part.technologies.without(id_)))
    ctx.own(cards=(*ctx.player.cards, id_))


def technology_deck(ctx: RuleContext) -> Deck:
    return ctx.state.part(Fractures).technologies.primary


def put_technology_deck(ctx: RuleContext, deck: Deck) -> None:
    part = ctx.state.part(Fractures)
    ctx.state.put(part._replace(technologies=part.technologies._replace(primary=deck)))


def reveal_technology(ctx: RuleContext) -> None:
    put_technology_deck(ctx, technology_deck(ctx).revealed(ctx.driver.chance))


@dataclass(frozen=True)
class GainTechnology(Effect):
    """One of the two on offer, if the player wants it."""

    prices: tuple[Goods, ...]

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        id_ = await ctx.offer(
            ModulePrompt.TECHNOLOGY,
            named(on_offer(ctx)),
            lambda id_: refuse_all(ctx, costs_of(ctx, id_, self.prices)),
            about=self.prices,
        )
        if id_:
            await acquire(ctx, id_, self.prices)


def best_prices(actor: Actor) -> tuple[Goods, ...]:
    return HALF_PRICE if actor.earns(g.SCIENTIST) else FULL_PRICE


@dataclass(frozen=True)
class Assimilate(Effect):
    workers = (g.SCIENTIST, g.ADMINISTRATOR)

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        offer = (OPERATOR, *on_offer(ctx))
        checks = (self._refuse(ctx, actor, id_) for id_ in offer)
        return actor.refuse_entry(self.workers) or ctx.nearest(checks, NOTHING_ON_OFFER, offer)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        id_ = await ctx.ask(
            ModulePrompt.ASSIMILATE,
            named((OPERATOR, *on_offer(ctx))),
            lambda id_: self._refuse(ctx, actor, id_),
            about=best_prices(actor),
        )
        flux, prices = actor.earns(g.ADMINISTRATOR), best_prices(actor)
        if id_ != OPERATOR and flux and prices is HALF_PRICE:
            # A Genius has either benefit, but not both.
            prices = await ctx.ask(
                ModulePrompt.BENEFIT,
                {"discount": HALF_PRICE, "flux": FULL_PRICE},
                lambda prices: refuse_all(ctx, costs_of(ctx, id_, prices)),
                about=id_,
            )
            flux = prices is FULL_PRICE
        if flux:
            await gain(ctx, _ONE_FLUX, actor.source)
        if id_ != OPERATOR:
            await acquire(ctx, id_, prices)
            return
        part = ctx.state.part(Fractures)
        ctx.state.put(part._replace(operators=part.operators - 1))
        await gain(ctx, ((OPERATOR, 1),), actor.source)

    def _refuse(self, ctx: RuleContext, actor: Actor, id_: str) -> Refusal | None:
        if id_ == OPERATOR:
            left = ctx.state.part(Fractures).operators
            return None if left else Refusal(ModuleRefusal.NO_OPERATOR_LEFT)
        return refuse_all(ctx, costs_of(ctx, id_, best_prices(actor)), actor.committed)


@dataclass(frozen=True)
class Extract(Effect):
    workers = (g.SCIENTIST, g.ENGINEER)

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return actor.refuse_entry(self.workers)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        extras = [extra for worker, extra in _EXTRA.items() if actor.earns(worker)] or [()]
        hauls = [g.plus(haul, extra) for haul in _EXTRACTED for extra in extras]
        await gain(
            ctx, await ctx.ask(ModulePrompt.EXTRACT, {g.code(h): h for h in hauls}), actor.source
        )


def valley_actions(side: ValleySide) -> list[MainAction]:
    def action(id_: str, effect: Effect, fees: list[int], group: str) -> MainAction:
        spaces = tuple(
            Space(f"{id_}-{number}", ((g.WATER, fee),) if fee else ())
            for number, fee in enumerate(fees, 1)
        )
        return ExosuitAction(id_, effect, spaces, group=group, side_board=VALLEY)

    return [
        action("assimilate", Assimilate(), side.assimilate, VALLEY),
        action("extract", Extract(), side.extract, VALLEY),
        action(VALLEY, CapitalAction(only_if_full=True, group=VALLEY), side.capital, ""),
    ]
