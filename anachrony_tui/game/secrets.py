"""Takes out of a position all that one seat cannot know, and deals it anew."""

from collections.abc import Mapping
from typing import NamedTuple

from anachrony_tui.engine.decision import Decision, Secret
from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.mask import Mask, Piles, as_known
from anachrony_tui.game.history import Move
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.phases.warp import guess_picks, hide_picks


class OpenStep(NamedTuple):
    """What it takes to play the step under way again. Blanks stand for whatever is hidden."""

    start: State
    outcomes: Mapping[str, str]
    answers: tuple[tuple[str, str], ...]  # each a prompt and a key
    decision: Decision | None  # with no options if they are hidden
    piles: Piles

    def dealt(self, rules: Ruleset, cards: Mapping[str, str], seed: int) -> "OpenStep":
        def filled(card: str) -> str:
            return cards.get(card, card)

        start = self.start.clone()
        if cards:
            start.map_cards(str, filled)
        guess_picks(rules, start, seed)
        outcomes = {name: filled(result) for name, result in self.outcomes.items()}
        answers = tuple((prompt, filled(key)) for prompt, key in self.answers)
        return OpenStep(start, outcomes, answers, self.decision, {})


def masked(rules: Ruleset, state: State, mask: Mask) -> State:
    """A copy with blanks for the secrets. Once the game is over there are none."""
    result = state.clone()
    if state.over:
        return result
    hide_picks(rules, result, mask.seat)
    for part in rules.parts:
        if hidden := {field: hide(state, mask) for field, hide in part.secret.items()}:
            result.put(state.parts[type(part.start)]._replace(**hidden))
    result.map_cards(Deck, mask.deck)
    return result


def known_state(rules: Ruleset, state: State, mask: Mask) -> State:
    """A position as the seat thinks of it. This teaches the mask what is hidden, and closes it."""
    result = masked(rules, state, mask)
    mask.closed = True
    if piles := mask.piles:
        result.map_cards(Deck, lambda deck: as_known(deck, piles))
    return result


def known_decision(decision: Decision, seat: int | None) -> Decision:
    if decision.secret and decision.seat != seat:
        return Decision(decision.seat, decision.prompt, (), None, decision.secret)
    return decision


def masked_step(rules: Ruleset, step: OpenStep, moves: list[Move], mask: Mask) -> OpenStep:
    """The mask has been closed on the position that the step has reached."""
    answers = (
        (prompt, mask.answer(key) if is_hidden_answer(move, mask.seat) else key)
        for (prompt, key), move in zip(step.answers, moves, strict=True)
    )
    return OpenStep(
        masked(rules, step.start, mask),
        {name: mask.outcome(name, result) for name, result in step.outcomes.items()},
        tuple(answers),
        step.decision and known_decision(step.decision, mask.seat),
        mask.piles,
    )


def is_hidden_answer(move: Move, seat: int | None) -> bool:
    return move.decision.secret is Secret.ANSWER and move.decision.seat != seat
