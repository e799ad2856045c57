import pytest

from tests.builder import count, have, line
from tests.modules.solo.chronossus import support
from tests.modules.solo.support import bot, built, loot, stands_on, told
from tests.needs import needs

pytestmark = needs("pioneers")
join = pytest.importorskip("anachrony_tui.modules.solo.rules.combinations.pioneers")
FULL = {"upgrades": ["titanium", "uranium", "gold", "neutronium"]}
TOO_HARD = {5: ["old-sewers", "giant-sandworm"]}


def turn(tile="c09a", goods="", roll=1, adventures=TOO_HARD, rolls=None, **keys):
    rolls = {"bot-adventure": f"{roll} {roll} {roll}", **(rolls or {})}
    return support.turn(
        tile, goods, modules=["pioneers"], adventures=adventures, rolls=rolls, **keys
    )


def won(card, goods="", **keys):
    """Its Power is so great that it meets any card, and no Resource fits its board."""
    keys = {"adventures": {10: [card]}, "chronossus": FULL} | keys
    return turn(goods=goods, roll=6, **keys)


def board(game):
    return game.state.part(join.Upgrades)


@pytest.mark.parametrize(
    ("tile", "gains"),
    [("c09a", "1 vp"), ("c09b", "2 vp"), ("c10a", "1 vp"), ("c10b", "1 vp, 1 core")],
)
def test_each_tile_goes_on_an_adventure_and_meeting_no_card_gives_1_vp(tile, gains):
    game = turn(tile)
    part = game.state.part(join.suits.Pioneers)
    assert (loot(game), stands_on(game), part.markers) == (have(gains), ["adventure"], (0,))
    assert (part.decks[0].size, bot(game).cards) == (2, ())


@pytest.mark.parametrize(
    ("roll", "card"),
    [(1, "exosuit-malfunction"), (3, "exosuit-malfunction"), (4, "temporal-crack")],
)
def test_it_takes_the_hardest_card_that_it_meets(roll, card):
    game = turn(roll=roll, adventures={5: ["exosuit-malfunction", "temporal-crack"]})
    assert bot(game).cards == (card,)  # Power 2, and 2 for the slot
    assert game.state.part(join.suits.Pioneers).decks[0].size == 1


@pytest.mark.parametrize(
    ("slots", "power", "card"), [([], 9, "neutronium-cave"), ([1], 8, "nuclear-winter")]
)
def test_with_power_9_slot_included_it_draws_from_the_harder_deck(slots, power, card):
    game = turn(
        adventures={5: ["nuclear-winter"], 10: ["neutronium-cave"]},
        chronossus={"upgrades": ["titanium", "gold"]},
        power_slots=slots,
    )
    assert told(game, "bot-adventure") == [(power, 1, card)]


@pytest.mark.covers("ruling:its-adventure-rewards")
@pytest.mark.parametrize(
    ("card", "gains"),
    [
        ("exosuit-malfunction", "1 core, 2 vp"),
        ("fountain-of-life", "6 vp"),
        ("broadcast-from-the-past", "4 vp"),
        ("hostile-nomads", "5 vp"),
        ("raid-on-nomad-village", "1U, 1 administrator"),
        ("asteroid-debris", "6 vp"),
        ("ice-bound-cryochamber", "2 genius, 3 vp"),
        ("giant-sandworm", "3 vp, 1 core"),
        ("deserted-carrier", "3 vp, 1 core"),
    ],
)
def test_a_reward_in_its_own_terms(card, gains):
    assert loot(won(card)) == have(gains)


@pytest.mark.parametrize(("card", "number"), [("secret-tunnels", 2), ("data-archives", 1)])
def test_a_choice_of_capital_action_is_research_with_no_exosuit(card, number):
    game = won(card, rolls={"bot-shape": "circle circle"})
    assert (line(game, "Breakthroughs"), stands_on(game)) == (number, ["adventure"])


def test_rewards_of_tiles_warp_tiles_and_steps():
    assert built(won("abandoned-factory", offer="201")) == ["201"]
    assert built(won("metropolis-ruins", superprojects={1: "cloning-vat"})) == ["cloning-vat"]
    assert len(built(won("metropolis-ruins"))) == 2
    assert bot(won("unstable-neutronium-core", its={"anomalies": "beside"})).anomalies == ()
    assert count(won("the-time-maker"), "travel") == 2
    game = won("temporal-crack", era=2, its={"warps": {1: "blank-1"}})
    assert (bot(game).warps, count(game, "travel")) == ((), 0)


def test_further_adventures_take_power_slots_and_bring_no_upgrade():
    game = won("adrenaline-shots")
    assert (game.state.part(join.suits.Pioneers).markers, board(game).vp_tokens) == ((0, 0, 0), 1)


@pytest.mark.parametrize("card", join.CARDS)
def test_every_card_gives_it_something(card):
    game = won(card)
    assert card in bot(game).cards
    assert loot(game) or built(game) or count(game, "travel")


@pytest.mark.parametrize(
    ("held", "filled", "fitted"),
    [
        ("1T, 2N", [], "neutronium"),
        ("1T, 1G, 1U", [], "titanium"),
        ("1G, 1U, 1N", [], "gold"),
        ("3T, 1U, 1N", ["titanium"], "uranium"),
    ],
)
def test_it_fits_what_it_has_most_of_and_then_t_g_u_n(held, filled, fitted):
    game = turn(goods=held, chronossus={"upgrades": filled})
    assert board(game) == ((*filled, fitted), 0)
    assert count(game, fitted) == have(held)[fitted] - 1


@pytest.mark.parametrize(
    ("harder", "power", "token", "total"),
    [([], 4, 2, 1), (["upgrade-b"], 5, 3, 1), (["score-tokens"], 4, 2, 2)],
)
def test_with_no_resource_a_vp_token_adds_power(harder, power, token, total):
    game = turn(its={"harder": harder})
    assert (told(game, "bot-adventure")[0][0], told(game, "bot-upgrade")) == (power, [("", token)])
    assert game.scores()[0].total == total


@pytest.mark.covers("ruling:forgotten-time-capsule-in-solo")
def test_forgotten_time_capsule_scores_the_person_nothing():
    game = turn(first=1, mine={"cards": "forgotten-time-capsule"})
    assert game.scores()[1].total == 0
