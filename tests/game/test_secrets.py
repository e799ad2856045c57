"""Positions that differ only in what a seat cannot know look the same to it."""

import random

import pytest

from anachrony_tui import Game, IllegalMove, Seat, Setup
from anachrony_tui.engine.decision import Secret
from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.view import SeatView
from tests.invariants import PAIRS, RICH, pick, varied_game


def rich_game(modules, players, seed):
    return Game(Setup(seats=[Seat()] * players, modules=modules, seed=seed), printed=RICH)


def check_views(game, seat):
    """Another deal of the unknown is a second position that the seat cannot tell from this one."""
    view = SeatView.of(game, seat)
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


def check_cards_underneath(game, seat):
    """A view places a card under a deck only if its seat drew it, was asked of it or was told."""
    own = [move for move in game.history if move.decision.seat == seat]
    asked = [move.decision for move in own] + [game.decision] * (game.decision.seat == seat)
    known = repr([asked, [move.outcomes for move in own], [event.about for event in game.log]])
    looked_again = [name for move in own for name, _ in move.outcomes if "-seen#" in name]

    def check(deck):
        if not any(name.startswith(deck.name) for name in looked_again):
            assert [card for card in deck.under if card not in known] == []
        return deck

    SeatView.of(game, seat).state.map_cards(Deck, check)


@pytest.mark.parametrize("number", [*range(0, len(PAIRS) - 2, 7), -2, -1])
def test_what_a_seat_cannot_know_changes_neither_its_view_nor_its_forks(number):
    assert check_secrets(rich_game(PAIRS[number], 2 + number % 2, number), random.Random(number))


def check_secrets(game, dice):
    """Play a game out, and count the decisions at which something was hidden."""
    differed = 0
    while not game.over:
        seats = range(len(game.setup.seats))
        for seat in seats if game.decision.secret else [dice.choice(seats)]:
            differed += check_views(game, seat)
            check_cards_underneath(game, seat)
        if game.decision.secret is Secret.ANSWER:
            check_other_answers(game)
        game.play(pick(game, dice))
    return differed


@pytest.mark.parametrize("seed", range(3))
def test_each_part_declares_every_field_that_a_view_changes(seed):
    game, dice = rich_game(PAIRS[-1], 3, seed), random.Random(seed)
    while not game.over:
        seen, real = SeatView.of(game, None).state.clone(), game.state.clone()
        for state in (seen, real):
            state.map_cards(Deck, lambda deck: deck.name)
        for part in game.rules.parts:
            kind = type(part.start)
            public = [field for field in kind._fields if field not in part.secret]
            assert [getattr(seen.part(kind), field) for field in public] == [
                getattr(real.part(kind), field) for field in public
            ]
        game.play(pick(game, dice))


def test_a_view_has_no_seed_until_the_game_is_over():
    game, dice = varied_game(1), random.Random(1)
    assert SeatView.of(game, 0).setup.seed is None
    while not game.over:
        game.play(pick(game, dice))
    assert SeatView.of(game, 0).setup.seed == 1
    with pytest.raises(IllegalMove):
        _ = SeatView.of(game, 0).decision
