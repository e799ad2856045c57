import pytest

from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.timeline import timeline
from tests.builder import count, have, play
from tests.modules.solo.chronossus import support
from tests.modules.solo.chronossus.support import against, has_passed, suits, tokens_of
from tests.modules.solo.support import bot, loot, stands_on, told, wait
from tests.needs import needs

pytestmark = needs("hypersync")
FULL_RECRUIT = "recruit-1 recruit-2 council-left"
PENDING = {1: "hypersync-recruit blank-1", 2: "hypersync-construct"}
SPACES = "return-construct return-recruit return-research"


def turn(step, goods="", warps=None, harder=(), era=3, **keys):
    its = {"warps": warps, "harder": harder}
    return support.turn(step, goods, modules=["hypersync"], its=its, era=era, **keys)


def pending(game):
    return sorted(warp.era for warp in bot(game).warps if warp.tile.startswith("hypersync"))


@pytest.mark.parametrize(
    ("tile", "gains"),
    [("c12a", "2 vp, 1 core"), ("c12b", "2 vp, 1 core"), ("c13a", "2 vp"), ("c13b", "3 vp")],
)
@pytest.mark.parametrize("era", [3, 5])
def test_each_tile_takes_back_its_oldest_with_no_step_and_no_supercharge(tile, gains, era):
    game = turn(tile, warps=PENDING, era=era, rolls={"bot-hypersync": "return-construct"})
    assert (loot(game), pending(game), count(game, "travel")) == (have(gains), [2], 0)
    assert (stands_on(game), suits(game)) == (["return-construct"], 3)


@pytest.mark.parametrize(("tile", "step"), [("c12a", 2), ("c12b", 3), ("c13b", 2)])
def test_only_c12_b_is_an_autoleap(tile, step):
    assert tokens_of(turn("factory", action_tiles={"slot-1": tile}))[4] == step


@pytest.mark.parametrize(
    "keys",
    [
        {"warps": {1: "blank-1"}},
        {"warps": PENDING, "exosuits": 0},
        {"warps": PENDING, "taken": SPACES},
    ],
)
def test_with_no_tile_exosuit_or_space_it_is_a_time_travel(keys):
    game = turn("c13a", **keys)
    assert (count(game, "travel"), loot(game), has_passed(game)) == (1, {}, False)
    assert (suits(game), len(bot(game).warps)) == (keys.get("exosuits", 4), len(pending(game)))


def test_when_a_capital_action_and_the_council_are_full_it_places_a_tile_and_succeeds():
    game = turn("recruit", taken=FULL_RECRUIT)
    assert (pending(game), loot(game), suits(game)) == ([3], have("1 genius, 1 vp"), 4)


@pytest.mark.parametrize(
    "warps",
    [
        {3: "hypersync-recruit"},
        {1: "hypersync-recruit", 2: "hypersync-construct", 3: "hypersync-research"},
    ],
)
def test_it_places_one_an_era_and_three_in_all(warps):
    game = turn("recruit", taken=FULL_RECRUIT, warps=warps, era=2 + len(warps) // 3 + 1)
    assert (pending(game), loot(game), suits(game)) == (list(warps), have("1 vp"), 3)


@pytest.mark.parametrize(
    ("harder", "taken", "space"),
    [
        ([], "", "return-construct"),
        (["block-hypersync"], "", "return-research"),
        (["block-hypersync"], "return-research", "return-construct"),
    ],
)
def test_harder_it_takes_the_space_that_the_persons_oldest_tile_needs(harder, taken, space):
    game = turn(
        "c13a",
        warps=PENDING,
        harder=harder,
        taken=taken,
        mine={"warps": {1: "hypersync-research", 2: "hypersync-recruit"}},
        rolls={"bot-hypersync": "return-construct"},
    )
    assert stands_on(game) == [space]


@pytest.mark.covers("ruling:its-pending-tiles")
def test_its_tiles_count_for_paradoxes_and_cost_nothing():
    table = {"modules": ["hypersync"], "its": {"warps": PENDING}}
    game = against(
        era=3, stage="paradox", mine={"warps": {1: "water"}}, rolls={"paradox-last": "0 0"}, **table
    )
    rolls = [event for event in game.log if event.kind.endswith("paradox-roll")]
    assert [(event.seat, event.about[0]) for event in rolls] == [
        (0, 1),
        (0, "most-hypersync-tiles"),
    ]
    last = turn("mine", warps=PENDING, era=7, exosuits=0)
    play(last, "action:pass")
    assert (last.scores()[0].total, told(last, "untangle")) == (0, [])
    assert pending(turn("c13a", warps={3: "hypersync-recruit"})) == []


@needs("fractures")
def test_it_may_blink_to_a_hypersync_space():
    game = support.turn(
        "c13a",
        "1 flux",
        modules=["fractures", "hypersync"],
        era=3,
        exosuits=0,
        its={"warps": PENDING, "out": "mine-gold"},
        rolls={"flux-bag": "flux", "bot-hypersync": "return-recruit"},
    )
    assert (stands_on(game), loot(game)) == (["return-recruit"], have("2 vp"))


def test_the_timeline_counts_its_tiles_and_never_says_that_it_owes():
    view = View(Session(turn("mine", warps=PENDING)))
    assert "Warp tiles of Chronossus: 2." in map(plain, view.cards.of(targets.Era(1)).lines)
    places = timeline(view, wide=True).targets()
    assert [place for place in places if isinstance(place, targets.Warp)] == []


def test_taking_this_eras_tile_back_does_not_let_it_place_another():
    game = against(
        modules=["hypersync"],
        era=3,
        taken=f"{FULL_RECRUIT} research-1 research-2",
        tokens={5: 1, 3: 2},
        rolls={"chronossus": "5 3 5"},
    )
    wait(game, 2)
    assert (len(told(game, "bot-hypersync")), told(game, "bot-hypersync-return")) == (1, [(3,)])
    assert (pending(game), told(game, "bot-fail")) == ([], [("no-space",)])


def test_it_may_place_a_tile_again_in_the_next_era():
    assert pending(turn("recruit", taken=FULL_RECRUIT, chronossus={"placed_in": 2})) == [3]


@pytest.mark.covers("ruling:no-hypersync-tile-is-wasted")
@pytest.mark.parametrize(
    ("goods", "then"), [("", ([], {"vp": 1}, 3)), ("1 circle-warfare", ([3], {}, 4))]
)
def test_it_places_a_tile_only_for_an_action_that_can_be_done(goods, then):
    full = "construct-1 construct-2 council-left"
    game = turn("superproject", goods, taken=full, superprojects={1: "cloning-vat"})
    assert (pending(game), loot(game), suits(game)) == then


@pytest.mark.parametrize(
    ("exosuits", "warps", "outcome"),
    [
        (0, {2: "hypersync-recruit"}, "FAILS"),
        (1, {2: "hypersync-recruit"}, "ACTS"),
        (0, PENDING, "ACTS"),
    ],
)
def test_the_forecast_sees_the_time_travel_that_no_exosuit_leads_to(exosuits, warps, outcome):
    table = {"modules": ["hypersync"], "era": 3, "first": 1, "tokens": {3: 2}}
    assert support.outlook(against(exosuits=exosuits, its={"warps": warps}, **table), 3) == outcome
