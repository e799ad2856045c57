"""Research: set one die, roll the other, and take the Breakthrough that they show."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import BREAKTHROUGHS, ICONS, SCIENTIST, SHAPES, Goods, breakthrough
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.gaining import breakthroughs_left
from anachrony_tui.rules.hooks import Deed, Effect
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

WILD: Final = "any"
SHAPE_DIE: Final = "shape"
ICON_DIE: Final = "icon"
_FACES: Final = named((*SHAPES, *ICONS))
_OUT_OF_STOCK: Final = Refusal(Why.OUT_OF_STOCK)


@dataclass(frozen=True)
class Research(Effect):
    workers = (SCIENTIST,)

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if refusal := actor.refuse_entry(self.workers):
            return refusal
        for tile in BREAKTHROUGHS:
            if breakthroughs_left(turn, tile):
                return None
        return _OUT_OF_STOCK

    async def perform(self, turn: Turn, actor: Actor) -> None:
        face = await turn.offer(
            Prompt.RESEARCH,
            _FACES,
            lambda face: _refuse_face(turn, face),
            about=actor.source,
            optional=actor.optional,
        )
        if face is None:
            return
        other = await _second_die(turn, actor, face)
        if face in SHAPES:
            shape, icon = face, other or _roll(turn, ICON_DIE, face)
        else:
            shape, icon = other or _roll(turn, SHAPE_DIE, face), face
        await turn.did(Deed.RESEARCH, await _discover(turn, shape, icon, actor.source))


@dataclass(frozen=True)
class RollBreakthrough(Effect):
    """A Breakthrough by rolling both dice. It is not a Research Action."""

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return Research().refuse(turn, nobody(actor.source))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        shape = turn.roll(SHAPE_DIE, turn.rules.dice.shape)
        await _discover(turn, shape, _roll(turn, ICON_DIE, shape), actor.source)


async def _discover(turn: Turn, shape: str, icon: str, cause: str) -> str:
    while _refuse_tile(turn, shape, icon):
        if await _choose_reroll(turn, shape, icon) == SHAPE_DIE:
            shape = _roll(turn, SHAPE_DIE, icon)
        else:
            icon = _roll(turn, ICON_DIE, shape)
    if icon == WILD:
        icon = await turn.ask(
            Prompt.WILD_ICON,
            named(ICONS),
            lambda icon: _refuse_tile(turn, shape, icon),
            about=shape,
        )
    tile = breakthrough(shape, icon)
    turn.tell(Did.DISCOVER, tile, changes=((tile, 1),), cause=cause)
    return tile


async def _second_die(turn: Turn, actor: Actor, face: str) -> str | None:
    """The face that the other die is set to, if a power allows that and the player wants it."""
    price: Goods | None = None
    for power in turn.kit.powers + actor.powers:
        price = power.second_die_price(turn, price)
    if price is None:
        return None
    cost = price

    def check(other: str) -> Refusal | None:
        shape, icon = (face, other) if face in SHAPES else (other, face)
        return refuse_cost(turn, cost) or _refuse_tile(turn, shape, icon)

    faces = named(ICONS if face in SHAPES else SHAPES)
    other = await turn.offer(Prompt.SECOND_DIE, faces, check, about=(face, cost))
    if other is not None:
        await pay(turn, cost, actor.source)
    return other


async def _choose_reroll(turn: Turn, shape: str, icon: str) -> str:
    """A die is offered if rerolling it can help; if neither can alone, both are."""
    hopeless = {
        SHAPE_DIE: _refuse_face(turn, icon) if icon != WILD else None,
        ICON_DIE: _refuse_face(turn, shape),
    }
    check = None if all(hopeless.values()) else hopeless.get
    return await turn.ask(Prompt.REROLL, named(tuple(hopeless)), check, about=(shape, icon))


def _roll(turn: Turn, die: str, kept: str) -> str:
    dice = turn.rules.dice
    face = turn.roll(die, dice.shape if die == SHAPE_DIE else dice.icon)
    turn.tell(Did.RESEARCH_ROLL, kept, face)
    return face


def _refuse_face(turn: Turn, face: str) -> Refusal | None:
    if face in SHAPES:
        return _refuse_tile(turn, face, WILD)
    for shape in SHAPES:
        if breakthroughs_left(turn, breakthrough(shape, face)):
            return None
    return _OUT_OF_STOCK


def _refuse_tile(turn: Turn, shape: str, icon: str) -> Refusal | None:
    for each in ICONS if icon == WILD else (icon,):
        if breakthroughs_left(turn, breakthrough(shape, each)):
            return None
    return _OUT_OF_STOCK
