"""Operators, the Valley, and the stacked Collapsing Capital tiles."""

import pytest

from tests.builder import count, have, held, options, pass_all, play, seat, why_not
from tests.modules.fractures.support import (
    device_state,
    fractured,
    glitches,
    on_offer,
    part,
    rolled,
)

covers = pytest.mark.covers


def sent(action, worker, goods="", *, own=None, **keywords):
    game = fractured(seat(f"1 exosuit, 1 {worker}, {goods}", **(own or {})), **keywords)
    play(game, f"action:{action}", f"worker:{worker}")
    return game


def technologies(game):
    return [card for card in game.state.players[0].cards if card.isdigit()]


def test_an_operator_earns_no_bonus_on_the_main_board():
    assert held(sent("purify", "operator")) == have("3W")
    assert sent("research", "operator").decision.prompt == "research"
    assert options(sent("recruit", "operator")) == ["scientist", "engineer", "administrator"]
    game = fractured(seat("1 exosuit, 1 operator, 1T"))
    assert why_not(game, "action:construct") == "cannot-pay"


def test_an_operator_trades_once():
    game = sent("trade", "operator", "6W")
    play(game, "trade:3W-for-1core")
    assert game.decision.prompt == "action"


def test_genius_spaces_and_operator_spaces_exclude_each_other():
    assert why_not(fractured(seat("1 operator, 1W", tiles="217")), "action:217") == "wrong-worker"
    assert why_not(fractured(seat("1 genius", tiles="216")), "action:216") == "wrong-worker"


@covers("ruling:when-an-operator-stays-motivated")
@pytest.mark.parametrize(
    ("action", "fate"),
    [
        *((id_, "tired") for id_ in ("408", "supply", "104")),
        *((id_, "motivated") for id_ in ("108", "211", "316", "410", "201")),
    ],
)
def test_an_operators_motivation(action, fate):
    player = seat("1 operator, 9W, 1T", tiles=action * action.isdigit(), path="progress")
    game = fractured(player, side="b" if action == "104" else "a")
    play(game, f"action:{action}", "worker:operator")
    assert game.state.players[0].spaces[action].fate == fate


@covers("ruling:an-operator-is-a-worker-of-no-other-type")
def test_an_operator_counts_and_pays_as_any_worker_but_repays_no_tile():
    player = seat("1 tired-operator", warps={0: "scientist"}, morale=1)
    game = fractured(player, endgame="most-workers")
    lines = [score.lines for score in game.scores()]
    assert [each["Endgame Conditions"] for each in lines] == [3, 0]
    assert lines[0]["Warp tiles"] == -2
    play(game, "action:force")
    assert held(game) == {}


@covers("ruling:converting-and-cloning-operators")
def test_the_converter_eats_an_operator_and_the_vat_clones_one():
    game = fractured(seat("2 operator", tiles="dark-matter-converter cloning-vat"))
    play(game, "action:dark-matter-converter")
    assert options(game) == ["genius", "1N", "1core"]
    play(game, "effect:1N", "action:cloning-vat", "worker:operator")
    assert (held(game), part(game).operators) == (have("1N, 1 tired-operator"), 3)


@covers("ruling:nothing-imitates-an-operator")
def test_valerian_and_the_chameleon_open_no_operator_space():
    own = {"path": "progress", "leader": "valerian", "tiles": "216 116 quantum-chameleon"}
    game = fractured(seat("1 scientist, 1 genius", **own))
    assert not {"116", "216", "quantum-chameleon"} & set(options(game))


@covers("ruling:hiring-is-not-recruiting")
@pytest.mark.parametrize(
    ("worker", "extra"),
    [("administrator", "1 flux"), ("genius", "1 flux"), ("scientist", ""), ("operator", "")],
)
def test_hiring(worker, extra):
    game = sent("assimilate", worker, cards="518")
    assert (held(game), part(game).operators) == (have(f"1 operator, {extra}"), 2)


@covers("ruling:hiring-is-not-recruiting")
def test_hiring_needs_an_operator_in_the_valley_and_preparation_refills_it():
    game = fractured(seat("1 exosuit, 1 genius"), operators=0)
    assert why_not(game, "action:assimilate") is not None
    pass_all(game)
    assert part(game).operators == 3
    assert part(game).technologies.secondary == ("504", "502")


@pytest.mark.parametrize(
    ("worker", "goods", "moves", "left"),
    [
        ("operator", "1G, 1U", [], ""),
        ("administrator", "2U", [], "1 flux"),
        ("scientist", "2G", [], "1G"),
        ("genius", "2G", ["benefit:discount"], "1G"),
        ("genius", "2G", ["benefit:flux"], "1 flux"),
        ("genius", "1G", [], ""),
    ],
)
def test_buying_a_technology(worker, goods, moves, left):
    game = sent("assimilate", worker, goods)
    assert options(game) == ["operator", "502", "504"]
    play(game, "assimilate:504", *moves)
    assert (held(game), technologies(game)) == (have(left), ["504"])


@pytest.mark.parametrize(
    ("action", "worker"), [("assimilate", "engineer"), ("extract", "administrator")]
)
def test_who_the_valley_turns_away(action, worker):
    assert why_not(fractured(seat(f"1 exosuit, 1 {worker}")), f"action:{action}") == "wrong-worker"


@pytest.mark.parametrize(
    ("worker", "hauls"),
    [
        ("operator", ["2 flux", "2 core"]),
        ("scientist", ["3 flux", "2 core, 1 flux"]),
        ("engineer", ["2 flux, 1 core", "3 core"]),
        ("genius", ["3 flux", "2 flux, 1 core", "2 core, 1 flux", "3 core"]),
    ],
)
def test_extract(worker, hauls):
    game = sent("extract", worker)
    forks = {move: game.fork() for move in on_offer(game)}
    for move, fork in forks.items():
        fork.play(move)
    assert [held(fork) for fork in forks.values()] == [have(haul) for haul in hauls]


@pytest.mark.parametrize(("players", "spaces"), [(2, [2, 2, 1]), (3, [2, 2, 2]), (4, [3, 3, 2])])
def test_the_valley_grows_with_the_players(players, spaces):
    actions = fractured(players=players).rules.main_actions
    assert [len(actions[id_].spaces) for id_ in ("assimilate", "extract", "valley")] == spaces


@covers("ruling:the-valley-capital-only-copies")
def test_the_valley_capital_copies_a_full_valley_action_only():
    player = seat("1 exosuit, 1 genius, 1W")
    assert why_not(fractured(player, taken="research-1 research-2"), "action:valley")
    assert why_not(fractured(player, taken="extract-1 extract-2"), "action:council")
    game = fractured(seat(), player, taken="extract-1 extract-2", alone=False)
    play(game, "action:pass", "action:valley", "worker:genius", "extract:3flux")
    assert (held(game, 1), game.state.banner) == (have("3 flux"), 0)


def test_the_valley_capital_keeps_the_worker_restrictions():
    game = fractured(seat("1 exosuit, 1 administrator, 1W"), taken="extract-1 extract-2")
    assert why_not(game, "action:valley") == "wrong-worker"


@covers("ruling:exocrawler-reaches-the-valley")
def test_exocrawler_reaches_the_valley():
    game = fractured(seat("1 exosuit, 1 genius", tiles="exocrawler"))
    play(game, "action:exocrawler")
    assert {"assimilate", "extract"} <= set(options(game))


@covers("ruling:a-stacked-tile-with-no-space-is-redrawn")
@pytest.mark.parametrize(("players", "seeds"), [(2, 3), (3, 40), (4, 3)])
def test_the_impact_stacks_one_new_tile_a_player_from_the_top(players, seeds):
    for seed in range(seeds):
        game = fractured(players=players, era=3, seed=seed)
        pass_all(game)
        piles = game.state.collapsing
        assert sum(len(pile) == 2 for pile in piles.values()) == players
        for action in ("construct", "recruit", "research"):
            own = [pile for space, pile in piles.items() if space.startswith(action)]
            assert all(pile[-1].startswith(action) and not any(pile[:-1]) for pile in own)
            assert sorted(own, key=len, reverse=True) == own


def on_tile(tile, goods="", *, own=None, before=(), **keywords):
    """An Operator on a stacked tile. Recruit and Research have been done."""
    action = tile.partition("-")[0]
    below = {
        "construct": "construct-column-vp",
        "recruit": "recruit-morale",
        "research": "research-vp",
    }

    def stack(state):
        state.collapsing = {**state.collapsing, f"{action}-1": (below[action], tile)}

    player = seat(f"1 exosuit, 1 operator, {goods}", **(own or {}))
    rolls = {"icon": ["warfare"]}
    game = fractured(player, era=4, taken=f"{action}-2", edit=stack, rolls=rolls, **keywords)
    play(game, *before, f"action:{action}", "worker:operator")
    play(game, *{"recruit": ["recruit:engineer"], "research": ["research:circle"]}.get(action, ()))
    return game


@covers("construct-flux")
def test_construct_flux_hides_the_tile_below_until_clean_up():
    game = on_tile("construct-flux", "2T", offer="311")
    assert held(game) == have("2 flux")
    pass_all(game)
    assert game.state.collapsing["construct-1"] == ("construct-column-vp",)


@covers("construct-glitch")
def test_construct_glitch():
    game = on_tile("construct-glitch", "2T", offer="311", glitches="paradox paradox")
    play(game, "clear-glitch:paradox")
    assert (glitches(game), game.decision.prompt) == ("paradox", "action")


@covers("construct-dig")
@pytest.mark.parametrize("dug", [True, False])
def test_construct_dig(dug):
    game = on_tile("construct-dig", "2T", offer="311")
    size = game.state.stacks["life-support"].primary.size
    play(game, "dig:life-support")
    visible, *bottom = options(game)
    assert (visible, len(bottom)) == ("311", 3)
    play(game, f"build:{bottom[0] if dug else visible}")
    deck = game.state.stacks["life-support"].primary
    assert (count(game, "vp"), deck.size, deck.top == "311") == (dug, size - 1, dug)


@covers("recruit-tidy")
def test_recruit_tidy():
    game = on_tile("recruit-tidy", "1W", flux="1 2", glitches="paradox paradox")
    play(game, "effect:yes", "effect:flux", "effect:glitch")
    assert (device_state(game).flux, glitches(game), count(game, "water")) == ((1,), "paradox", 0)
    assert game.decision.prompt == "action"


@covers("recruit-operator")
def test_recruit_operator_comes_from_the_supply():
    game = on_tile("recruit-operator", operators=0)
    assert (held(game), part(game).operators) == (have("1 engineer, 1 core, 1 operator"), 0)


@covers("recruit-retrieve", "ruling:the-recruit-tile-that-retrieves")
def test_recruit_retrieve_takes_two_workers_and_no_marker():
    before = [m for id_ in ("101", "201", "204", "206") for m in (f"action:{id_}", "worker:genius")]
    own = {"tiles": "101 201 204 206 303b"}
    game = on_tile("recruit-retrieve", "4 genius", own=own, before=[*before, "action:303b"])
    assert options(game) == ["201", "204", "206", "none"]
    play(game, "recall:201", "recall:204")
    assert (count(game, "genius"), rolled(game, "flux"), device_state(game).flux) == (2, 0, ())
    assert game.decision.prompt == "action"


@covers("research-technology")
def test_research_technology():
    game = on_tile("research-technology", "1U")
    play(game, "technology:502")
    assert (held(game), technologies(game)) == (have("1 circle-warfare"), ["502"])


@covers("research-upgrade", "ruling:a-free-upgrade-has-no-extras")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (5, 5)])
def test_research_upgrade(before, after):
    keywords = {"own": {"path": "unity"}, "device_side": "b", "upgrades": before}
    game = on_tile("research-upgrade", flux="1 2", **keywords)
    play(game, "remove-flux:1")
    if game.decision.prompt == "effect":
        game.play("effect:yes")
    assert (device_state(game).flux, device_state(game).upgrades) == ((1,), after)
    assert held(game) == have("1 circle-warfare")


@covers("research-anomaly")
def test_research_anomaly():
    game = on_tile("research-anomaly", "1G", own={"anomalies": "lab-1"})
    play(game, "effect:yes")
    assert (held(game), game.state.players[0].anomalies) == (have("1 circle-warfare"), ())
