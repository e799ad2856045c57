import random
from dataclasses import replace

import pytest

from anachrony_tui import Game, load, save
from anachrony_tui.game.view import SeatView
from anachrony_tui.model.spots import ROWS
from anachrony_tui.rules.phases.preparation import reveal_superproject
from tests.builder import count, go, have, held, line, options, play, seat, why_not
from tests.modules.quantum_loops.support import (
    AMPLIFIER,
    CARDS,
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
from tests.modules.support import anomalies, build, do, looking, tiles, warps
from tests.secrets import check_cards_underneath, check_views

covers = pytest.mark.covers
FIVE = "most-workers most-spots highest-morale most-superprojects most-travels"


def spot_price(game, spot):
    return dict(game.rules.boards["board-a"].spot_costs[spot])


@covers(LABOR, "ruling:foreign-labors-workers")
class TestForeignLabor:
    def test_two_water_and_a_morale_bring_three_different_workers(self):
        game = taking(LABOR, seat("2W", morale=4))
        assert len(options(game)) == 4
        play(game, "foreign-labor:1scientist+1administrator+1genius")
        assert held(game) == have("1 scientist, 1 administrator, 1 genius")
        assert (count(game, "morale"), warps(game)) == (3, ["quantum"])

    def test_at_the_bottom_a_worker_goes_first(self):
        game = taking(LABOR, seat("2W, 1 tired-genius", morale=1))
        play(game, "foreign-labor:1scientist+1engineer+1administrator")
        assert held(game) == have("1 scientist, 1 engineer, 1 administrator")


def spy_with(goods, *, sold_out=False, **keys):
    """It holds the Exocrawler, which costs 3T, 2U and a circle and a triangle."""
    own = holding(SPY, f"1 exosuit, 1 scientist, 1 engineer, {goods}", spied="exocrawler", **keys)
    offer = {"sold_out": list(ROWS)} if sold_out else {"offer": "201"}
    return looped(own, era=2, cards="", superprojects={2: "rescue-pods"}, **offer)


SPIED = f"exocrawler-via-{SPY}"


@covers(SPY)
class TestEspionage:
    def test_one_of_five_is_kept_and_none_of_them_comes_to_the_timeline(self):
        game = taking(SPY, superprojects={1: "exocrawler", 2: "rescue-pods"})
        five = options(game)
        play(game, f"spy:{five[2]}")
        assert (len(set(five)), part(game).spied) == (5, five[2])
        table = looking(game.fork())
        table.driver.chance.blind = False
        for era in game.rules.eras:
            reveal_superproject(table, era)
        assert not set(five) & {era.superproject for era in table.state.timeline}

    @covers("ruling:the-spied-superproject")
    @pytest.mark.parametrize("worker", ["scientist", "engineer"])
    def test_it_is_one_titanium_cheaper_whoever_builds_it_even_alone(self, worker):
        game = spy_with(f"2T, 2U, {SCIENCE}", sold_out=True)
        do(game, "action:construct", f"worker:{worker}")
        go(game, f"build:{SPIED} site:lab-1")
        assert ("exocrawler" in tiles(game), count(game, "titanium")) == (True, 0)
        assert (part(game).spied, game.state.players[0].cards, game.decision.seat) == (
            "",
            (SPY,),
            1,
        )
        short = spy_with(f"1T, 2U, {SCIENCE}", sold_out=True)
        assert why_not(short, "action:construct") == "cannot-pay"

    @covers("ruling:the-spied-superproject")
    @pytest.mark.parametrize("order", [f"201 {SPIED}", f"{SPIED} 201"])
    def test_it_is_built_besides_the_usual_tile(self, order):
        game, (first, second) = spy_with(f"{RICH}, {SCIENCE}"), order.split()
        build(game, first)
        go(game, "site:lab-1")
        assert {second, "none"} <= set(options(game))
        assert first != "201" or len(options(game)) == 2
        go(game, f"build:{second} site:lab-1")
        assert (set(tiles(game)), game.decision.seat) == ({"201", "exocrawler"}, 1)

    @covers("ruling:the-unused-superprojects-are-not-shuffled")
    def test_it_goes_back_with_the_card_where_the_next_spy_finds_it(self):
        game = spy_with("1 circle-technology", tiles="101")
        play(game, "action:101", "worker:engineer", "repay:quantum")
        assert part(game).spied == ""
        play(game, "action:pass", "action:pass", "power-up:0", "power-up:0", "warp:none")
        play(game, "warp:quantum", f"quantum-card:{SPY}")
        assert "exocrawler" in options(game)


@covers(PLANS, "ruling:future-blueprints-is-no-construct-action")
class TestBlueprints:
    def test_one_of_the_bottom_five_is_built_for_a_titanium_less(self):
        game = taking(PLANS, seat(RICH), offer="201 202")
        play(game, "blueprints:factory")
        *five, decline = options(game)
        assert (len(five), decline, {"201", "202"} & set(five)) == (5, "none", set())
        play(game, f"build:{five[0]}")
        assert count(game, "titanium") == 9 - spot_price(game, 3)["titanium"] + 1
        stacks = game.state.stacks["factory"]
        assert (list(tiles(game)), stacks.on_offer) == (five[:1], ("201", "202"))
        assert sorted(stacks.primary.under) == five[1:]

    def test_the_rest_are_shuffled_so_that_nobody_knows_their_order(self):
        def order(rolls):
            game = taking(PLANS, seat(RICH), rolls={"blueprints": rolls})
            play(game, "blueprints:lab", "build:none")
            assert SeatView.of(game, 0).state.stacks["lab"].primary.under == ()
            return game.state.stacks["lab"].primary.under

        assert order([4, 3, 2, 1]) == order([0, 0, 0, 0])[::-1]

    def test_only_a_stack_that_can_be_built_from_is_offered(self):
        game = taking(PLANS, seat("9T, 9U, 9G, 9W", tiles="201 202 203"))
        assert options(game) == ["life-support", "lab"]
        assert why_not(game, "blueprints:factory") == "row-full"

    def test_a_short_stack_shows_what_is_face_down(self):
        def short(state):
            stacks = state.stacks["lab"]
            deck = stacks.primary._replace(pool=("405", "406"))
            state.stacks = {**state.stacks, "lab": stacks._replace(primary=deck)}

        game = taking(PLANS, seat(RICH), offer="401", edit=short)
        play(game, "blueprints:lab")
        assert options(game) == ["405", "406", "none"]


@covers(PRIVILEGES)
class TestPrivileges:
    def test_it_recruits_a_genius_from_the_pool(self):
        game = taking(PRIVILEGES)
        play(game, "copy:recruit", "recruit:genius", "bonus:1core")
        assert (held(game), "genius" in game.state.recruit_pool) == (
            have("1 genius, 1 core"),
            False,
        )

    def test_it_builds_for_a_titanium_less_and_the_tile_works_at_once(self):
        game = taking(PRIVILEGES, seat(RICH), offer="315")
        play(game, "copy:construct", "build:315")
        price = spot_price(game, 6)
        assert count(game, "titanium") == 9 - price["titanium"] + 1
        assert count(game, "water") == 9 - price.get("water", 0) + 8

    def test_it_researches_and_the_reservoir_sleeps_in_the_warp_phase(self):
        game = taking(PRIVILEGES, seat("1W", tiles="411 grand-reservoir"))
        play(game, "copy:research", "research:circle", "second-die:warfare")
        assert (held(game), game.state.hexes) == (have("1 circle-warfare"), {})

    def test_what_it_builds_may_take_back_the_other_new_tile(self):
        game = taking(PRIVILEGES, seat(RICH), offer="111", pick="gold+quantum")
        play(game, "copy:construct", "build:111", "retrieve:gold")
        assert warps(game) == ["quantum"]


@covers(AMPLIFIER, "ruling:time-loop-amplifier-is-no-power-plant")
class TestAmplifier:
    def test_two_trips_of_four_eras_repay_and_focus_comes_home(self):
        own = seat("1G", tiles="402", warps={1: "water", 2: "gold neutronium"})
        game = taking(AMPLIFIER, own, era=6)
        assert options(game) == ["5", "4", "3", "2"]
        play(game, "focus:2", "repay:neutronium", "focus:2", "repay:gold")
        assert (warps(game), count(game, "travel"), held(game)) == (["quantum", "water"], 2, {})
        assert game.state.players[0].focus == 6

    def test_with_no_past_it_gives_only_the_neutronium(self):
        game = taking(AMPLIFIER)
        assert (held(game), game.decision.prompt) == (have("1N"), "action")


@covers(LEAK, "ruling:the-conditions-of-cosmic-data-leak")
class TestDataLeak:
    @pytest.mark.parametrize(("water", "vp"), [(2, 3), (3, 6), (4, 6)])
    def test_two_conditions_score_for_their_owner_alone_and_a_tie_is_enough(self, water, vp):
        draws = {"endgame": ["most-water", "most-breakthroughs"]}
        game = taking(LEAK, seat(f"{water}W"), seat("3W"), draws=draws)
        assert part(game).conditions == (("most-water", "most-breakthroughs"), ())
        assert SeatView.of(game, 1).state == game.state
        assert [line(game, "Endgame Conditions", n) for n in (0, 1)] == [vp, 0]

    @pytest.mark.parametrize(("taken", "left"), [(2, 1), (3, 0)])
    def test_it_draws_as_many_as_are_left(self, taken, left):
        spare = ["most-water", "most-breakthroughs", "highest-range"]
        game = taking(LEAK, seat(), seat(own_conditions=spare[:taken]), endgame=FIVE)
        assert part(game).conditions[0] == tuple(spare[taken:][:left])

    def test_they_stay_when_the_card_goes_back(self):
        own = holding(
            LEAK, "1 engineer, 1W, 1 triangle-society", tiles="101", own_conditions=["most-water"]
        )
        game = looped(own, era=2, cards="")
        play(game, "action:101", "worker:engineer", "repay:quantum")
        assert (part(game).offer, line(game, "Endgame Conditions")) == ((LEAK,), 3)

    def test_other_goals_can_take_their_place(self, monkeypatch):
        asked, start = [], warping(cards=LEAK)
        rules = replace(
            start.rules, draw_goals=lambda ctx, most: asked.append((ctx.seat, most)) or ()
        )
        monkeypatch.setattr("anachrony_tui.game.game.assemble", lambda setup, printed: rules)
        game = Game.resume(start.setup, None, start.origin, {})
        play(game, *start.moves, f"quantum-card:{LEAK}")
        assert (asked, part(game).conditions) == ([(0, 2)], ((), ()))


@covers(DENSITY)
class TestHighDensity:
    def test_a_worker_even_a_tired_one_buys_four_resources(self):
        game = taking(DENSITY, seat("1 tired-genius, 1 engineer"))
        play(game, "effect:yes", "pay:1tired-genius", "gain:1T+1U+2G")
        assert held(game) == have("1 engineer, 1T, 1U, 2G")

    def test_it_may_be_declined_and_the_card_is_still_owed(self):
        game = taking(DENSITY, seat("1 engineer"))
        play(game, "effect:none")
        assert (held(game), warps(game)) == (have("1 engineer"), ["quantum"])


@covers(NEUTRALIZER)
class TestNeutralizer:
    @pytest.mark.parametrize(
        ("moves", "left", "goods"),
        [
            ("effect:none", 3, "1N, 2W"),
            ("effect:yes remove-anomaly:lab-1 effect:none", 2, ""),
            ("effect:yes remove-anomaly:lab-1 effect:yes remove-anomaly:lab-2", 1, ""),
        ],
    )
    def test_one_payment_removes_up_to_two(self, moves, left, goods):
        game = taking(NEUTRALIZER, seat("1N, 2W", anomalies="lab-1 lab-2 lab-3"))
        play(game, *moves.split())
        assert (len(anomalies(game)), held(game), game.decision.prompt) == (
            left,
            have(goods),
            "action",
        )

    @pytest.mark.parametrize("own", [seat("1N, 2W"), seat("1N, 1W", anomalies="lab-1")])
    def test_nothing_is_asked_without_an_anomaly_or_the_price(self, own):
        game = taking(NEUTRALIZER, own)
        assert (game.decision.prompt, count(game, "neutronium")) == ("action", 1)


def able(tiles=""):
    """A seat that every card has work for."""
    return seat(
        f"{RICH}, 1 engineer, 1 genius", tiles=tiles, anomalies="lab-1 lab-2", warps={1: "gold"}
    )


@covers("multiverse-hub")
class TestHub:
    @staticmethod
    def resolved(game):
        first_answers(game)
        player = game.state.players[0]
        return held(game), len(player.tiles), len(player.anomalies), len(part(game).conditions[0])

    @pytest.mark.parametrize("card", [card for card in CARDS if card != SPY])
    def test_the_second_card_does_all_that_it_would_and_stays_on_offer(self, card):
        game = taking(SPY, able("multiverse-hub"), also=card, era=3)
        play(first_answers(game, "hub-card"), f"hub-card:{card}")
        alone = taking(card, able("multiverse-hub"), era=3)
        untouched = self.resolved(warping(able("multiverse-hub"), era=3, pick="none"))
        assert self.resolved(game) == self.resolved(alone) != untouched
        assert (part(game).offer, game.state.players[0].cards) == ((card,), (SPY,))
        assert warps(game).count("quantum") == 1

    @covers("ruling:the-hubs-card-comes-second")
    def test_it_is_optional_and_never_espionage(self):
        game = taking(LEAK, able("multiverse-hub"), also=f"{SPY} {LABOR}")
        assert (options(game), why_not(game, f"hub-card:{SPY}")) == ([LABOR, "none"], "not-by-hub")

    @covers("ruling:the-hubs-card-comes-second")
    def test_no_first_card_means_no_second(self):
        game = warping(able("multiverse-hub"))
        play(game, "quantum-card:none")
        assert game.decision.prompt == "action"

    @covers("ruling:the-hubs-card-comes-second")
    def test_a_hub_that_the_card_builds_is_too_late(self):
        own = seat(f"{RICH}, {SCIENCE}")
        game = taking(PRIVILEGES, own, also=LEAK, superprojects={1: "multiverse-hub"})
        go(game, "copy:construct build:multiverse-hub site:lab-1")
        assert (list(tiles(game)), game.decision.prompt) == (["multiverse-hub"], "action")

    def test_the_second_card_may_build_what_the_first_has_spied(self):
        crew = "2 scientist, 2 engineer, 2 administrator, 2 genius"
        game = taking(
            SPY, seat(f"{RICH}, {SCIENCE}, {crew}", tiles="multiverse-hub"), also=PRIVILEGES
        )
        first_answers(game, "hub-card")
        play(game, f"hub-card:{PRIVILEGES}", "copy:construct")
        assert f"{part(game).spied}-via-{SPY}" in options(game)


@pytest.mark.parametrize("card", CARDS)
def test_every_question_of_a_card_survives_undo_saving_and_another_seats_view(card, tmp_path):
    second = PLANS if card != PLANS else PRIVILEGES
    game = warping(able("multiverse-hub"), cards=f"{card} {second}", era=3)
    move, dice, asked = f"quantum-card:{card}", random.Random(1), 0
    while game.decision.prompt != "action":
        before = game.state.clone(), game.decision
        save(game, tmp_path / "game.json")
        loaded = load(tmp_path / "game.json")
        assert (loaded.state, loaded.decision) == before
        for viewer in (0, 1):
            view = SeatView.of(game, viewer)
            check_views(game, viewer, view)
            check_cards_underneath(game, viewer, view)
        move = move or dice.choice([o.id for o in game.decision.options if o.key != "none"])
        events = game.play(move)
        game.undo()
        assert (game.state, game.decision) == before
        assert game.play(move) == loaded.play(move) == events
        move, asked = None, asked + 1
    assert asked > 2


@pytest.mark.parametrize(("card", "moves"), [(SPY, []), (PLANS, ["blueprints:lab"])])
def test_a_look_is_in_no_other_seats_view(card, moves):
    game = taking(card, seat(RICH))
    play(game, *moves)
    seen = [key for key in options(game) if key != "none"]
    assert [option.key for option in SeatView.of(game, 0).decision.options][:5] == seen
    for viewer in (1, None):
        view = SeatView.of(game, viewer)
        decks = [*view.state.decks.values(), *(s.primary for s in view.state.stacks.values())]
        assert (view.decision.options, view.refusals) == ((), ())
        assert [deck.name for deck in decks if deck.under or deck.secrets] == []
        assert [id_ for id_ in seen if repr(id_) in repr(view.log)] == []
