"""Blinking: an Exosuit that is already out moves to another Action and does that too."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import FLUX, OPERATOR, Goods
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.modules.fractures.glitches import check_for_glitch, glitch_chance
from anachrony_tui.modules.fractures.state import Ask, Cannot, Happened, powers, put_rig, rig
from anachrony_tui.modules.fractures.track import empty_spaces, load, refuse_loading
from anachrony_tui.rules.actions.main_board import MainAction, action_at, collapse, turn_up
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.effects import Paid, maybe
from anachrony_tui.rules.hooks import Action, Effect, Power
from anachrony_tui.rules.paying import refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Purpose
from anachrony_tui.rules.workers import bring_home

BLINK: Final = "blink"


class Suit(NamedTuple):
    """One of the player's Exosuits that is out, and its space."""

    space: str
    placement: Placement


@dataclass
class BlinkReward(Power):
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
    async def perform(self, turn: Turn, actor: Actor) -> None:
        put_rig(turn, rig(turn)._replace(charged=(*rig(turn).charged, actor.source)))


def suits(turn: Turn) -> list[Suit]:
    hexes = turn.state.hexes.items()
    return [Suit(space, each) for space, there in hexes for each in there if each.seat == turn.seat]


def swap(turn: Turn, suit: Suit, new: Placement | None) -> None:
    there = list(turn.state.hexes.pop(suit.space))
    there.remove(suit.placement)
    if there := [*there, new] if new else there:
        turn.state.hexes[suit.space] = tuple(there)


def manned(turn: Turn) -> dict[str, Suit]:
    able = (suit for suit in suits(turn) if suit.placement.worker and not suit.placement.moved)
    return {f"{suit.space}+{suit.placement.worker}": suit for suit in able}


def rolls(turn: Turn, worker: str | None) -> bool:
    absorbed = any(power.source in rig(turn).charged for power in powers(turn, Absorber))
    return worker != OPERATOR and not absorbed


def blink_risk(turn: Turn, worker: str | None = None) -> Fraction:
    """The chance that the next Blink with this Worker glitches."""
    return glitch_chance(turn, len(empty_spaces(turn)) - 1) if rolls(turn, worker) else Fraction(0)


def _charge_up(turn: Turn, cause: str) -> None:
    load(turn, cause)
    for power in powers(turn, BlinkReward):
        turn.change(power.reward, power.source)


def _leave(turn: Turn, suit: Suit) -> None:
    """The Exosuit is between spaces, but still counts as out, so that its Worker is owned."""
    swap(turn, suit, None)
    collapse(turn, suit.space)
    turn.state.hexes[BLINK] = (suit.placement,)


def _refuse_landing(turn: Turn, suit: Suit, action: MainAction) -> Refusal | None:
    if suit.space in action.by_id:
        return Refusal(Cannot.SAME_ACTION)
    return action.refuse_arrival(turn, turn.kit.actors[suit.placement.worker or ""])


def landings(turn: Turn, suit: Suit) -> list[MainAction]:
    """Where an Exosuit could go, tried out on a copy of the position."""
    trial = Turn.looking(turn.rules, turn.state.clone(), turn.seat)
    trial.driver.explaining = False
    _charge_up(trial, BLINK)
    _leave(trial, suit)
    actions = turn.rules.main_actions.values()
    return [action for action in actions if _refuse_landing(trial, suit, action) is None]


def _refuse_suit(turn: Turn, suit: Suit) -> Refusal | None:
    action = action_at(turn, suit.space)
    open_ = [each.side_board for each in powers(turn, Detour) if each.source in rig(turn).charged]
    if action.side_board and action.side_board not in open_:
        return Refusal(Cannot.SIDE_BOARD)
    if _safe_harbour(turn, suit).effect.always_possible:
        return None
    return None if landings(turn, suit) else Refusal(Cannot.NOWHERE_TO_LAND)


def _safe_harbour(turn: Turn, suit: Suit) -> MainAction:
    """Another Action's Hex Pool, which always has room."""
    pools = (each for each in turn.rules.main_actions.values() if each.spaces[0].pool)
    return next(each for each in pools if suit.space not in each.by_id and not each.gate)


@dataclass(frozen=True)
class Blink(Effect):
    safe: bool = False

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if not turn.stock[FLUX]:
            return refuse_cost(turn, ((FLUX, 1),))
        checks = (_refuse_suit(turn, suit) for suit in manned(turn).values())
        return refuse_loading(turn) or turn.nearest(checks, Refusal(Cannot.NO_MANNED_EXOSUIT))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        suit = await turn.ask(
            Ask.BLINK, manned(turn), lambda suit: _refuse_suit(turn, suit), about=self, always=True
        )
        worker = suit.placement.worker or ""
        turn.tell(Happened.BLINK, worker, suit.space)
        _charge_up(turn, actor.source)
        checked = rolls(turn, worker) and not self.safe
        put_rig(turn, rig(turn)._replace(charged=()))
        if checked:
            await check_for_glitch(turn)
        _leave(turn, suit)
        turn_up(turn)
        await _land(turn, suit, turn.kit.actors[worker])


async def _land(turn: Turn, suit: Suit, actor: Actor) -> None:
    actions = turn.rules.main_actions
    stranded = all(_refuse_landing(turn, suit, action) for action in actions.values())
    if stranded:  # the Glitch took away what the only landing needed
        action = _safe_harbour(turn, suit)
        space = action.spaces[0]
    else:
        action = await turn.ask(
            Ask.LANDING, actions, lambda action: _refuse_landing(turn, suit, action), about=suit
        )
        space = await action.choose_space(turn, actor, ())
    landed = Placement(turn.seat, actor.worker, action.fate(actor), moved=True)
    del turn.state.hexes[BLINK]
    action.occupy(turn, space, landed)
    turn.tell(Happened.LAND, action.id, actor.worker or "", space.id)
    if not stranded:
        await action.arrive(turn, actor, space)
    swap(turn, Suit(space.id, landed), Placement(turn.seat, None, moved=True))
    bring_home(turn, [landed])
    for power in powers(turn, Perseverance):
        if actor.worker == OPERATOR and landed.fate is Fate.TIRED:
            await maybe(Paid(power.cost, WakeOperator(), Purpose.ACTION)).perform(
                turn, nobody(power.source)
            )


@dataclass(frozen=True)
class WakeOperator(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        turn.change(((turn.rules.tired[OPERATOR], -1), (OPERATOR, 1)), actor.source)


class BlinkAction(Action):
    id = BLINK
    free = False

    def refuse(self, turn: Turn) -> Refusal | None:
        return Blink().refuse(turn, nobody(BLINK))

    async def take(self, turn: Turn) -> None:
        await Blink().perform(turn, nobody(BLINK))
