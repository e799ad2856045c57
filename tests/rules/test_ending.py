"""The two endings, and untangling the Continuum."""

import pytest

from tests.builder import (
    have,
    held,
    line,
    pass_all,
    position,
    seat,
)
from tests.rules.support import asked, ended, owed, use

ALL_BUT_ONE = dict.fromkeys(["construct-1", "construct-2", "recruit-2", "research-1", "research-2"])
EVERY_TILE = "scientist engineer administrator titanium uranium gold neutronium water exosuit"


@pytest.mark.parametrize(("era", "over"), [(6, False), (7, True)])
def test_the_game_ends_after_era_7(era, over):
    game = position(era=era)
    pass_all(game)
    assert (game.over, game.state.era) == (over, 7)


def test_the_game_ends_with_the_era_in_which_the_last_tile_flips():
    game = position(seat("1 engineer, 1 exosuit"), era=5, collapsing=ALL_BUT_ONE)
    use(game, "recruit", "engineer", "recruit:engineer")
    assert asked(game) == (1, "action")
    pass_all(game)
    assert (game.over, game.state.era) == (True, 5)


def test_one_tile_left_keeps_the_game_going():
    assert not position(era=5, stage="retrieve", collapsing=ALL_BUT_ONE).over


def test_the_early_ending_untangles_too():
    player = seat("1G", warps={1: "gold water"})
    game = position(player, era=5, stage="retrieve", collapsing=ALL_BUT_ONE, taken="recruit-1")
    assert (game.over, held(game), line(game, "Warp tiles")) == (True, {}, -2)


@pytest.mark.covers("ruling:untangling-is-automatic")
def test_every_tile_is_repaid_with_no_fee_and_no_step_on_the_track():
    goods = "1 scientist, 1 engineer, 1 administrator, 1T, 1U, 1G, 1N, 2W, 1 exosuit"
    game = ended(seat(goods, warps={7: EVERY_TILE}))
    assert (game.over, held(game), owed(game), game.scores()[0].total) == (True, {}, set(), 0)


@pytest.mark.covers("ruling:untangling-is-automatic")
def test_each_unpaid_tile_costs_two_and_nothing_stands_in():
    goods = "1 tired-scientist, 1 tired-engineer, 3 genius, 1W, 9 core"
    game = ended(seat(goods, warps={1: EVERY_TILE}))
    assert (held(game), line(game, "Warp tiles")) == (have(goods), -18)


@pytest.mark.covers("ruling:untangling-is-automatic")
@pytest.mark.parametrize(
    ("action", "moves", "left"),
    [
        ("mine", ["space:mine-gold", "mine:gold"], {"exosuit"}),
        ("purify", [], {"engineer", "exosuit"}),
    ],
)
def test_a_motivated_worker_repays_but_a_tired_one_or_a_used_exosuit_does_not(action, moves, left):
    game = position(seat("1 engineer, 1 exosuit", warps={6: "engineer exosuit"}), era=7)
    use(game, action, "engineer", *moves)
    pass_all(game)
    assert owed(game) == left


@pytest.mark.covers("ruling:untangling-is-automatic")
def test_untangling_comes_before_the_endgame_conditions():
    game = ended(seat("3W", warps={1: "water"}), seat("2W"), endgame="most-water")
    assert [line(game, "Endgame Conditions", n) for n in (0, 1)] == [0, 3]
