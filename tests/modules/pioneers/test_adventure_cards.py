"""The 36 Adventure cards, each met exactly and missed by one."""

import pytest

from anachrony_tui.modules.pioneers.rules.suits import Pioneers, power_of
from tests.builder import count, go, have, held, line, offered, options, play, seat
from tests.modules.pioneers.support import change, pioneers
from tests.modules.support import looking

covers = pytest.mark.covers
RICH = "5W, 2T, 2 core, 1 engineer, 1 circle-warfare"
T, GOLD = "gain:1T", "gain:1G"
STUDY = "research:triangle second-die:warfare"
HIRE = "copy:recruit recruit:scientist"
# id: Power, then for success and for failure: the answers, the gains and the losses.
CARDS = {
    "exosuit-malfunction": (5, ("", "1 core, 3W", ""), ("", "1W", "1 core")),
    "mystical-teachings": (5, ("", "1 genius, 3W", ""), ("", "1 genius", "1 engineer")),
    "raid-on-nomad-village": (5, (T, "1T, 1 administrator", ""), (GOLD, "1G", "1 engineer")),
    "data-archives": (
        6,
        (STUDY, "1 triangle-warfare, 1 vp", ""),
        ("research:triangle", "1 triangle-genetics", "1T"),
    ),
    "journey-through-the-rift": (6, ("", "", ""), ("", "1 paradox, 1 vp", "")),
    "nuclear-winter": (6, ("", "6W, 1 vp", ""), ("", "1 morale", "1 engineer")),
    "ancient-gold-mine": (7, ("", "2G, 2 vp", ""), ("", "1G, 1 vp", "2W")),
    "forgotten-time-capsule": (7, ("", "", ""), ("", "1 vp", "2W")),
    "irradiated-vermin-tide": (7, ("", "2U, 2 vp", ""), ("", "1U, 1 vp", "1 core")),
    "passage-of-the-five-beasts": (7, ("", "", ""), ("", "2 vp", "1 morale")),
    "electromagnetic-hurricane": (8, ("", "2 core, 1 vp", ""), ("", "1 vp", "2W")),
    "secret-tunnels": (
        8,
        (f"{HIRE} copy:research research:triangle", "1 scientist, 2W, 1 triangle-genetics", ""),
        ("copy:recruit recruit:administrator", "1 administrator, 1 vp", "2W"),
    ),
    "temporal-crack": (8, ("", "2 vp", ""), ("", "1 paradox, 1 vp", "")),
    "tribes-of-the-outback": (8, ("", "", ""), ("trade:3W-for-1core", "1 core", "4W")),
    "cargo-ship-wreckage": (9, ("", "1T, 1U, 1G, 1 vp", ""), ("", "1 vp", "1T")),
    "giant-sandworm": (9, ("", "", ""), ("", "1 vp", "1 core")),
    "hidden-resource-storage": (9, ("", "", ""), ("", "1 vp", "1T")),
    "old-sewers": (9, ("", "", ""), ("", "2W", "1T")),
    "hostile-nomads": (
        10,
        ("trade:3W-for-1core trade:3W-for-1core", "2 core, 2 vp", ""),
        ("", "1 vp", "1 engineer"),
    ),
    "neutronium-cave": (10, ("", "2N, 1 vp", ""), ("", "2 paradox, 1N", "")),
    "the-time-maker": (10, ("", "", ""), ("", "1 paradox, 1 vp", "")),
    "broadcast-from-the-past": (11, ("", "2 morale", ""), ("", "2 vp", "1 morale")),
    "fountain-of-life": (11, ("", "8W, 2 vp", ""), ("", "1U", "1 engineer")),
    "abandoned-factory": (12, ("build:201", "", ""), ("", "2T", "1 core")),
    "uncontaminated-reservoir": (12, ("build:301", "3W, 1 vp", ""), ("", "4W", "1 engineer")),
    "underground-laboratory": (12, ("build:401", "", ""), ("", "1 scientist", "1 morale")),
    "ancient-temple-ruins": (13, ("", "4G, 2 vp", ""), ("", "1 morale", "1 engineer")),
    "deserted-carrier": (13, ("", "", ""), (GOLD, "1G", "1 core")),
    "ice-bound-cryochamber": (
        13,
        ("recruit:scientist", "1 scientist, 2W, 1 genius, 2 vp", ""),
        ("", "2W, 1 vp", "1 engineer"),
    ),
    "adrenaline-shots": (
        14,
        ("adventure-deck:none adventure-deck:none", "3W", ""),
        ("", "1 core", "1 engineer"),
    ),
    "rogue-ai": (
        14,
        (f"{STUDY} {STUDY}", "2 triangle-warfare", ""),
        ("", "2 vp", "1 circle-warfare"),
    ),
    "asteroid-debris": (15, ("", "1N, 1T, 1U, 1G, 1 vp", ""), ("gain:2G", "2G", "1 engineer")),
    "trails-to-the-lost-city": (15, ("", "", ""), ("", "1 morale", "2W, 1 engineer")),
    "secret-military-facility": (16, ("", "3 core, 3 vp", ""), ("", "2 vp", "1 core")),
    "unstable-neutronium-core": (16, ("build:101", "", ""), ("", "1N", "1 engineer")),
    "metropolis-ruins": (
        18,
        ("effect:buildings build:201 build:101", "", ""),
        ("", "2 vp", "1 core, 1 engineer"),
    ),
}
EACH = [pytest.param(id_, marks=covers(id_)) for id_ in CARDS]


def meet(id_, goods=RICH, *, short=0, also="", keywords=None, **player):
    """Send a Scientist whose total is `short` below the card's Power. `goods` is after the fee."""
    power = CARDS[id_][0]
    slots, base = next(
        (range(filled), base) for filled, base in enumerate((0, 2, 5, 8, 12)) if power - base <= 8
    )
    deck, stock = 5 if power < 10 else 10, have(goods)
    stock["water"] = stock.get("water", 0) + deck // 5
    text = ", ".join(f"{number} {good}" for good, number in stock.items())
    game = pioneers(
        seat(f"{text}, 1 scientist, 1 exosuit", path="harmony", **player),
        slots=slots,
        decks={deck: id_} | ({5: also} if also else {}),
        rolls={"adventure": [power - base - 2 - short, 1, 1], "icon": ["genetics"]},
        **{"offer": "101 201 301 401", **(keywords or {})},
    )
    return go(game, f"action:adventure worker:scientist adventure-deck:{deck}")


def built(game):
    return [tile.id for tile in game.state.players[0].tiles]


@pytest.mark.parametrize("short", [0, 1], ids=["success", "failure"])
@pytest.mark.parametrize("id_", EACH)
def test_card(id_, short):
    moves, gains, losses = CARDS[id_][1 + short]
    game = meet(id_, short=short)
    go(game, moves)
    assert game.decision.prompt == "action"
    moved = change(have(RICH), game)
    moved |= {"morale": count(game, "morale") - 4}
    expected = have(gains) | {good: -number for good, number in have(losses).items()}
    assert {good: number for good, number in moved.items() if number} == expected
    assert count(game, "travel") == (2 if id_ == "the-time-maker" and not short else 0)
    assert built(game) == [move[6:] for move in moves.split() if move.startswith("build:")]
    assert (id_ in game.state.players[0].cards) == (not short)
    assert game.state.part(Pioneers).decks[CARDS[id_][0] >= 10].size == short


def test_each_card_starts_in_its_deck():
    easy, hard = pioneers().state.part(Pioneers).decks
    assert sorted(easy.pool) == sorted(id_ for id_, row in CARDS.items() if row[0] < 10)
    assert sorted(hard.pool) == sorted(id_ for id_, row in CARDS.items() if row[0] >= 10)


@covers("ruling:a-loss-you-cannot-meet", "ruling:the-adventurer-comes-home")
@pytest.mark.parametrize(
    ("id_", "goods", "left"),
    [
        ("ancient-gold-mine", "1W", "1G, 1 vp"),
        ("mystical-teachings", "", "1 genius"),
        ("mystical-teachings", "1 tired-engineer", "1 genius"),
        ("metropolis-ruins", "1 engineer", "2 vp"),
        ("rogue-ai", "", "2 vp"),
        ("cargo-ship-wreckage", "1N", "1N, 1 vp"),
    ],
)
def test_a_failure_takes_what_there_is(id_, goods, left):
    game = meet(id_, goods, short=1)
    assert held(game) == have(left)
    assert game.state.hexes["adventure"][0].worker == "scientist"


@covers("ruling:a-loss-you-cannot-meet")
def test_the_lowest_morale_loses_nothing():
    game = meet("broadcast-from-the-past", "1 engineer", short=1, morale=1)
    assert (count(game, "morale"), held(game)) == (1, have("1 engineer, 2 vp"))


@covers("ruling:goods-from-a-card-come-unasked")
def test_goods_need_no_answer():
    game = meet("mystical-teachings", "")
    assert (game.decision.prompt, held(game)) == ("action", have("1 genius, 3W"))


@covers("ruling:actions-from-an-adventure-card")
def test_a_granted_action_has_no_worker_and_no_space():
    game = meet("secret-tunnels", "")
    go(game, "copy:recruit recruit:genius bonus:1vp copy:none")
    assert held(game) == have("1 genius, 1 vp")
    assert list(game.state.hexes) == ["adventure"]
    assert "copy:construct" not in offered(meet("secret-tunnels", ""))


@covers("ruling:adrenaline-shots-pay-their-way")
def test_further_adventures_take_slots_and_fees():
    # Power 8, then +1 and +0 from the slots, and a 1 on the die.
    game = meet("adrenaline-shots", "", also="giant-sandworm old-sewers")
    go(game, "adventure-deck:5 adventure-deck:5")
    assert {"giant-sandworm", "old-sewers"} < set(game.state.players[0].cards)
    assert (held(game), game.state.part(Pioneers).markers) == (have("1W"), (0, 0, 0))


@covers("ruling:a-free-build-needs-room")
def test_a_full_row_loses_only_the_building():
    game = meet("uncontaminated-reservoir", "", tiles="302 303 304")
    assert (built(game), held(game)) == (["302", "303", "304"], have("1 vp"))


@covers("ruling:metropolis-ruins-ignore-focus")
@pytest.mark.parametrize("id_", ["exocrawler", "cloning-vat"])
def test_any_superproject_that_is_face_up(id_):
    shown = {"era": 2, "superprojects": {1: "exocrawler", 3: "cloning-vat"}}
    game = go(meet("metropolis-ruins", "", keywords=shown), f"effect:superproject build:{id_}")
    go(game, f"site:{options(game)[0]}")
    assert (built(game), held(game)) == ([id_], {})


def test_the_unstable_core_removes_an_anomaly_for_nothing():
    game = go(meet("unstable-neutronium-core", "", anomalies="lab-1"), "build:101 effect:yes")
    assert (game.state.players[0].anomalies, held(game)) == ((), {})


def test_the_temporal_crack_returns_a_tile_without_a_step():
    game = meet("temporal-crack", "", warps={1: "water gold"})
    play(game, "retrieve:gold")
    assert [warp.tile for warp in game.state.players[0].warps] == ["water"]
    assert (count(game, "travel"), held(game)) == (0, have("2 vp"))


@pytest.mark.parametrize(
    ("id_", "moves", "left", "morale"),
    [
        ("tribes-of-the-outback", "trade:3W-for-1core", "3W, 1 core", 4),
        ("hidden-resource-storage", "gain:1U", "5W, 1U", 4),
        ("deserted-carrier", "", "6W, 1 exosuit", 4),
        ("trails-to-the-lost-city", "", "5W", 5),
    ],
)
def test_free_actions_work_once_an_era(id_, moves, left, morale):
    game = go(pioneers(seat("6W"), cards=id_), f"action:{id_} {moves}")
    assert (held(game), count(game, "morale")) == (have(left), morale)
    assert game.decision.seat == 0
    assert f"action:{id_}" not in offered(game)


def test_the_sandworm_adds_four():
    assert power_of(looking(pioneers(cards="giant-sandworm"))) == 4


def test_the_sewers_add_two_water():
    game = pioneers(seat("1 engineer, 1 exosuit"), cards="old-sewers")
    assert held(go(game, "action:purify worker:engineer")) == have("5W")


@covers("ruling:the-rift-adds-to-other-paradox-limits")
@pytest.mark.parametrize(
    ("tiles", "paradoxes", "anomalies"), [("", 2, 0), ("", 3, 1), ("405", 3, 0), ("405", 4, 1)]
)
def test_the_rift_allows_one_more_paradox(tiles, paradoxes, anomalies):
    rift = {"cards": "journey-through-the-rift"}
    game = meet("temporal-crack", f"{paradoxes} paradox", short=1, tiles=tiles, keywords=rift)
    go(game, f"anomaly:{options(game)[0]}")
    assert len(game.state.players[0].anomalies) == anomalies


@covers("ruling:the-five-beasts-need-top-morale")
@pytest.mark.parametrize(("morale", "vp"), [(6, 4), (7, 10)])
def test_the_five_beasts(morale, vp):
    game = pioneers(seat(morale=morale), cards="passage-of-the-five-beasts")
    assert line(game, "Morale") == vp


@covers("ruling:the-time-capsule-robs-nobody")
@pytest.mark.parametrize(
    ("goods", "mine", "theirs"), [("", 3, 6), ("2W", 6, 3), ("2W, 2 genius", 6, 0)]
)
def test_the_time_capsule(goods, mine, theirs):
    game = pioneers(
        seat(goods),
        seat("1W, 1 genius"),
        cards="forgotten-time-capsule",
        endgame="most-water most-workers",
    )
    assert [line(game, "Endgame Conditions", each) for each in (0, 1)] == [mine, theirs]


@pytest.mark.parametrize(
    ("id_", "later"), [("neutronium-cave", "neutronium"), ("temporal-crack", "vp")]
)
def test_paradoxes_come_before_the_reward_below_them(id_, later):
    game = meet(id_, "2 paradox", short=1)
    assert (game.decision.prompt, count(game, later)) == ("anomaly", 0)
