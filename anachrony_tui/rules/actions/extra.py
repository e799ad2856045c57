"""A Worker placement made as part of a Free Action."""

from dataclasses import dataclass

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.actions.main_board import NO_WORKER
from anachrony_tui.rules.core import Action, Actor, Effect, RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind


@dataclass(frozen=True)
class ExtraAction(Effect):
    """Place a Worker on the Main board, or else on the Player board."""

    main_board: bool

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        actions = self._actions(ctx)
        refusal = ctx.nearest((each.refuse(ctx) for each in actions.values()), NO_WORKER, actions)
        if refusal and ctx.driver.explaining:  # what stops every Action comes before any one's
            if self.main_board and not powered_suits(ctx):
                return Refusal(RefusalKind.NO_EXOSUIT)
            crew = ctx.abilities.crew if self.main_board else ctx.abilities.actors
            return refusal if any(map(ctx.stock.get, crew)) else NO_WORKER
        return refusal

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
