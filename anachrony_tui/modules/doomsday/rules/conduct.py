"""The Experiment Action, and the cards under the Timeline that it claims."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import PARADOX, VP
from anachrony_tui.modules.doomsday.rules.events import (
    CompletedExperiment,
)
from anachrony_tui.modules.doomsday.rules.experiments import (
    EXPERIMENTS,
    reward,
)
from anachrony_tui.modules.doomsday.rules.state import FACE_DOWN, Doomsday, config
from anachrony_tui.modules.doomsday.rules.track import move_marker
from anachrony_tui.rules.core import (
    Actor,
    Effect,
    Gate,
    Power,
    RuleContext,
)
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.paying import pay_any, refuse_all

EXPERIMENT: Final = "experiment"
DECKS: Final = ("level-1", "level-2")


class ModuleRefusal(StrEnum):
    NO_EXPERIMENT = "no-experiment"
    UNMET = "experiment-unmet"


def card_at(ctx: RuleContext, era: int) -> str:
    return ctx.state.part(Doomsday).cards[era - 1]


def _put_card(ctx: RuleContext, era: int, card: str) -> None:
    part = ctx.state.part(Doomsday)
    ctx.state.put(part._replace(cards=(*part.cards[: era - 1], card, *part.cards[era:])))


def _level_2(ctx: RuleContext) -> str:
    return ctx.draw(DECKS[1]) if ctx.state.decks[DECKS[1]].size else ""


def plan_next(ctx: RuleContext) -> None:
    if config(ctx).planned:
        ctx.state.put(ctx.state.part(Doomsday)._replace(planned=_level_2(ctx)))


class Claimant(Power):
    """A power that is told of each Experiment that its owner claims."""

    def after_claim(self, ctx: RuleContext, era: int) -> None: ...


def claim(ctx: RuleContext, era: int) -> None:
    """Take an Era's Experiment. The planned one, if there is one, takes its place."""
    ctx.own(cards=(*ctx.player.cards, card_at(ctx, era)))
    _put_card(ctx, era, ctx.state.part(Doomsday).planned)
    ctx.state.put(ctx.state.part(Doomsday)._replace(planned=""))
    for power in ctx.abilities.powers:
        if isinstance(power, Claimant):
            power.after_claim(ctx, era)


def unmet(ctx: RuleContext, id_: str) -> tuple[tuple[str, int], ...]:
    short = ((measure.id, count - measure.count(ctx)) for measure, count in EXPERIMENTS[id_].needs)
    return tuple((what, count) for what, count in short if count > 0)


class InFocus(Gate):
    """The Era in Focus must have an Experiment whose conditions are met."""

    @override
    def refuse(self, ctx: RuleContext) -> Refusal | None:
        card = card_at(ctx, ctx.player.focus)
        if card not in EXPERIMENTS:
            return Refusal(ModuleRefusal.NO_EXPERIMENT)
        return Refusal(ModuleRefusal.UNMET, short) if (short := unmet(ctx, card)) else None


@dataclass(frozen=True)
class Conduct(Effect):
    """Pay for the Experiment in Focus and claim it, then perhaps move a marker."""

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
        claim(ctx, era)
        await gain(ctx, ((VP, reward(id_)),), id_)
        for _ in range(card.morale):
            await lose_morale(ctx, id_)
        if card.paradoxes:
            await gain(ctx, ((PARADOX, card.paradoxes),), id_)
        plan_next(ctx)
        await move_marker(ctx)


def deal_experiments(table: RuleContext) -> None:
    _put_card(table, 1, table.draw(DECKS[0]))
    plan_next(table)


def refill_experiments(table: RuleContext) -> None:
    for era in table.rules.eras:
        if era == table.state.era + 1 and card_at(table, era) == FACE_DOWN:
            _put_card(table, era, table.draw(DECKS[0]))
        elif not card_at(table, era) and not config(table).planned:
            _put_card(table, era, _level_2(table))
