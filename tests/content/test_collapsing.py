"""The 15 Collapsing Capital tiles."""

import pytest

from tests.builder import count, have, held, line, options, pass_all, play, position, seat

covers = pytest.mark.covers
# Exocrawler's price, which also pays for the first Life Support.
CRAWLER = "3T, 2U, 1 circle-warfare"


def visited(tile, worker, goods="", seat_has=None, **table):
    """A Worker has just gone to this tile, on the space whose fee it hides."""
    action = tile.partition("-")[0]
    game = position(
        seat(f"1 {worker}, 1 exosuit, {goods}", **seat_has or {}),
        era=5,
        collapsing={f"{action}-1": None, f"{action}-2": tile},
        superprojects={5: "exocrawler"},
        rolls={"icon": ["warfare", "society"]},
        **{"offer": "101 201 305 413", **table},
    )
    play(game, f"action:{action}", f"worker:{worker}")
    return game


def table(rows):
    return [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in rows]


CONSTRUCT = [
    ("construct-cube-off", "scientist", "1T", "", ""),
    ("construct-cube-off", "engineer", "", "", ""),
    ("construct-cube-off", "scientist", "2T", "build:201", ""),
    ("construct-cube-off", "scientist", "2T, 1W", "build:413", ""),
    ("construct-cube-off", "scientist", "2T, 1G", "build:201 pay:1T+1G", "1T"),
    ("construct-neutronium-off", "scientist", "2T, 1W", "build:101", ""),
    ("construct-neutronium-off", "engineer", "1T, 1W", "build:101", ""),
    ("construct-neutronium-off", "scientist", "2T", "", ""),
    ("construct-column-vp", "scientist", "2T", "", "1 vp"),
    ("construct-column-vp", "scientist", CRAWLER, "build:exocrawler site:lab-1", ""),
    ("construct-superproject-vp", "scientist", CRAWLER, "build:exocrawler site:lab-1", "2 vp"),
    ("construct-superproject-vp", "scientist", "2T", "", ""),
    ("construct-again", "scientist", "4T, 1G", "build:305 build:201", ""),
    ("construct-again", "engineer", "2T, 1G", "build:305 build:201", ""),
    ("construct-again", "scientist", "4T, 1G", "build:305 build:none", "2T, 1G"),
    ("construct-again", "scientist", "2T", "", ""),
]
RECRUIT = [
    ("recruit-double-bonus", "engineer", "", "recruit:scientist", "1 scientist, 4W"),
    ("recruit-double-bonus", "engineer", "", "recruit:engineer", "1 engineer, 2 core"),
    ("recruit-double-bonus", "engineer", "", "recruit:administrator", "1 administrator, 2 vp"),
    (
        "recruit-double-bonus",
        "genius",
        "",
        "recruit:genius bonus:2W bonus:1vp",
        "1 genius, 2W, 1 vp",
    ),
    ("recruit-exosuit", "engineer", "", "recruit:scientist", "1 scientist, 2W, 1 exosuit"),
    ("recruit-exosuit", "engineer", "6 exosuit", "recruit:scientist", "1 scientist, 2W, 5 exosuit"),
    (
        "recruit-wake",
        "engineer",
        "2 tired-genius",
        "recruit:scientist",
        "1 scientist, 2W, 2 genius",
    ),
    ("recruit-again", "engineer", "", "recruit:scientist recruit:none", "1 scientist, 2W"),
    (
        "recruit-again",
        "engineer",
        "",
        "recruit:scientist recruit:engineer",
        "1 scientist, 2W, 1 engineer, 1 core",
    ),
]
RESEARCH = [
    ("research-second-die", "", "second-die:society", "1 circle-society"),
    ("research-second-die", "", "second-die:none", "1 circle-warfare"),
    ("research-vp", "", "", "1 circle-warfare, 2 vp"),
    ("research-superproject", "3T, 2U", "build:exocrawler site:lab-1", ""),
    ("research-superproject", "3T, 2U", "build:none", CRAWLER),
    ("research-superproject", "2T, 2U", "", "2T, 2U, 1 circle-warfare"),
    ("research-paradoxes", "2 paradox", "remove-paradox:2", "1 circle-warfare"),
    ("research-paradoxes", "2 paradox", "remove-paradox:1", "1 circle-warfare, 1 paradox"),
    ("research-paradoxes", "1 paradox", "remove-paradox:none", "1 circle-warfare, 1 paradox"),
    ("research-paradoxes", "", "", "1 circle-warfare"),
    ("research-again", "", "research:square", "1 circle-warfare, 1 square-society"),
    ("research-again", "", "research:none", "1 circle-warfare"),
]


def test_the_impact_deals_each_action_from_its_own_five():
    game = position(players=4, era=4)
    assert [len(game.rules.decks[id_]) for id_ in ("construct", "recruit", "research")] == [5, 5, 5]
    pass_all(game)
    dealt = {tile: space for space, (tile,) in game.state.collapsing.items()}
    assert len(dealt) == 9
    assert all(tile.split("-")[0] == space.split("-")[0] for tile, space in dealt.items())


@pytest.mark.parametrize(
    ("tile", "worker", "goods", "answers", "after"), table(CONSTRUCT + RECRUIT)
)
def test_a_construct_or_recruit_tile(tile, worker, goods, answers, after):
    game = visited(tile, worker, goods)
    play(game, *answers.split())
    assert (game.decision.seat, held(game)) == (1, have(after))


@pytest.mark.parametrize(("tile", "goods", "answers", "after"), table(RESEARCH))
def test_a_research_tile(tile, goods, answers, after):
    game = visited(tile, "scientist", goods)
    play(game, "research:circle", *answers.split())
    assert (game.decision.seat, held(game)) == (1, have(after))


@covers("construct-cube-off", "anti-gravity-field")
def test_three_discounts_stack_on_a_superproject():
    home = {"tiles": "anti-gravity-field"}
    game = visited("construct-cube-off", "engineer", "2U, 1 circle-warfare", home)
    play(game, "build:exocrawler", "site:lab-1")
    assert (held(game), line(game, "Superprojects")) == ({}, 12)


@covers("construct-cube-off", "anti-gravity-field")
def test_discounts_beyond_the_price_pay_nothing_back():
    game = visited("construct-cube-off", "engineer", "", {"tiles": "anti-gravity-field"})
    play(game, "build:305")
    assert (held(game), line(game, "Buildings")) == ({}, 3)


@covers("construct-column-vp")
@pytest.mark.parametrize(
    ("tiles", "anomalies", "vp"),
    [("202", "", 2), ("202 203", "", 3), ("202@factory-2", "", 1), ("", "factory-1", 2)],
)
def test_the_vp_go_by_the_spot_that_is_filled(tiles, anomalies, vp):
    home = {"tiles": tiles, "anomalies": anomalies}
    game = visited("construct-column-vp", "scientist", "2T, 2G, 2W", home)
    play(game, "build:201")
    assert count(game, "vp") == vp


@covers("construct-again")
def test_the_second_build_may_use_what_the_first_gave_and_uncovered():
    game = visited("construct-again", "scientist", "9T, 9U, 9G", offer="305 307 315")
    play(game, "build:315", "build:307")
    assert (game.decision.seat, held(game)) == (1, have("5T, 8U, 9G, 7W"))


@covers("recruit-again")
def test_an_engineer_recruits_no_genius_the_second_time_either():
    game = visited("recruit-again", "engineer")
    play(game, "recruit:scientist")
    assert options(game) == ["engineer", "administrator", "none"]


@covers("recruit-morale")
@pytest.mark.parametrize(("morale", "after", "vp"), [(4, 5, 0), (7, 7, 2)])
def test_recruiting_raises_morale(morale, after, vp):
    game = visited("recruit-morale", "engineer", "1 tired-genius", {"morale": morale})
    play(game, "recruit:scientist")
    assert held(game) == have(f"1 scientist, 2W, 1 tired-genius, {vp} vp")
    assert count(game, "morale") == after


@covers("research-second-die", "411")
def test_the_tile_sets_the_die_for_nothing_even_with_411():
    game = visited("research-second-die", "scientist", "1W", {"tiles": "411"})
    play(game, "research:circle", "second-die:society")
    assert held(game) == have("1W, 1 circle-society")


@covers("research-superproject")
def test_a_genius_builds_the_superproject_as_an_engineer_and_no_building():
    game = visited("research-superproject", "genius", "2T, 2U")
    play(game, "research:circle")
    assert options(game) == ["exocrawler", "none"]
    play(game, "build:exocrawler", "site:lab-1")
    assert held(game) == {}


@covers("research-paradoxes")
def test_no_more_than_two_paradoxes_go():
    game = visited("research-paradoxes", "scientist", "3 paradox", {"tiles": "405"})
    play(game, "research:circle")
    assert options(game) == ["2", "1", "none"]


@covers("research-vp", "outback-conditioner")
def test_a_tile_gives_nothing_to_an_action_done_elsewhere():
    owner = seat("1 scientist, 2W", tiles="outback-conditioner")
    tiles = {"research-1": "research-vp", "research-2": "research-again"}
    game = position(owner, era=5, collapsing=tiles, rolls={"icon": ["warfare"]})
    play(game, "action:outback-conditioner", "worker:scientist", "research:circle")
    assert (game.decision.seat, held(game)) == (1, have("1 circle-warfare"))
