"""Setting up Fractures of Time, Era Zero, the Timeline, scoring and the printed values."""

import tomllib

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.history import Origin
from anachrony_tui.printed import PrintedError, overridden
from tests.builder import count, have, held, line, options, pass_all, play, position, seat, why_not
from tests.modules.fractures.support import (
    blink,
    fractured,
    glitches,
    on_offer,
    part,
)
from tests.needs import needs

covers = pytest.mark.covers
FIRST_LEADER = {
    "harmony": "haulani",
    "dominance": "samira",
    "progress": "valerian",
    "salvation": "caratacus",
    "unity": "castien",
}
NEW_SUPERPROJECTS = {
    "amethynia-technology-center",
    "blink-stabilizer",
    "far-future-plantations",
    "fracture-duplicator",
    "fracture-inverter",
}


def new_game(path="harmony", seed=1, printed=None, **keywords):
    other = "dominance" if path == "harmony" else "harmony"
    seats = [Seat(leader=FIRST_LEADER[each]) for each in (path, other)]
    return Game(Setup(seats=seats, modules=["fractures"], seed=seed, **keywords), printed=printed)


def idle_until(game, done):
    """Pass and decline, or else take the first option."""
    while not game.over and not done(game):
        idle = [move for move in on_offer(game) if move.endswith((":pass", ":none", "power-up:0"))]
        game.play((idle or on_offer(game))[0])
    return game


def corrected(toml):
    return overridden(tomllib.loads(toml))


@pytest.mark.parametrize(
    ("path", "goods"),
    [
        ("harmony", "3T, 1U, 6W, 2 core, 2 scientist, 2 engineer, 1 tired-genius"),
        ("dominance", "2T, 2U, 1G, 3W, 3 core, 2 scientist, 2 engineer, 1 tired-engineer"),
        ("salvation", "1N, 2T, 2G, 4W, 2 core, 3 scientist, 1 engineer, 1 tired-administrator"),
    ],
)
def test_the_old_paths_swap_a_core_for_flux_and_a_tired_operator(path, goods):
    assert held(new_game(path)) == have(f"{goods}, 1 flux, 1 tired-operator")


def test_unity_makes_no_swap():
    crew = "2 scientist, 1 engineer, 1 administrator, 1 tired-engineer, 1 tired-operator"
    assert held(new_game("unity")) == have(f"2T, 1U, 1G, 4W, 3 core, 1 flux, {crew}")


@covers("fractures", "ruling:the-starting-glitches-cost-vp")
def test_everyone_starts_with_two_glitches():
    game = new_game()
    assert [glitches(game, each) for each in (0, 1)] == ["device:1 exosuit-slot:4"] * 2
    assert line(game, "Glitches") == -4


def test_the_first_slot_glitch_is_a_choice_where_the_bottom_slots_differ():
    game = new_game("salvation", side="b")
    assert options(game) == ["exosuit-slot-4", "exosuit-slot-5", "exosuit-slot-6"]


def test_unitys_shelter_takes_no_starting_glitch():
    game = idle_until(new_game("unity", side="b"), lambda game: game.decision.prompt == "warp")
    assert glitches(game) == "device:1 exosuit-slot:4"


@covers("ruling:era-zero-follows-the-starting-goods")
def test_era_zero_is_a_warp_without_the_exosuit():
    game = new_game()
    assert (game.state.era, game.decision.prompt) == (0, "warp")
    assert "flux" in options(game)
    assert not [key for key in options(game) if "exosuit" in key or key.count("+") > 1]
    play(game, "warp:scientist+flux", "warp:none")
    assert [count(game, good) for good in ("water", "scientist", "flux")] == [5, 3, 2]
    assert count(game, "water", 1) == 4
    assert {warp.era for warp in game.state.players[0].warps} == {0}


@covers("ruling:era-zero-is-part-of-the-past")
def test_era_one_rolls_for_era_zero():
    game = new_game(flat_paradox=True)
    play(game, "warp:flux", "warp:none")
    assert (game.state.era, game.decision.prompt) == (1, "power-up")
    assert [count(game, "paradox", each) for each in (0, 1)] == [1, 0]


@covers("ruling:era-zero-is-part-of-the-past", "ruling:repaying-the-flux-tile")
@pytest.mark.parametrize(("goods", "steps"), [("1 flux", 1), ("", 0)])
def test_the_flux_tile_of_era_zero_is_repaid_from_the_supply(goods, steps):
    game = fractured(seat(f"1 engineer, {goods}", tiles="101", warps={0: "flux"}), flux="1")
    play(game, "action:101", "worker:engineer", *["repay:flux"] * steps)
    assert (game.decision.prompt, game.state.players[0].focus) == ("action", 0)
    assert (count(game, "travel"), count(game, "flux")) == (steps, 0)


@covers("ruling:flux-breaks-no-tie")
def test_flux_is_no_resource_in_the_tie_break():
    game = fractured(seat("5 flux"), seat("1T"), era=5)
    pass_all(game)
    assert game.winners == [1]


def test_the_table_before_the_first_action():
    game = idle_until(new_game(), lambda game: game.decision.prompt == "action")
    state = game.state
    assert [era.era for era in state.timeline if era.superproject] == [0, 1, 2]
    assert [len(stacks.secondary) for stacks in state.stacks.values()] == [2] * 4
    assert len(part(game).technologies.secondary) == 2
    assert part(game).technologies.primary.size == 16
    assert [player.focus for player in state.players] == [1, 1]
    assert [stacks.primary.size for stacks in state.stacks.values()] == [16] * 4


def test_the_exosuit_tile_is_back_in_era_one():
    game = idle_until(new_game(), lambda g: g.state.era == 1 and g.decision.prompt == "warp")
    assert "exosuit" in options(game)


@pytest.mark.parametrize("seed", range(6))
def test_five_eras_with_two_new_superprojects_in_six(seed):
    game = idle_until(new_game(seed=seed), lambda game: game.state.impacted)
    assert game.state.era == 4
    idle_until(game, lambda game: False)
    projects = {era.superproject for era in game.state.timeline}
    assert (game.state.era, len(projects), len(projects & NEW_SUPERPROJECTS)) == (5, 6, 2)


@pytest.mark.parametrize(("era", "vp"), [(4, 0), (5, 3)])
def test_the_last_superproject_carries_three_vp(era, vp):
    goods = "1 exosuit, 2 scientist, 1N, 4W, 1 square-genetics"
    tile = {"construct-1": "construct-column-vp"}
    projects = {era: "far-future-plantations"}
    game = fractured(seat(goods), era=era, superprojects=projects, collapsing=tile)
    play(game, "action:construct", "worker:scientist", "space:construct-1")
    idle_until(game, lambda game: game.decision.prompt == "action")
    assert (len(game.state.players[0].tiles), count(game, "vp")) == (1, vp)


def test_the_capital_can_fall_after_era_four():
    gone = dict.fromkeys(f"{a}-{n}" for a in ("construct", "recruit", "research") for n in (1, 2))
    game = fractured(era=4, collapsing=gone)
    pass_all(game)
    assert game.over


@covers("most-flux")
@pytest.mark.parametrize(("theirs", "vp"), [((1,), [3, 0]), ((1, 2), [3, 3]), ((1, 2, 3), [0, 3])])
def test_most_flux_counts_the_device_alone(theirs, vp):
    game = fractured(seat("9 flux"), flux="1 2", others=[{"flux": theirs}], endgame="most-flux")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == vp


@covers("most-technologies")
def test_most_technologies():
    game = fractured(cards="505", endgame="most-technologies")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == [3, 0]


@covers("ruling:a-glitched-condition-goes-to-the-next-best")
def test_a_glitched_condition_goes_to_the_best_of_the_rest():
    seats = seat("9W"), seat("2W"), seat("2W"), seat("1W")
    game = fractured(*seats, glitches="endgame:most-water", endgame="most-water")
    assert [line(game, "Endgame Conditions", each) for each in range(4)] == [0, 3, 3, 0]


def test_nobody_scores_a_condition_that_all_have_glitched():
    other = {"glitches": ["endgame:most-water"]}
    game = fractured(glitches="endgame:most-water", others=[other], endgame="most-water")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == [0, 0]


@covers("fractures")
def test_the_three_new_lines_add_to_the_total():
    game = fractured(seat(tiles="101"), upgrades=2, glitches="device:8 paradox", cards="502")
    lines = [line(game, name) for name in ("Fracture Device", "Glitches", "Technologies")]
    assert lines == [3, -4, 1]
    assert game.scores()[0].total == line(game, "Buildings")


@covers("ruling:what-needs-fractures")
@pytest.mark.parametrize(
    "keywords",
    [
        {"seats": [Seat(path="unity"), Seat()]},
        *({"seats": [Seat(leader=id_), Seat()]} for id_ in ("thalia", "zuriel", "xenara", "soter")),
        {"seats": [Seat(leader="augurus"), Seat()], "fractures_buildings": True},
        {"seats": [Seat(), Seat()], "device_side": "b"},
        {"seats": [Seat()] * 5, "modules": ["fractures"]},
        pytest.param(
            {"seats": [Seat(), {"player": "chronobot"}], "modules": ["fractures"]},
            marks=needs("chronobot"),
        ),
        {"seats": [Seat(path="unity"), Seat(leader="eldrin")], "modules": ["fractures"]},
    ],
)
def test_forbidden_set_ups(keywords):
    with pytest.raises(SetupError):
        Setup(**keywords)


@covers("ruling:what-needs-fractures")
def test_the_buildings_alone_leave_out_all_that_needs_the_module():
    ids = set(position(fractures_buildings=True).rules.components)
    assert {"118", "218", "318", "418", "215b", "304b", "403b"} <= ids
    assert not ids & {"116", "217", "316", "417", "215", "304", "403", "zuriel", *NEW_SUPERPROJECTS}


def under(toml, game):
    return Game.resume(game.setup, corrected(toml), Origin(game.checkpoint.state), {})


def test_corrected_dice():
    game = fractured(seat("1 flux"), out="mine-gold:scientist")
    game = under("flux_die.faces = [9]\nglitch_die.faces = ['time-travel']", game)
    blink(game)
    assert glitches(game) == "time-travel"


def test_a_corrected_glitch_die_with_no_target_gives_no_glitch():
    game = fractured(seat("1 flux"), out="mine-gold:scientist")
    game = under("flux_die.faces = [9]\nglitch_die.faces = ['building']", game)
    blink(game)
    assert glitches(game) == ""


def test_a_corrected_device():
    game = fractured(seat("1 flux"), flux="1 2", upgrades=1, out="purify:scientist")
    game = under("device.a = { visible = 1, upgrade_vp = [9] }", game)
    assert (line(game, "Fracture Device"), why_not(game, "action:blink")) == (9, "device-full")


def test_a_corrected_valley():
    toml = "valley.2 = { extract = [2], operators = 1 }"
    game = under(toml, fractured(seat("2W, 1 exosuit, 1 operator")))
    play(game, "action:extract", "worker:operator", "extract:2flux")
    assert held(game) == have("2 flux")
    assert part(new_game(printed=corrected(toml))).operators == 1


def test_corrected_starts():
    printed = corrected("start.unity.goods = '3 flux'\nstart.harmony.goods = '1T'")
    game = new_game("unity", printed=printed)
    assert (count(game, "flux"), count(game, "core", 1), count(game, "flux", 1)) == (3, 0, 1)


@pytest.mark.parametrize(
    "toml",
    [
        "flux_die.faces = []",
        "glitch_die.faces = ['shelter']",
        "device.a.visible = 0",
        "device.a.upgrade_vp = []",
        "device.nowhere.visible = 4",
        "valley.2.extract = []",
        "valley.5.operators = 1",
        "start.harmony.goods = '1 flux'",
    ],
)
def test_impossible_corrections_are_refused(toml):
    with pytest.raises(PrintedError):
        corrected(toml)
