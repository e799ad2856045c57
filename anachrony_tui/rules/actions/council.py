"""The World Council, and other ways to do a Capital Action away from its own spaces."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.actions.main_board import CAPITAL
from anachrony_tui.rules.core import Actor, Effect, MainAction, RuleContext
from anachrony_tui.rules.events import Copied, TookFirstPlayer
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind

_NONE_FULL: Final = Refusal(RefusalKind.NONE_FULL)


class InSeries(NamedTuple):
    """Which of several Actions in a row a question is about."""

    number: int
    total: int


@dataclass(frozen=True)
class CapitalAction(Effect):
    """Construct, Recruit or Research, with the Worker's restrictions and bonuses but no hex's."""

    only_if_full: bool = False
    group: str = CAPITAL
    series: InSeries | None = None

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (action.effect.refuse(ctx, actor) for action in self._models(ctx))
        if not ctx.driver.explaining:
            return ctx.nearest(checks, _NONE_FULL)
        return ctx.nearest(checks, _NONE_FULL, (action.id for action in self._models(ctx)))

    def _models(self, ctx: RuleContext) -> Iterator[MainAction]:
        for action in capital_actions(ctx, self.group):
            if not (self.only_if_full and action.open_spaces(ctx.state)):
                yield action

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        def check(action: MainAction) -> Refusal | None:
            if self.only_if_full and action.open_spaces(ctx.state):
                return Refusal(RefusalKind.NOT_FULL)
            return action.effect.refuse(ctx, actor)

        choices = {action.id: action for action in capital_actions(ctx, self.group)}
        action = await ctx.offer(
            Prompt.COPY, choices, check, about=self.series, optional=actor.optional
        )
        if action is not None:
            ctx.emit(Copied(action.id))
            await action.effect.perform(ctx, actor.again())


@dataclass(frozen=True)
class BecomeFirstPlayer(Effect):
    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        ctx.state.banner = ctx.seat
        ctx.emit(TookFirstPlayer())


def capital_actions(ctx: RuleContext, group: str = CAPITAL) -> Iterator[MainAction]:
    return (action for action in ctx.rules.main_actions.values() if action.group == group)
