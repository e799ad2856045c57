"""Its seat, its options, and the mixes that it plays."""

from itertools import combinations

import pytest

from anachrony_tui import Game, Seat, Setup, SetupError
from anachrony_tui.game.positions import PositionError
from anachrony_tui.modules.solo.rules.chronossus.board import layout
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.printed import PrintedError, overridden
from anachrony_tui.rules.core import RuleContext
from tests.builder import count
from tests.modules.solo.chronossus.support import against, started
from tests.needs import needs

TILES = {
    "": "c01 c02 c03",
    "fractures": "c04 c05 c06",
    "doomsday": "c07 c08 c03",
    "pioneers": "c03 c09 c02 genius-or-research:c10",
    "guardians": "c02 c11 c03",
    "hypersync": "c12 c02 c03 time-travel:c13",
    "fractures pioneers": "c05 c14 c09 genius-or-research:c10",
    "pioneers guardians": "c03 c09 c11 genius-or-research:c10",
    "fractures hypersync": "c12 c04 c05 time-travel:c13",
    "guardians hypersync": "c12 c11 c03 time-travel:c13",
}
FIVE = ("fractures", "doomsday", "pioneers", "guardians", "hypersync")
NO_ROW = [" ".join(mix) for n in (2, 3, 4, 5) for mix in combinations(FIVE, n)]


def rows(mixes):
    return [pytest.param(mix, marks=needs(*mix.split())) for mix in mixes]


def tiles_of(game):
    laid = layout(RuleContext.looking(game.rules, game.state, 0))
    return " ".join(id_ if step[:4] == "slot" else f"{step}:{id_}" for step, id_ in laid.items())


@pytest.mark.parametrize("its_seat", [0, 1])
def test_it_is_first_player_so_the_person_gets_a_water_and_three_objectives(its_seat):
    seats = [Seat(path="harmony", leader="zaida")]
    seats.insert(its_seat, Seat(player="chronossus"))
    game = Game(Setup(seats=seats, seed=1))
    water = [(event.seat, event.changes) for event in game.log if event.kind == "seat-water"]
    assert (game.state.first, water) == (its_seat, [(1 - its_seat, (("water", 1),))])
    assert (game.state.endgame, len(game.state.part(Chronossus).objectives)) == ((), 3)
    assert count(game, "water", its_seat) == 0


@pytest.mark.parametrize("number", [0, 1, 2])
def test_fewer_objectives_can_be_dealt(number):
    assert len(started(objectives=number).state.part(Chronossus).objectives) == number


@pytest.mark.parametrize("mix", rows(TILES))
def test_each_mix_has_its_tiles_on_side_a(mix):
    assert tiles_of(started(*mix.split())) == " ".join(f"{each}a" for each in TILES[mix].split())


@pytest.mark.parametrize("mix", rows(mix for mix in NO_ROW if mix not in TILES))
def test_a_mix_with_no_row_is_refused_with_the_reason(mix):
    with pytest.raises(SetupError, match=r"no Action tiles for .* together with "):
        started(*mix.split())


@pytest.mark.parametrize(
    "module", rows(["quantum-loops", "variable-anomalies", "alternate-timeline", "neutronide"])
)
def test_the_other_modules_change_no_tile(module):
    assert tiles_of(started(module)) == "c01a c02a c03a"


@needs("fractures")
def test_the_interlocking_buildings_alone_change_no_tile():
    game = Game(Setup(seats=[Seat(player="chronossus"), Seat()], fractures_buildings=True))
    assert tiles_of(game) == "c01a c02a c03a"


@needs("asset-draft", "first-edition")
@pytest.mark.covers("ruling:the-chronossus-plays-no-draft")
def test_the_drafts_are_refused_with_the_reason():
    with pytest.raises(SetupError, match="asset-draft module: it has no rules for a draft"):
        started("asset-draft")
    with pytest.raises(SetupError, match="endgame-draft module: Solo Objectives take the place"):
        started("endgame-draft")
    assert not started("first-edition").over


@pytest.mark.covers("ruling:side-b-goes-with-the-slot")
@pytest.mark.parametrize(
    ("options", "tiles"),
    [
        ({"b_sides": [1]}, "c01b c02a c03a"),
        ({"b_sides": ["2", "3"]}, "c01a c02b c03b"),
        ({"harder": ["swap-slots"]}, "c03a c02a c01a"),
        ({"harder": ["swap-slots"], "b_sides": [1]}, "c03b c02a c01a"),
    ],
)
def test_tiles_can_be_turned_and_swapped(options, tiles):
    assert tiles_of(started(**options)) == tiles


@needs("pioneers")
def test_the_tile_over_a_step_can_be_turned():
    assert tiles_of(started("pioneers", b_sides=["step"])).endswith("c02a genius-or-research:c10b")


def test_tiles_dealt_at_random_come_in_every_order():
    orders = {tiles_of(started(seed=seed, tile_order="random", b_sides=[2])) for seed in range(40)}
    assert len(orders) == 6
    assert all([tile[-1] for tile in order.split()] == ["a", "b", "a"] for order in orders)


def test_the_right_council_space_can_be_closed():
    council = started(harder=["close-council"]).rules.main_actions["council"]
    assert [space.id for space in council.spaces] == ["council-left"]


@pytest.mark.parametrize(
    ("modules", "options", "cause"),
    [
        ("", {"harder": ["score-flux"]}, "'score-flux' needs the fractures module"),
        ("", {"extra_flux": 1}, "'1' needs the fractures module"),
        ("", {"b_sides": ["step"]}, "needs the pioneers or hypersync module"),
        ("", {"harder": ["skip-reboot"]}, "no harder option 'skip-reboot'"),
        ("", {"extra_cores": 4}, "choose from 0, 1, 2, 3"),
        ("", {"difficulty": "expert"}, "only the original Chronobot"),
        pytest.param(
            "guardians", {"tile_order": "random"}, "not go with guardians", marks=needs("guardians")
        ),
        pytest.param(
            "doomsday planned-experiments",
            {"harder": ["unplanned"]},
            "not go with planned-experiments",
            marks=needs("doomsday"),
        ),
    ],
)
def test_an_option_that_does_not_apply_is_refused_with_the_reason(modules, options, cause):
    with pytest.raises(SetupError, match=cause):
        started(*modules.split(), **options)


@pytest.mark.parametrize("player", ["human", "chronobot", "chronobot-revised"])
def test_no_other_seat_takes_or_holds_its_options(player):
    assert Seat(player=player).options == {"difficulty": "normal", "harder": ()}
    with pytest.raises(SetupError, match="only the Chronossus"):
        Seat(player=player, extra_cores=1)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"chronossus": {"loops": {"5": ["slot-3", "time-travel"]}}}, "loop 5 needs one of"),
        ({"chronossus": {"die": [1, 2]}}, "each face of the die"),
        ({"solo_objectives": {"water": [8, 8, 9]}}, "each number of water"),
    ],
)
def test_printed_values_that_cannot_be_played_are_refused(tables, cause):
    with pytest.raises(PrintedError, match=cause):
        overridden(tables, bounded=True)


@pytest.mark.parametrize("key", ["T", "t"])
def test_a_slot_of_its_upgrade_board_can_be_corrected_in_either_case(key):
    printed = overridden({"chronossus": {"upgrade_board": {"slots": {key: 5}}}})
    assert printed.chronossus.upgrade_board.slots.T == 5


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"tokens": {5: 5}}, "5 is no step of loop 5"),
        ({"action_tiles": {"slot-1": "c05a"}}, "'c05a' is no side of a tile"),
        ({"objectives": ["guardians"]}, "no Solo Objective"),
        ({"chronossus": {"casings": 1}}, "'casings' is no field"),
    ],
)
def test_a_position_that_cannot_be_laid_out_names_the_cause(keys, cause):
    with pytest.raises(PositionError, match=cause):
        against(**keys)
