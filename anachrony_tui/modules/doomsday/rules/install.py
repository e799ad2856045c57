"""The Experiment Action, the Doomsday track, and the Impact that moves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import PARADOX, VP
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.doomsday.rules.events import (
    CompletedExperiment,
    MovedTrack,
    RolledTrajectory,
)
from anachrony_tui.modules.doomsday.rules.experiments import (
    ENHANCEMENT_PACK,
    EXPERIMENTS,
    LEVEL_1,
    LEVEL_2,
    reward,
)
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.builder import RulesBuilder, Usual
from anachrony_tui.rules.core import (
    Actor,
    Component,
    Effect,
    Gate,
    Measure,
    RuleContext,
    Space,
    Stage,
)
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.paying import pay_any, refuse_all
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


class ModuleRefusal(StrEnum):
    NO_EXPERIMENT = "no-experiment"
    UNMET = "experiment-unmet"


class Doomsday(NamedTuple):
    cards: tuple[str, ...]  # under each Era; empty where it has been claimed
    save: int = 0  # the steps that each marker has moved
    seal: int = 0
    planned: str = ""  # with Planned Experiments, the Level 2 card that comes next


@dataclass(frozen=True, eq=False)
class Config:
    track_vp: Mapping[str, tuple[int, ...]]
    save_earth: tuple[int, ...]
    seal_fate: tuple[int, ...]
    die: tuple[int, ...]
    planned: bool = False


def config(ctx: RuleContext) -> Config:
    return ctx.rules.config(Config)


def saved(ctx: RuleContext) -> bool:
    return ctx.state.part(Doomsday).save == len(config(ctx).save_earth)


def sealed(ctx: RuleContext) -> bool:
    return ctx.state.part(Doomsday).seal == len(config(ctx).seal_fate)


def track_frozen(ctx: RuleContext) -> bool:
    return ctx.state.impacted or saved(ctx) or sealed(ctx)


def card_at(ctx: RuleContext, era: int) -> str:
    return ctx.state.part(Doomsday).cards[era - 1]


def _put_card(ctx: RuleContext, era: int, card: str) -> None:
    part = ctx.state.part(Doomsday)
    ctx.state.put(part._replace(cards=(*part.cards[: era - 1], card, *part.cards[era:])))


def _level_2(ctx: RuleContext) -> str:
    return ctx.draw(_DECKS[1]) if ctx.state.decks[_DECKS[1]].size else ""


def _plan_next(ctx: RuleContext) -> None:
    ctx.state.put(ctx.state.part(Doomsday)._replace(planned=_level_2(ctx)))


def unmet(ctx: RuleContext, id_: str) -> tuple[tuple[str, int], ...]:
    short = ((measure.id, count - measure.count(ctx)) for measure, count in EXPERIMENTS[id_].needs)
    return tuple((what, count) for what, count in short if count > 0)


class InFocus(Gate):
    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        card = card_at(ctx, ctx.player.focus)
        if card not in EXPERIMENTS:
            return Refusal(ModuleRefusal.NO_EXPERIMENT)
        return Refusal(ModuleRefusal.UNMET, short) if (short := unmet(ctx, card)) else None


@dataclass(frozen=True)
class Conduct(Effect):
    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return refuse_all(ctx, EXPERIMENTS[card_at(ctx, ctx.player.focus)].prices, actor.committed)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        era = ctx.player.focus
        id_ = card_at(ctx, era)
        card = EXPERIMENTS[id_]
        ctx.emit(CompletedExperiment(id_))
        await pay_any(ctx, card.prices, id_)
        _put_card(ctx, era, ctx.state.part(Doomsday).planned)
        ctx.state.put(ctx.state.part(Doomsday)._replace(planned=""))
        ctx.own(cards=(*ctx.player.cards, id_))
        await gain(ctx, ((VP, reward(id_)),), id_)
        for _ in range(card.morale):
            await lose_morale(ctx, id_)
        if card.paradoxes:
            await gain(ctx, ((PARADOX, card.paradoxes),), id_)
        if config(ctx).planned:
            _plan_next(ctx)
        await _move_marker(ctx)


async def _move_marker(ctx: RuleContext) -> None:
    if track_frozen(ctx):
        return
    part, saver = ctx.state.part(Doomsday), ctx.player.path in SAVERS
    step = (part.save if saver else part.seal) + 1
    vp = config(ctx).track_vp[ctx.player.path][step - 1]
    if await ctx.offer(MOVE_PROMPT, {"save" if saver else "seal": (saver, step, vp)}):
        ctx.state.put(part._replace(save=step) if saver else part._replace(seal=step))
        ctx.emit(MovedTrack("save" if saver else "seal", step), changes=((VP, vp),) * bool(vp))


def lean(ctx: RuleContext) -> int:
    """The "+" symbols less the "-" ones beside the two markers."""
    part, numbers = ctx.state.part(Doomsday), config(ctx)
    return (0, *numbers.save_earth)[part.save] + (0, *numbers.seal_fate)[part.seal]


def _impact_era_for(ctx: RuleContext, total: int) -> int:
    state = ctx.state
    return max(state.era, min(ctx.rules.eras[-1], state.impact_era + (total > 0) - (total < 0)))


def impact_odds(ctx: RuleContext) -> dict[int, Fraction]:
    """The chance that this Era's roll moves the Impact by -1, 0 and 1 Eras."""
    rolls = list(product(config(ctx).die, repeat=_DICE))
    moves = Counter(_impact_era_for(ctx, sum(r) + lean(ctx)) - ctx.state.impact_era for r in rolls)
    return {move: Fraction(moves[move], len(rolls)) for move in (-1, 0, 1)}


async def _check_impact(table: RuleContext, usual: Usual) -> None:
    state = table.state
    if state.impacted or saved(table):
        return
    before = state.impact_era
    if sealed(table):
        state.impact_era = state.era
    else:
        first, second = (table.roll("trajectory", config(table).die) for _ in range(_DICE))
        state.impact_era = _impact_era_for(table, first + second + lean(table))
        table.announce(RolledTrajectory(first, second, lean(table), before, state.impact_era))
    await usual(table)


def _deal(table: RuleContext) -> None:
    _put_card(table, 1, table.draw(_DECKS[0]))
    if config(table).planned:
        _plan_next(table)


def _prepare(table: RuleContext) -> None:
    for era in table.rules.eras:
        if era == table.state.era + 1 and card_at(table, era) == FACE_DOWN:
            _put_card(table, era, table.draw(_DECKS[0]))
        elif not card_at(table, era) and not config(table).planned:
            _put_card(table, era, _level_2(table))


def plan_experiments(rules: RulesBuilder, options: GameOptions) -> None:
    rules.configure(replace(rules.configs[Config], planned=True))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed
    enhanced = "first-edition" not in options.modules
    track, trajectory = printed.doomsday.track, printed.doomsday.trajectory
    rules.configure(
        Config(
            {path: tuple(getattr(track, path)) for path in rules.paths},
            tuple(trajectory.save_earth),
            tuple(trajectory.seal_fate),
            tuple(trajectory.die),
        )
    )
    level_2 = (*LEVEL_2, *(ENHANCEMENT_PACK if enhanced else ()))
    rules.decks |= {_DECKS[0]: tuple(LEVEL_1), _DECKS[1]: level_2}
    rules.add(*(Component(id_, Kind.CARD) for id_ in (*LEVEL_1, *level_2)))
    rules.main_actions[EXPERIMENT] = ExosuitAction(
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
        EXPERIMENT, lambda ctx: sum(card in EXPERIMENTS for card in ctx.player.cards)
    )
    rules.endings.append(lambda ctx: EARTH_SAVED if saved(ctx) else "")
    rules.insert_stages(Stage("experiments-deal", Phase.SET_UP, _deal), before="equip")
    refill = Stage("experiments", Phase.PREPARATION, _prepare)
    rules.insert_stages(refill, before=rules.stage_following("prepare"))
    rules.wrap_stage("impact", _check_impact)
