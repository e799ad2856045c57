"""The Path of Unity and the seven new Leaders."""

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.modules.fractures.rules.state import Fractures
from tests.builder import count, have, held, options, pass_all, play, seat, why_not
from tests.modules.fractures.support import blink, device_state, fractured, glitches, part, rolled

covers = pytest.mark.covers


def unity(goods="", **own):
    return seat(goods, path="unity", **own)


@covers("board-unity")
@pytest.mark.parametrize(("morale", "water"), list(enumerate([3, 3, 4, 4, 5, 6], 1)))
def test_only_a_genius_supplies_unity(morale, water):
    game = fractured(unity("8W, 1 genius, 1 administrator, 1 operator", morale=morale), side="b")
    play(game, "action:supply")
    assert options(game) == ["genius"]
    play(game, "worker:genius")
    assert (count(game, "water"), count(game, "morale")) == (8 - water, morale + 1)
    assert game.state.players[0].spaces["supply"].fate == "tired"


@covers("board-unity", "ruling:unity-at-the-top-of-the-morale-track")
def test_supply_at_top_morale_gives_a_technology_at_its_extra_cost():
    game = fractured(unity("8W, 1G, 1 genius", morale=7), side="b", technologies="503 504")
    play(game, "action:supply", "worker:genius", "technology:503")
    assert held(game) == {}
    assert "503" in game.state.players[0].cards


@covers("board-unity", "ruling:unity-at-the-top-of-the-morale-track")
@pytest.mark.parametrize(
    ("action", "water", "morale"), [("welfare-society", 1, 7), ("supply", 6, 6)]
)
def test_other_morale_and_reaching_the_top_give_no_technology(action, water, morale):
    player = unity(f"{water}W, 1G, 1 genius", morale=morale, tiles="welfare-society")
    game = fractured(player, side="b", technologies="503 504")
    play(game, f"action:{action}", "worker:genius")
    assert (count(game, "morale"), held(game)) == (7, have("1G"))
    assert game.decision.prompt == "action"
    assert not {"503", "504"} & set(game.state.players[0].cards)


@covers("board-unity")
@pytest.mark.parametrize(
    ("tiles", "goods", "left"),
    [("", "2T", ""), ("305", "2T, 1U, 1W, 1 flux", ""), ("305 306", "2T, 1U, 1G, 2W", "2 flux")],
)
def test_unitys_second_spot_costs_flux_and_its_third_gives_two(tiles, goods, left):
    full = (
        "power-plant-1 power-plant-2 power-plant-3 factory-1 factory-2 factory-3 lab-1 lab-2 lab-3"
    )
    player = unity(f"1 exosuit, 1 scientist, {goods}", tiles=tiles, anomalies=full)
    game = fractured(player, side="b", offer="311", taken="construct-2")
    play(game, "action:construct", "worker:scientist")
    assert held(game) == have(left)


def test_a_superproject_on_unitys_third_spot_gives_no_flux():
    goods = "1 exosuit, 2 scientist, 1N, 4W, 1 square-genetics"
    player = unity(goods, tiles="101 201 305 401")
    game = fractured(
        player, side="b", superprojects={1: "far-future-plantations"}, taken="construct-2"
    )
    play(game, "action:construct", "worker:scientist", "site:lab-2")
    assert held(game) == {}


@covers("the-brightest-beacon")
def test_the_brightest_beacon():
    def game(anomalies):
        own = {"tiles": "cloning-vat@lab-1 101 102 201@factory-2", "anomalies": anomalies}
        goods = "1 exosuit, 2 operator, 1 tired-operator, 1 genius"
        return fractured(unity(goods, evacuation="the-brightest-beacon", **own), era=4)

    assert why_not(game("life-support-1"), "action:evacuate") == "condition-unmet"
    met = game("life-support-2")
    play(met, "action:evacuate", "worker:operator")
    assert count(met, "vp") == 6 + 2 * 3


@covers("dawn-of-a-new-future")
@pytest.mark.parametrize(("side", "upgrades"), [("a", 4), ("b", 5)])
def test_dawn_of_a_new_future(side, upgrades):
    goods = "1 exosuit, 3 genius, 3 tired-operator, 2 tired-engineer"
    player = unity(goods, evacuation="dawn-of-a-new-future")
    keywords = {"era": 4, "device_side": side, "cards": "505 510 503"}
    short = fractured(player, upgrades=upgrades - 1, **keywords)
    assert why_not(short, "action:evacuate") == "condition-unmet"
    game = fractured(player, upgrades=upgrades, **keywords)
    play(game, "action:evacuate", "worker:genius")
    assert count(game, "vp") == 2 + 4 * 2


@covers("eldrin", "ruling:eldrin-pays-the-devices-price")
@pytest.mark.parametrize("worker", ["scientist", "genius", "operator"])
def test_eldrin_repeats_a_device_action_whose_space_is_taken(worker):
    crew = "2 operator, 1 scientist, 1 genius, 1 engineer"
    player = unity(f"{crew}, 4W, 1 circle-warfare, 1 circle-society", leader="eldrin")
    game = fractured(player, flux="1", glitches="paradox")
    play(game, "action:paid-upgrade", "worker:operator", "upgrade:circle-warfare", "action:eldrin")
    assert "engineer" not in options(game)
    play(game, f"worker:{worker}")
    assert options(game) == ["remove-flux", "remove-glitches", "paid-upgrade"]
    play(game, "effect:paid-upgrade")
    assert (device_state(game).upgrades, count(game, "vp"), count(game, "water")) == (2, 4, 0)


@covers("castien")
@pytest.mark.parametrize(
    ("worker", "moves", "left"),
    [
        ("operator", ["effect:yes"], "2W, 1 operator"),
        ("operator", ["effect:none"], "3W, 1 tired-operator"),
        ("engineer", [], "3W, 1 tired-engineer"),
    ],
)
def test_castien(worker, moves, left):
    game = fractured(unity("1 flux", leader="castien"), out=f"trade:{worker}")
    blink(game, "landing:purify", *moves)
    assert (held(game), game.decision.prompt) == (have(left), "action")


@covers("thalia", "ruling:thalias-four-leaders")
@pytest.mark.parametrize("seed", range(8))
def test_thalia_draws_an_unused_leader_of_each_old_path(seed):
    game = Game(
        Setup(seats=[Seat(leader="thalia"), Seat(path="harmony")], modules=["fractures"], seed=seed)
    )
    assert part(game).envoys == ()
    play(game, "leader:zaida")
    harmony, dominance, progress, salvation = part(game).envoys
    assert harmony in ("haulani", "zuriel")
    assert dominance in ("wolfe", "samira", "xenara")
    assert progress in ("valerian", "cornella", "soter")
    assert salvation in ("caratacus", "amena", "augurus")
    assert game.decision.prompt == "warp"
    play(game, "warp:none", "warp:none")
    assert (game.decision.prompt, game.state.era) == ("envoy", 1)


def thalia(envoys, goods="", warps=None, **keywords):
    def gather(state):
        state.put(state.part(Fractures)._replace(envoys=tuple(envoys.split())))

    player = unity(goods, leader="thalia", warps=warps)
    return fractured(player, stage="prepare", edit=gather, **keywords)


def to_actions(game):
    play(game, "power-up:0", "power-up:0", "warp:none", "warp:none")


@covers("thalia", "ruling:when-thalia-chooses")
def test_a_borrowed_leader_serves_from_before_the_paradoxes_to_the_end_of_clean_up():
    game = thalia("zaida xenara", warps={0: "flux"}, flat_paradox=True)
    assert (count(game, "paradox"), len(part(game).technologies.secondary)) == (0, 2)
    play(game, "envoy:zaida")
    assert count(game, "paradox") == 1
    to_actions(game)
    pass_all(game)
    assert game.decision.prompt == "power"
    play(game, "power:none")
    assert options(game) == ["xenara", "none"]
    play(game, "envoy:none")
    to_actions(game)
    pass_all(game)
    assert (game.state.era, options(game)) == (3, ["xenara", "none"])


@covers("amena-envoy")
@pytest.mark.parametrize(("era", "slots"), [(3, 6), (4, 5), (5, 5)])
def test_a_borrowed_amena_reopens_one_slot(era, slots):
    game = thalia("amena", era=era)
    play(game, "envoy:amena", "power-up:0")
    assert count(game, "water") == slots


@covers("amena-envoy")
def test_a_borrowed_amena_does_not_stop_the_impact():
    game = thalia("amena", era=3)
    play(game, "envoy:amena")
    to_actions(game)
    pass_all(game)
    play(game, "power-up:0")
    assert count(game, "water") == 6 + 4


@covers("zuriel")
def test_zuriel():
    game = fractured(seat("5W, 1 engineer", leader="zuriel"), glitches="paradox time-travel")
    play(game, "action:supply", "worker:engineer", "clear-glitch:paradox")
    play(game, "action:force", "effect:yes")
    assert (glitches(game), held(game)) == ("time-travel", {"flux": 1, "paradox": 1})


@covers("augurus", "ruling:augurus-travels-one-era")
@pytest.mark.parametrize(("roll", "result"), [(3, ""), (4, "time-travel")])
def test_augurus_travels_one_era_then_rolls_at_plus_one(roll, result):
    player = seat("1 flux", path="salvation", leader="augurus", tiles="402", warps={2: "flux"})
    game = fractured(player, era=3, flux="1 2", rolls={"flux": [roll], "glitch": ["time-travel"]})
    play(game, "action:augurus")
    assert (game.state.players[0].focus, rolled(game, "flux")) == (2, 0)
    play(game, "repay:flux")
    assert (count(game, "travel"), glitches(game), device_state(game).flux) == (1, result, (1, 2))


@covers("ruling:checks-outside-a-blink")
def test_the_stabilizer_lowers_other_checks_and_317_ignores_them():
    player = seat("2 flux", path="salvation", leader="augurus", tiles="317 blink-stabilizer")
    game = fractured(player, rolls={"flux": [5, 5]})
    play(game, "action:recall", "action:augurus")
    assert (glitches(game), held(game), rolled(game, "flux")) == ("", {}, 2)


@covers("soter", "ruling:what-counts-as-research-for-soter")
@pytest.mark.parametrize(
    ("shape", "moves", "goods", "flux"),
    [
        ("circle", [], "1 flux", (1,)),
        ("square", [], "2W", (1,)),
        ("triangle", ["remove-flux:1"], "", ()),
    ],
)
def test_soter(shape, moves, goods, flux):
    player = seat("1 exosuit, 1 scientist", path="progress", leader="soter")
    game = fractured(player, flux="1", rolls={"icon": ["warfare"]})
    play(game, "action:research", "worker:scientist", f"research:{shape}", *moves)
    assert (held(game), device_state(game).flux) == (have(f"1 {shape}-warfare, {goods}"), flux)


@covers("ruling:what-counts-as-research-for-soter")
def test_soter_ignores_a_breakthrough_that_is_only_rolled():
    rolls = {"shape": ["square"], "icon": ["society"]}
    player = unity("1N, 1 circle-warfare", leader="soter")
    game = fractured(player, device_side="b", rolls=rolls)
    play(game, "action:upgrade")
    assert held(game) == have("1 square-society")


@covers("xenara", "ruling:xenaras-genius-is-active")
@pytest.mark.parametrize("operator", ["operator", "tired-operator"])
def test_xenara(operator):
    game = fractured(seat(f"1 {operator}", path="dominance", leader="xenara"))
    play(game, "action:xenara")
    assert held(game) == have("1 genius, 2 vp")
