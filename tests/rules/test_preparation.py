"""The Preparation phase."""

from collections import Counter

import pytest

from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import Stacks
from tests.builder import (
    options,
    pass_all,
    play,
    position,
    seat,
)
from tests.rules.support import (
    use,
)

MINE_CARDS = [
    "GUUUT",
    "NGUTT",
    "NGGUT",
    "NGUUT",
    "NNGTT",
    "NNUUU",
    "GGGUT",
    "GGUTT",
    "GGUUT",
    "GUTTT",
    "NGTTT",
]
RECRUIT_CARDS = [
    "SSAG",
    "SEAA",
    "EEAG",
    "SEAA",
    "SAAG",
    "SSEE",
    "SEAG",
    "SSEG",
    "SEEG",
    "EEGG",
    "SAGG",
]


def initials(pool):
    return "".join(name[0].upper() for name in pool)


def test_the_next_eras_superproject_is_revealed():
    game = position(era=3, stage="prepare", superprojects={3: "exocrawler"})
    assert [era.era for era in game.state.timeline if era.superproject] == [3, 4]


def test_the_last_era_reveals_no_superproject():
    game = position(era=7, stage="prepare", superprojects={7: "exocrawler"})
    assert [era.superproject for era in game.state.timeline] == [None] * 6 + ["exocrawler"]


def test_the_top_of_each_primary_stack_covers_the_secondary_stack():
    stacks = position(stage="prepare", offer="105 205 206 305 405").state.stacks.values()
    assert [each.secondary for each in stacks] == [("105",), ("206", "205"), ("305",), ("405",)]
    assert all(each.primary.top not in (None, *each.secondary) for each in stacks)


@pytest.mark.covers("ruling:empty-stacks-stay-empty")
def test_an_empty_primary_stack_is_not_refilled():
    def run_out(state):
        state.stacks = {**state.stacks, "factory": Stacks(Deck("factory", ()), ("202", "203"))}

    game = position(seat("2T, 1G, 1 scientist"), stage="prepare", edit=run_out)
    play(game, "power-up:3", "power-up:0", "warp:none", "warp:none")
    use(game, "construct", "scientist", "space:construct-1")
    assert [key for key in options(game) if key.startswith("2")] == ["203"]


@pytest.mark.parametrize("seed", range(6))
def test_the_pools_are_replaced_from_the_cards(seed):
    state = position(stage="prepare", recruit_pool="genius", mine_pool="gold", seed=seed).state
    assert initials(state.recruit_pool) in RECRUIT_CARDS
    assert initials(state.mine_pool) in MINE_CARDS


@pytest.mark.parametrize("seed", range(6))
def test_after_the_impact_neutronium_replaces_the_first_resource(seed):
    before, after = (position(era=era, stage="prepare", seed=seed).state for era in (4, 5))
    assert initials(before.mine_pool) in MINE_CARDS
    assert after.mine_pool == ("neutronium", *before.mine_pool[1:])


def test_no_card_comes_up_twice_in_a_game():
    game, drawn = position(stage="prepare"), []
    while not game.over:
        drawn.append(initials(game.state.recruit_pool))
        play(game, "power-up:0", "power-up:0", "warp:none", "warp:none")
        pass_all(game)
    assert len(drawn) == 7
    assert Counter(drawn) <= Counter(RECRUIT_CARDS)
