"""A game as plain data, and back."""

from functools import cache, lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter

from anachrony_tui.engine.events import Event
from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.errors import IllegalMove
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Origin
from anachrony_tui.game.setup import Setup
from anachrony_tui.model.state import State
from anachrony_tui.printed import Printed, overridden


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    setup: Setup
    printed: dict[str, Any]
    start: State
    start_move: int  # how many of `moves`, and of `log`, came before `start`
    start_event: int
    moves: list[str]
    chance: dict[str, str]
    takebacks: tuple[tuple[int, int], ...]
    checkpoint: State
    checkpoint_move: int
    log: list[Event]

    @classmethod
    def of(cls, game: Game) -> "Record":
        earlier = len(game.origin.earlier_moves)
        return cls.model_construct(
            setup=game.setup,
            printed=_tables(game.printed),
            start=game.origin.state,
            start_move=earlier,
            start_event=len(game.origin.earlier_events),
            moves=game.moves,
            chance=game.outcomes(),
            takebacks=game.takebacks,
            checkpoint=game.checkpoint.state,
            checkpoint_move=earlier + game.checkpoint.moves,
            log=game.log,
        )

    def game(self) -> Game:
        """Replay the moves. If a rule has changed under them, go on from the checkpoint."""
        printed = overridden(self.printed)
        for part in assemble(self.setup, printed).parts:
            adapter = _adapter(type(part))
            for state in (self.start, self.checkpoint):
                state.put(adapter.validate_python(state.parts[type(part).__name__]))
        earlier = tuple(self.moves[: self.start_move]), tuple(self.log[: self.start_event])
        game = Game.resume(self.setup, printed, Origin(self.start, *earlier), self.chance)
        if (
            _replay(game, self.moves[self.start_move :])
            and game.checkpoint.state == self.checkpoint
        ):
            game.takebacks = self.takebacks
            return game
        return self._from_checkpoint(printed)

    def _from_checkpoint(self, printed: Printed) -> Game:
        origin = Origin(self.checkpoint, tuple(self.moves[: self.checkpoint_move]))
        game = Game.resume(self.setup, printed, origin, self.chance)
        _replay(game, self.moves[self.checkpoint_move :])
        again = game.log
        kept = len(self.log) - len(again) if self.log[-len(again) :] == again else len(self.log)
        game.origin = game.origin._replace(earlier_events=tuple(self.log[:kept]))
        return game


@lru_cache(maxsize=2)
def _tables(printed: Printed) -> dict[str, Any]:
    return printed.model_dump(exclude_none=True)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _replay(game: Game, moves: list[str]) -> bool:
    """Play as many of the moves as are legal, and say whether that was all."""
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return False
    return True
