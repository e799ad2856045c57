"""A game as plain data, and back."""

from collections import Counter
from functools import cache, lru_cache
from itertools import takewhile
from operator import eq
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
from anachrony_tui.rules.vocabulary import Did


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
        cut = self._checkpoint_event(game.log)
        takebacks = [event for event in self.log[cut:] if event.kind == Did.TAKEN_BACK]
        game.origin = game.origin._replace(earlier_events=(*self.log[:cut], *takebacks))
        return game

    def _checkpoint_event(self, again: list[Event]) -> int:
        """How much of the log came before the checkpoint, given the events played `again` since.

        Up to there it sums to the checkpoint's stocks, and from there it begins as `again` does.
        """
        missing: Counter[tuple[int | None, str]] = Counter()
        for seat, player in enumerate(self.checkpoint.players):
            missing.update({(seat, good): n for good, n in player.stock.items()})
        for seat, player in enumerate(self.start.players):
            missing.subtract({(seat, good): n for good, n in player.stock.items()})
        cuts = [] if any(missing.values()) else [self.start_event]
        for cut, event in enumerate(self.log[self.start_event :], self.start_event + 1):
            for good, count in event.changes:
                missing[event.seat, good] -= count
            if not any(missing.values()):
                cuts.append(cut)

        def alike(cut: int) -> int:
            later = (event for event in self.log[cut:] if event.kind != Did.TAKEN_BACK)
            return sum(takewhile(bool, map(eq, later, again)))

        return max(reversed(cuts), key=alike, default=len(self.log))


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
