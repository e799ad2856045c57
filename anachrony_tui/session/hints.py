"""Suggested turns, put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from anachrony_tui.ai.advice import Suggestion
from anachrony_tui.engine.decision import DECLINE
from anachrony_tui.game.game import Game
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import glyphs
from anachrony_tui.text.answers import summary
from anachrony_tui.text.phrase import Part, Phrase, capitalised, dim, joined


class Hint(NamedTuple):
    """A suggestion, and its moves in words."""

    suggestion: Suggestion
    words: Phrase


def turn_in_words(game: Game, moves: Sequence[str]) -> Phrase:
    game = game.fork()
    labels: list[Part] = []
    for move in moves:
        decision = game.decision
        option = decision.option(move)
        ctx = RuleContext.looking(game.rules, game.state, decision.seat)
        if option.key != DECLINE or not labels:
            labels.append(summary(ctx, decision, option))
        game.play(move)
    return capitalised(joined(labels, dim(f" {glyphs.POINTER} ")))
