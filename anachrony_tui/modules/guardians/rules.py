"""Enlisting Guardians at the Council, powering them, and the spaces that are theirs alone."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import EXOSUIT, GENIUS, WATER, Goods, goods
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.guardians.printed import Tables
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import (
    Actor,
    Component,
    Effect,
    Gate,
    Measure,
    Pilot,
    Power,
    RuleContext,
    Space,
)
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.vocabulary import RefusalKind

GUARDIAN: Final = "guardian"
POST: Final = "post"
RULES: Final = "guardians"
NO_POST: Final = "no-post"


class Enlisted(Payload, kind="enlisted"):
    """A player enlisted a Guardian."""

    slot: int


class ModulePrompt(StrEnum):
    ENLIST = "enlist"
    POWER = "power-guardians"


class Guardians(NamedTuple):
    """The module's state: who has enlisted each Guardian."""

    owners: tuple[int | None, ...]


@dataclass(frozen=True, eq=False)
class Config:
    """The printed values that the rules read."""

    prices: tuple[Goods, ...]


def price_of(ctx: RuleContext, index: int) -> Goods:
    return ctx.rules.config(Config).prices[index]


def enlisted(ctx: RuleContext) -> int:
    return ctx.state.part(Guardians).owners.count(ctx.seat)


def for_hire(ctx: RuleContext) -> dict[str, int]:
    owners = ctx.state.part(Guardians).owners
    return {str(index + 1): index for index, owner in enumerate(owners) if owner is None}


def enlist(ctx: RuleContext, index: int) -> None:
    owners = ctx.state.part(Guardians).owners
    ctx.state.put(Guardians((*owners[:index], ctx.seat, *owners[index + 1 :])))
    ctx.emit(Enlisted(index))


@dataclass(frozen=True)
class Council(Effect):
    """Copy an Action, enlist a Guardian, or both. Only the left space may do neither."""

    copy: Effect

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        copying = self.copy.refuse(ctx, actor)
        enlisting = copying and self._refuse_enlisting(ctx, actor.committed)
        if copying and enlisting and ctx.driver.explaining:
            return copying._replace(also=(*copying.also, enlisting._replace(subject=GUARDIAN)))
        return enlisting

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        may_decline = actor.optional or self._refuse_enlisting(ctx, ()) is None
        before = ctx.state.clone()  # to tell whether an Action was copied
        await self.copy.perform(ctx, actor.again(optional=may_decline))
        index = await ctx.offer(
            ModulePrompt.ENLIST,
            for_hire(ctx),
            lambda index: refuse_cost(ctx, price_of(ctx, index)),
            optional=actor.optional or ctx.state != before,
        )
        if index is not None:
            enlist(ctx, index)
            await pay(ctx, price_of(ctx, index), RULES)

    def _refuse_enlisting(self, ctx: RuleContext, committed: Goods) -> Refusal | None:
        prices = (price_of(ctx, index) for index in for_hire(ctx).values())
        return ctx.nearest((refuse_cost(ctx, each, committed) for each in prices), NOTHING_ON_OFFER)


class OwnPost(Gate):
    """A player's posts are all alike, so they are one Hex Pool with a place for each."""

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        used = sum(each.seat == ctx.seat for each in ctx.state.hexes.get(POST, ()))
        if used < enlisted(ctx):
            return None
        return Refusal(RefusalKind.NO_SPACE if used else NO_POST)


@dataclass(frozen=True)
class GuardiansOnly(Effect):
    """An effect that only a Guardian may do."""

    effect: Effect

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if actor.worker != GUARDIAN:
            return Refusal(RefusalKind.WRONG_WORKER, (), (GUARDIAN,))
        return self.effect.refuse(ctx, actor)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await self.effect.perform(ctx, actor)


class PowersUpGuardians(Power):
    """Guardians power up in the same slots, at the same price."""

    @override
    async def after_power_up(self, ctx: RuleContext) -> None:
        most = min(enlisted(ctx), ctx.stock[EXOSUIT])
        if count := await ctx.ask(ModulePrompt.POWER, {str(n): n for n in range(most, -1, -1)}):
            ctx.change(((EXOSUIT, -count), (GUARDIAN, count)), RULES)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed, players = options.printed.of(Tables).guardians, options.players
    prices = tuple(map(goods, printed.enlist))
    rules.configure(Config(prices))
    rules.parts.append(
        Part(
            key="guardians",
            start=Guardians((None,) * len(prices)),
            secret={},
            version_1=Version1("Guardians", {"owners": None}),
        )
    )
    rules.pilots[GUARDIAN] = Pilot(rules.workers[GENIUS], enlisted)
    council = rules.main_actions["council"]
    spaces = council.spaces[:1] if players == 2 else council.spaces
    rules.main_actions[council.id] = replace(council, effect=Council(council.effect), spaces=spaces)
    post = Space(POST, ((WATER, 1),), pool=True)
    rules.main_actions[POST] = ExosuitAction(
        POST, GuardiansOnly(CapitalAction()), (post,), side_board=RULES, gate=OwnPost()
    )
    rules.add_common(Component(RULES, Kind.CARD, powers=(PowersUpGuardians(),)))
    rules.basis[RULES] = printed.basis
    rules.endgame["most-guardians"] = Measure(GUARDIAN, enlisted)
