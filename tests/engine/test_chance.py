from collections import Counter

import pytest

from anachrony_tui.engine.chance import Chance, PeekError
from anachrony_tui.engine.deck import Deck


def test_each_face_is_as_likely_as_any_other():
    chance = Chance(1, {})
    counts = Counter(chance.roll(f"die#{n}", range(6)) for n in range(6000))
    assert sorted(counts) == list(range(6))
    assert all(880 < count < 1120 for count in counts.values())  # four standard deviations


def test_a_known_outcome_wins_if_it_is_possible():
    assert {Chance(seed, {"die#1": "0"}).roll("die#1", [0, 1, 2]) for seed in range(20)} == {0}
    assert Chance(1, {"die#1": "9"}).roll("die#1", [4]) == 4


def test_a_blind_game_stops_at_a_roll():
    chance = Chance(1, {})
    chance.blind = True
    with pytest.raises(PeekError):
        chance.roll("die#1", [1, 2])
    assert chance.seen == []


def drawn(deck, chance):
    while (deck := deck.revealed(chance)).top:
        yield deck.top
        deck = deck.without_top()


def test_a_card_put_underneath_comes_last():
    cards = list(drawn(Deck("cards", tuple("abc")).over("z"), Chance(3, {})))
    assert (sorted(cards[:3]), cards[3]) == (list("abc"), "z")


def test_taking_a_card_out_does_not_reorder_the_rest():
    whole = list(drawn(Deck("cards", tuple("abcdef")), Chance(3, {})))
    rest = list(drawn(Deck("cards", tuple("fedba")), Chance(3, {})))
    assert rest == [card for card in whole if card != "c"]
