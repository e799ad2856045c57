"""Searches every line of play in each puzzle for one that meets the goal but misses the point.

python -m tools.shortcuts [ID...]
"""

import sys
from collections.abc import Collection, Iterator
from dataclasses import fields
from fnmatch import fnmatchcase
from operator import attrgetter

from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.positions.position import QUIET
from anachrony_tui.game.trial import Trial
from anachrony_tui.learn.practice import LEARNER
from anachrony_tui.learn.puzzles import Puzzle, puzzles
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import Player, State
from anachrony_tui.rules import measures
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, PASS
from anachrony_tui.rules.vocabulary import Stat

# Each powers an Exosuit, or builds without one, once.
_MORE_TRIPS = {"403", "uranium-cores", "outback-conditioner", "quantum-chameleon"}
_MORE_TRIPS |= {"recruit-exosuit", "construct-again", "research-superproject"}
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
        trial = self._own_step(state)
        if trial is None:
            return None
        ctx = RuleContext.looking(self._game.rules, trial.start, LEARNER)
        if puzzle.at_the_end == trial.start.over and puzzle.met_in(ctx):
            return []
        # An Evacuation is scored once, so one that fell short is final.
        final = "evacuation-vp" in puzzle.at_least and ctx.player.evacuation_vp is not None
        spare = _spare_trips(puzzle, ctx)
        if trial.start.over or final or spare < 0:
            return None
        for end in _ends(trial, () if spare else _detours(trial.start)):
            told = _told(end)
            further = tuple(
                count + (count < len(patterns) and fnmatchcase(told, patterns[count]))
                for count, patterns in zip(made, puzzle.point, strict=True)
            )
            if further == tuple(map(len, puzzle.point)):
                continue  # whatever follows has made the point
            if told == PASS and not puzzle.at_the_end and not self._acts_in_clean_up(ctx):
                continue
            if (rest := self._from(end.state, further)) is not None:
                return [told, *rest]
        return None

    @staticmethod
    def _acts_in_clean_up(ctx: RuleContext) -> bool:
        """Or else nothing is asked after a pass, and so the goal is never looked at again."""
        return any("at_clean_up" in power.hooks for power in ctx.abilities.powers)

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


def _spare_trips(puzzle: Puzzle, ctx: RuleContext) -> int:
    """At most how many Main board Actions could go on anything but building and evacuating."""
    state, needs = ctx.state, dict(puzzle.at_least)
    if state.parts or state.stage != ACTIONS_STAGE:  # modules and Warps have more Exosuits
        return 1
    trips = 0
    if vp := needs.get("evacuation-vp"):
        condition = ctx.rules.evacuations[ctx.player.evacuation]
        sets = -((condition.vp - vp) // condition.reward)
        needs |= {measure.id: count * sets for measure, count in condition.sets}
        if not (ctx.stat(Stat.EVACUATION_WAIVED) or _on_the_timeline(state, "rescue-pods")):
            needs[condition.needs.id] = condition.at_least
        trips = 1
    for kind in (*ROWS, Kind.SUPERPROJECT):
        trips += max(0, needs.get(kind, 0) - measures.built(kind).count(ctx))
    owned = {tile.id for tile in ctx.player.tiles}
    unused = owned - {*ctx.player.spaces}
    unused |= {id_ for at, ids in state.collapsing.items() if at not in state.hexes for id_ in ids}
    # One that is built for its own sake takes as many trips as it gives.
    if needs.get(Kind.SUPERPROJECT):
        unused |= {id_ for id_ in _MORE_TRIPS if _on_the_timeline(state, id_)}
    more = len(unused & _MORE_TRIPS) + bool(needs.get(Kind.LAB))
    return ctx.stock[EXOSUIT] + more - trips


def _detours(state: State) -> set[str]:
    """The Main board Actions that neither build nor give an Exosuit back."""
    tiles = {id_ for ids in state.collapsing.values() for id_ in ids} & _MORE_TRIPS
    actions = {"mine", "purify", "trade", "recruit", "research"}
    return {f"action:{id_}" for id_ in actions - {tile.partition("-")[0] for tile in tiles}}


def _on_the_timeline(state: State, id_: str) -> bool:
    eras = (era for era in state.timeline if era.era <= state.era and era.builder is None)
    return any(era.superproject == id_ for era in eras)


def _ends(trial: Trial, leaving_out: Collection[str] = ()) -> Iterator[Trial]:
    if trial.decision is None:
        yield trial
        return
    *others, last = (each for each in trial.decision.options if each.id not in leaving_out)
    for option in others:
        fork = trial.fork()
        fork.play(option)
        yield from _ends(fork)
    trial.play(last)
    yield from _ends(trial)


def _told(trial: Trial) -> str:
    """Its answers, with those that were the only one."""
    given, told = list(trial.answers), []
    for decision in trial.asked:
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
