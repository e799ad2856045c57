"""Rulings on Superprojects that copy or lend Actions."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    line,
    options,
    pass_all,
    play,
    position,
    seat,
)
from tests.rules.support import asked, tiles, use

CHAMELEON = "quantum-chameleon"


@pytest.mark.covers("ruling:the-chameleon-ignores-other-workers")
def test_the_chameleon_copies_an_occupied_building():
    game = position(seat("1 engineer", tiles="201"), seat("1 genius", tiles=CHAMELEON))
    use(game, "201", "engineer")
    use(game, CHAMELEON, "genius")
    assert held(game, 1) == have("2T")


@pytest.mark.covers("ruling:the-chameleon-ignores-other-workers")
def test_the_chameleon_does_not_block_the_owner():
    game = position(seat("1 genius", tiles=CHAMELEON), seat("1 engineer", tiles="201"))
    use(game, CHAMELEON, "genius")
    assert "201" in options(game)


@pytest.mark.covers("ruling:what-the-chameleon-can-copy")
def test_the_chameleon_copies_only_uncovered_worker_actions():
    mine = seat("1 genius, 9W, 1N", tiles=f"{CHAMELEON} 204", anomalies="lab-1")
    theirs = seat(tiles="cloning-vat 201 212 303 315 401", anomalies="factory-1")
    game = position(mine, theirs)
    use(game, CHAMELEON, "genius")
    assert set(options(game)) == {"204", "212", "cloning-vat"}


@pytest.mark.covers("ruling:what-the-chameleon-can-copy")
@pytest.mark.parametrize(
    ("tile", "after"),
    [
        ("201", "1W, 2T, 1 genius"),
        ("202", "3T, 1 tired-genius"),
        ("310", "8W"),
        ("415", "3W, 2 vp"),
    ],
)
def test_the_copied_tile_sets_the_price_and_the_geniuss_fate(tile, after):
    game = position(seat("1W, 1 genius", tiles=CHAMELEON), seat(tiles=tile))
    use(game, CHAMELEON, "genius")
    pass_all(game)
    assert held(game) == have(after)


@pytest.mark.covers("ruling:what-the-chameleon-can-copy")
def test_a_copied_plant_uses_the_copiers_labs_focus_and_tiles():
    mine = seat("1 genius, 1G", tiles=f"{CHAMELEON} 401", warps={2: "gold"})
    game = position(mine, seat(tiles="101 402"), era=4)
    use(game, CHAMELEON, "genius")
    assert options(game) == ["3", "2"]
    play(game, "focus:2", "repay:gold")
    assert ([each.focus for each in game.state.players], count(game, "travel")) == ([2, 4], 1)


@pytest.mark.covers("ruling:a-genius-clones-a-genius")
def test_a_genius_clones_a_tired_genius():
    game = position(seat("1 genius", tiles="cloning-vat"))
    use(game, "cloning-vat", "genius")
    assert (held(game), asked(game)) == (have("1 tired-genius"), (1, "action"))


@pytest.mark.covers("ruling:outback-conditioner-needs-no-hex")
def test_a_genius_on_the_conditioner_does_any_capital_action_with_the_best_bonus():
    game = position(seat("2W, 1T, 1 genius", tiles="outback-conditioner"), offer="309")
    use(game, "outback-conditioner", "genius")
    assert options(game) == ["construct", "recruit", "research"]
    other = game.fork()
    play(other, "copy:recruit")
    assert "genius" in options(other)
    play(game, "copy:construct")
    pass_all(game)
    assert (held(game), "309" in tiles(game)) == (have("1 tired-genius"), True)


@pytest.mark.covers("ruling:outback-conditioner-needs-no-hex")
def test_the_conditioner_neither_earns_nor_flips_a_collapsing_tile():
    collapsing = {"recruit-1": "recruit-double-bonus", "recruit-2": "recruit-exosuit"}
    game = position(
        seat("2W, 1 administrator", tiles="outback-conditioner"), era=5, collapsing=collapsing
    )
    use(game, "outback-conditioner", "administrator", "recruit:engineer")
    assert held(game) == have("1 engineer, 1 core")
    pass_all(game)
    assert all(game.state.collapsing.values())


@pytest.mark.covers("ruling:research-without-a-worker")
def test_the_research_center_researches_twice_for_an_engineer_with_411_each_time():
    player = seat(
        "2N, 2T, 2W, 1 circle-technology, 1 tired-scientist, 1 engineer, 1 exosuit", tiles="411"
    )
    collapsing = {"construct-1": "construct-column-vp", "research-1": "research-vp"}
    game = position(
        player, era=5, superprojects={5: "neutronium-research-center"}, collapsing=collapsing
    )
    use(
        game,
        "construct",
        "engineer",
        "space:construct-1",
        "build:neutronium-research-center",
        "site:factory-1",
    )
    play(game, "research:circle", "second-die:society", "research:warfare", "second-die:square")
    assert held(game) == have("1 circle-society, 1 square-warfare")


@pytest.mark.covers("ruling:the-ultimate-plan-counts-earlier-builds")
def test_the_ultimate_plan_adds_to_a_superproject_built_before_it():
    player = seat("2T, 1U, 1G, 2 triangle-society, 2 scientist, 1 exosuit", tiles="exocrawler")
    game = position(player, superprojects={1: "the-ultimate-plan"})
    use(game, "construct", "scientist", "build:the-ultimate-plan", "site:lab-1")
    assert line(game, "Superprojects") == (6 + 3) + (3 + 3)
