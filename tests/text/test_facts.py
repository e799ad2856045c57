"""What the cards must say, by the rulebooks, so that nobody is led into a wrong move."""

import pytest

from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import table, targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.actions import action_faces
from anachrony_tui.text.cards import Cards, tile_card
from anachrony_tui.text.names import Cast, short_name
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.reach import travel_reach
from tests.builder import position, seat
from tests.needs import needs
from tests.text.test_faces import EVERY, each_setup, tiles

ALL, LONGEST, MEDIUM, SHORTEST = slice(None), slice(1), slice(1, 2), slice(-1, None)


def of(module, *case):
    return pytest.param(module, *case, marks=() if module == "base" else needs(module))


def says(faces, fact):
    return bool(faces) and all(fact in plain(face) for face in faces)


@pytest.mark.parametrize(
    ("module", "id_", "which", "fact"),
    [
        of("base", "109", SHORTEST, "1-3 Eras back, +2★"),
        of("base", "anomaly", SHORTEST, "2T/U/G or 1N, plus 2W"),
        of("base", "exocrawler", ALL, "a Worker"),
        of("base", "tectonic-drill", ALL, "T/U/G more"),
        of("base", "construct-column-vp", ALL, "uilding"),
        of("base", "synthetic-endorphins", ALL, "for low Morale"),
        of("base", "405", ALL, "1 more Paradox"),
        of("base", "board-a", LONGEST, "or a Worker"),
        *(of("fractures", id_, slice(2), "Once ") for id_ in ("118", "218", "318", "418")),
        *(of("fractures", id_, SHORTEST, "once") for id_ in ("218", "318")),
        *(of("fractures", id_, SHORTEST, "Per neighbour") for id_ in ("118", "418")),
        of("fractures", "316", ALL, " off "),
        of("fractures", "416", MEDIUM, "−2★"),
        of("fractures", "501", ALL, "more"),
        of("fractures", "517", ALL, "Free Action"),
        of("fractures", "recruit-tidy", ALL, "Glitch"),
        of("fractures", "recruit-retrieve", MEDIUM, "not from Power Plants"),
        of("fractures", "amethynia-technology-center", SHORTEST, "buy"),
        of("fractures", "eldrin", ALL, "a Worker Action"),
        of("fractures", "thalia", SHORTEST, "4 Leaders"),
        of("variable-anomalies", "anomaly-remover", SHORTEST, "2T/U/G or 1N, plus 1W"),
        of("variable-anomalies", "x05", LONGEST, "at least 1"),
        of("variable-anomalies", "x08", LONGEST, "Warp tiles"),
        of("doomsday", "outback-mapping", ALL, "3 powered Exosuits"),
        of("pioneers", "old-sewers", ALL, "more"),
        of("pioneers", "hostile-nomads", LONGEST, "Nomads up to twice"),
    ],
)
def test_a_tile_says(module, id_, which, fact):
    assert says(tile_faces(EVERY[module].components[id_])[which], fact)


@each_setup
def test_every_trip_goes_back(rules):
    for tile in tiles(rules):
        if tile.range and tile.abilities:
            assert all(says([face], "back") for face in tile_faces(tile)), tile.id


@pytest.mark.parametrize(
    ("module", "id_", "which", "fact"),
    [
        of("base", "research", ALL, "Scientist"),
        of("base", "construct", ALL, "Buy"),
        of("base", "construct", LONGEST, "no Administrator"),
        of("base", "recruit", LONGEST, "A Scientist cannot"),
        of("base", "council", slice(2), "Construct, Recruit or Research"),
        of("base", "force", LONGEST, "or a Worker"),
        of("fractures", "assimilate", LONGEST, "no Engineer"),
        of("fractures", "extract", LONGEST, "A Scientist adds a Flux Core"),
        of("fractures", "extract", LONGEST, "no Administrator"),
        of("fractures", "blink", slice(2), "risk a Glitch"),
        of("doomsday", "experiment", slice(1, None), "Buy"),
        of("pioneers", "adventure", ALL, "Pay"),
    ],
)
def test_an_action_says(module, id_, which, fact):
    assert says(action_faces(id_)[which], fact)


@each_setup
def test_an_endgame_condition_says_which_way_it_is_won(rules):
    assert {short_name(id_).split()[0] for id_ in rules.endgame} <= {"Most", "Highest"}


def test_anomalies_count_as_filled_spots():
    assert short_name("most-spots") == "Most spots filled"


@needs("fractures")
def test_only_flux_on_the_device_counts():
    assert "Device" in short_name("most-flux")


@needs("pioneers")
def test_harmonys_sensors_add_power():
    lines = tile_card(EVERY["pioneers"], "upgrades-harmony").lines
    assert "Each Sensor also adds 2 Power." in map(plain, lines)


@pytest.mark.parametrize(("tile", "told"), [("scientist", True), ("gold", False)])
def test_only_an_active_worker_repays(tile, told):
    game = position()
    cards = Cards(game.rules, game.state, Cast([("Ann", "harmony"), ("Ben", "progress")]), 0)
    lines = cards.of(targets.Warp(0, tile)).lines
    assert any("must be Active" in plain(line) for line in lines) == told


@pytest.mark.parametrize(
    ("owned", "told"),
    [
        ("401", table.NO_PLANT),
        ("101", "You can travel back 1 Era."),
        ("101 114 402", "You can travel back 5 Eras."),
        ("temporal-tourism 402", "You can travel back 3 Eras."),
        ("112", table.AS_FAR_AS_PAID),
        ("101 113", table.AS_FAR_AS_PAID),
    ],
)
def test_how_far_a_player_can_go_to_repay(owned, told):
    game = position(seat(tiles=owned))
    assert travel_reach(RuleContext.looking(game.rules, game.state, 0)) == told
