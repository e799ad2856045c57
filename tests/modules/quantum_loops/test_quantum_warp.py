import pytest

from anachrony_tui import Game, Seat, Setup, SetupError
from anachrony_tui.game.positions import PositionError
from anachrony_tui.modules.quantum_loops.rules import offer
from anachrony_tui.printed import overridden
from anachrony_tui.rules.measures import WARP_TILES_IN_HAND
from anachrony_tui.rules.phases.preparation import reveal_superproject
from tests.builder import count, have, held, line, new_game, options, pass_all, play, seat, why_not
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
    warping,
)
from tests.modules.support import build, looking, warps
from tests.needs import needs

covers = pytest.mark.covers
pytestmark = covers("quantum-loops")


class TestTheOffer:
    def test_it_starts_with_three_of_the_six(self):
        offers = [part(new_game("quantum-loops", seed=seed)).offer for seed in range(12)]
        assert {len(set(each)) for each in offers} == {3}
        assert {card for each in offers for card in each} == set(CARDS) - {AMPLIFIER, NEUTRALIZER}

    def test_preparation_refills_it_next_to_the_deck(self):
        game = looped(cards=LEAK, draws={"quantum-card": [NEUTRALIZER]})
        pass_all(game)
        assert (len(part(game).offer), part(game).offer[-1]) == (3, LEAK)

    def test_it_may_be_larger_than_three_and_the_deck_may_run_out(self):
        game = looped(cards=" ".join(CARDS))
        pass_all(game)
        assert part(game).offer == CARDS

    def test_an_automa_can_drop_the_farthest_card(self):
        state = looped(cards=f"{LEAK} {LABOR}").state.clone()
        assert [offer.drop_farthest(state) for _ in "123"] == [LABOR, LEAK, None]


class TestPlacing:
    def test_it_is_one_of_the_two_tiles(self):
        keys = options(looped(stage="warp"))
        assert {"quantum", "gold+quantum"} <= set(keys)
        assert max(key.count("+") for key in keys) == 1

    def test_players_choose_in_turn_order(self):
        game = looped(players=3, stage="warp", first=1, cards=f"{LEAK} {DENSITY}")
        play(game, *["warp:quantum"] * 3)
        assert (game.decision.seat, options(game)) == (1, [LEAK, DENSITY, "none"])
        play(game, f"quantum-card:{LEAK}")
        assert (game.decision.seat, options(game)) == (2, [DENSITY, "none"])
        play(game, f"quantum-card:{DENSITY}")
        assert [warps(game, n) for n in range(3)] == [[], ["quantum"], ["quantum"]]
        assert game.decision.prompt == "action"

    def test_one_who_wants_none_takes_the_tile_back_and_keeps_the_other(self):
        game = warping(pick="gold+quantum")
        play(game, "quantum-card:none")
        assert (warps(game), held(game), len(part(game).offer)) == (["gold"], have("1G"), 3)

    def test_it_cannot_be_picked_while_it_is_out(self):
        game = looped(holding(LEAK), cards=LABOR, era=2, stage="warp")
        assert not [key for key in options(game) if "quantum" in key]

    @covers("ruling:when-the-card-is-resolved", "ruling:a-card-must-be-possible")
    def test_the_other_tile_comes_first_and_a_card_must_be_paid_for(self):
        cards = f"{LABOR} {PLANS} {DENSITY} {NEUTRALIZER}"
        assert options(warping(cards=cards)) == [DENSITY, NEUTRALIZER, "none"]
        assert LABOR in options(warping(cards=cards, pick="water+quantum"))
        poor = warping(seat("2W"), cards=cards, pick="engineer+quantum")
        assert why_not(poor, f"quantum-card:{LABOR}") == "cannot-pay"


REPAID_WITH = [
    (LABOR, "square-genetics"),
    (SPY, "square-technology"),
    (PLANS, "square-society"),
    (PRIVILEGES, "square-warfare"),
    (AMPLIFIER, "square-time-travel"),
    (LEAK, "triangle-warfare"),
    (DENSITY, "circle-warfare"),
    (NEUTRALIZER, "square-warfare"),
]


class TestRepaying:
    @pytest.mark.parametrize(("card", "tile"), REPAID_WITH)
    def test_a_plant_repays_it_with_the_cards_icon_or_shape(self, card, tile):
        others = [each for each in CARDS if each != card][:3]
        own = holding(card, f"1 engineer, 1 {tile}", tiles="101")
        game = looped(own, era=2, cards=" ".join(others))
        play(game, "action:101", "worker:engineer", "repay:quantum")
        assert (held(game), warps(game), count(game, "travel")) == ({}, [], 1)
        assert (part(game).offer, game.state.players[0].cards) == ((*others, card), ())

    def test_another_breakthrough_will_not_do(self):
        own = holding(LABOR, "1 engineer, 1G, 1 circle-society", tiles="101", warps={1: "gold"})
        game = looped(own, era=2, cards="")
        play(game, "action:101", "worker:engineer")
        assert why_not(game, "repay:quantum") == "cannot-pay"
        assert game.refusals()[0].reason == "you are short of 1 Genetics Breakthrough"

    def test_the_player_chooses_among_those_that_do(self):
        own = holding(LABOR, "1 engineer, 1 circle-genetics, 1 square-genetics", tiles="101")
        game = looped(own, era=2, cards="")
        play(game, "action:101", "worker:engineer", "repay:quantum")
        assert options(game) == ["1circle-genetics", "1square-genetics"]

    @covers("ruling:any-trip-repays-the-quantum-warp")
    def test_temporal_tourism_repays_it(self):
        game = looped(
            holding(LEAK, "1 triangle-society", tiles="temporal-tourism"), era=2, cards=""
        )
        play(game, "action:temporal-tourism", "repay:quantum")
        assert (warps(game), count(game, "travel")) == ([], 1)

    @pytest.mark.parametrize(("goods", "vp"), [("1 circle-genetics", 0), ("1 circle-society", -4)])
    def test_at_the_end_it_is_repaid_or_costs_four(self, goods, vp):
        game = looped(holding(LABOR, goods, era=7), era=7, cards="")
        assert line(game, "Warp tiles") == vp
        pass_all(game)
        assert (line(game, "Warp tiles"), count(game, "travel")) == (vp, 0)
        assert (line(game, "Breakthroughs"), part(game).offer) == ((1, ()) if vp else (0, (LABOR,)))

    @covers("ruling:the-breakthrough-paid-at-the-end")
    @pytest.mark.parametrize("spare", ["circle", "triangle", "square"])
    def test_the_end_breaks_no_set_if_it_need_not(self, spare):
        goods = f"1 circle-genetics, 1 triangle-genetics, 1 square-genetics, 1 {spare}-society"
        game = looped(holding(LABOR, goods), era=7, cards="")
        pass_all(game)
        assert (count(game, f"{spare}-genetics"), line(game, "Breakthroughs")) == (0, 3 + 2)


class TestNoEffectRetrievesIt:
    def test_lab_407(self):
        game = looped(holding(LEAK, "1 scientist", tiles="407"), era=2, cards="")
        assert why_not(game, "action:407") == "no-warp-tile"

    def test_an_anomaly(self):
        own = holding(LEAK, "2 paradox", warps={1: "gold"})
        game = looped(own, era=2, cards="", stage="paradox", flat_paradox=True)
        play(game, "anomaly:lab-1")
        assert options(game) == ["gold", "none"]

    @pytest.mark.parametrize("tile", ["111", "continuum-stabilizer"])
    def test_a_tile_as_it_is_built(self, tile):
        own = holding(LEAK, f"1 exosuit, 2 scientist, {RICH}, {SCIENCE}", warps={1: "gold"})
        game = looped(own, era=3, cards="", offer="111", superprojects={3: "continuum-stabilizer"})
        build(game, tile)
        assert options(first_answers(game, "retrieve")) == ["gold", "none"]


@covers("ruling:the-quantum-warp-is-a-warp-tile-for-every-count")
def test_it_counts_as_a_warp_tile():
    game = looped(holding(LEAK), seat(warps={1: "gold"}), seat(), era=2, cards="", stage="paradox")
    assert [event.seat for event in game.log if event.kind == "paradox-roll"] == [0, 1]
    assert [WARP_TILES_IN_HAND.count(looking(game, n)) for n in range(3)] == [9, 9, 10]


def timeline(seed, modules=(), **options):
    """Every Superproject of a game's Timeline, and the one that the Hub replaced."""
    game = Game(
        Setup(seats=[Seat()] * 2, modules=["quantum-loops", *modules], seed=seed, **options)
    )
    table = looking(game.fork())
    table.driver.chance.blind, table.driver.chance.seed = False, seed
    for era in game.rules.eras:
        reveal_superproject(table, era)
    (gone,) = (event.about[0] for event in game.log if event.kind == "hub-replaces")
    return [era.superproject for era in table.state.timeline], gone, table.state.decks


class TestTheHubsPlace:
    @covers("ruling:the-superproject-that-the-hub-replaces")
    def test_it_replaces_one_of_the_eighteen(self):
        games = [timeline(seed) for seed in range(20)]
        for projects, gone, decks in games:
            deck = {*projects, *decks["superproject"].pool}
            assert (len(deck), gone in deck, "multiverse-hub" in deck) == (18, False, True)
        assert len({gone for _, gone, _ in games}) > 5
        assert {"multiverse-hub" in projects for projects, _, _ in games} == {True, False}

    def test_an_option_puts_it_on_any_era(self):
        games = [timeline(seed, multiverse_hub="certain")[0] for seed in range(30)]
        assert {projects.index("multiverse-hub") for projects in games} == set(range(7))

    @needs("fractures")
    def test_with_fractures_it_is_one_of_the_four_old_ones(self):
        for seed in range(8):
            projects, _, decks = timeline(seed, ["fractures"], multiverse_hub="certain")
            assert ("multiverse-hub" in projects, decks["new-superproject"].size) == (True, 3)

    def test_the_option_needs_the_module(self):
        with pytest.raises(SetupError, match="needs the quantum-loops module"):
            Setup(seats=[Seat()] * 2, multiverse_hub="certain")

    def test_its_numbers_are_stand_ins_that_can_be_corrected(self):
        setup = Setup(seats=[Seat()] * 2, modules=["quantum-loops"])
        rules = Game(setup).rules
        hub = rules.components["multiverse-hub"]
        assert (hub.vp, dict(hub.cost), rules.basis[hub.id]) == (6, have("1N, 3T"), "stand-in")
        mine = overridden({"superprojects": {"future": {"multiverse-hub": {"cost": "2G"}}}})
        assert dict(Game(setup, printed=mine).rules.components[hub.id].cost) == have("2G")


@pytest.mark.parametrize(
    ("own", "message"),
    [
        (seat(warps={1: "quantum"}), "goes with one Quantum Loop card"),
        (holding(LEAK), "in two places"),
        (holding(PLANS, spied="cloning-vat"), "needs the card"),
        (seat(own_conditions=["most-cheese"]), "no Endgame Condition"),
    ],
)
def test_an_impossible_position_is_refused(own, message):
    with pytest.raises(PositionError, match=message):
        looped(own)
