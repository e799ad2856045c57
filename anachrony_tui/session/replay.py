"""Steps through a game, which it never changes."""

from anachrony_tui.ai.review import turn_starts
from anachrony_tui.engine.decision import Option
from anachrony_tui.game.game import Game
from anachrony_tui.session.session import Session


class Replay(Session):
    """`game` is the position being shown. An unfinished game keeps its secrets."""

    def __init__(self, whole: Game) -> None:
        super().__init__(whole, people=range(len(whole.setup.seats)))
        self.whole, self.onlooker = whole, not whole.over
        eras = [move.checkpoint.state.era for move in whole.history]
        self._stops = {
            "move": list(range(len(eras))),
            "turn": turn_starts(whole),
            "era": [eras.index(era) for era in dict.fromkeys(eras)],
            "game": [0],
        }
        self._go_to(0)

    @property
    def next_answer(self) -> Option | None:
        """What was played here, unless that is still a secret."""
        coming = self.whole.history[self.at : self.at + 1]
        if not coming or (self.onlooker and coming[0].decision.secret):
            return None
        return coming[0].option

    def step(self, way: int, unit: str) -> bool:
        """Go on (1) or back (-1) by a move, turn, era or game, if that is possible."""
        stops = [*self._stops[unit], len(self.whole.history)]
        ahead = [stop for stop in stops[::way] if (stop - self.at) * way > 0]
        if ahead:
            self._go_to(ahead[0])
        return bool(ahead)

    def branch(self) -> Game:
        """A game to play on from here."""
        return self.whole.branch(self.at)

    def _go_to(self, count: int) -> None:
        self.at, self.game = count, self.whole.after(count)
        self.label = f"move {count}/{len(self.whole.history)}"
