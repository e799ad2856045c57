"""The World Council, and other ways to do a Capital Action away from its own spaces."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.actions.main_board import CAPITAL, MainAction
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

_NOTHING_TO_COPY: Final = Refusal(Why.NOTHING_TO_COPY)


@dataclass(frozen=True)
class CapitalAction(Effect):
    """Construct, Recruit or Research, with the Worker's restrictions and bonuses but no hex's."""

    only_if_full: bool = False
    group: str = CAPITAL

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (
            action.effect.refuse(turn, actor)
            for action in capital_actions(turn, self.group)
            if not (self.only_if_full and action.open_spaces(turn.state))
        )
        return turn.nearest(checks, _NOTHING_TO_COPY)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        def check(action: MainAction) -> Refusal | None:
            if self.only_if_full and action.open_spaces(turn.state):
                return Refusal(Why.NOT_FULL)
            return action.effect.refuse(turn, actor)

        choices = {action.id: action for action in capital_actions(turn, self.group)}
        action = await turn.offer(Prompt.COPY, choices, check, optional=actor.optional)
        if action is not None:
            turn.tell(Did.COPY, action.id)
            await action.effect.perform(turn, actor.again())


@dataclass(frozen=True)
class BecomeFirstPlayer(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        turn.state.banner = turn.seat
        turn.tell(Did.FIRST_PLAYER)


def capital_actions(turn: Turn, group: str = CAPITAL) -> Iterator[MainAction]:
    return (action for action in turn.rules.main_actions.values() if action.group == group)
