from dataclasses import fields

import pytest

from anachrony_tui.model.goods import goods, less
from anachrony_tui.model.state import Player, State


def test_the_notation_ignores_case_and_spaces():
    assert goods(" 2 t,1W , 2 Cores, 1 t/u/g, 1T") == (
        ("titanium", 3),
        ("water", 1),
        ("core", 2),
        ("cube", 1),
    )


@pytest.mark.parametrize("text", ["T", "2X", "-1T", "100W", "1.5W"])
def test_bad_notation_is_named(text):
    with pytest.raises(ValueError, match="is not a"):
        goods(text)


def test_a_discount_refunds_nothing():
    assert less(goods("1T, 1W"), goods("2T, 1N")) == goods("1W")


def test_clone_forgets_no_field():
    player = Player(*({each.name: 1} for each in fields(Player)))
    state = State([player], *({each.name: 1} for each in fields(State)[1:]))
    assert state.clone() == state
