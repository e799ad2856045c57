"""The 8 Evacuation conditions and the 8 Endgame Conditions."""

import pytest

from tests.builder import count, have, held, line, pass_all, play, position, seat, why_not

covers = pytest.mark.covers

# The Path, a seat that just meets the condition, one that just misses it, and the base VP.
EVACUATIONS = {
    "welfare-and-prosperity": ("harmony", {"tiles": "301 302 303"}, {"tiles": "301 302 201"}, 2),
    "natures-resurgence": (
        "harmony",
        {"tiles": "201 202 301 exocrawler", "anomalies": "lab-1"},
        {"tiles": "201 202 301 exocrawler", "anomalies": "factory-1"},
        2,
    ),
    "industrial-revolution": (
        "dominance",
        {"tiles": "201 202 203", "anomalies": "factory-1"},
        {"tiles": "201 202", "anomalies": "factory-3"},
        5,
    ),
    "the-power-of-unity": ("dominance", {"morale": 7}, {"morale": 6}, 3),
    "technological-superiority": (
        "progress",
        {"tiles": "401 402 403"},
        {"tiles": "401 exocrawler@lab-2"},
        6,
    ),
    "the-apex-of-humanity": ("progress", {"goods": "8W"}, {"goods": "7W"}, 3),
    "overwhelming-power": (
        "salvation",
        {"tiles": "101 102 103"},
        {"tiles": "101 102 temporal-tourism"},
        3,
    ),
    "masters-of-time": ("salvation", {"anomalies": "lab-1 lab-2"}, {"anomalies": "lab-1"}, 4),
}
# The Worker who goes, what else the seat has, and the VP beyond the base.
REWARDS = [
    ("welfare-and-prosperity", "genius", {"goods": "1 tired-genius, 3G"}, 2 * 3),
    ("welfare-and-prosperity", "genius", {"goods": "2 tired-genius, 1G"}, 3),
    ("welfare-and-prosperity", "engineer", {"goods": "3G"}, 0),
    ("natures-resurgence", "administrator", {"goods": "4 tired-administrator"}, 3 * 3),
    ("natures-resurgence", "administrator", {"goods": "2 genius"}, 3),
    ("industrial-revolution", "engineer", {"goods": "2 tired-engineer, 1 genius, 5T"}, 3 * 2),
    ("industrial-revolution", "engineer", {"goods": "2 tired-engineer, 1T, 2U"}, 2),
    ("the-power-of-unity", "engineer", {"goods": "2 genius, 3 tired-scientist"}, 6),
    ("technological-superiority", "scientist", {"goods": "4 scientist, 3 circle-warfare"}, 2 * 4),
    ("technological-superiority", "scientist", {"goods": "3 scientist, 1 square-society"}, 4),
    ("technological-superiority", "scientist", {"goods": "1 genius, 1 square-society"}, 0),
    ("the-apex-of-humanity", "engineer", {"tiles": "exocrawler cloning-vat 305"}, 2 * 5),
    ("the-apex-of-humanity", "engineer", {}, 0),
    ("overwhelming-power", "engineer", {"goods": "4N, 2 core"}, 4 * 3),
    ("overwhelming-power", "engineer", {"goods": "10N"}, 30 - 3),
    ("masters-of-time", "engineer", {"goods": "6U", "travel": 5}, 2 * 5),
    ("masters-of-time", "engineer", {"goods": "3U", "travel": 6}, 5),
    (
        "masters-of-time",
        "engineer",
        {"goods": "4U", "travel": 1, "tiles": "archive-of-the-eras"},
        0,
    ),
]
# Two seats that are level, and one that is just behind.
ENDGAME = {
    "most-workers": (
        {"goods": "3 engineer"},
        {"goods": "1 genius, 2 tired-scientist"},
        {"goods": "2 genius, 3 exosuit"},
    ),
    "most-water": (
        {"goods": "5W"},
        {"goods": "5W, 2 core"},
        {"goods": "6W", "warps": {1: "water"}},
    ),
    "most-breakthroughs": (
        {"goods": "3 circle-warfare, 1 circle-genetics"},
        {"goods": "2 square-warfare, 2 triangle-society"},
        {"goods": "1 circle-society, 1 square-society, 1 triangle-warfare"},
    ),
    "most-spots": (
        {"tiles": "101 201 301"},
        {"tiles": "exocrawler", "anomalies": "lab-1"},
        {"tiles": "102 202", "anomalies": "factory-1"},
    ),
    "highest-morale": (
        {"morale": 3},
        {"morale": 3},
        {"morale": 2, "tiles": "synthetic-endorphins"},
    ),
    "highest-range": (
        {"tiles": "110 105 101", "anomalies": "power-plant-1"},
        {"tiles": "112 113 401 402 temporal-tourism"},
        {"tiles": "114 102 103"},
    ),
    "most-superprojects": (
        {"tiles": "exocrawler rescue-pods"},
        {"tiles": "cloning-vat uranium-cores"},
        {"tiles": "particle-collider 201 202 203"},
    ),
    "most-travels": ({"travel": 3}, {"travel": 3}, {"travel": 2, "tiles": "archive-of-the-eras"}),
}


def each(ids):
    return pytest.mark.parametrize("id_", [pytest.param(id_, marks=covers(id_)) for id_ in ids])


def ready(id_, worker, *parts):
    """A seat made of these parts, with one more Worker and an Exosuit, after the Impact."""
    spec = {key: value for part in parts for key, value in part.items()}
    spec["goods"] = ", ".join(["1 exosuit", *(part.get("goods", "") for part in parts)])

    def add_worker(state):
        state.players[0].stock[worker] += 1

    return position(seat(path=EVACUATIONS[id_][0], evacuation=id_, **spec), era=5, edit=add_worker)


@each(EVACUATIONS)
def test_who_may_evacuate(id_):
    path, meets, misses, _ = EVACUATIONS[id_]
    game = ready(id_, "engineer", meets)
    assert id_ in game.rules.paths[path].evacuations
    assert why_not(game, "action:evacuate") is None
    assert why_not(ready(id_, "engineer", misses), "action:evacuate") == "condition-unmet"


@pytest.mark.parametrize(
    ("id_", "worker", "more", "reward"),
    [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in REWARDS],
)
def test_an_evacuation_scores_whole_sets_and_spends_nothing(id_, worker, more, reward):
    _, meets, _, base = EVACUATIONS[id_]
    game = ready(id_, worker, meets, more)
    play(game, "action:evacuate", f"worker:{worker}")
    assert line(game, "Evacuation") == base + reward
    kept = have(f"{meets.get('goods', '')}, {more.get('goods', '')}")
    assert held(game) == {**kept, "vp": base + reward}


@covers("welfare-and-prosperity")
def test_a_busy_worker_counts_and_later_gains_do_not():
    home = {"goods": "2 genius, 2G", "tiles": "305 306 307 204"}
    game = ready("welfare-and-prosperity", "genius", home)
    play(game, "action:305", "worker:genius", "action:pass", "action:evacuate", "worker:genius")
    play(game, "action:204", "worker:genius")
    assert (count(game, "gold"), line(game, "Evacuation")) == (3, 2 + 2 * 3)


@each(ENDGAME)
def test_all_who_lead_an_endgame_condition_score_three(id_):
    first, second, behind = (seat(**spec) for spec in ENDGAME[id_])
    for seats, points in [((first, second, behind), [3, 3, 0]), ((behind, second), [0, 3])]:
        game = position(*seats, era=7, endgame=id_)
        pass_all(game)
        assert game.over
        assert [score.lines["Endgame Conditions"] for score in game.scores()] == points


@covers("most-workers")
@pytest.mark.parametrize(("id_", "vp"), [("305", 3), ("310", 0)])
def test_a_worker_who_dies_in_the_last_era_is_not_counted(id_, vp):
    game = position(seat("1 engineer", tiles=id_), seat("1 genius"), era=7, endgame="most-workers")
    play(game, f"action:{id_}", "worker:engineer")
    pass_all(game)
    assert line(game, "Endgame Conditions") == vp


@covers("highest-morale", "most-travels")
def test_the_tracks_compare_steps_and_not_vp():
    harmony = seat(path="harmony", morale=5, travel=3)
    dominance = seat(path="dominance", morale=4, travel=7)
    salvation = seat(path="salvation", morale=6, travel=6)
    game = position(harmony, dominance, salvation, side="b", endgame="highest-morale most-travels")
    assert [score.lines["Endgame Conditions"] for score in game.scores()] == [0, 3, 3]
