"""Research: set one die, roll the other, and take the Breakthrough that they show."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import BREAKTHROUGHS, ICONS, SCIENTIST, SHAPES, Goods, breakthrough
from anachrony_tui.rules.core import Actor, Effect, RuleContext, nobody
from anachrony_tui.rules.events import Discovered, RolledResearch
from anachrony_tui.rules.gaining import breakthroughs_left
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind, Trigger

WILD: Final = "any"
SHAPE_DIE: Final = "shape"
ICON_DIE: Final = "icon"
_FACES: Final = named((*SHAPES, *ICONS))
_OUT_OF_STOCK: Final = Refusal(RefusalKind.OUT_OF_STOCK)


@dataclass(frozen=True)
class Research(Effect):
    workers = (SCIENTIST,)

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if refusal := actor.refuse_entry(self.workers):
            return refusal
        for tile in BREAKTHROUGHS:
            if breakthroughs_left(ctx, tile):
                return None
        return _OUT_OF_STOCK

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        face = await ctx.offer(
            Prompt.RESEARCH,
            _FACES,
            lambda face: _refuse_face(ctx, face),
            about=actor.source,
            optional=actor.optional,
        )
        if face is None:
            return
        other = await _second_die(ctx, actor, face)
        if face in SHAPES:
            shape, icon = face, other or _roll(ctx, ICON_DIE, face)
        else:
            shape, icon = other or _roll(ctx, SHAPE_DIE, face), face
        await ctx.trigger(Trigger.RESEARCH, await _discover(ctx, shape, icon, actor.source))


@dataclass(frozen=True)
class RollBreakthrough(Effect):
    """A Breakthrough by rolling both dice. It is not a Research Action."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return Research().refuse(ctx, nobody(actor.source))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        shape = ctx.roll(SHAPE_DIE, ctx.rules.dice.shape)
        await _discover(ctx, shape, _roll(ctx, ICON_DIE, shape), actor.source)


async def _discover(ctx: RuleContext, shape: str, icon: str, cause: str) -> str:
    while _refuse_tile(ctx, shape, icon):
        if await _choose_reroll(ctx, shape, icon) == SHAPE_DIE:
            shape = _roll(ctx, SHAPE_DIE, icon)
        else:
            icon = _roll(ctx, ICON_DIE, shape)
    if icon == WILD:
        icon = await ctx.ask(
            Prompt.WILD_ICON,
            named(ICONS),
            lambda icon: _refuse_tile(ctx, shape, icon),
            about=shape,
        )
    tile = breakthrough(shape, icon)
    ctx.emit(Discovered(tile), changes=((tile, 1),), cause=cause)
    return tile


async def _second_die(ctx: RuleContext, actor: Actor, face: str) -> str | None:
    """The face that the other die is set to, if a power allows that and the player wants it."""
    price: Goods | None = None
    for power in ctx.abilities.powers + actor.powers:
        price = power.second_die_price(ctx, price)
    if price is None:
        return None
    cost = price

    def check(other: str) -> Refusal | None:
        shape, icon = (face, other) if face in SHAPES else (other, face)
        return refuse_cost(ctx, cost) or _refuse_tile(ctx, shape, icon)

    faces = named(ICONS if face in SHAPES else SHAPES)
    other = await ctx.offer(Prompt.SECOND_DIE, faces, check, about=(face, cost))
    if other is not None:
        await pay(ctx, cost, actor.source)
    return other


async def _choose_reroll(ctx: RuleContext, shape: str, icon: str) -> str:
    """A die is offered if rerolling it can help; if neither can alone, both are."""
    hopeless = {
        SHAPE_DIE: _refuse_face(ctx, icon) if icon != WILD else None,
        ICON_DIE: _refuse_face(ctx, shape),
    }
    check = None if all(hopeless.values()) else hopeless.get
    return await ctx.ask(Prompt.REROLL, named(tuple(hopeless)), check, about=(shape, icon))


def _roll(ctx: RuleContext, die: str, kept: str) -> str:
    dice = ctx.rules.dice
    face = ctx.roll(die, dice.shape if die == SHAPE_DIE else dice.icon)
    ctx.emit(RolledResearch(kept, face))
    return face


def _refuse_face(ctx: RuleContext, face: str) -> Refusal | None:
    if face in SHAPES:
        return _refuse_tile(ctx, face, WILD)
    for shape in SHAPES:
        if breakthroughs_left(ctx, breakthrough(shape, face)):
            return None
    return _OUT_OF_STOCK


def _refuse_tile(ctx: RuleContext, shape: str, icon: str) -> Refusal | None:
    for each in ICONS if icon == WILD else (icon,):
        if breakthroughs_left(ctx, breakthrough(shape, each)):
            return None
    return _OUT_OF_STOCK
