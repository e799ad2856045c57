"""Checks that positions which differ only in what a seat cannot know look the same to it."""

from anachrony_tui.engine.decision import Secret
from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.view import SeatView
from tests.invariants import pick


def check_views(game, seat, view):
    """Another deal of the unknown is a second position that the seat cannot tell from this one."""
    one, other = view.fork(1), view.fork(2)
    twins = SeatView.of(one, seat), SeatView.of(other, seat)
    assert twins[0] == twins[1]
    assert (twins[0].state, twins[0].question) == (view.state, view.question)
    assert (twins[0].refusals, twins[0].scores()) == (view.refusals, view.scores())
    forks = [each.fork(seat=seat, seed=3) for each in (game, one, other)]
    assert forks[0].state == forks[1].state == forks[2].state
    assert forks[0].decision == forks[1].decision == forks[2].decision
    return one.state != other.state


def check_other_answers(game):
    """No seat can tell which of two secret answers another gave, until the rules show it."""
    first, last = game.fork(), game.fork()
    shown = first.play(game.decision.options[0].id) + last.play(game.decision.options[-1].id)
    for seat in (None, *range(len(game.setup.seats))):
        dealt_anew = (
            game.decision.seat == game.state.waiting[-1] and game.decision.prompt == "asset"
        )
        if seat != game.decision.seat and not shown and not dealt_anew:
            assert SeatView.of(first, seat) == SeatView.of(last, seat)


def check_cards_underneath(game, seat, view):
    """A view places a card under a deck only if its seat drew it, was asked of it or was told."""
    decks = []
    view.state.clone().map_cards(Deck, lambda deck: decks.append(deck) or deck)
    own = [move for move in game.history if move.decision.seat == seat]
    looked_again = [name for move in own for name, _ in move.outcomes if "-seen#" in name]
    placed = [
        card
        for deck in decks
        if not any(name.startswith(deck.name) for name in looked_again)
        for card in deck.under
    ]
    # The latest first, since writing them all out is slow and a card is soon found.
    asked = [game.decision] * (game.decision.seat == seat) + [move.decision for move in own[::-1]]
    known = [[move.outcomes for move in own], [event.about for event in game.log], *asked]
    for each in known:
        if placed:
            text = repr(each)
            placed = [card for card in placed if card not in text]
    assert placed == []


def check_secrets(game, dice):
    """Play a game out, and count the decisions at which something was hidden."""
    differed = 0
    while not game.over:
        seats = range(len(game.setup.seats))
        for seat in seats if game.decision.secret else [dice.choice(seats)]:
            view = SeatView.of(game, seat)
            differed += check_views(game, seat, view)
            check_cards_underneath(game, seat, view)
        if game.decision.secret is Secret.ANSWER:
            check_other_answers(game)
        game.play(pick(game, dice))
    return differed
