"""Quantum Loops with the other modules."""

import pytest

from anachrony_tui.game.view import SeatView
from tests.builder import count, go, have, held, line, new_game, options, play, seat, why_not
from tests.modules.quantum_loops.support import (
    AMPLIFIER,
    DENSITY,
    LABOR,
    LEAK,
    NEUTRALIZER,
    PLANS,
    PRIVILEGES,
    RICH,
    SCIENCE,
    SPY,
    first_answers,
    holding,
    looped,
    part,
    taking,
    warping,
)
from tests.modules.support import anomalies, looking, stacked, tiles, warps
from tests.needs import needs

covers = pytest.mark.covers
FRACTURES = {"modules": ["fractures"]}
ERA_ZERO = {**FRACTURES, "era": 0, "stage": "zero-warp"}


@needs("fractures")
class TestFractures:
    @covers("ruling:cards-in-era-zero")
    def test_era_zero_has_an_offer_but_no_recruit_card(self):
        game = first_answers(new_game("fractures", "quantum-loops", seed=5), "warp")
        assert (game.state.era, PRIVILEGES in part(game).offer) == (0, True)
        play(game, "warp:quantum", "warp:none", f"quantum-card:{PRIVILEGES}")
        assert why_not(game, "copy:recruit") == "nothing-on-offer"
        play(game, "copy:research")
        first_answers(game, "power-up")
        assert [(warp.era, warp.tile) for warp in game.state.players[0].warps] == [(0, "quantum")]
        assert (len(part(game).offer), game.state.era) == (3, 1)
        assert [event.seat for event in game.log if event.kind == "paradox-roll"] == [0]

    @covers("ruling:cards-in-era-zero")
    def test_in_era_zero_focus_is_on_era_one_and_there_is_no_past(self):
        projects = {0: "rescue-pods", 1: "exocrawler"}
        own = seat(f"{RICH}, {SCIENCE}", focus=1)
        game = taking(PRIVILEGES, own, superprojects=projects, **ERA_ZERO)
        play(game, "copy:construct")
        assert ("exocrawler" in options(game), "rescue-pods" in options(game)) == (True, False)
        idle = taking(AMPLIFIER, seat(focus=1), **ERA_ZERO)
        assert (count(idle, "neutronium"), idle.state.players[0].focus) == (1, 1)

    def test_an_action_in_the_warp_phase_sets_off_what_it_would(self):
        soter = taking(PRIVILEGES, seat(leader="soter"), rolls={"icon": ["warfare"]}, **FRACTURES)
        play(soter, "copy:research", "research:circle")
        assert count(soter, "flux") == 1
        doubled = taking(PRIVILEGES, seat(cards="518"), **FRACTURES)
        play(doubled, "copy:recruit", "recruit:scientist")
        assert count(doubled, "water") == 4
        arrows = taking(PLANS, seat(RICH, tiles="218", cards="503"), **FRACTURES)
        play(arrows, "blueprints:factory")
        first_answers(arrows)
        assert {"503", "218"} <= {event.cause for event in arrows.log}

    def test_the_amplifiers_steps_pay_the_plantations(self):
        own = seat("1G", tiles="far-future-plantations", warps={0: "gold"})
        game = taking(AMPLIFIER, own, **FRACTURES)
        play(game, "repay:gold")
        assert (count(game, "flux"), count(game, "travel")) == (1, 1)

    def test_unity_may_give_up_an_operator_but_hires_none(self):
        game = taking(DENSITY, seat("1 tired-operator", path="unity"), **FRACTURES)
        play(game, "effect:yes", "gain:4T")
        assert held(game) == have("4T")
        assert "operator" not in " ".join(options(taking(LABOR, seat("2W"), **FRACTURES)))

    @covers("ruling:the-quantum-warp-in-a-stack")
    def test_compound_warp_stacks_it_and_one_trip_repays_both(self):
        game = taking(LEAK, seat(cards="516"), pick="titanium+gold+quantum", **FRACTURES)
        assert {"quantum-on-gold", "gold-on-quantum"} <= set(options(game))
        own = holding(
            LEAK, "1 scientist, 1G, 1 triangle-society", tiles="101 407", warps={1: "gold"}
        )
        game = looped(own, era=2, cards="", edit=stacked("quantum", "gold"), **FRACTURES)
        assert why_not(game, "action:407") == "no-warp-tile"
        play(game, "action:101", "worker:scientist", "repay:quantum", "repay:gold")
        assert (warps(game), count(game, "travel")) == ([], 2)

    def test_compound_warp_scores_it_and_118_leaves_it(self):
        own = holding(LEAK, f"1 exosuit, 1 engineer, {RICH}", tiles="118", cards="516")
        game = looped(own, era=2, cards="", offer="201", **FRACTURES)
        go(game, "action:construct worker:engineer space:construct-1 build:201 arrow:118-down")
        assert (game.decision.seat, line(game, "Technologies"), line(game, "Warp tiles")) == (
            1,
            1,
            -4,
        )

    def test_espionage_finds_the_unused_new_superprojects_but_leaves_two(self):
        rolls = {"unused-superproject": ["new-superproject"] * 5}
        game = taking(SPY, rolls=rolls, **FRACTURES)
        new = game.rules.decks["new-superproject"]
        assert sum(id_ in new for id_ in options(game)) == 3

    def test_511_finds_nothing_once_the_leak_has_emptied_the_deck(self):
        every = list(looped(**FRACTURES).rules.endgame)
        own = seat("1 exosuit, 1 scientist, 1G", own_conditions=every[5:])
        game = looped(own, endgame=" ".join(every[:5]), technologies=["511"], **FRACTURES)
        go(game, "action:assimilate worker:scientist space:assimilate-1 assimilate:511")
        assert ("511" in game.state.players[0].cards, game.decision.seat) == (True, 1)

    def test_511_pays_nothing_for_a_leaked_condition(self):
        game = looped(seat("1W", cards="511", own_conditions=["most-water"]), **FRACTURES)
        assert (line(game, "Endgame Conditions"), line(game, "Technologies")) == (3, 0)

    def test_215b_swaps_water_for_a_resource_once_in_a_construct(self):
        goods = f"1 engineer, 1 exosuit, 9T, 9U, 9G, 9N, 9W, {SCIENCE}"
        own = holding(SPY, goods, tiles="215b", spied="exocrawler")
        game = looped(own, offer="101", era=2, **FRACTURES)
        go(game, "action:construct worker:engineer space:construct-1 build:101")
        game.play(next(o.id for o in game.decision.options if "2W" in o.key))
        water = count(game, "water")
        game.play(game.decision.options[0].id)
        while game.decision.seat == 0:
            assert not any("W" in key for key in options(game))
            game.play(game.decision.options[0].id)
        assert ("exocrawler" in tiles(game), count(game, "water")) == (True, water)

    def test_215b_does_nothing_for_future_blueprints(self):
        game = taking(PLANS, seat(RICH, tiles="215b"), era=2, **FRACTURES)
        game.play("blueprints:life-support")
        water = count(game, "water")
        game.play(game.decision.options[0].id)
        assert game.decision.prompt != "pay"
        assert count(game, "water") >= water - 1, "the first spot costs 1 Water"

    def test_the_dug_tiles_are_still_on_offer_after_the_spied_superproject(self):
        own = holding(SPY, f"1 engineer, 1 exosuit, {RICH}, {SCIENCE}", spied="exocrawler")
        game = looped(own, era=4, collapsing={"construct-1": "construct-dig"}, **FRACTURES)
        go(game, "action:construct worker:engineer space:construct-1 dig:lab")
        dug = [key for key in options(game) if key.endswith("construct-dig")]
        game.play(next(o.id for o in game.decision.options if "exocrawler" in o.key))
        while game.decision.prompt != "build":
            game.play(game.decision.options[0].id)
        assert len(dug) == 3 and set(dug) <= set(options(game))

    def test_a_blink_to_construct_may_build_the_spied_superproject(self):
        own = holding(SPY, f"1 flux, 2T, 2U, {SCIENCE}", spied="exocrawler", out="purify:operator")
        game = looped(own, era=2, cards="", **FRACTURES)
        go(game, "action:blink blink:purify+operator landing:construct space:construct-1")
        go(game, f"build:exocrawler-via-{SPY} site:lab-1")
        assert list(tiles(game)) == ["exocrawler"]


@needs("variable-anomalies")
class TestVariableAnomalies:
    MODULES = {"modules": ["variable-anomalies"]}  # noqa: RUF012

    def test_the_neutralizer_removes_two_and_their_effects_end(self):
        own = seat("1N, 2W", anomalies="x05@lab-1 x07@lab-2")
        game = taking(NEUTRALIZER, own, **self.MODULES)
        play(game, "effect:yes", "remove-anomaly:lab-1", "effect:yes")
        assert (anomalies(game), looking(game).abilities.stats["range"]) == ([], 0)

    def test_no_genius_is_taxed_for_privileges_and_x05_shortens_no_trip(self):
        game = taking(PRIVILEGES, seat("1 vp", anomalies="x04@lab-1"), **self.MODULES)
        play(game, "copy:recruit", "recruit:engineer")
        assert held(game) == have("1 vp, 1 engineer, 1 core")
        trips = taking(AMPLIFIER, seat(anomalies="x05@lab-1"), era=5, **self.MODULES)
        assert len(options(trips)) == 4

    def test_x15_leaves_it_and_x08_counts_it(self):
        own = holding(LEAK, "1 genius", anomalies="x15@lab-1")
        assert why_not(looped(own, era=2, cards="", **self.MODULES), "action:x15") == "no-warp-tile"
        own = holding(LEAK, anomalies="x08@lab-1", warps={1: "gold", 2: "water titanium"})
        game = looped(
            own, era=3, cards="", stage="strain", rolls={"paradox": [0, 0]}, **self.MODULES
        )
        assert count(game, "paradox") == 1

    @needs("alternate-timeline")
    def test_an_anomaly_from_a_slot_follows_the_card_and_leaves_the_tile(self):
        keys = {"warp_slots": [["collapsing"]] * 7, "anomaly_offer": ["x09"]}
        modules = ["variable-anomalies", "alternate-timeline"]
        game = taking(PRIVILEGES, seat("2 paradox"), modules=modules, **keys)
        play(game, "copy:recruit", "recruit:engineer", "anomaly:lab-1")
        assert (anomalies(game), warps(game), game.decision.prompt) == (
            ["x09"],
            ["quantum"],
            "action",
        )


@needs("alternate-timeline")
@covers("ruling:the-quantum-warp-and-its-slot")
class TestAlternateTimeline:
    @staticmethod
    def slots(*first):
        return {"modules": ["alternate-timeline"], "warp_slots": [list(first)] * 7}

    def test_no_slot_doubles_it(self):
        game = taking(LEAK, **self.slots("parallel"))
        assert (len(part(game).conditions[0]), game.decision.prompt) == (2, "action")

    def test_the_other_tile_is_doubled_once(self):
        game = taking(LEAK, pick="gold+quantum", **self.slots("parallel", "parallel"))
        assert held(game) == have("2G")

    @pytest.mark.parametrize(("card", "points"), [(LEAK, [1, 0]), ("none", [0, 1])])
    def test_it_takes_a_slot_unless_it_is_taken_back(self, card, points):
        game = looped(stage="warp", **self.slots("glorious"))
        play(game, "warp:quantum", "warp:gold", f"quantum-card:{card}")
        assert [count(game, "vp", n) for n in (0, 1)] == points


@needs("hypersync")
class TestHypersync:
    def test_the_amplifier_repays_no_hypersync_tile(self):
        game = taking(AMPLIFIER, seat(warps={1: "hypersync-recruit"}), era=2, modules=["hypersync"])
        assert (game.decision.prompt, warps(game)) == ("action", ["hypersync-recruit", "quantum"])

    def test_a_borrowed_construct_builds_the_spied_superproject(self):
        own = holding(SPY, f"2T, 2U, {SCIENCE}", spied="exocrawler")
        game = looped(own, era=2, cards="", modules=["hypersync"])
        go(game, f"action:borrow-construct build:exocrawler-via-{SPY} site:lab-1")
        assert list(tiles(game)) == ["exocrawler"]

    def test_the_research_supercharge_leaves_it(self):
        own = holding(LEAK, "1 exosuit, 1 genius", warps={2: "hypersync-research"}, focus=2)
        game = looped(own, era=5, cards="", modules=["hypersync"])
        play(game, "action:return-research", "worker:genius")
        assert (warps(game), count(game, "core")) == (["quantum"], 1)

    def test_it_is_the_warp_tile_that_lets_a_hypersync_tile_count(self):
        own, rival = holding(LEAK, warps={1: "hypersync-recruit"}), seat(warps={1: "gold"})
        game = looped(own, rival, era=2, cards="", stage="paradox", modules=["hypersync"])
        assert [event.seat for event in game.log if event.kind == "paradox-roll"] == [0]


@needs("neutronide")
def test_privileges_may_build_419_and_take_its_actions_in_the_warp_phase():
    game = taking(PRIVILEGES, seat(RICH, tiles="101"), offer="419", modules=["neutronide"])
    play(game, "copy:construct", "build:419", "copy:recruit", "recruit:engineer")
    assert (count(game, "engineer"), game.decision.prompt) == (1, "action")


@needs("guardians")
def test_a_guardian_is_no_worker_to_give_up_and_its_space_builds_the_spied_superproject():
    keys = {"modules": ["guardians"], "guardians": [0]}
    assert taking(DENSITY, seat(powered_guardians=1), **keys).decision.prompt == "action"
    own = holding(SPY, f"1W, 2T, 2U, {SCIENCE}", spied="exocrawler", powered_guardians=1)
    game = looped(own, era=2, cards="", **keys)
    go(game, f"action:post worker:guardian copy:construct build:exocrawler-via-{SPY} site:lab-1")
    assert list(tiles(game)) == ["exocrawler"]


@needs("pioneers")
def test_temporal_crack_leaves_it():
    own = holding(LEAK, "1 exosuit, 1 genius, 9W", warps={1: "gold"}, cards="giant-sandworm")
    keys = {"adventures": {5: ["temporal-crack"]}, "rolls": {"adventure": [6]}}
    game = looped(own, era=2, cards="", modules=["pioneers"], **keys)
    play(game, "action:adventure", "worker:genius")
    assert options(first_answers(game, "retrieve")) == ["gold", "none"]


@pytest.mark.parametrize(
    ("module", "condition"),
    [
        pytest.param("doomsday", "most-experiments", marks=needs("doomsday")),
        pytest.param("pioneers", "most-adventures", marks=needs("pioneers")),
    ],
)
def test_the_leak_may_draw_a_modules_condition_for_which_its_card_does_not_count(module, condition):
    game = taking(LEAK, modules=[module], draws={"endgame": [condition]})
    assert condition in part(game).conditions[0]
    assert game.rules.endgame[condition].count(looking(game)) == 0


@needs("endgame-draft", "asset-draft")
def test_after_the_drafts_the_leak_draws_from_the_conditions_that_were_not_chosen():
    game = new_game("quantum-loops", "endgame-draft", "asset-draft", players=4, seed=1)
    first_answers(game, "warp")
    seat = game.decision.seat
    play(game, "warp:quantum", *["warp:none"] * 3, f"quantum-card:{LEAK}")
    assert len({*game.state.endgame, *part(game).conditions[seat]}) == 5 + 2


@needs("first-edition")
@pytest.mark.parametrize(("own", "sets"), [(seat(), 10), (holding(LEAK), 9)])
def test_the_first_editions_masters_of_time_counts_it_in_hand(own, sets):
    own = {**own, "goods": "1 exosuit, 1 genius, 12U", "anomalies": ["lab-1", "lab-2"]}
    own |= {"path": "salvation", "evacuation": "masters-of-time"}
    game = looped(own, era=5, cards="", modules=["first-edition"])
    play(game, "action:evacuate", "worker:genius")
    assert count(game, "vp") == 6 + 2 * sets


@pytest.mark.parametrize(
    ("modules", "seen"),
    [
        ([], ("titanium", "quantum")),
        pytest.param(["alternate-timeline"], ("?",), marks=needs("alternate-timeline")),
    ],
)
def test_a_later_rivals_pick_is_known_unless_the_picks_are_shown_in_turn(modules, seen):
    game = looped(seat("5W"), seat("5W"), stage="warp", era=2, modules=modules)
    play(game, "warp:quantum", "warp:titanium+quantum")
    assert game.decision.prompt == "quantum-card"
    assert SeatView.of(game, 0).state.players[1].warp_pick == seen


@needs("alternate-timeline")
def test_a_tile_that_a_card_takes_back_has_still_covered_its_slot():
    keys = {
        "modules": ["alternate-timeline"],
        "offer": "111",
        "era": 2,
        "warp_slots": [["-", "grim", "-"]] * 2,
    }
    game = warping(seat(RICH), pick="titanium+quantum", cards=PRIVILEGES, **keys)
    morale = count(game, "morale")
    go(game, f"quantum-card:{PRIVILEGES} copy:construct build:111 retrieve:titanium")
    assert count(game, "morale") == morale - 1
