"""Positions that differ only in what a seat cannot know look the same to it."""

import random

import pytest

from anachrony_tui import Game, IllegalMove, Seat, Setup
from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.view import SeatView
from tests.invariants import PAIRS, RICH, pick, varied_game
from tests.secrets import check_secrets


def rich_game(modules, players, seed):
    return Game(Setup(seats=[Seat()] * players, modules=modules, seed=seed), printed=RICH)


@pytest.mark.parametrize("number", [*range(0, len(PAIRS) - 2, len(PAIRS) // 3 + 1), -2, -1])
def test_what_a_seat_cannot_know_changes_neither_its_view_nor_its_forks(number):
    assert check_secrets(rich_game(PAIRS[number], 2 + number % 2, number), random.Random(number))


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
