"""The World Council."""

import pytest

from tests.builder import (
    count,
    have,
    held,
    options,
    pass_all,
    play,
    position,
    seat,
)
from tests.rules.support import asked, tiles, use

RECRUIT_FULL = "recruit-1 recruit-2"
ALL_FULL = f"{RECRUIT_FULL} construct-1 construct-2 research-1 research-2"


def test_the_right_space_copies_a_full_action_for_one_water():
    game = position(seat("1W, 1 engineer, 1 exosuit"), taken=RECRUIT_FULL)
    use(game, "council", "engineer", "recruit:administrator")
    assert held(game) == have("1 administrator, 1 vp")


@pytest.mark.parametrize(
    ("players", "taken"),
    [(2, "recruit-1"), (4, RECRUIT_FULL), (2, "mine-gold mine-uranium mine-titanium")],
)
def test_only_a_capital_action_with_no_space_left_is_copied(players, taken):
    game = position(seat("1W, 1 engineer, 1 exosuit"), players=players, taken=taken)
    assert "council" not in options(game)


@pytest.mark.parametrize(
    ("worker", "copies"),
    [
        ("scientist", "construct research"),
        ("engineer", "construct recruit"),
        ("administrator", "recruit"),
        ("genius", "construct recruit research"),
    ],
)
def test_the_copied_actions_restrictions_apply(worker, copies):
    game = position(seat(f"2W, 2T, 1 {worker}, 1 exosuit"), taken=ALL_FULL)
    use(game, "council", worker, "space:council-left")
    assert options(game) == [*copies.split(), "none"]


def test_the_copied_actions_bonus_applies():
    game = position(
        seat("1W, 1T, 1 engineer, 1 exosuit"), taken="construct-1 construct-2", offer="309"
    )
    use(game, "council", "engineer")
    assert (held(game), set(tiles(game))) == ({}, {"309"})


@pytest.mark.covers("ruling:the-left-council-space")
@pytest.mark.parametrize(
    ("taken", "moves"), [("", []), (RECRUIT_FULL, ["space:council-left", "copy:none"])]
)
def test_the_left_space_makes_a_first_player_for_two_water_without_a_copy(taken, moves):
    game = position(seat(), seat("2W, 1 engineer, 1 exosuit"), taken=taken)
    play(game, "action:pass")
    use(game, "council", "engineer", *moves)
    pass_all(game)
    assert (held(game, 1), asked(game)) == (have("1 tired-engineer"), (1, "power-up"))


@pytest.mark.parametrize(("space", "first"), [("left", 1), ("right", 0)])
def test_only_the_left_space_changes_the_first_player_when_copying(space, first):
    game = position(seat(), seat("2W, 1 engineer, 1 exosuit"), taken=RECRUIT_FULL)
    play(game, "action:pass")
    use(
        game,
        "council",
        "engineer",
        f"space:council-{space}",
        *["copy:recruit"] * first,
        "recruit:engineer",
    )
    pass_all(game)
    assert (count(game, "core", 1), asked(game)) == (1, (first, "power-up"))


@pytest.mark.covers("ruling:a-new-first-player-waits-an-era")
def test_the_rotation_carries_on_and_the_next_era_starts_with_the_new_first_player():
    game = position(*[seat("2W, 2 engineer, 2 exosuit")] * 3)
    order = []
    for action in ["purify", "council", "purify", "purify", "purify", "purify"]:
        order.append(game.decision.seat)
        use(game, action, "engineer")
    pass_all(game)
    for move in ["power-up:0"] * 3 + ["warp:none"] * 3 + ["action:pass"] * 3:
        order.append(game.decision.seat)
        play(game, move)
    assert order == [0, 1, 2] * 2 + [1, 2, 0] * 3
    assert asked(game) == (1, "power-up")


@pytest.mark.covers("ruling:a-new-first-player-waits-an-era")
def test_the_first_player_may_take_the_left_space():
    game = position(*[seat("2W, 1 engineer, 1 exosuit")] * 2)
    use(game, "council", "engineer")
    assert "council" not in options(game)


@pytest.mark.covers("ruling:a-new-first-player-waits-an-era")
def test_this_eras_clean_up_keeps_the_old_order():
    zaida = seat("2W", path="harmony", leader="zaida")
    samira = seat("4W, 1 engineer, 1 exosuit", path="dominance", leader="samira")
    game = position(zaida, samira)
    play(game, "action:pass")
    use(game, "council", "engineer", "action:pass")
    assert asked(game) == (0, "power")


@pytest.mark.covers("ruling:any-exosuit-fills-a-space")
def test_a_flipped_tile_and_an_empty_exosuit_fill_an_action_and_lend_no_bonus():
    collapsing = {"recruit-1": None, "recruit-2": "recruit-double-bonus"}
    game = position(
        seat("1W, 1 engineer, 1 exosuit"), era=5, collapsing=collapsing, taken="recruit-2"
    )
    use(game, "council", "engineer", "recruit:engineer")
    assert held(game) == have("1 engineer, 1 core")
