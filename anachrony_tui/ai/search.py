"""Searches whole turns: every way to finish the open step, judged by the position it leaves."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from operator import attrgetter
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from anachrony_tui.ai.module_ai import by_part
from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.decision import DECLINE, Decision, Option
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.goods import ICON_OF, ICONS, OF_ICON
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Prompt

COLLECT_AFTER: Final = 100_000  # new objects: a search makes very many, and few cycles
_SAMPLES: Final = 3
_POINTLESS: Final = 2.0  # VP: so that no whim picks a tile only to take it straight back
_ABOUT_MATTERS: Final = frozenset({Prompt.WORKER, Prompt.EFFECT, Prompt.PAY, Prompt.GAIN})
_LESSER: Final = (Prompt.TRADE, Prompt.PAY, Prompt.GAIN, Prompt.BONUS, Prompt.RESEARCH, Prompt.SITE)
Guide: TypeAlias = Callable[[Trial, Sequence[Option]], Sequence[Option]]
by_value: Final = attrgetter("value")


@cache
def _intricate() -> frozenset[str]:
    return frozenset(id_ for module in by_part().values() for id_ in module.intricate)


def _icons_owed(trial: Trial, seat: int) -> set[str]:
    """Only a debt makes it worth setting the icon die rather than the shape."""
    if not trial.rules.loans:
        return set()
    ctx = RuleContext.looking(trial.rules, trial.state, seat)
    owed = (good for warp in ctx.player.warps for good, _ in debt(ctx, warp.tile))
    return {ICON_OF[tile] for good in owed for tile in OF_ICON.get(good, ())}


class Line(NamedTuple):
    """A way to finish the step. Its answers stop at the first roll; `state` is one outcome."""

    value: float
    answers: tuple[Option, ...]
    state: State


def moves_of(game: Game, line: Line) -> list[str]:
    return [answer.id for answer in line.answers[len(game.step_moves) :]]


class Search:
    """Unless it is `thorough`, a question met again gets the answer that was best before."""

    def __init__(
        self, judge: Callable[[State], float], seat: int, budget: int, *, thorough: bool = False
    ) -> None:
        """After `budget` positions it tries only the first answer to each further question."""
        self.judge, self.seat, self.budget, self.thorough = judge, seat, budget, thorough
        self.positions = 0
        self._sampling = False
        self._guide: Guide | None = None
        self._best: dict[Hashable, str] = {}

    def lines(self, trial: Trial, *, hasty: bool = False, guide: Guide | None = None) -> list[Line]:
        """Best first. With a `guide`, it tries only the answers that that gives.

        If `hasty`, it keeps what it last found best for the lesser questions, guesses each roll
        just once, and leaves out the modules' `intricate` Actions.
        """
        self._sampling, self._guide = hasty, guide
        kept = self._best.items() if hasty else ()
        self._best = {key: id_ for key, id_ in kept if id_.startswith(_LESSER)}
        options = self._worth_trying(trial, trial.question)
        options = [each for each in options if not (hasty and each.key in _intricate())]
        options = guide(trial, options) if guide else options
        found = [line for lines in self._branches(trial, options) for line in lines]
        self._sampling, self._guide = False, None
        return sorted(found, key=by_value, reverse=True)

    def line_of(self, trial: Trial, moves: Sequence[str]) -> Line:
        """The best way to finish after these moves, of which only the last may meet a roll."""
        *first, last = moves
        for move in first:
            trial.play(trial.question.option(move))
        return max(self._branches(trial, [trial.question.option(last)])[0], key=by_value)

    def _branches(self, trial: Trial, options: Sequence[Option]) -> list[list[Line]]:
        branches = []
        for option in options:
            child = trial if option is options[-1] else trial.fork()
            rolls = child.state.rolls
            child.play(option)
            # A tile turned up as the step ends changes nothing that the judge sees.
            if child.met_chance and (child.decision or child.state.rolls is not rolls):
                branches.append([self._averaged(child, option)])
            else:
                branches.append(self._finish(child))
        return branches

    def _averaged(self, trial: Trial, option: Option) -> Line:
        answers = tuple(trial.answers)
        # With the shape set, the icon that is rolled hardly matters.
        once = option.id.startswith(Prompt.RESEARCH) or self.positions > self.budget
        nested, self._sampling = self._sampling, True
        once = once or nested
        others = [trial.rerolled(trial.seed + n) for n in range(1, 1 if once else _SAMPLES)]
        ends = [max(self._finish(each), key=by_value) for each in (trial, *others)]
        self._sampling = nested
        return Line(fmean(map(by_value, ends)), answers, ends[0].state)

    def _finish(self, trial: Trial) -> list[Line]:
        decision = trial.decision
        if decision is None:
            return [self._leaf(trial)]
        if decision.seat != self.seat or decision.prompt == Prompt.REROLL:
            answers = tuple(trial.answers)
            return [self._branches(trial, decision.options[:1])[0][0]._replace(answers=answers)]
        options = self._worth_trying(trial, decision)
        about = decision.about if decision.prompt in _ABOUT_MATTERS else None
        # What a second swap may be depends on the first, and trying every pair takes too long.
        second_swap = decision.prompt == Prompt.TRADE and options[-1].key == DECLINE
        key = (DECLINE,) if second_swap else (about, *[option.id for option in options])
        if self._guide and len(options) > 1:
            options = self._guide(trial, options)
        if self.positions > self.budget or (key in self._best and not self.thorough):
            known = [option for option in options if option.id == self._best.get(key)]
            return self._branches(
                trial, known or [options[-1 if second_swap and not self._guide else 0]]
            )[0]
        branches = self._branches(trial, options)
        values = [max(map(by_value, lines)) for lines in branches]
        self._best[key] = options[values.index(max(values))].id
        return [line for lines in branches for line in lines]

    def _leaf(self, trial: Trial) -> Line:
        self.positions += 1
        state, answers = trial.state, tuple(trial.answers)
        if not trial.start.stage.endswith(PICK_STAGE):
            return Line(self.judge(state), answers, state)
        # A Warp pick does nothing until it is shown, so show this seat's alone.
        state.stage = trial.rules.stage_after[trial.start.stage].id
        state.waiting = (self.seat, self.seat)
        loans = trial.rules.loans.keys() & state.players[self.seat].warp_pick
        shown = self._finish(Trial(trial.rules, state, Chance(trial.seed, {})))
        best = max(shown, key=by_value)
        unused = loans.difference(warp.tile for warp in best.state.players[self.seat].warps)
        return Line(best.value - _POINTLESS * len(unused), answers, best.state)

    def _worth_trying(self, trial: Trial, decision: Decision) -> Sequence[Option]:
        options = decision.options
        if self.thorough:
            return options
        if decision.prompt == Prompt.RESEARCH:
            idle = set(ICONS) - _icons_owed(trial, decision.seat)
            return [each for each in options if each.key not in idle] or options
        if decision.prompt == Prompt.SPACE and decision.about.group and not trial.state.impacted:
            return options[:1]  # the others differ only in costing more
        return options
