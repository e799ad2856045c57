import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.printed import overridden
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text.cards import tile_card
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.questions import ask
from tests.builder import count, have, held, new_game, options, play, position, seat, why_not
from tests.modules.support import build, tiles, warps
from tests.needs import needs

covers = pytest.mark.covers
PLANTS = ["", "101", "101 102", "101 102 103"]
NO_LAB = "1 exosuit, 1 scientist, 9T, 9U, 9G, 9W"


def game_of(*seats, modules=(), **keys):
    return position(*seats, modules=["neutronide", *modules], **keys)


def test_each_joins_its_stack_only_with_the_module():
    def stacked(game):
        return {
            id_: row
            for row, (deck, shifted) in game.state.stacks.items()
            for id_ in (*deck.pool, deck.top, *shifted)
            if id_.endswith("19")
        }

    assert stacked(new_game()) == {}
    rows = {"119": "power-plant", "219": "factory", "319": "life-support", "419": "lab"}
    assert stacked(new_game("neutronide")) == rows


@covers("119")
@pytest.mark.parametrize("others", range(3))
def test_119_travels_one_era_and_scores_each_plant(others):
    own = seat("1 scientist, 1 engineer, 1G", tiles=f"119 {PLANTS[others]}", warps={2: "gold"})
    game = game_of(own, era=3)
    play(game, "action:119")
    assert options(game) == ["scientist"]
    play(game, "worker:scientist", "repay:gold")
    assert (game.state.players[0].focus, warps(game), count(game, "travel")) == (2, [], 1)
    assert count(game, "vp") == others + 1


@covers("119")
def test_119_is_a_plant_of_range_one():
    assert why_not(game_of(seat("1 scientist", tiles="119")), "action:119") == "no-past"
    game = game_of(seat("1 scientist", tiles="119 401"), era=5, endgame="highest-range")
    play(game, "action:119", "worker:scientist")
    assert options(game) == ["4", "3"]


@covers("219")
@pytest.mark.parametrize("plants", range(4))
def test_219_gives_a_titanium_and_a_resource_for_each_plant(plants):
    game = game_of(seat("1 engineer, 1 scientist, 1W", tiles=f"219 {PLANTS[plants]}"))
    play(game, "action:219")
    assert options(game) == ["engineer"]
    play(game, "worker:engineer", *[f"gain:{plants}G"] * (plants > 0))
    assert held(game) == have(f"1T, {plants}G, 1 scientist")
    assert game.state.players[0].spaces["219"].fate == "motivated"


@covers("219")
def test_219_needs_its_water():
    assert why_not(game_of(seat("1 engineer", tiles="219 101")), "action:219") == "cannot-pay"


@covers("319")
@pytest.mark.parametrize(("plants", "water"), [(0, 2), (1, 4), (3, 8)])
def test_319_gives_two_water_and_two_for_each_plant(plants, water):
    game = game_of(seat("1 administrator, 1 engineer", tiles=f"319 {PLANTS[plants]}"))
    play(game, "action:319")
    assert options(game) == ["administrator"]
    play(game, "worker:administrator")
    assert count(game, "water") == water
    assert game.state.players[0].spaces["319"].fate == "motivated"


def lab_built(plants, **keys):
    game = game_of(seat(NO_LAB, tiles=PLANTS[plants]), offer="419 105 201", **keys)
    build(game, "419")
    return game


@covers("419")
@pytest.mark.parametrize("plants", range(4))
def test_419_offers_an_action_for_each_plant(plants):
    game = lab_built(plants)
    for _ in range(plants):
        assert options(game) == ["construct", "recruit", "research", "none"]
        play(game, "copy:none")
    assert (game.decision.seat, game.decision.prompt) == (1, "action")


def test_the_question_counts_the_actions_of_419():
    game = lab_built(2)
    play(game, "copy:none")
    ctx = RuleContext.looking(game.rules, game.state, 0)
    assert plain(ask(ctx, game.decision, "Ada")).endswith("? Action 2 of 2.")


@covers("419", "ruling:the-actions-of-lab-419")
def test_its_actions_have_no_workers_bonus_or_restriction():
    game = lab_built(2)
    play(game, "copy:recruit", "recruit:genius", "bonus:1vp")
    titanium = count(game, "titanium")
    play(game, "copy:construct", "build:201")
    price = dict(game.rules.boards["board-a"].spot_costs[3])
    assert (count(game, "genius"), titanium - count(game, "titanium")) == (1, price["titanium"])


@covers("ruling:the-actions-of-lab-419")
def test_a_plant_that_419_builds_brings_no_more():
    game = game_of(seat(NO_LAB + ", 4N", tiles="101"), offer="419 105")
    build(game, "419", "copy:construct", "build:105")
    assert ("105" in tiles(game), game.decision.seat) == (True, 1)


@covers("ruling:which-power-plants-count")
def test_covered_and_loose_plants_count_but_no_superproject():
    own = seat(
        "1 administrator", tiles="319 101 102@beside temporal-tourism", anomalies="power-plant-1"
    )
    game = game_of(own)
    play(game, "action:319", "worker:administrator")
    assert count(game, "water") == 6


@covers("ruling:which-power-plants-count")
def test_the_chameleon_counts_its_own_plants():
    game = game_of(seat("1 genius", tiles="101 quantum-chameleon"), seat(tiles="319 102 103 104"))
    play(game, "action:quantum-chameleon", "worker:genius")
    assert count(game, "water") == 4


@needs("fractures")
def test_an_operator_may_work_one_and_stays_motivated():
    game = game_of(seat("1 operator", tiles="319 116"), modules=["fractures"])
    play(game, "action:319", "worker:operator")
    assert (count(game, "water"), game.state.players[0].spaces["319"].fate) == (4, "motivated")


def test_their_points_are_stand_ins_that_can_be_corrected():
    setup = Setup(seats=[Seat()] * 2, modules=["neutronide"])
    rules = Game(setup).rules
    assert [rules.components[f"{row}19"].vp for row in "1234"] == [1, 1, 2, 1]
    assert "Its numbers are stand-ins." in map(plain, tile_card(rules, "219").lines)
    mine = overridden({"building_vp": {"future": {"219": 3, "basis": "transcribed"}}})
    rules = Game(setup, printed=mine).rules
    assert rules.components["219"].vp == 3
    assert "Its numbers are stand-ins." not in map(plain, tile_card(rules, "219").lines)


@needs("fractures")
def test_an_arrow_fires_once_though_419_builds_its_neighbour():
    own = seat("1 exosuit, 1 engineer, 9T, 9U, 9G, 9N, 9W", tiles="101")
    game = position(own, modules=["neutronide", "fractures"], offer="318 419", era=2)
    play(game, "action:construct", "worker:engineer", "space:construct-1", "build:419")
    play(game, "copy:construct", "build:318")
    assert [event.about for event in game.log if event.kind == "arrow"] == [("318", "down")]
