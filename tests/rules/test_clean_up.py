"""The Clean up phase, the Impact and the Collapsing Capital."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    pass_all,
    play,
    position,
    seat,
)
from tests.rules.support import EVERY_WORKER, asked, use


def next_action_rounds(game):
    pass_all(game)
    play(game, "power-up:1", "power-up:0", "warp:none", "warp:none")


def test_workers_come_home_tired_unless_motivated_and_unused_ones_stay_active():
    game = position(seat(f"{EVERY_WORKER}, 1 tired-genius, 1 exosuit", tiles="201 413"))
    use(game, "purify", "engineer", "action:pass")
    use(game, "201", "scientist")
    use(game, "413", "administrator")
    pass_all(game)
    workers = "1 scientist, 1 genius, 1 tired-genius, 1 tired-engineer, 1 tired-administrator"
    assert held(game) == have(f"4W, 2T, 1 vp, {workers}")


def test_every_exosuit_must_be_powered_again():
    game = position(seat("1 engineer, 3 exosuit"))
    use(game, "purify", "engineer")
    pass_all(game)
    assert (count(game, "exosuit"), game.state.hexes) == (0, {})


def test_spaces_and_free_actions_open_again():
    game = position(seat("1 engineer", tiles="201 303"), taken="recruit-1 recruit-2")
    play(game, "action:303", "action:force")
    use(game, "201", "engineer")
    next_action_rounds(game)
    assert {"201", "303", "force", "recruit"} <= set(options(game))


def test_focus_moves_to_the_new_era():
    game = position(seat(focus=1), era=3, stage="retrieve")
    assert [player.focus for player in game.state.players] == [4, 4]


@pytest.mark.parametrize(("era", "impacted"), [(3, False), (4, True)])
def test_the_impact_follows_era_4(era, impacted):
    state = position(era=era, stage="retrieve").state
    assert (state.impacted, bool(state.collapsing)) == (impacted, impacted)


@pytest.mark.parametrize(("players", "each"), [(2, 2), (3, 2), (4, 3)])
def test_the_impact_covers_each_capital_space_with_a_tile_of_its_action(players, each):
    collapsing = position(players=players, era=4, stage="retrieve").state.collapsing
    assert len(set(collapsing.values())) == len(collapsing) == 3 * each
    assert all(tile.split("-")[0] == space.split("-")[0] for space, (tile,) in collapsing.items())


def test_exosuits_sent_in_era_4_flip_nothing():
    game = position(era=4, stage="retrieve", taken="recruit-1 recruit-2")
    assert all(game.state.collapsing.values())


def test_a_used_tile_flips_and_its_space_is_gone():
    game = position(seat("2 engineer, 1 exosuit"), era=5)
    use(game, "recruit", "engineer", "space:recruit-2", "recruit:engineer")
    next_action_rounds(game)
    assert [space for space, left in game.state.collapsing.items() if not left] == ["recruit-2"]
    use(game, "recruit", "engineer")
    assert list(game.state.hexes) == ["recruit-1"]


@pytest.mark.covers("ruling:collapsing-spaces-have-no-fee")
@pytest.mark.parametrize("space", ["recruit-2", "recruit-3"])
def test_a_collapsing_space_is_free(space):
    game = position(seat("2W, 1 engineer, 1 exosuit"), players=4, era=5)
    use(game, "recruit", "engineer", f"space:{space}", "recruit:engineer")
    assert count(game, "water") == 2


@pytest.mark.covers("ruling:collapsing-spaces-have-no-fee")
@pytest.mark.parametrize(("space", "left"), [("council-left", 0), ("council-right", 1)])
def test_the_council_keeps_its_fees(space, left):
    game = position(seat("2W, 1 engineer, 1 exosuit"), era=5, taken="recruit-1 recruit-2")
    use(game, "council", "engineer", f"space:{space}")
    assert count(game, "water") == left


@pytest.mark.covers("ruling:collapsing-tiles-that-repeat-an-action")
def test_a_second_construct_has_the_discount_and_the_uncovered_building_and_no_third():
    player = seat("9T, 9G, 9W, 1 engineer, 1 exosuit")
    game = position(
        player, era=5, offer="201 202 203", collapsing={"construct-1": "construct-again"}
    )
    use(game, "construct", "engineer", "space:construct-1", "build:203", "build:202")
    assert (held(game), asked(game)) == (have("7T, 7G, 7W"), (1, "action"))


@pytest.mark.covers("ruling:collapsing-tiles-that-repeat-an-action")
def test_a_second_construct_sees_the_new_top_of_the_primary_stack():
    player = seat("9T, 9G, 9W, 1 engineer, 1 exosuit")
    game = position(player, era=5, offer="201", collapsing={"construct-1": "construct-again"})
    use(game, "construct", "engineer", "space:construct-1", "build:201")
    assert len([key for key in options(game) if key.startswith("2") and key != "201"]) == 1


@pytest.mark.covers("ruling:collapsing-tiles-that-repeat-an-action")
def test_a_second_recruit_is_optional_and_keeps_the_restriction():
    game = position(seat("1 engineer, 1 exosuit"), era=5, collapsing={"recruit-1": "recruit-again"})
    use(game, "recruit", "engineer", "space:recruit-1", "recruit:engineer")
    assert options(game) == ["scientist", "administrator", "none"]
