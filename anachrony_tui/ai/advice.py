"""Hints: the best few turns, and the features that speak for each."""

from typing import Final, NamedTuple

from anachrony_tui.ai.planning import best_by_start
from anachrony_tui.ai.players import ADVISER, moves_of
from anachrony_tui.ai.search import Line
from anachrony_tui.ai.value import Judge
from anachrony_tui.game.game import Game
from anachrony_tui.game.view import SeatView
from anachrony_tui.rules.scoring import owed_vp
from anachrony_tui.text.advice import reason
from anachrony_tui.text.phrase import Phrase

_WORTH_SAYING: Final = 0.25  # VP


class Suggestion(NamedTuple):
    """A turn that a hint offers, and what speaks for and against it."""

    moves: list[str]
    behind: float  # the best, in VP
    scores: int  # at once
    gains: list[str]  # topics of features, the weightiest first
    costs: list[str]
    lacks: str  # the topic in which it falls furthest short of the best

    @property
    def reason(self) -> Phrase:
        return reason(self.scores, self.gains, self.costs, best=not self.behind)


def suggestions(view: SeatView, seed: int) -> list[Suggestion]:
    """From the view of the seat to act. Each starts with a different answer."""
    game = view.fork(seed)
    lines, judge = ADVISER.lines(game), ADVISER.judge(game)
    shown = best_by_start(lines, len(game.step_moves))[: ADVISER.starts]
    return [explained(game, judge, line, lines[0]) for line in shown]


def explained(game: Game, judge: Judge, line: Line, best: Line) -> Suggestion:
    changes, ideal = _changes(game, judge, line), _changes(game, judge, best)
    topics = sorted((t for t in changes if t != "score"), key=lambda t: -abs(changes[t]))
    gains = [topic for topic in topics if changes[topic] > _WORTH_SAYING]
    # Every turn uses up an Action.
    costs = [topic for topic in topics if changes[topic] < -_WORTH_SAYING and topic != "actions"]
    gap, lacks = max((ideal.get(t, 0) - changes.get(t, 0), t) for t in {*ideal, *changes})
    return Suggestion(
        moves_of(game, line),
        round(best.value - line.value, 1),
        round(changes["score"]),
        gains[:2],
        costs[:1],
        lacks if gap > _WORTH_SAYING else "",
    )


def _changes(game: Game, judge: Judge, line: Line) -> dict[str, float]:
    """What a turn does to each topic, in VP."""
    # Both at the same Age, or a turn that ends the game would seem to change everything.
    before, age = judge.figures(game.checkpoint.state)
    after, _ = judge.figures(line.state)
    changes: dict[str, float] = {}
    for name in {**before, **after}:
        topic = name.partition(":")[0]
        change = (after.get(name, 0) - before.get(name, 0)) * judge.weights.by_age[age][name]
        changes[topic] = changes.get(topic, 0) + change
    # The score counts each Warp tile as unpaid, which belongs with the other figures of debt.
    was, now = (each.players[judge.seat] for each in (game.checkpoint.state, line.state))
    owed = owed_vp(game.rules, now) - owed_vp(game.rules, was)
    changes["debt"] += owed
    changes["score"] -= owed
    return changes
