"""Hints: the master's best few turns, each played through again to see what is true of it."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from anachrony_tui.ai.beam import Choice
from anachrony_tui.ai.search import Line, moves_of
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.advice import reasons as words
from anachrony_tui.text.advice.step import Fact, Step
from anachrony_tui.text.answers import summary
from anachrony_tui.text.phrase import plain

_SHOWN: Final = 3
_DEALS: Final = 4


class Suggestion(NamedTuple):
    """A turn that a hint offers."""

    moves: list[str]
    behind: float  # the best, in VP
    reason: str
    plan: str


def suggestions(game: Game, choices: Sequence[Choice]) -> list[Suggestion]:
    """Each starts differently. The best is set against the next, and the rest against it."""
    by_start: dict[str, Choice] = {}
    for choice in choices:
        by_start.setdefault(moves_of(game, choice.line)[0], choice)
    best, *others = list(by_start.values())[:_SHOWN]
    return [
        explained(game, best, others[0] if others else None),
        *(explained(game, choice, best) for choice in others),
    ]


def explained(game: Game, choice: Choice, other: Choice | None) -> Suggestion:
    own, later = _facts(game, choice, other)
    behind = round(other.value - choice.value, 1) if other else 0
    reason = words.reason(own, _facts(game, other, choice)[0] if other else (), abs(behind))
    return Suggestion(moves_of(game, choice.line), max(0, behind), reason, words.plan(later))


def _facts(game: Game, choice: Choice, other: Choice | None) -> tuple[list[Fact], list[Step]]:
    """Those that hold however the unseen cards lie; and the plan, as far as its first roll."""
    step, *others = (_first(game, choice, deal) for deal in range(_DEALS))
    later = list(_later(game, choice)) if step.is_whole else []
    rival = _first(game, other, 0) if other else None
    found, *again = (words.facts(each, later, rival) for each in (step, *others))
    return [fact for fact in found if all(fact in each for each in again)], later


def _first(game: Game, choice: Choice, deal: int) -> Step:
    chance = Chance((game.setup.seed or 0) + deal, game.open_step().outcomes)
    return _replayed(game, game.checkpoint.state, choice.line, chance, len(game.step_moves))


def _later(game: Game, choice: Choice) -> Iterator[Step]:
    for start, line in choice.later:
        yield (step := _replayed(game, start, line, Chance(game.setup.seed or 0, {})))
        if not step.is_whole:
            return


def _replayed(game: Game, start: State, line: Line, chance: Chance, given: int = 0) -> Step:
    """What the answers already `given` did is no longer a matter of choice, and is left out."""
    rules, seat, answers = game.rules, game.decision.seat, line.answers[given:]
    trial, (*first, last) = Trial(rules, start, chance), answers
    for answer in line.answers[:given]:
        trial.play(trial.question.option(answer.id))
    before = RuleContext.looking(rules, trial.state.clone(), seat)
    label = plain(summary(before, trial.question, trial.question.option(answers[0].id)))
    for answer in first:
        trial.play(trial.question.option(answer.id))
    blind, rolls = trial.fork(), trial.state.rolls
    trial.play(trial.question.option(last.id))
    is_whole = trial.decision is None and trial.state.rolls is rolls
    if not is_whole:
        blind.play_blind(blind.question.option(last.id))
    after = (trial if is_whole else blind).state
    if last.id.startswith(f"{Prompt.WARP}:"):  # a pick does nothing until it is shown
        after = line.state
    return Step(before, RuleContext.looking(rules, after, seat), answers, is_whole, label)
