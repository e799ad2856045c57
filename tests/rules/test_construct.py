"""The Construct Action."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import settle, tiles, use

RICH = "9T, 9U, 9G, 9N, 9W"
EXOCRAWLER = "3T, 2U, 1 circle-warfare"
PRICES = {
    "1": ["1N, 2T, 1W", "1N, 2T, 1G, 2W", "2N, 2T, 2W"],
    "2": ["2T, 1G", "2T, 1G, 2W", "2T, 2G, 2W"],
    "3": ["2T", "2T, 1U, 1W", "2T, 1U, 1G, 2W"],
    "4": ["2T, 1U, 1W", "2T, 1U, 2W", "2T, 2U, 1G, 2W"],
}


def building(goods, worker="scientist", *, board=None, **rest):
    """A game in which a Worker has gone to the top Construct space."""
    game = position(seat(f"{goods}, 1 {worker}, 1 exosuit", **board or {}), **rest)
    use(game, "construct", worker)
    if game.decision.prompt == "space":
        play(game, "space:construct-1")
    return game


def spent(game):
    return {good: 9 - count(game, good) for good in have(RICH) if count(game, good) != 9}


@pytest.mark.parametrize("row", PRICES)
@pytest.mark.parametrize("column", range(3))
def test_a_building_costs_what_the_leftmost_empty_spot_says(row, column):
    built = " ".join(f"{row}0{n + 1}" for n in range(column))
    game = building(RICH, board={"tiles": built}, offer=f"{row}09")
    play(game, f"build:{row}09")
    assert spent(game) == have(PRICES[row][column])
    assert tiles(game)[f"{row}09"].endswith(str(column + 1))


@pytest.mark.parametrize(
    ("path", "built", "new", "price"),
    [
        ("harmony", "", "209", "2T, 1G, 1W"),
        ("harmony", "", "309", "2T, 1W"),
        ("dominance", "101", "109", "1N, 2T, 2W"),
        ("dominance", "201 202", "209", "2T, 1G, 2W"),
        ("dominance", "301", "309", "2T, 1W"),
        ("progress", "", "109", "1N, 2T, 1G, 1W"),
        ("progress", "", "309", "2T, 1U"),
        ("salvation", "101", "109", "1N, 2T, 2W"),
        ("salvation", "401 402", "409", "1N, 2T, 2W"),
    ],
)
def test_the_prices_that_differ_on_side_b(path, built, new, price):
    game = building(RICH, board={"path": path, "tiles": built}, offer=new, side="b")
    play(game, f"build:{new}")
    assert spent(game) == have(price)


def test_the_tops_of_all_eight_stacks_are_for_sale():
    game = building(RICH, offer="101 102 201 202 301 302 401 402 403")
    assert options(game) == ["101", "102", "201", "202", "301", "302", "401", "403"]


def test_buying_from_a_stack_uncovers_the_next_building():
    game = building(RICH, offer="201 202 203")
    other = game.fork()
    play(game, "build:203")
    assert game.state.stacks["factory"].on_offer == ("201", "202")
    play(other, "build:201")
    top, second = other.state.stacks["factory"].on_offer
    assert (top not in ("201", "202", "203"), second) == (True, "203")


def test_a_full_row_takes_no_more():
    game = building(RICH, board={"tiles": "201 202", "anomalies": "factory-3"}, offer="209")
    assert why_not(game, "build:209") == "row-full"


@pytest.mark.parametrize(
    ("worker", "price"), [("scientist", "2T, 1G"), ("engineer", "1T, 1G"), ("genius", "1T, 1G")]
)
def test_an_engineer_saves_one_titanium(worker, price):
    game = building(RICH, worker, offer="209")
    play(game, "build:209")
    assert spent(game) == have(price)


@pytest.mark.parametrize(("space", "fee"), [(1, 0), (2, 1), (3, 2)])
def test_the_fee_of_each_space_in_any_order(space, fee):
    game = position(seat(f"{RICH}, 1 scientist, 1 exosuit"), players=4, offer="309")
    use(game, "construct", "scientist", f"space:construct-{space}", "build:309")
    assert spent(game) == have(f"2T, {fee}W")


def test_the_fee_and_the_price_must_both_be_paid():
    def refusal(water):
        player = seat(f"2T, 1U, {water}W, 1 scientist, 1 exosuit", tiles="301")
        return why_not(position(player, taken="construct-1"), "action:construct")

    assert (refusal(1), refusal(2)) == ("cannot-pay", None)


@pytest.mark.covers("ruling:buildings-fill-gaps")
def test_a_building_fills_a_gap_at_the_gaps_price_and_vp():
    board, tile = {"tiles": "201 202@factory-3"}, {"construct-1": "construct-column-vp"}
    game = building(RICH, board=board, offer="209", era=5, collapsing=tile)
    play(game, "build:209")
    assert (tiles(game)["209"], spent(game), count(game, "vp")) == (
        "factory-2",
        have("2T, 1G, 2W"),
        2,
    )


def test_a_superproject_costs_its_own_price_and_fills_two_spots():
    game = building(EXOCRAWLER, superprojects={1: "exocrawler"})
    play(game, "build:exocrawler", "site:lab-1")
    assert (held(game), game.state.players[0].tiles[0].spots) == ({}, (9, 10))


def test_only_the_superproject_in_focus_is_for_sale():
    projects = {1: "exocrawler", 2: "uranium-cores", 3: "welfare-society"}
    science = "1 circle-warfare, 1 triangle-warfare, 1 circle-society, 1 tired-scientist"
    for focus in (1, 2):
        game = building(f"{RICH}, {science}", board={"focus": focus}, era=2, superprojects=projects)
        assert set(options(game)) & set(projects.values()) == {projects[focus]}


def test_a_superproject_is_built_only_once():
    player = seat(f"{RICH}, 1 circle-warfare, 1 scientist, 1 exosuit")
    game = position(player, player, superprojects={1: "exocrawler"})
    use(game, "construct", "scientist", "space:construct-1", "build:exocrawler", "site:lab-1")
    use(game, "construct", "scientist")
    assert "exocrawler" not in options(game)


@pytest.mark.covers("ruling:where-a-superproject-goes")
@pytest.mark.parametrize(
    ("built", "side", "sites"),
    [
        ("101 201", "a", "life-support-1 lab-1"),
        ("101 201 302@life-support-2 401 402", "a", "power-plant-2 factory-2"),
        ("101 201 202 301 302", "b", "power-plant-2 lab-1 lab-2"),
    ],
)
def test_a_superproject_takes_the_leftmost_pair(built, side, sites):
    board = {"tiles": built, "path": "dominance"}
    game = building(
        f"{RICH}, 1 circle-warfare", board=board, side=side, superprojects={1: "exocrawler"}
    )
    play(game, "build:exocrawler")
    assert options(game) == sites.split()


@pytest.mark.covers("ruling:where-a-superproject-goes")
def test_spots_one_and_three_are_no_pair():
    board = {"anomalies": "power-plant-2 factory-2 life-support-2 lab-2"}
    game = building(f"{RICH}, 1 circle-warfare", board=board, superprojects={1: "exocrawler"})
    assert why_not(game, "build:exocrawler") == "no-pair-of-spots"


@pytest.mark.covers("ruling:a-superprojects-breakthroughs")
@pytest.mark.parametrize(
    ("project", "science", "enough"),
    [
        ("exocrawler", "1 circle-warfare", True),
        ("exocrawler", "1 square-society, 1 triangle-genetics", True),
        ("exocrawler", "1 circle-society, 1 square-warfare", False),
        ("exocrawler", "2 square-society", False),
        ("cloning-vat", "2 circle-society", True),
        ("cloning-vat", "1 circle-genetics, 1 square-society", False),
        ("quantum-chameleon", "1 square-society, 1 square-warfare", True),
        ("the-ultimate-plan", "1 triangle-society", False),
    ],
)
def test_a_superproject_takes_one_exact_tile_or_two_shapes(project, science, enough):
    game = building(f"{RICH}, 1 tired-scientist, {science}", superprojects={1: project})
    assert (project in options(game)) is enough


@pytest.mark.covers("ruling:a-superprojects-breakthroughs")
def test_the_builder_chooses_which_breakthroughs_to_spend():
    pair = "1 square-society, 1 triangle-genetics"
    game = building(f"{EXOCRAWLER}, {pair}", superprojects={1: "exocrawler"})
    play(game, "build:exocrawler", "site:lab-1")
    settle(game, pair)
    assert held(game) == have("1 circle-warfare")


@pytest.mark.covers("ruling:construct-discounts-add-up")
def test_three_discounts_on_one_superproject():
    game = building(
        "2T, 1 circle-warfare",
        "engineer",
        board={"tiles": "anti-gravity-field"},
        era=5,
        superprojects={5: "exocrawler"},
        collapsing={"construct-1": "construct-cube-off"},
    )
    play(game, "build:exocrawler", "site:lab-1")
    assert (held(game), "exocrawler" in tiles(game)) == ({}, True)


@pytest.mark.covers("ruling:construct-discounts-add-up")
@pytest.mark.parametrize("tile", ["construct-cube-off", "construct-neutronium-off"])
def test_a_discount_refunds_nothing(tile):
    board = {"tiles": "anti-gravity-field"}
    game = building(
        RICH, "engineer", board=board, offer="309", era=5, collapsing={"construct-1": tile}
    )
    play(game, "build:309")
    assert spent(game) == {}


@pytest.mark.covers("ruling:construct-discounts-add-up")
def test_anti_gravity_field_discounts_neither_itself_nor_a_rival():
    goods = "4T, 1 triangle-technology, 1 tired-engineer"
    game = building(goods, superprojects={1: "anti-gravity-field"})
    play(game, "build:anti-gravity-field", "site:lab-1")
    assert held(game) == {}
    game = position(seat("1T, 1 scientist, 1 exosuit"), seat(tiles="anti-gravity-field"))
    assert why_not(game, "action:construct") == "cannot-pay"
