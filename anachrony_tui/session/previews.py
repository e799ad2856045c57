"""Where an answer could lead within its step, as far as that can be known in advance."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Option
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State

_MOST_ANSWERS: Final = 60  # tried for one preview, since it is made between a key and its repaint


class Ending(NamedTuple):
    """One way through the rest of a step."""

    answers: tuple[str, ...]  # after the first
    state: State
    is_known: bool  # false if it stopped at a roll or a reveal, or was not followed to the end


def endings(trial: Trial, first: Option) -> Iterator[Ending]:
    pending: list[tuple[Trial, Option, tuple[str, ...]]] = [(trial, first, ())]
    for _ in range(_MOST_ANSWERS):
        parent, option, answers = pending.pop()
        child = parent.fork()
        is_known = child.play_blind(option)
        if is_known and child.decision:
            pending += [(child, each, (*answers, each.id)) for each in child.decision.options[::-1]]
        else:
            yield Ending(answers, child.state, is_known)
        if not pending:
            return
    parent, _, answers = pending.pop()
    yield Ending(answers, parent.state, is_known=False)
