"""A game as plain data, and back."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import Any, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.events import Event
from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.encoding import decoded, encoded
from anachrony_tui.game.errors import IllegalMove
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Origin
from anachrony_tui.game.setup import StoredSetup
from anachrony_tui.game.version_1 import upgraded
from anachrony_tui.model.state import State
from anachrony_tui.printed import Printed, overridden, without_absent
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.events import TakenBack
from anachrony_tui.rules.scoring import scores

Encoder: TypeAlias = Callable[[Ruleset, State], dict[str, Any]]


class Record(BaseModel):
    """A game as a save holds it: its start, its moves and outcomes, and its last checkpoint."""

    model_config = ConfigDict(extra="forbid")

    version: int = Field(2, exclude=True)  # of the file that it was read from
    setup: StoredSetup
    printed: dict[str, Any]
    start: dict[str, Any]
    start_move: int  # how many of `moves`, and of `log`, came before `start`
    start_event: int
    moves: list[str]
    chance: dict[str, str]
    takebacks: tuple[tuple[int, int], ...]
    checkpoint: dict[str, Any]
    checkpoint_move: int
    log: list[Event]
    branched: bool = False
    scores: list[int] = []  # as all may see them, for a list of saves

    @classmethod
    def of(cls, game: Game, encoded: Encoder = encoded) -> "Record":
        earlier = len(game.origin.earlier_moves)
        return cls.model_construct(
            setup=game.setup,
            printed=_tables(game.printed),
            start=encoded(game.rules, game.origin.state),
            start_move=earlier,
            start_event=len(game.origin.earlier_events),
            moves=game.moves,
            chance=game.outcomes(),
            takebacks=game.takebacks,
            checkpoint=encoded(game.rules, game.checkpoint.state),
            checkpoint_move=earlier + game.checkpoint.moves,
            log=game.log,
            branched=game.branched,
            scores=[each.total for each in scores(game.rules, game.state, secrets=game.over)],
        )

    def game(self) -> Game:
        """Replay the moves. If a rule has changed under them, go on from the checkpoint."""
        printed = overridden(without_absent(self.printed)[0])
        rules = assemble(self.setup, printed)
        start, checkpoint = (
            decoded(rules, upgraded(rules, data) if self.version == 1 else data)
            for data in (self.start, self.checkpoint)
        )
        earlier = tuple(self.moves[: self.start_move]), tuple(self.log[: self.start_event])
        game = Game.resume(self.setup, printed, Origin(start, *earlier), self.chance)
        replayed = _replay(game, self.moves[self.start_move :])
        if replayed and _bare(game.checkpoint.state) == _bare(checkpoint):
            game.takebacks = self.takebacks
        else:
            game = self._from_checkpoint(printed, start, checkpoint)
        game.branched = self.branched
        return game

    def _from_checkpoint(self, printed: Printed, start: State, checkpoint: State) -> Game:
        origin = Origin(checkpoint, tuple(self.moves[: self.checkpoint_move]))
        game = Game.resume(self.setup, printed, origin, self.chance)
        _replay(game, self.moves[self.checkpoint_move :])
        cut = self._checkpoint_event(game.log, start, checkpoint)
        takebacks = [event for event in self.log[cut:] if event.kind == TakenBack.kind]
        game.origin = game.origin._replace(earlier_events=(*self.log[:cut], *takebacks))
        return game

    def _checkpoint_event(self, again: list[Event], start: State, checkpoint: State) -> int:
        """How much of the log came before the checkpoint, given the events played `again` since.

        Up to there it sums to the checkpoint's stocks, and from there it begins as `again` does.
        """
        missing: Counter[tuple[int | None, str]] = Counter()
        for seat, player in enumerate(checkpoint.players):
            missing.update({(seat, good): n for good, n in player.stock.items()})
        for seat, player in enumerate(start.players):
            missing.subtract({(seat, good): n for good, n in player.stock.items()})
        cuts = [] if any(missing.values()) else [self.start_event]
        for cut, event in enumerate(self.log[self.start_event :], self.start_event + 1):
            for good, count in event.changes:
                missing[event.seat, good] -= count
            if not any(missing.values()):
                cuts.append(cut)

        def alike(cut: int) -> int:
            later = (event for event in self.log[cut:] if event.kind != TakenBack.kind)
            return sum(takewhile(bool, map(eq, later, again)))

        return max(reversed(cuts), key=alike, default=len(self.log))


@lru_cache(maxsize=2)
def _tables(printed: Printed) -> dict[str, Any]:
    return printed.model_dump(exclude_none=True)


def _bare(state: State) -> State:
    """Without who has seen which card, since version 1 did not record all of that."""
    bare = state.clone()
    bare.map_cards(Deck, lambda deck: deck._replace(secrets=()))
    return bare


def _replay(game: Game, moves: list[str]) -> bool:
    """Play as many of the moves as are legal, and say whether that was all."""
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return False
    return True
