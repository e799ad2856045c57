"""A Worker placement made as part of a Free Action."""

from dataclasses import dataclass

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.actions.main_board import NO_WORKER
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Action, Effect
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt


@dataclass(frozen=True)
class ExtraAction(Effect):
    """Place a Worker on the Main board, or else on the Player board."""

    main_board: bool

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (action.refuse(turn) for action in self._actions(turn).values())
        return turn.nearest(checks, NO_WORKER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        action = await turn.ask(
            Prompt.EXTRA_ACTION,
            self._actions(turn),
            lambda action: action.refuse(turn),
            about=actor.source,
            always=True,
        )
        await action.take(turn)

    def _actions(self, turn: Turn) -> dict[str, Action]:
        actions = turn.rules.main_actions if self.main_board else _on_player_board(turn)
        return {id_: action for id_, action in actions.items() if not action.free}


def _on_player_board(turn: Turn) -> dict[str, Action]:
    beside = [tile.id for tile in turn.player.tiles if not tile.spots]
    abilities = turn.kit.abilities.items()
    return {id_: each for id_, each in abilities if not each.side_board and id_ not in beside}
