"""The condition, cost and reward of each Experiment."""

import pytest

from tests.builder import count, have, held, options, play, seat, why_not
from tests.modules.doomsday.support import conduct, doomsday, track

covers = pytest.mark.covers
TIRED = "1 tired-scientist, 1 tired-administrator"


def icon(name):
    tile = f"1 circle-{name}"
    other = "1 circle-society" if name != "society" else "1 circle-warfare"
    return f"{tile}, 1U", [f"{other}, 1U"], tile


def buildings(first, second):
    alone = [{"goods": "2W", "tiles": f"{id_}1 {id_}2"} for id_ in (first, second)]
    return {"goods": "2W", "tiles": f"{first}1 {second}1"}, alone, ""


def pair(shape, more=""):
    other = "circle" if shape != "circle" else "square"
    return f"2 {shape}-warfare, {more}", [f"1 {shape}-warfare, 2 {other}-society, {more}"]


def with_tiles(goods, tiles):
    return {"goods": goods, "tiles": tiles}


# Just enough; ways to fall one short; what is left afterwards. An Engineer goes, besides these.
LEVEL_1 = {
    "ai-research": icon("technology"),
    "examine-temporal-distortion": icon("time-travel"),
    "interstellar-missile-system": icon("warfare"),
    "life-support-improvements": icon("society"),
    "resistant-genotype": icon("genetics"),
    "hydro-plant-upgrades": buildings(10, 30),
    "quantum-mechanics": buildings(40, 20),
    "reverse-water-gas-shift": buildings(40, 30),
    "technological-singularity": buildings(10, 20),
    "timeline-protection-doctrine": (
        {"warps": {1: "water gold", 2: "titanium"}},
        [{"warps": {1: "water gold", 2: "titanium uranium"}}],
        "1 paradox",
    ),
}
LEVEL_2 = {
    "alien-studies": ("3 circle-society", ["2 circle-society"], "2 circle-society"),
    "augmented-time-rifts": (
        {"goods": "1U, 2W", "travel": 4},
        [{"goods": "1U, 2W", "travel": 3, "tiles": "archive-of-the-eras"}],
        "",
    ),
    "austerity-measures": ({"morale": 4}, [{"morale": 3}], ""),
    "caste-system": (
        f"{TIRED}, 1 genius, 2W",
        [f"{TIRED}, 2W", "1 scientist, 2 genius, 2W", "1 administrator, 2 genius, 2W"],
        TIRED,
    ),
    "colony-coordination-protocol": (
        with_tiles("1 tired-administrator", "101 102 201 301 401"),
        [{**with_tiles("1 administrator", "101 102 201 301 cloning-vat"), "anomalies": "lab-3"}],
        "",
    ),
    "fortunate-accident": (
        with_tiles("1 tired-genius", "cloning-vat"),
        [with_tiles("1 genius", "101 102")],
        "",
    ),
    "hive-mind": ("7 tired-scientist, 1G, 2W", ["6 scientist, 1G, 2W"], "7 tired-scientist"),
    "irrigation-systems": ("10W", ["9W"], "6W"),
    "outback-mapping": ("3 exosuit, 1 core", ["2 exosuit, 1 core"], "3 exosuit"),
    "pocket-universe": ({"anomalies": "lab-1"}, [""], "2 paradox"),
    "cyber-reality": (*pair("square"), "2 square-warfare"),
    "energy-vortex": ("4 core", ["3 core"], "3 core"),
    "forcefield-dome": (
        with_tiles("4W", "201 202 203"),
        [with_tiles("4W", "201 202 101 102 301")],
        "",
    ),
    "gilded-alloys": (
        "3G, 3 tired-administrator",
        ["2G, 3 administrator", "3G, 2 administrator, 1 genius"],
        "2G, 2 tired-administrator",
    ),
    "neutronium-fission": ("2N, 1 genius", ["1N, 1 genius", "2N"], "2N"),
    "structural-diversity": (
        with_tiles("1 tired-engineer", "101 201 301 401"),
        [
            with_tiles("1 engineer", tiles)
            for tiles in ("201 301 401", "101 301 401", "101 201 401", "101 201 301")
        ],
        "",
    ),
    "technology-matrix": (*pair("triangle", "1 tired-scientist"), "2 triangle-warfare"),
    "time-lapse-zones": (*pair("circle"), "2 circle-warfare, 1 paradox"),
    "titanium-condensation": (
        "4T, 4 scientist",
        ["3T, 4 scientist", "4T, 3 scientist, 1 genius"],
        "3T, 3 scientist",
    ),
    "uranium-enrichment": (
        "4U, 3 engineer",
        ["3U, 3 engineer", "4U, 2 engineer, 1 genius"],
        "3U, 2 engineer",
    ),
}
EVERY = LEVEL_1 | LEVEL_2
ANSWERS = {"caste-system": ["pay:2W+1genius"], "neutronium-fission": ["pay:1genius"]}
COSTS_MORALE = ("austerity-measures", "cyber-reality")
each_card = pytest.mark.parametrize("id_", [pytest.param(i, marks=covers(i)) for i in EVERY])


def facing(id_, spec, **more):
    spec = {"goods": spec} if isinstance(spec, str) else dict(spec)
    goods = have(spec.pop("goods", ""))
    for good in ("engineer", "exosuit"):
        goods[good] = goods.get(good, 0) + 1
    text = ", ".join(f"{number} {good}" for good, number in goods.items())
    return doomsday(seat(text, **spec), seat(), card=id_, era=3, **more)


@each_card
def test_an_experiment_takes_its_cost_and_pays_its_vp(id_):
    enough, _, left = EVERY[id_]
    game = facing(id_, enough)
    conduct(game, *ANSWERS.get(id_, ()), "doomsday-track:none")
    assert held(game) == {**have(left), "vp": 2 if id_ in LEVEL_1 else 3}
    assert count(game, "morale") == 4 - (id_ in COSTS_MORALE)
    assert (game.state.players[0].cards, track(game).cards[2]) == ((id_,), "")


@covers("ruling:what-an-experiment-counts", "ruling:outback-mapping-needs-a-fourth-exosuit")
@covers("ruling:augmented-time-rifts-counts-steps")
@each_card
def test_one_short_of_the_condition_is_refused(id_):
    for short in EVERY[id_][1]:
        assert why_not(facing(id_, short), "action:experiment") == "experiment-unmet"


@covers("ruling:the-experimenter-cannot-be-the-price")
@pytest.mark.parametrize(
    ("id_", "spec"),
    [
        ("ai-research", "1 circle-technology, 1N"),
        ("quantum-mechanics", with_tiles("1W", "401 201")),
        ("structural-diversity", with_tiles("1 tired-genius", "101 201 301 401")),
        ("outback-mapping", "3 exosuit"),
        ("hive-mind", "7 scientist, 1T, 2W"),
    ],
)
def test_the_cost_must_be_affordable(id_, spec):
    assert why_not(facing(id_, spec), "action:experiment") == "cannot-pay"


@pytest.mark.parametrize(
    ("id_", "goods", "ways"),
    [
        ("ai-research", "1 square-technology, 1T, 1U, 1G, 1N", {"1T", "1U", "1G"}),
        ("neutronium-fission", "2N, 1 tired-genius", {"1N", "1tired-genius"}),
    ],
)
def test_the_player_chooses_how_to_pay(id_, goods, ways):
    game = facing(id_, goods)
    conduct(game)
    assert set(options(game)) == ways


@covers("ruling:austerity-measures-reads-the-vp")
@pytest.mark.parametrize(("path", "lowest"), [("harmony", 3), ("dominance", 4), ("salvation", 5)])
def test_austerity_measures_follows_the_side_b_track(path, lowest):
    for step, why in ((lowest, None), (lowest - 1, "experiment-unmet")):
        game = facing("austerity-measures", {"path": path, "morale": step}, side="b")
        assert why_not(game, "action:experiment") == why


def test_cyber_reality_at_the_lowest_morale_costs_a_worker():
    game = facing("cyber-reality", {"goods": "2 square-society, 1 genius", "morale": 1})
    conduct(game, "doomsday-track:none")
    assert held(game) == have("2 square-society, 3 vp")


def test_grand_reservoir_discounts_the_cost():
    game = facing("irrigation-systems", with_tiles("10W", "grand-reservoir"))
    conduct(game, "doomsday-track:none")
    assert held(game) == have("7W, 3 vp")


@pytest.mark.parametrize(("focus", "why"), [(1, None), (2, "no-experiment"), (3, "no-experiment")])
def test_only_the_card_in_focus_can_be_claimed(focus, why):
    game = facing("energy-vortex", {"goods": "4 core", "focus": focus}, under=1)
    assert why_not(game, "action:experiment") == why


def test_a_claimed_card_is_gone_for_the_era():
    rich = seat("4 core, 1 engineer, 1 exosuit")
    game = doomsday(rich, rich, card="energy-vortex")
    conduct(game, "doomsday-track:none")
    assert why_not(game, "action:experiment") == "no-experiment"


@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
def test_any_worker_may_go_and_comes_back_tired(worker):
    game = doomsday(seat(f"4 core, 1 {worker}, 1 exosuit"), card="energy-vortex")
    conduct(game, "doomsday-track:none", worker=worker)
    play(game, "action:pass", "action:pass")
    assert held(game) == have(f"3 core, 3 vp, 1 tired-{worker}")
