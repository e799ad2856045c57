"""The one way to gain: choices, limits and tracks all live here."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Final

from anachrony_tui.engine.decision import Choices
from anachrony_tui.model.goods import (
    BREAKTHROUGH,
    BREAKTHROUGHS,
    CUBE,
    CUBES,
    EXOSUIT,
    MORALE,
    PARADOX,
    Good,
    Goods,
    code,
    tally,
)
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import GainLapsed
from anachrony_tui.rules.morale import gain_morale
from anachrony_tui.rules.paradox import gain_paradoxes
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind

EXOSUITS: Final = 6
COPIES_OF_A_BREAKTHROUGH: Final = 3
_SPECIAL: Final = frozenset({CUBE, BREAKTHROUGH, EXOSUIT, MORALE, PARADOX})


async def gain(ctx: RuleContext, reward: Goods, cause: str = "") -> None:
    if len(reward) == 1 and reward[0][0] not in _SPECIAL:
        ctx.change(reward, cause)
        return
    ctx.change(tuple([item for item in reward if item[0] not in _SPECIAL]), cause)
    for good, count in reward:
        if good == CUBE:
            ctx.change(await ctx.ask(Prompt.GAIN, _cubes(count), about=cause), cause)
        elif good == PARADOX:
            await gain_paradoxes(ctx, count, cause)
        elif good in _SPECIAL:
            for _ in range(count):
                await _gain_one(ctx, good, cause)


def powered_suits(ctx: RuleContext) -> int:
    return sum([ctx.stock[suit] for suit in ctx.rules.suits])


def idle_exosuits(ctx: RuleContext, suit: Good = EXOSUIT) -> int:
    suits, pilot = ctx.rules.suits, ctx.rules.pilots.get(suit)
    out = [each for hex_ in ctx.state.hexes.values() for each in hex_ if each.seat == ctx.seat]
    sent = sum([(each.pilot if each.pilot in suits else EXOSUIT) == suit for each in out])
    return (pilot.owned(ctx) if pilot and pilot.owned else EXOSUITS) - ctx.stock[suit] - sent


def can_power(ctx: RuleContext) -> list[Good]:
    """The kinds of suit that an effect could power now: it takes an idle one and an empty slot."""
    room = powered_suits(ctx) < EXOSUITS
    return [suit for suit in ctx.rules.suits if room and idle_exosuits(ctx, suit)]


def breakthroughs_left(ctx: RuleContext, tile: Good) -> int:
    left = COPIES_OF_A_BREAKTHROUGH
    for player in ctx.state.players:
        left -= player.stock[tile]
    for count in ctx.rules.set_aside:
        left -= count(ctx.state, tile)
    return left


async def _gain_one(ctx: RuleContext, good: Good, cause: str) -> None:
    if good == MORALE:
        await gain_morale(ctx, cause)
    elif good == EXOSUIT:
        if kinds := can_power(ctx):
            choices: dict[str, Goods] = {f"1{suit}": ((suit, 1),) for suit in kinds}
            ctx.change(await ctx.ask(Prompt.GAIN, choices, about=cause), cause)
        else:
            ctx.emit(GainLapsed(RefusalKind.NO_IDLE_EXOSUIT), cause=cause)
    elif supply := [tile for tile in BREAKTHROUGHS for _ in range(breakthroughs_left(ctx, tile))]:
        ctx.change(((ctx.roll(BREAKTHROUGH, supply), 1),), cause)
    else:
        ctx.emit(GainLapsed(RefusalKind.OUT_OF_STOCK), cause=cause)


@cache
def _cubes(count: int) -> dict[str, Goods]:
    mixes = map(tally, combinations_with_replacement(CUBES, count))
    return Choices({code(mix): mix for mix in mixes})
