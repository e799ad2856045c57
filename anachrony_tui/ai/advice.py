"""Hints: the master's best few turns, each played through again to see what is true of it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from anachrony_tui.ai.beam import Choice
from anachrony_tui.ai.search import Line, moves_of
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import PASS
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
    ranked = list(by_start.values())
    close = (each for each in ranked if ranked[0].value - each.value < words.CLOSE)
    best = next((each for each in close if not _is_idle(_dealt(game, each))), ranked[0])
    rest = [each for each in ranked if each is not best]
    others = list(islice(_worth_showing(game, best, rest), _SHOWN - 1))
    return [
        explained(game, best, others[0] if others else None, words.NEXT_BEST),
        *(explained(game, choice, best, follows=True) for choice in others),
    ]


def _worth_showing(game: Game, best: Choice, rest: Sequence[Choice]) -> Iterator[Choice]:
    """Not an Action that brings nothing, or just what a better one does, or that comes free."""
    ways = _dealt(game, best)
    told = [_facts(ways, None)]
    for choice in rest:
        steps = _dealt(game, choice)
        found = _facts(steps, None)
        if steps[0].is_free and words.put_off(ways[0], steps[0]):  # the best plan has it as well
            continue
        if not _is_idle(steps) and not (_is_action(steps[0]) and found in told):
            told.append(found)
            yield choice


def _is_action(step: Step) -> bool:
    return step.prompt == Prompt.ACTION and step.answers[0].id != PASS


def _is_idle(steps: Sequence[Step]) -> bool:
    return _is_action(steps[0]) and words.is_idle(_facts(steps, None))


def explained(
    game: Game, choice: Choice, other: Choice | None, called: str = "", *, follows: bool = False
) -> Suggestion:
    """If the `other` is `called` anything, the reason ends with why this turn beats it."""
    steps = _dealt(game, choice)
    rivals = _dealt(game, other) if other else []
    step, rival = steps[0], rivals[0] if rivals else None
    behind = round(other.value - choice.value, 1) if other else 0
    theirs = _facts(rivals, step) if rival else []
    spares = not (step.is_gamble or (rival and words.put_off(step, rival)))
    own = _facts(steps, rival)
    verdict = words.verdict(step, rival, called, abs(behind)) if rival and called else ""
    if called == words.PLAYED:
        reason = words.in_review(own, theirs, verdict, spares=spares)
    else:
        reason = f"{words.reason(own, theirs, spares=spares, follows=follows)} {verdict}".strip()
    reason = reason or words.no_reason(abs(behind))
    return Suggestion(moves_of(game, choice.line), max(0, behind), reason, words.plan(step, rival))


def _facts(steps: Sequence[Step], other: Step | None) -> list[Fact]:
    """Those that hold however the unseen cards lie."""
    found, *again = (words.facts(step, other) for step in steps)
    return [fact for fact in found if all(fact in each for each in again)]


def _dealt(game: Game, choice: Choice) -> list[Step]:
    """The turn with its plan, once for each of a few deals of the unseen cards."""
    seed, start, given = game.setup.seed or 0, game.checkpoint.state, len(game.step_moves)
    later = tuple(_replayed(game, *turn, Chance(seed, {})) for turn in choice.later)
    chances = (Chance(seed + deal, game.open_step().outcomes) for deal in range(_DEALS))
    return [
        _replayed(game, start, choice.line, each, given)._replace(later=later) for each in chances
    ]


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
    ctx, outcome = (RuleContext.looking(rules, state, seat) for state in (after, line.state))
    return Step(before, ctx, answers, is_whole, label, outcome)
