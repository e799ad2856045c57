from fractions import Fraction

import pytest

from anachrony_tui.modules.solo.rules.chronossus.energy import next_power_odds
from tests.builder import have, play
from tests.modules.solo.chronossus import support
from tests.modules.solo.chronossus.support import against, started
from tests.modules.solo.support import bot, loot, stands_on
from tests.needs import needs

pytestmark = needs("doomsday")
join = pytest.importorskip("anachrony_tui.modules.solo.rules.combinations.doomsday")
# Levels 2, 1, 1 and 2, and a Level 1 for the next Era.
CARDS = {1: "hive-mind", 2: "ai-research", 3: "quantum-mechanics", 4: "irrigation-systems"}
TABLE = {
    "modules": ["doomsday"],
    "era": 4,
    "experiments": CARDS | {5: "resistant-genotype"},
    "level_2": ["alien-studies", "caste-system"],
}


def turn(tile, marked=(), **keys):
    return support.turn(tile, chronossus={"marked": marked}, **TABLE | keys)


def marked(game):
    return game.state.part(join.Markers).marked


def track(game):
    return game.state.part(join.state.Doomsday)


@pytest.mark.covers("ruling:it-scores-its-experiments")
@pytest.mark.parametrize(
    ("tile", "era", "gains"),
    [
        ("c07a", 2, "3 vp"),
        ("c07b", 2, "3 vp, 1 core"),
        ("c08a", 1, "4 vp"),
        ("c08b", 1, "5 vp, 1 core"),
    ],
)
def test_each_tile_takes_the_oldest_marked_experiment_of_its_level(tile, era, gains):
    game = turn(tile, (1, 2, 3, 4))  # the first step of Seal Fate is 1 VP
    assert (bot(game).cards, loot(game)) == ((CARDS[era],), have(gains))
    assert stands_on(game) == ["experiment"]
    assert (track(game).cards[era - 1], track(game).planned) == ("alien-studies", "caste-system")


@pytest.mark.parametrize(
    ("before", "after"),
    [((), (2,)), ((2,), (2, 3)), ((2, 3), (1, 2, 3))],
)
def test_it_marks_level_1_first_and_then_the_oldest(before, after):
    game = turn("c08a", before)
    assert (marked(game), loot(game), track(game).seal) == (after, {}, 0)


@pytest.mark.covers("ruling:markers-ahead-of-time")
@pytest.mark.parametrize("before", [(), (2,)])
def test_it_neither_marks_nor_takes_the_next_eras(before):
    game = turn("c07a", before, era=1, experiments={1: "", 2: "ai-research"})
    assert (marked(game), loot(game), stands_on(game)) == (before, {}, ["experiment"])


@pytest.mark.covers("ruling:both-paths-vp-on-the-track")
@pytest.mark.parametrize(
    ("path", "steps", "then", "vp"),
    [
        ("harmony", (0, 2), (0, 3), 2 + 2),
        ("progress", (0, 2), (1, 2), 0 + 1),
        ("salvation", (3, 0), (4, 0), 2 + 2),
        ("harmony", (0, 4), (0, 4), 0),
        ("harmony", (5, 0), (5, 0), 0),
    ],
)
def test_it_moves_the_opposed_tracker_unless_the_track_is_locked(path, steps, then, vp):
    game = turn("c07a", (2,), mine={"path": path}, save_earth=steps[0], seal_fate=steps[1])
    assert (track(game)[1:3], loot(game)) == (then, {"vp": 2 + vp})


def test_after_the_impact_it_moves_no_tracker():
    game = turn("c07a", (2,), era=6)
    assert (track(game)[1:3], loot(game)) == ((0, 0), have("2 vp"))


@pytest.mark.covers("ruling:where-a-displaced-marker-goes")
@pytest.mark.parametrize(
    ("before", "after"), [((1,), (3,)), ((1, 3), (2, 3)), ((1, 2, 3), (2, 3)), ((2,), (2,))]
)
def test_when_the_person_takes_a_marked_one_the_marker_moves_later_or_goes(before, after):
    cards = {1: "irrigation-systems", 2: "hive-mind", 3: "ai-research", 4: "quantum-mechanics"}
    game = against(
        person="1 exosuit, 1 engineer, 10W",
        first=1,
        mine={"focus": 1},
        chronossus={"marked": before},
        **TABLE | {"era": 3, "experiments": cards},
    )
    play(game, "action:experiment", "worker:engineer")
    assert marked(game) == after


@pytest.mark.parametrize(
    ("modules", "harder", "planned"),
    [([], [], True), (["planned-experiments"], [], True), ([], ["unplanned"], False)],
)
def test_experiments_are_planned_unless_that_is_switched_off(modules, harder, planned):
    assert bool(track(started("doomsday", *modules, harder=harder)).planned) is planned


@pytest.mark.parametrize(
    ("harder", "eras"), [([], ()), (["marked-experiments"], (2, 3, 4, 5, 6, 7))]
)
def test_future_experiments_can_start_marked(harder, eras):
    assert marked(started("doomsday", harder=harder)) == eras


@pytest.mark.parametrize(
    ("keys", "ninths"),
    [
        ({"era": 3, "seal_fate": 4}, 9),
        ({"era": 3}, 0),
        ({"era": 4}, 3),  # a total below 0 brings it forward from Era 5
        ({"era": 5}, 6),  # a total above 0 delays it
        ({"era": 5, "save_earth": 3}, 1),  # with +2, only two "-" faces do not
    ],
)
def test_the_odds_of_its_next_exosuits_weigh_the_chance_of_the_impact(keys, ninths):
    """With no live Core it powers 3 before the Impact, and 2 after."""
    game = against(modules=["doomsday"], first=1, **keys)
    odds = {2: Fraction(ninths, 9), 3: Fraction(9 - ninths, 9)}
    assert next_power_odds(support.its_context(game)) == {n: p for n, p in odds.items() if p}
