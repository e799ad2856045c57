"""Turn order, Free Actions, and what every placement needs."""

import pytest

from tests.builder import (
    have,
    held,
    options,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import EVERY_WORKER, asked, use


def test_turns_go_round_and_skip_whoever_has_passed():
    game = position(*[seat("2 engineer, 2 exosuit")] * 3)
    order = []
    for action in ["purify", "pass", "purify", "purify", "pass", "pass"]:
        order.append(game.decision.seat)
        play(game, f"action:{action}", *["worker:engineer"] * (action != "pass"))
    assert (order, game.state.era) == ([0, 1, 2, 0, 2, 0], 2)


def test_free_actions_do_not_end_the_turn_and_each_works_once_an_era():
    game = position(seat(tiles="301 303"))
    play(game, "action:301", "action:303")
    assert (asked(game), held(game)) == ((0, "action"), have("3W"))
    assert why_not(game, "action:301") == why_not(game, "action:303") == "used"


@pytest.mark.covers("ruling:free-actions-come-first")
def test_a_new_buildings_free_action_waits_for_the_next_turn():
    game = position(seat("2T, 1 scientist, 1 exosuit"), offer="303")
    use(game, "construct", "scientist")
    assert asked(game) == (1, "action")
    play(game, "action:pass")
    assert "303" in options(game)


@pytest.mark.covers("ruling:free-actions-come-first")
def test_a_building_built_by_a_free_action_works_at_once():
    game = position(seat("2T, 1 scientist, 1 exosuit", tiles="exocrawler"), offer="303")
    play(game, "action:exocrawler", "extra-action:construct", "worker:scientist", "action:303")
    assert held(game) == have("2W")


def test_the_main_board_takes_an_exosuit_and_the_own_board_does_not():
    game = position(seat("1 engineer", tiles="201"))
    assert (why_not(game, "action:purify"), why_not(game, "action:201")) == ("no-exosuit", None)


def test_only_active_workers_are_placed():
    game = position(seat("1 tired-engineer, 1 exosuit", tiles="201"))
    assert options(game) == ["force", "pass"]


def test_a_worker_space_works_once_an_era():
    game = position(seat("2 engineer", tiles="201"))
    use(game, "201", "engineer", "action:pass")
    assert why_not(game, "action:201") == "used"


def test_a_hex_takes_one_exosuit():
    game = position(*[seat("1 engineer, 1 exosuit")] * 2)
    use(game, "mine", "engineer", "space:mine-gold", "mine:gold")
    use(game, "mine", "engineer")
    assert options(game) == ["mine-uranium", "mine-titanium"]


def test_a_hex_pool_takes_any_number():
    game = position(seat("6 engineer, 6 exosuit"))
    use(game, "purify", "engineer", "action:pass")
    for _ in range(5):
        use(game, "purify", "engineer")
    assert held(game) == have("18W")


@pytest.mark.parametrize(
    ("action", "workers"),
    [
        ("construct", "scientist engineer genius"),
        ("recruit", "engineer administrator genius"),
        ("research", "scientist genius"),
        ("104", "scientist genius"),
        ("212", "engineer genius"),
        ("307", "administrator genius"),
        *(
            (action, "scientist engineer administrator genius")
            for action in ("mine", "purify", "trade", "evacuate", "supply", "anomaly")
        ),
    ],
)
def test_who_may_take_each_action(action, workers):
    goods = f"{EVERY_WORKER}, 1 exosuit, 4T, 1G, 9W"
    game = position(seat(goods, tiles="104 212 307 305 306", anomalies="lab-1"), era=5)
    play(game, f"action:{action}")
    assert options(game) == workers.split()


@pytest.mark.covers("ruling:no-placing-just-to-block")
@pytest.mark.parametrize("era", [1, 5])
@pytest.mark.parametrize("action", ["construct", "recruit", "trade", "council"])
def test_an_action_that_cannot_be_done_cannot_be_taken(action, era):
    game = position(seat("1W, 1 genius, 1 exosuit"), recruit_pool="", era=era)
    assert action not in options(game)


@pytest.mark.covers("ruling:no-placing-just-to-block")
def test_supply_and_force_workers_need_nobody_tired():
    assert {"supply", "force"} <= set(options(position(seat("5W, 1 engineer"))))


@pytest.mark.covers("ruling:useless-tiles-cannot-be-used")
@pytest.mark.parametrize(
    ("tile", "why"),
    [
        ("403", "no-idle-exosuit"),
        ("uranium-cores", "no-idle-exosuit"),
        ("404", "no-paradox"),
        ("407", "no-warp-tile"),
    ],
)
def test_a_tile_that_could_do_nothing_is_refused(tile, why):
    useless = seat("1 scientist, 1 core, 6 exosuit", tiles=tile)
    useful = seat("1 scientist, 1 core, 5 exosuit, 1 paradox", tiles=tile, warps={1: "gold"})
    assert why_not(position(useless), f"action:{tile}") == why
    assert why_not(position(useful), f"action:{tile}") is None
