"""The printed values, and a player's corrections to them."""

import tomllib
from collections import Counter

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.history import Origin
from anachrony_tui.printed import PrintedError, overridden, shipped
from tests.builder import count, have, held, line, options, play, position, seat

STARTS = {
    "harmony": "3T, 1U, 6W, 3 core, 2 scientist, 2 engineer, 1 tired-genius",
    "dominance": "2T, 2U, 1G, 3W, 4 core, 2 scientist, 2 engineer, 1 tired-engineer",
    "progress": "2T, 1U, 1G, 3W, 4 core, 2 scientist, 2 administrator, 1 tired-engineer",
    "salvation": "1N, 2T, 2G, 4W, 3 core, 3 scientist, 1 engineer, 1 tired-administrator",
}


def corrected(toml):
    return overridden(tomllib.loads(toml))


def under(toml, game):
    """The same position with corrected values."""
    return Game.resume(game.setup, corrected(toml), Origin(game.checkpoint.state), {})


def new_game(path, printed=None):
    return Game(Setup(seats=[Seat(path=path), Seat()], seed=1), printed=printed)


def leaves(table, path=()):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*path, key))
        else:
            yield ".".join((*path, key)), value


@pytest.mark.parametrize("path", STARTS)
def test_what_each_path_starts_with(path):
    stock = Counter(held(new_game(path)))
    assert stock >= Counter(have(STARTS[path]))
    rest = stock - Counter(have(STARTS[path]))
    shapes = [good for good in rest.elements() if good.startswith(("circle", "triangle", "square"))]
    assert len(shapes) == rest.total() == (path == "progress")


def test_the_dice_cards_and_warp_tiles():
    rules = position().rules
    assert rules.dice.paradox == (0, 1, 1, 1, 1, 2)
    assert Counter(rules.dice.shape) == {"circle": 2, "triangle": 2, "square": 2}
    assert len(rules.dice.icon) == len(set(rules.dice.icon)) == 6
    assert [len(card) for card in rules.mine_cards.values()] == [5] * 11
    assert [len(card) for card in rules.recruit_cards.values()] == [4] * 11
    tiles = "1 scientist, 1 engineer, 1 administrator, 1T, 1U, 1G, 1N, 2W, 1 exosuit"
    assert dict(tile for (tile,) in rules.warp_tiles.values()) == have(tiles)


@pytest.mark.parametrize(
    "changes", [{}, {"building_vp": {"base": {"101": 4}}}, shipped().model_dump(exclude_none=True)]
)
def test_changing_nothing_gives_the_shipped_values(changes):
    assert overridden(changes) is shipped()


@pytest.mark.parametrize(
    ("key", "written", "value"),
    [
        ("building_vp.base.101", "7", 7),
        ("dice.paradox", "[1, 2]", [1, 2]),
        ("dice.basis", "' Stand-In'", "stand-in"),
        ("start.harmony.goods", "'9W'", "9W"),
        ("board.a.top_morale_vp", "0", 0),
        ("board.harmony.lab", "['1T', '', '3T']", ["1T", "", "3T"]),
        ("superprojects.base.exocrawler.vp", "-2", -2),
        ("superprojects.base.cloning-vat.exact", "'Circle  Warfare'", "circle warfare"),
    ],
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_one_key_changes_and_no_other(key, written, value, case):
    before = dict(leaves(shipped().model_dump()))
    assert dict(leaves(corrected(f"{case(key)} = {written}").model_dump())) == before | {key: value}
    assert dict(leaves(shipped().model_dump())) == before


def test_a_corrected_vp_is_scored_in_that_game_alone():
    game = position(seat(tiles="101 exocrawler"))
    other = under("building_vp.base.101 = 9\nsuperprojects.base.exocrawler.vp = 1", game)
    assert (line(other, "Buildings"), line(other, "Superprojects")) == (9, 1)
    assert (line(game, "Buildings"), line(game, "Superprojects")) == (4, 6)


def test_a_corrected_price_is_paid():
    toml = "superprojects.base.exocrawler = {cost = '1 T/U/G', pair = ['circle', 'circle']}"
    owner = seat("1 scientist, 1 exosuit, 1G, 2 circle-society")
    game = under(toml, position(owner, superprojects={1: "exocrawler"}))
    play(game, "action:construct", "worker:scientist", "site:lab-1")
    assert (held(game), line(game, "Superprojects")) == ({}, 6)


def test_a_corrected_start_is_dealt():
    printed = corrected("start.harmony = {goods = '1N', active = '1 genius', tired = ''}")
    assert held(new_game("harmony", printed)) == have("1N, 1 genius")


def test_a_side_b_follows_side_a_only_where_it_has_no_value_of_its_own():
    seats = seat(path="harmony", travel=1), seat(path="progress", travel=1)
    game = under("board.a.time_travel_vp = [0, 5]", position(*seats, side="b"))
    assert (line(game, "Time Travel", 0), line(game, "Time Travel", 1)) == (5, 1)


def test_a_corrected_track_ends_where_it_says():
    owner = seat("1 engineer, 1G", tiles="101", warps={1: "gold"}, travel=1)
    game = under("board.a.time_travel_vp = [0, 5]", position(owner, era=2))
    play(game, "action:101", "worker:engineer", "repay:gold")
    assert count(game, "travel") == 1


def test_a_corrected_warp_tile_is_offered_only_to_those_who_can_pay_for_its_workers():
    toml = "warp.tiles = ['2 scientist', '1 engineer']"
    game = under(toml, position(seat("2W"), stage="warp"))
    assert options(game) == ["none", "scientist", "engineer"]


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("dise.paradox = [1]", "dise: no such key; did you mean dice?"),
        ("board.a.moral_vp = []", "board.a.moral_vp: no such key; did you mean morale_vp?"),
        ("board.harmony.labs = []", "board.harmony.labs: no such key; did you mean lab?"),
        ("warp.x = 1", "warp.x: no such key; expected one of basis, tiles"),
        ("building_vp.base.116 = 1", "building_vp.base.116: no such key"),
        (
            "superprojects.base.exocrawler.price = ''",
            "superprojects.base.exocrawler.price: no such",
        ),
        ("board.a = 3", "board.a: expected a table"),
        ("superprojects.base.exocrawler = 3", "superprojects.base.exocrawler: expected a table"),
        ("building_vp.base.101 = true", "building_vp.base.101: expected a whole number"),
        ("building_vp.base.101 = 1.5", "building_vp.base.101: expected a whole number"),
        ("building_vp.base.101 = {vp = 1}", "building_vp.base.101: expected a whole number"),
        ("building_vp.base.101 = 100", "building_vp.base.101: input should be less than"),
        ("board.a.morale_start = 0", "board.a.morale_start: input should be greater than"),
        ("board.a.morale_start = 8", "board.a.morale_start: input should be less than"),
        ("board.a.morale_vp = [1, 2]", "board.a.morale_vp: list should have at least 7 items"),
        ("board.a.supply_water = [1, 1, -1, 1, 1, 1, 1]", "board.a.supply_water, entry 3: "),
        ("board.a.lab = ['1T', '1X', '1T']", "board.a.lab, entry 2: 'X' is not a good"),
        ("board.a.lab = ['T', '1T', '1T']", "board.a.lab, entry 1: 'T' is not an amount"),
        ("board.a.lab = ['1T', '1T', '1 vp']", "board.a.lab, entry 3: vp cannot stand here"),
        ("start.harmony.active = '1T'", "start.harmony.active: titanium cannot stand here"),
        ("dice.paradox = []", "dice.paradox: list should have at least 1 item"),
        ("dice.shape = ['circle']", "dice.shape: expected each of circle, triangle, square"),
        ("dice.icon = ['art']", "dice.icon, entry 1: input should be 'time-travel', "),
        ("dice.basis = 'guess'", "dice.basis: input should be 'rulebook', "),
        ("pools.mine = ['T T']", "pools.mine, entry 1: expected five of T, U, G and N"),
        ("pools.recruit = ['4 genius']", "pools.recruit: list should have at least 7 items"),
        ("warp.tiles = ['1T', '2T']", "warp.tiles: expected one good on each tile"),
        ("warp.tiles = ['1T, 1G']", "warp.tiles: expected one good on each tile"),
        (
            "superprojects.base.exocrawler.exact = 'circle'",
            "superprojects.base.exocrawler.exact: expected a shape and an icon",
        ),
        (
            "superprojects.base.exocrawler.pair = ['circle']",
            "superprojects.base.exocrawler.pair: list should have at least 2 items",
        ),
    ],
)
def test_a_mistake_is_named_in_one_line(toml, message):
    with pytest.raises(PrintedError) as error:
        corrected(toml)
    assert str(error.value).startswith(message)
    assert "\n" not in str(error.value)


def test_side_a_cannot_lose_a_value():
    """TOML has no null, but a saved game's corrections can."""
    with pytest.raises(PrintedError, match=r"^board\.a\.lab: "):
        overridden({"board": {"a": {"lab": None}}})
