"""The Evacuation Action."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    line,
    options,
    pass_all,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import use

LIFE_SUPPORTS = "301 302 303"


def evacuee(goods="", **rest):
    return seat(f"1 exosuit, {goods}", **rest)


def evacuated(player, worker, **rest):
    game = position(player, era=5, **rest)
    use(game, "evacuate", worker)
    return game


def test_nobody_evacuates_before_the_impact():
    game = position(evacuee("1 engineer", tiles=LIFE_SUPPORTS), era=4)
    assert why_not(game, "action:evacuate") == "before-impact"


def test_the_condition_must_be_met():
    game = position(evacuee("1 engineer", tiles="301 302"), era=5)
    assert why_not(game, "action:evacuate") == "condition-unmet"


def test_evacuating_spends_nothing_and_works_once_a_game():
    game = evacuated(evacuee("1 genius, 1 engineer, 1G", tiles=LIFE_SUPPORTS), "engineer")
    assert held(game) == have("1 genius, 1G, 5 vp")
    pass_all(game)
    play(game, "power-up:1", "power-up:0", "warp:none", "warp:none")
    assert why_not(game, "action:evacuate") == "evacuated"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_only_the_last_possible_evacuation_loses_three(players):
    player = seat("1 engineer, 1 exosuit, 8W", evacuation="the-apex-of-humanity")
    game = position(*[player] * players, era=5)
    for _ in range(players):
        use(game, "evacuate", "engineer")
    assert [line(game, "Evacuation", n) for n in range(players)] == [3] * (players - 1) + [0]


@pytest.mark.covers("ruling:the-evacuation-penalty-comes-before-the-cap")
@pytest.mark.parametrize(
    ("pairs", "last", "vp"),
    [(0, True, 0), (9, False, 29), (10, False, 30), (10, True, 29), (11, True, 30)],
)
def test_the_penalty_then_the_limits(pairs, last, vp):
    def rival_left(state):
        state.evacuated = (1,) if last else ()

    player = evacuee(f"1 engineer, {pairs} genius, {pairs}G", tiles=LIFE_SUPPORTS)
    assert line(evacuated(player, "engineer", edit=rival_left), "Evacuation") == vp


@pytest.mark.covers("ruling:who-counts-at-evacuation")
def test_the_evacuating_the_tired_and_the_doomed_all_count():
    game = position(evacuee("3 genius, 1 tired-genius, 9G", tiles="301 302 310"), era=5)
    use(game, "310", "genius", "action:pass")
    use(game, "evacuate", "genius")
    assert count(game, "vp") == 2 + 3 * 4


@pytest.mark.covers("ruling:who-counts-at-evacuation")
def test_a_genius_is_no_wildcard():
    player = evacuee("2 genius, 1 engineer, 9T", path="dominance", tiles="201 202 203")
    assert count(evacuated(player, "genius"), "vp") == 5 + 2


@pytest.mark.covers("ruling:evacuation-sets-must-be-complete")
@pytest.mark.parametrize(
    ("scientists", "science", "sets"), [(1, 3, 0), (5, 3, 2), (6, 1, 1), (6, 0, 0)]
)
def test_a_set_needs_one_breakthrough_and_two_scientists(scientists, science, sets):
    player = evacuee(
        f"{scientists} scientist, {science} circle-society", path="progress", tiles="401 402 405"
    )
    assert count(evacuated(player, "scientist"), "vp") == 6 + 4 * sets


@pytest.mark.covers("ruling:evacuation-sets-must-be-complete")
@pytest.mark.parametrize(("steps", "uranium", "sets"), [(5, 9, 2), (8, 3, 1), (1, 2, 0)])
def test_a_set_needs_two_steps_and_two_uranium(steps, uranium, sets):
    player = evacuee(
        f"1 engineer, {uranium}U",
        path="salvation",
        evacuation="masters-of-time",
        anomalies="lab-1 lab-2",
        travel=steps,
    )
    assert count(evacuated(player, "engineer"), "vp") == 4 + 5 * sets


@pytest.mark.covers("ruling:natures-resurgence")
def test_superprojects_and_anomalies_fill_spots_but_make_no_pairs():
    board = {"evacuation": "natures-resurgence", "tiles": "exocrawler 201 301 401"}
    assert "evacuate" not in options(position(evacuee("6 administrator", **board), era=5))
    game = evacuated(evacuee("6 administrator", anomalies="lab-2", **board), "administrator")
    assert count(game, "vp") == 2 + 3 * 3


@pytest.mark.covers("ruling:rescue-pods-waive-only-the-condition")
@pytest.mark.parametrize(("gold", "vp"), [(0, 2), (1, 5)])
def test_rescue_pods_score_the_base_and_only_the_sets_held(gold, vp):
    assert (
        count(evacuated(evacuee(f"1 genius, {gold}G", tiles="rescue-pods"), "genius"), "vp") == vp
    )
