"""The Experiment Action, the Doomsday track, and the Impact that moves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import PARADOX, VP
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.doomsday.experiments import (
    ENHANCEMENT_PACK,
    EXPERIMENTS,
    LEVEL_1,
    LEVEL_2,
    reward,
)
from anachrony_tui.printed import Printed
from anachrony_tui.rules.actions.main_board import Gate, MainAction, Space
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.components import Component, Measure
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.paying import pay_any, refuse_all
from anachrony_tui.rules.ruleset import Ruleset, Run, Stage
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Phase

EXPERIMENT: Final = "experiment"
MOVE_PROMPT: Final = "doomsday-track"
EARTH_SAVED: Final = "earth-saved"
FACE_DOWN: Final = "?"
SAVERS: Final = ("harmony", "dominance")
_DECKS: Final = ("level-1", "level-2")
_DICE: Final = 2


class Happened(StrEnum):
    EXPERIMENT = "experiment"
    TRACK = "doomsday-track"
    TRAJECTORY = "trajectory"


class Cannot(StrEnum):
    NO_EXPERIMENT = "no-experiment"
    UNMET = "experiment-unmet"


class Doomsday(NamedTuple):
    cards: tuple[str, ...]  # under each Era; empty where it has been claimed
    save: int = 0  # the steps that each marker has moved
    seal: int = 0
    planned: str = ""  # with Planned Experiments, the Level 2 card that comes next


@dataclass(frozen=True, eq=False)
class Terms:
    track_vp: Mapping[str, tuple[int, ...]]
    save_earth: tuple[int, ...]
    seal_fate: tuple[int, ...]
    die: tuple[int, ...]
    planned: bool


def terms(turn: Turn) -> Terms:
    found: Terms = turn.rules.terms[Terms]
    return found


def saved(turn: Turn) -> bool:
    return turn.state.part(Doomsday).save == len(terms(turn).save_earth)


def sealed(turn: Turn) -> bool:
    return turn.state.part(Doomsday).seal == len(terms(turn).seal_fate)


def track_frozen(turn: Turn) -> bool:
    return turn.state.impacted or saved(turn) or sealed(turn)


def card_at(turn: Turn, era: int) -> str:
    return turn.state.part(Doomsday).cards[era - 1]


def _put_card(turn: Turn, era: int, card: str) -> None:
    part = turn.state.part(Doomsday)
    turn.state.put(part._replace(cards=(*part.cards[: era - 1], card, *part.cards[era:])))


def _level_2(turn: Turn) -> str:
    return turn.draw(_DECKS[1]) if turn.state.decks[_DECKS[1]].size else ""


def _plan_next(turn: Turn) -> None:
    turn.state.put(turn.state.part(Doomsday)._replace(planned=_level_2(turn)))


def unmet(turn: Turn, id_: str) -> tuple[tuple[str, int], ...]:
    short = ((measure.id, count - measure.count(turn)) for measure, count in EXPERIMENTS[id_].needs)
    return tuple((what, count) for what, count in short if count > 0)


class InFocus(Gate):
    def refuse(self, turn: Turn) -> Refusal | None:
        card = card_at(turn, turn.player.focus)
        if card not in EXPERIMENTS:
            return Refusal(Cannot.NO_EXPERIMENT)
        return Refusal(Cannot.UNMET, short) if (short := unmet(turn, card)) else None


@dataclass(frozen=True)
class Conduct(Effect):
    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return refuse_all(
            turn, EXPERIMENTS[card_at(turn, turn.player.focus)].prices, actor.committed
        )

    async def perform(self, turn: Turn, actor: Actor) -> None:
        era = turn.player.focus
        id_ = card_at(turn, era)
        card = EXPERIMENTS[id_]
        turn.tell(Happened.EXPERIMENT, id_)
        await pay_any(turn, card.prices, id_)
        _put_card(turn, era, turn.state.part(Doomsday).planned)
        turn.state.put(turn.state.part(Doomsday)._replace(planned=""))
        turn.player.cards += (id_,)
        turn.refit()
        await gain(turn, ((VP, reward(id_)),), id_)
        for _ in range(card.morale):
            await lose_morale(turn, id_)
        if card.paradoxes:
            await gain(turn, ((PARADOX, card.paradoxes),), id_)
        if terms(turn).planned:
            _plan_next(turn)
        await _move_marker(turn)


async def _move_marker(turn: Turn) -> None:
    if track_frozen(turn):
        return
    part, saver = turn.state.part(Doomsday), turn.player.path in SAVERS
    step = (part.save if saver else part.seal) + 1
    vp = terms(turn).track_vp[turn.player.path][step - 1]
    if await turn.offer(MOVE_PROMPT, {"save" if saver else "seal": (saver, step, vp)}):
        turn.state.put(part._replace(save=step) if saver else part._replace(seal=step))
        turn.tell(Happened.TRACK, "save" if saver else "seal", step, changes=((VP, vp),) * bool(vp))


def lean(turn: Turn) -> int:
    """The "+" symbols less the "-" ones beside the two markers."""
    part, numbers = turn.state.part(Doomsday), terms(turn)
    return (0, *numbers.save_earth)[part.save] + (0, *numbers.seal_fate)[part.seal]


def _impact_era_for(turn: Turn, total: int) -> int:
    state = turn.state
    return max(state.era, min(turn.rules.eras[-1], state.impact_era + (total > 0) - (total < 0)))


def impact_odds(turn: Turn) -> dict[int, Fraction]:
    """The chance that this Era's roll moves the Impact by -1, 0 and 1 Eras."""
    rolls = list(product(terms(turn).die, repeat=_DICE))
    moves = Counter(
        _impact_era_for(turn, sum(r) + lean(turn)) - turn.state.impact_era for r in rolls
    )
    return {move: Fraction(moves[move], len(rolls)) for move in (-1, 0, 1)}


async def _check_impact(table: Turn, usual: Run) -> None:
    state = table.state
    if state.impacted or saved(table):
        return
    before = state.impact_era
    if sealed(table):
        state.impact_era = state.era
    else:
        dice = [table.roll("trajectory", terms(table).die) for _ in range(_DICE)]
        state.impact_era = _impact_era_for(table, sum(dice) + lean(table))
        table.announce(Happened.TRAJECTORY, *dice, lean(table), before, state.impact_era)
    await usual(table)


async def _deal(table: Turn) -> None:
    _put_card(table, 1, table.draw(_DECKS[0]))
    if terms(table).planned:
        _plan_next(table)


async def _prepare(table: Turn) -> None:
    for era in table.rules.eras:
        if era == table.state.era + 1 and card_at(table, era) == FACE_DOWN:
            _put_card(table, era, table.draw(_DECKS[0]))
        elif not card_at(table, era) and not terms(table).planned:
            _put_card(table, era, _level_2(table))


def install(rules: Ruleset, printed: Printed, *, planned: bool, enhanced: bool) -> None:
    track, trajectory = printed.doomsday.track, printed.doomsday.trajectory
    rules.terms[Terms] = Terms(
        {path: tuple(getattr(track, path)) for path in rules.paths},
        tuple(trajectory.save_earth),
        tuple(trajectory.seal_fate),
        tuple(trajectory.die),
        planned,
    )
    level_2 = (*LEVEL_2, *(ENHANCEMENT_PACK if enhanced else ()))
    rules.decks |= {_DECKS[0]: tuple(LEVEL_1), _DECKS[1]: level_2}
    rules.add(*(Component(id_, Kind.CARD) for id_ in (*LEVEL_1, *level_2)))
    rules.main_actions[EXPERIMENT] = MainAction(
        EXPERIMENT,
        Conduct(),
        (Space(EXPERIMENT, pool=True),),
        side_board="doomsday",
        gate=InFocus(),
    )
    rules.basis["doomsday"] = trajectory.basis
    rules.impact_era = 5
    rules.parts.append(
        Part(
            key="doomsday",
            start=Doomsday((FACE_DOWN,) * len(rules.eras)),
            secret={},
            version_1=Version1("Doomsday", dict.fromkeys(("cards", "save", "seal", "planned"))),
        )
    )
    rules.endgame["most-experiments"] = Measure(
        EXPERIMENT, lambda turn: sum(card in EXPERIMENTS for card in turn.player.cards)
    )
    rules.endings.append(lambda turn: EARTH_SAVED if saved(turn) else "")
    rules.insert_stages(Stage("experiments-deal", Phase.SET_UP, _deal, asks=False), before="equip")
    refill = Stage("experiments", Phase.PREPARATION, _prepare, asks=False)
    rules.insert_stages(refill, before=rules.stage_following("prepare"))
    rules.wrap_stage("impact", _check_impact)
