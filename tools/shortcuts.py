"""Searches every line of play in each puzzle for one that meets the goal but misses the point.

python -m tools.shortcuts [ID...]
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import fields
from fnmatch import fnmatchcase
from operator import attrgetter

from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.positions.position import QUIET
from anachrony_tui.game.trial import Trial
from anachrony_tui.learn.practice import LEARNER
from anachrony_tui.learn.puzzles import Puzzle, puzzles
from anachrony_tui.model.state import Player, State
from anachrony_tui.rules.core import RuleContext
from tools.puzzle_bounds import Outlook

_OF_THE_TABLE = attrgetter(*(f.name for f in fields(State) if f.name not in ("players", "hexes")))
_OF_A_PLAYER = attrgetter(*(f.name for f in fields(Player)))


class Search:
    """Rolls are the puzzle's own, as they are for a player. Rivals make their quiet moves."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._game = puzzle.position.game()
        self._known = self._game.outcomes()
        self.seen: set[int] = set()

    def shortcut(self) -> list[str] | None:
        """The Actions of one, if there is any."""
        return self._from(self._game.checkpoint.state, (0,) * len(self.puzzle.point))

    def _from(self, state: State, made: tuple[int, ...]) -> list[str] | None:
        key = hash((made, _position(state)))
        if key in self.seen:
            return None
        self.seen.add(key)
        puzzle = self.puzzle
        # Looking is much cheaper than starting a step, and most positions end here.
        ctx = RuleContext.looking(self._game.rules, state, LEARNER)
        outlook = Outlook(puzzle, ctx)
        if outlook.hopeless and not puzzle.met_in(ctx):
            return None
        to_make = [patterns[count:] for count, patterns in zip(made, puzzle.point, strict=True)]
        if all(outlook.forces(patterns) for patterns in to_make if patterns):
            return None
        trial = self._own_step(state)
        if trial is None:
            return None
        ctx = RuleContext.looking(self._game.rules, trial.start, LEARNER)
        if puzzle.at_the_end == trial.start.over and puzzle.met_in(ctx):
            return []
        if trial.start.over:
            return None
        if trial.start is not state:
            outlook = Outlook(puzzle, ctx)

        def further(told: str) -> tuple[int, ...]:
            return tuple(
                count + (count < len(patterns) and fnmatchcase(told, patterns[count]))
                for count, patterns in zip(made, puzzle.point, strict=True)
            )

        def makes_the_point(so_far: Trial) -> bool:
            """Whatever follows. A pattern that ends in * fits before the Action is over."""
            told = _told(so_far) + "\0" * bool(so_far.decision)
            return further(told) == tuple(map(len, puzzle.point))

        for end in _ends(trial, outlook, makes_the_point):
            told = _told(end)
            if (rest := self._from(end.state, further(told))) is not None:
                return [told, *rest]
        return None

    def _own_step(self, state: State) -> "Trial | _Over | None":
        """The learner's next step, or the end of the game, unless the Era is over first."""
        game = self._game
        while state.era == self.puzzle.position.era:
            if state.over:
                return _Over(state)
            trial = Trial(game.rules, state, Chance(game.setup.seed or 0, self._known))
            while trial.decision and trial.decision.seat != LEARNER:
                ids = {option.id: option for option in trial.decision.options}
                trial.play(
                    next((ids[id_] for id_ in QUIET if id_ in ids), trial.decision.options[0])
                )
            if trial.decision:
                return trial
            state = trial.state
        return None


class _Over:
    """Stands for a step where the game has none left."""

    def __init__(self, state: State) -> None:
        self.start = state


def _ends(trial: Trial, outlook: Outlook, dropped: Callable[[Trial], bool]) -> Iterator[Trial]:
    if trial.answers and dropped(trial):
        return
    if trial.decision is None:
        yield trial
        return
    options = outlook.worth_trying(trial.decision.options)
    for option in options:
        branch = trial if option is options[-1] else trial.fork()
        branch.play(option)
        yield from _ends(branch, outlook, dropped)


def _told(trial: Trial) -> str:
    """Its answers, with those that were the only one."""
    given, told = list(trial.answers), []
    for decision in trial.asked:
        if decision is trial.decision:
            break
        put = bool(given) and given[0] in decision.options
        told.append((given.pop(0) if put else decision.options[0]).id)
    return " ".join(told)


def _position(state: State) -> tuple[object, ...]:
    """The same for every order of the same Actions."""
    hexes: object = frozenset((space, *sorted(out, key=str)) for space, out in state.hexes.items())
    if not state.parts:  # in the base game nothing moves, so it does not matter who is where
        out = (each for placed in state.hexes.values() for each in placed)
        taken = frozenset(state.hexes) - {"purify", "trade"}
        hexes = taken, *sorted((each.seat, each.worker or "", each.fate) for each in out)
    values = (*_OF_THE_TABLE(state), *(v for each in state.players for v in _OF_A_PLAYER(each)))
    return hexes, *(frozenset(v.items()) if isinstance(v, dict) else v for v in values)


def main() -> int:
    wanted, found = sys.argv[1:], 0
    if unknown := set(wanted) - {puzzle.id for puzzle in puzzles()}:
        sys.exit(f"no such puzzle: {', '.join(sorted(unknown))}")
    for puzzle in puzzles():
        if puzzle.id in wanted or not wanted:
            search = Search(puzzle)
            line = search.shortcut()
            verdict = "no shortcut" if line is None else "SHORTCUT\n  " + "\n  ".join(line)
            print(f"{puzzle.id}: {len(search.seen):,} positions, {verdict}", flush=True)
            found += line is not None
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())
