"""Blinking: an Exosuit that is already out moves to another Action and does that too."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import Goods
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.modules.fractures.rules.events import Blinked, Landed
from anachrony_tui.modules.fractures.rules.glitches import check_for_glitch, glitch_chance
from anachrony_tui.modules.fractures.rules.state import (
    ModulePrompt,
    ModuleRefusal,
    device_state,
    powers,
    put_device_state,
)
from anachrony_tui.modules.fractures.rules.track import empty_spaces, load, refuse_loading
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.rules.actions.main_board import action_at, collapse, turn_up
from anachrony_tui.rules.core import Action, Actor, Effect, MainAction, Power, RuleContext, nobody
from anachrony_tui.rules.effects import Paid, maybe
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.paying import refuse_cost
from anachrony_tui.rules.vocabulary import Purpose
from anachrony_tui.rules.workers import bring_home

BLINK: Final = "blink"


class Suit(NamedTuple):
    """One of the player's Exosuits that is out, and its space."""

    space: str
    placement: Placement


@dataclass
class BlinkReward(Power):
    """Goods gained with each Blink."""

    reward: Goods


@dataclass
class Perseverance(Power):
    """An Operator who has Blinked may be paid to come home Active."""

    cost: Goods


class Absorber(Power):
    """While charged, the next Blink needs no roll."""


@dataclass
class Detour(Power):
    """While charged, the next Blink may leave this side board."""

    side_board: str


@dataclass(frozen=True)
class Charge(Effect):
    """Switch the source's power on until the end of the Era."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        put_device_state(
            ctx, device_state(ctx)._replace(charged=(*device_state(ctx).charged, actor.source))
        )


def suits(ctx: RuleContext) -> list[Suit]:
    hexes = ctx.state.hexes.items()
    return [Suit(space, each) for space, there in hexes for each in there if each.seat == ctx.seat]


def swap(ctx: RuleContext, suit: Suit, new: Placement | None) -> None:
    there = list(ctx.state.hexes.pop(suit.space))
    there.remove(suit.placement)
    if there := [*there, new] if new else there:
        ctx.state.hexes[suit.space] = tuple(there)


def manned(ctx: RuleContext) -> dict[str, Suit]:
    able = (suit for suit in suits(ctx) if suit.placement.worker and not suit.placement.moved)
    return {f"{suit.space}+{suit.placement.worker}": suit for suit in able}


def rolls(ctx: RuleContext, worker: str | None) -> bool:
    absorbed = any(power.source in device_state(ctx).charged for power in powers(ctx, Absorber))
    return worker != OPERATOR and not absorbed


def blink_risk(ctx: RuleContext, worker: str | None = None) -> Fraction:
    """The chance that the next Blink with this Worker glitches."""
    return glitch_chance(ctx, len(empty_spaces(ctx)) - 1) if rolls(ctx, worker) else Fraction(0)


def _charge_up(ctx: RuleContext, cause: str) -> None:
    load(ctx, cause)
    for power in powers(ctx, BlinkReward):
        ctx.change(power.reward, power.source)


def _leave(ctx: RuleContext, suit: Suit) -> None:
    """The Exosuit is between spaces, but still counts as out, so that its Worker is owned."""
    swap(ctx, suit, None)
    collapse(ctx, suit.space)
    ctx.state.hexes[BLINK] = (suit.placement,)


def _refuse_landing(ctx: RuleContext, suit: Suit, action: MainAction) -> Refusal | None:
    if suit.space in action.by_id:
        return Refusal(ModuleRefusal.SAME_ACTION)
    return action.refuse_arrival(ctx, ctx.abilities.actors[suit.placement.worker or ""])


def landings(ctx: RuleContext, suit: Suit) -> list[MainAction]:
    """Where an Exosuit could go, tried out on a copy of the position."""
    trial = RuleContext.looking(ctx.rules, ctx.state.clone(), ctx.seat)
    trial.driver.explaining = False
    _charge_up(trial, BLINK)
    _leave(trial, suit)
    actions = ctx.rules.main_actions.values()
    return [action for action in actions if _refuse_landing(trial, suit, action) is None]


def _refuse_suit(ctx: RuleContext, suit: Suit) -> Refusal | None:
    action = action_at(ctx, suit.space)
    open_ = [
        each.side_board for each in powers(ctx, Detour) if each.source in device_state(ctx).charged
    ]
    if action.side_board and action.side_board not in open_:
        return Refusal(ModuleRefusal.SIDE_BOARD)
    if _safe_harbour(ctx, suit).effect.always_possible:
        return None
    return None if landings(ctx, suit) else Refusal(ModuleRefusal.NOWHERE_TO_LAND)


def _safe_harbour(ctx: RuleContext, suit: Suit) -> MainAction:
    """Another Action's Hex Pool, which always has room."""
    pools = (each for each in ctx.rules.main_actions.values() if each.spaces[0].pool)
    return next(each for each in pools if suit.space not in each.by_id and not each.gate)


@dataclass(frozen=True)
class Blink(Effect):
    safe: bool = False

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if not ctx.stock[FLUX]:
            return refuse_cost(ctx, ((FLUX, 1),))
        checks = (_refuse_suit(ctx, suit) for suit in manned(ctx).values())
        return refuse_loading(ctx) or ctx.nearest(checks, Refusal(ModuleRefusal.NO_MANNED_EXOSUIT))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        suit = await ctx.ask(
            ModulePrompt.BLINK,
            manned(ctx),
            lambda suit: _refuse_suit(ctx, suit),
            about=self,
            always=True,
        )
        worker = suit.placement.worker or ""
        ctx.emit(Blinked(worker, suit.space))
        _charge_up(ctx, actor.source)
        checked = rolls(ctx, worker) and not self.safe
        put_device_state(ctx, device_state(ctx)._replace(charged=()))
        if checked:
            await check_for_glitch(ctx)
        _leave(ctx, suit)
        turn_up(ctx)
        await _land(ctx, suit, ctx.abilities.actors[worker])


async def _land(ctx: RuleContext, suit: Suit, actor: Actor) -> None:
    actions = ctx.rules.main_actions
    stranded = all(_refuse_landing(ctx, suit, action) for action in actions.values())
    if stranded:  # the Glitch took away what the only landing needed
        action = _safe_harbour(ctx, suit)
        space = action.spaces[0]
    else:
        action = await ctx.ask(
            ModulePrompt.LANDING,
            actions,
            lambda action: _refuse_landing(ctx, suit, action),
            about=suit,
        )
        space = await action.choose_space(ctx, actor, ())
    landed = Placement(ctx.seat, actor.worker, action.fate(actor), moved=True)
    del ctx.state.hexes[BLINK]
    action.occupy(ctx, space, landed)
    ctx.emit(Landed(action.id, actor.worker or "", space.id))
    if not stranded:
        await action.arrive(ctx, actor, space)
    swap(ctx, Suit(space.id, landed), Placement(ctx.seat, None, moved=True))
    bring_home(ctx, [landed])
    for power in powers(ctx, Perseverance):
        if actor.worker == OPERATOR and landed.fate is Fate.TIRED:
            await maybe(Paid(power.cost, WakeOperator(), Purpose.ACTION)).perform(
                ctx, nobody(power.source)
            )


@dataclass(frozen=True)
class WakeOperator(Effect):
    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        ctx.change(((ctx.rules.tired[OPERATOR], -1), (OPERATOR, 1)), actor.source)


class BlinkAction(Action):
    id = BLINK
    free = False

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        return Blink().refuse(ctx, nobody(BLINK))

    @override
    async def take(self, ctx: RuleContext) -> None:
        await Blink().perform(ctx, nobody(BLINK))

    @override
    def further_trips(self, ctx: RuleContext) -> int:
        return min(ctx.stock[FLUX], len(manned(ctx)) + powered_suits(ctx))
