"""How far up the ladder each Path has come. It is read from the records, and stored nowhere."""

from collections.abc import Iterable

from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.setup import Setup, leaders_with
from anachrony_tui.storage.records import Finished


class Climb:
    """Rungs are numbered from 0. A branch is practice, and wins none."""

    def __init__(self, games: Iterable[Finished]) -> None:
        modules = {module for rung in rungs() for module in rung.modules}
        self.won: dict[str, set[int]] = {path: set() for path in leaders_with(modules)}
        self.latest_path = next(iter(self.won))  # of the latest game on any rung
        for game in games:
            if not game.branched and (met := rungs_met(game.setup)):
                (own,) = game.people
                self.latest_path = game.setup.seats[own].chosen_path or self.latest_path
                self.won.setdefault(self.latest_path, set()).update(met * (own in game.winners))

    def height(self, path: str | None = None) -> int:
        """How many rungs there are up to the highest one won, with this Path or with any."""
        paths = self.won if path is None else [path]
        return max((rung + 1 for each in paths for rung in self.won.get(each, ())), default=0)

    def next_rung(self, path: str | None = None) -> int:
        return min(self.height(path), len(rungs()) - 1)


def rungs_met(setup: Setup) -> list[int]:
    if not any(seat.automa for seat in setup.seats):
        return []
    return [number for number, rung in enumerate(rungs()) if rung.is_met_by(setup)]
