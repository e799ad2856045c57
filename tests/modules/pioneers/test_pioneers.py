"""The Adventure Action, its odds, and the Upgrade boards."""

from fractions import Fraction
from itertools import permutations

import pytest

from anachrony_tui.engine.deck import Deck
from anachrony_tui.modules.pioneers.rules.adventure import deck_chance
from anachrony_tui.modules.pioneers.rules.suits import Pioneers, power_of
from tests.builder import count, go, have, held, line, offered, options, pass_all, play, seat
from tests.modules.pioneers.support import pioneers
from tests.modules.pioneers.test_adventure_cards import CARDS
from tests.modules.support import looking
from tests.needs import needs

covers = pytest.mark.covers
SENSORS = ("circle-warfare", "triangle-warfare", "square-warfare")
CREW = "1 scientist, 1 engineer, 1 administrator, 1 genius"
ANYONE = {"scientist", "engineer", "administrator", "genius"}
SET_OUT = "action:adventure worker:engineer adventure-deck:5"


def modules_for(path):
    return ["fractures"] * (path == "unity")


def on(path, goods, **keywords):
    return pioneers(seat(goods, path=path), more=modules_for(path), **keywords)


@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize(("markers", "bonus"), [(0, 2), (1, 1), (2, 0), (3, -1), (4, -3), (5, -3)])
def test_power_slots(markers, bonus, short):
    game = on(
        "progress",
        "1W, 1 engineer, 1 exosuit",
        slots=[3],
        markers=markers,
        decks={5: "ancient-gold-mine" if bonus < 2 else "temporal-crack"},
        rolls={"adventure": [(7 if bonus < 2 else 8) - 4 - bonus - short]},
    )
    assert count(go(game, SET_OUT), "vp") == 2 - short


def test_clean_up_frees_the_slots():
    game = pioneers(markers=3)
    pass_all(game)
    assert (game.state.era, game.state.part(Pioneers).markers) == (2, ())


@covers("ruling:a-thin-adventure-deck")
@pytest.mark.parametrize(
    ("water", "decks", "possible"),
    [
        (0, {}, False),
        (1, {}, True),
        (1, {5: ""}, False),
        (2, {5: ""}, True),
        (2, {5: "", 10: ""}, False),
    ],
)
def test_a_deck_needs_a_card_and_its_fee(water, decks, possible):
    game = on("harmony", f"{water}W, 1 engineer, 1 exosuit", decks=decks)
    assert ("action:adventure" in offered(game)) == possible


@covers("ruling:keep-a-card-then-roll")
@pytest.mark.parametrize("sensors", [1, 2, 3])
def test_each_sensor_draws_a_card(sensors):
    game = on("progress", "1W, 1 engineer, 1 exosuit", sensors=SENSORS[:sensors])
    hand = options(go(game, SET_OUT))
    assert (game.decision.prompt, len(hand)) == ("adventure-card", 1 + sensors)
    assert "adventure" not in game.state.rolls
    play(game, f"adventure-card:{hand[0]}")
    assert set(game.state.part(Pioneers).decks[0].under) >= set(hand[1:])


FIVE = ("exosuit-malfunction", "nuclear-winter", "secret-tunnels", "temporal-crack", "old-sewers")


@pytest.mark.parametrize("markers", [0, 4])
@pytest.mark.parametrize("sensors", [0, 1, 2, 3])
@pytest.mark.parametrize(
    ("top", "pool", "under"),
    [
        (None, FIVE, ()),
        (FIVE[2], FIVE[3:] + FIVE[:2], ()),
        (None, FIVE[3:], FIVE[2::-1]),
        (FIVE[4], (), FIVE[:2]),
        (None, (), FIVE[::-1]),
        (None, FIVE[1:3], ()),
    ],
)
def test_deck_chance_matches_every_shuffle_and_roll(top, pool, under, sensors, markers):
    def edit(state):
        part = state.part(Pioneers)
        state.put(part._replace(decks=(Deck("adventure-5", pool, top, under), part.decks[1])))

    game = on("dominance", "", sensors=SENSORS[:sensors], markers=markers, edit=edit)
    power = 2 + (-3 if markers else 2)
    hands = [[*filter(None, [top]), *order, *under][: 1 + sensors] for order in permutations(pool)]
    wins = [
        power + face >= min(CARDS[id_][0] for id_ in hand) for hand in hands for face in range(1, 7)
    ]
    assert deck_chance(looking(game), 0) == Fraction(sum(wins), len(wins))


def board(path, *values):
    return pytest.param(
        path, *values, marks=[covers(f"upgrades-{path}"), needs(*modules_for(path))]
    )


@pytest.mark.parametrize(
    ("path", "start", "mechanics", "surveyors", "reward", "boost"),
    [
        board("harmony", 0, ANYONE, {"scientist", "genius"}, "", 2),
        board("dominance", 2, {"engineer", "genius"}, {"scientist", "genius"}, "2 vp", 0),
        board("progress", 0, ANYONE, {"scientist", "genius"}, "2 vp", 0),
        board("salvation", 0, None, ANYONE, "2 vp", 0),
        board("unity", 1, ANYONE, {"scientist", "genius"}, "1 flux", 0),
    ],
)
def test_upgrade_board(path, start, mechanics, surveyors, reward, boost):
    game = on(path, f"{CREW}, 1W, 1T")
    assert power_of(looking(game)) == start
    play(game, "action:power-upgrade")
    if mechanics:
        assert set(options(game)) == mechanics
        play(game, "worker:genius")
    left = "1 scientist, 1 engineer, 1 administrator"
    assert held(game) == have(f"{left}, 1W" if mechanics else CREW)
    assert power_of(looking(game)) == start + 2

    game = on(path, f"{CREW}, 1W, 1 circle-warfare")
    play(game, "action:sensor-upgrade")
    assert set(options(game)) == surveyors
    play(game, "worker:genius")
    assert (held(game), power_of(looking(game))) == (have(f"{left}, {reward}"), start + boost)


@pytest.mark.parametrize("path", ["harmony", "dominance", "progress", "salvation"])
@pytest.mark.parametrize(("cube", "power"), [("T", 2), ("U", 3), ("G", 3), ("N", 4)])
def test_what_each_resource_adds(path, cube, power):
    game = go(on(path, f"1 genius, 1W, 1{cube}"), "action:power-upgrade worker:genius")
    assert power_of(looking(game)) == power + 2 * (path == "dominance")


@pytest.mark.parametrize(
    ("path", "goods", "slots", "power"),
    [
        ("harmony", "1T", [0], None),
        pytest.param("unity", "1N", [], None, marks=needs("fractures")),
        pytest.param("unity", "1G", [0, 1, 2], 9, marks=needs("fractures")),
        pytest.param("unity", "1G", [0, 1, 2, 3], None, marks=needs("fractures")),
        pytest.param("unity", "1 flux", [], 4, marks=needs("fractures")),
        pytest.param("unity", "1 flux", [4], None, marks=needs("fractures")),
    ],
)
def test_a_slot_takes_its_own_good_once(path, goods, slots, power):
    game = on(path, f"1 genius, {goods}", slots=slots)
    assert ("action:power-upgrade" in offered(game)) == bool(power)
    if power:
        assert power_of(looking(go(game, "action:power-upgrade worker:genius"))) == power


def test_one_sensor_of_each_shape():
    game = on("harmony", "1 genius, 1W, 1 circle-genetics", sensors=SENSORS[:1])
    assert "action:sensor-upgrade" not in offered(game)
    assert power_of(looking(on("harmony", "", sensors=SENSORS))) == 6


@covers("ruling:upgrades-are-spent")
def test_a_sensor_does_not_score():
    game = on("progress", "1 genius, 1W, 1 circle-warfare")
    assert line(go(game, "action:sensor-upgrade worker:genius"), "Breakthroughs") == 0


@covers("ruling:upgrade-spaces-are-your-own")
def test_an_upgrade_space_works_once_an_era():
    game = pioneers(seat("2 engineer, 1T, 1U"))
    go(game, "action:power-upgrade worker:engineer")
    play(game, "power-upgrade:1U-for-3", "action:pass")
    assert (game.decision.seat, held(game)) == (0, have("1 engineer, 1T"))
    assert "action:power-upgrade" not in offered(game)


@covers("ruling:upgrade-spaces-are-your-own")
def test_haulani_cannot_place_on_the_upgrade_board():
    goods = "1 genius, 1T, 4W, 1 circle-warfare"
    game = pioneers(seat(goods, leader="haulani", tiles="201"))
    assert {"action:power-upgrade", "action:sensor-upgrade"} <= set(offered(game))
    play(game, "action:haulani")
    assert list(offered(game)) == ["extra-action:201"]


@covers("most-adventures")
@pytest.mark.parametrize(("cards", "vp"), [("old-sewers", [3, 0]), ("", [3, 3])])
def test_most_adventures(cards, vp):
    game = pioneers(cards=cards, endgame="most-adventures")
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == vp
