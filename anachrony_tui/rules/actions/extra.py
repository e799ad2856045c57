"""A Worker placement made as part of a Free Action."""

from dataclasses import dataclass

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.actions.main_board import NO_WORKER
from anachrony_tui.rules.core import Action, Actor, Effect, RuleContext
from anachrony_tui.rules.vocabulary import Prompt


@dataclass(frozen=True)
class ExtraAction(Effect):
    """Place a Worker on the Main board, or else on the Player board."""

    main_board: bool

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (action.refuse(ctx) for action in self._actions(ctx).values())
        return ctx.nearest(checks, NO_WORKER)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        action = await ctx.ask(
            Prompt.EXTRA_ACTION,
            self._actions(ctx),
            lambda action: action.refuse(ctx),
            about=actor.source,
            always=True,
        )
        await action.take(ctx)

    def _actions(self, ctx: RuleContext) -> dict[str, Action]:
        actions = ctx.rules.main_actions if self.main_board else _on_player_board(ctx)
        return {id_: action for id_, action in actions.items() if not action.free}


def _on_player_board(ctx: RuleContext) -> dict[str, Action]:
    beside = [tile.id for tile in ctx.player.tiles if not tile.spots]
    abilities = ctx.abilities.own_actions.items()
    return {id_: each for id_, each in abilities if not each.side_board and id_ not in beside}
