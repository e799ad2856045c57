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
from anachrony_tui.rules.morale import gain_morale
from anachrony_tui.rules.paradox import gain_paradoxes
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

EXOSUITS: Final = 6
COPIES_OF_A_BREAKTHROUGH: Final = 3
_SPECIAL: Final = frozenset({CUBE, BREAKTHROUGH, EXOSUIT, MORALE, PARADOX})


async def gain(turn: Turn, reward: Goods, cause: str = "") -> None:
    if len(reward) == 1 and reward[0][0] not in _SPECIAL:
        turn.change(reward, cause)
        return
    turn.change(tuple([item for item in reward if item[0] not in _SPECIAL]), cause)
    for good, count in reward:
        if good == CUBE:
            turn.change(await turn.ask(Prompt.GAIN, _cubes(count), about=cause), cause)
        elif good == PARADOX:
            await gain_paradoxes(turn, count, cause)
        elif good in _SPECIAL:
            for _ in range(count):
                await _gain_one(turn, good, cause)


def powered_suits(turn: Turn) -> int:
    return sum([turn.stock[suit] for suit in turn.rules.suits])


def idle_exosuits(turn: Turn, suit: Good = EXOSUIT) -> int:
    suits, pilot = turn.rules.suits, turn.rules.pilots.get(suit)
    out = [each for hex_ in turn.state.hexes.values() for each in hex_ if each.seat == turn.seat]
    sent = sum([(each.pilot if each.pilot in suits else EXOSUIT) == suit for each in out])
    return (pilot.owned(turn) if pilot and pilot.owned else EXOSUITS) - turn.stock[suit] - sent


def can_power(turn: Turn) -> list[Good]:
    """The kinds of suit that an effect could power now: it takes an idle one and an empty slot."""
    room = powered_suits(turn) < EXOSUITS
    return [suit for suit in turn.rules.suits if room and idle_exosuits(turn, suit)]


def breakthroughs_left(turn: Turn, tile: Good) -> int:
    left = COPIES_OF_A_BREAKTHROUGH
    for player in turn.state.players:
        left -= player.stock[tile]
    for count in turn.rules.set_aside:
        left -= count(turn.state, tile)
    return left


async def _gain_one(turn: Turn, good: Good, cause: str) -> None:
    if good == MORALE:
        await gain_morale(turn, cause)
    elif good == EXOSUIT:
        if kinds := can_power(turn):
            choices: dict[str, Goods] = {f"1{suit}": ((suit, 1),) for suit in kinds}
            turn.change(await turn.ask(Prompt.GAIN, choices, about=cause), cause)
        else:
            turn.tell(Did.LAPSE, Why.NO_IDLE_EXOSUIT, cause=cause)
    elif supply := [tile for tile in BREAKTHROUGHS for _ in range(breakthroughs_left(turn, tile))]:
        turn.change(((turn.roll(BREAKTHROUGH, supply), 1),), cause)
    else:
        turn.tell(Did.LAPSE, Why.OUT_OF_STOCK, cause=cause)


@cache
def _cubes(count: int) -> dict[str, Goods]:
    mixes = map(tally, combinations_with_replacement(CUBES, count))
    return Choices({code(mix): mix for mix in mixes})
