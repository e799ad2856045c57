"""Undo and saves in a solo game."""

import random

import pytest

from anachrony_tui import Game, IllegalMove, load, save
from tests.builder import play
from tests.modules.solo.support import (
    BOTH,
    ORIGINAL,
    REVISED,
    bot,
    lines,
    loot,
    setup_of,
    solo,
    tokens_of,
    told,
    turn,
    wait,
)

both = pytest.mark.parametrize("version", BOTH)
seeds = pytest.mark.parametrize("seed", range(4))


def rewind(game):
    while game.history:
        game.undo()


@both
@seeds
def test_undo_and_another_move_meet_the_same_rolls(version, seed):
    game = solo(version, seed=seed, person_first=True)
    start = game.state.clone()
    wait(game, 3)
    first = told(game, "bot-turn")
    rewind(game)
    assert game.state == start
    play(game, "action:pass")
    assert told(game, "bot-turn") == first


@both
@seeds
def test_another_warp_meets_the_same_warp_roll(version, seed):
    game = solo(version, seed=seed, stage="warp", person_first=True)
    play(game, "warp:none")
    first = told(game, "bot-warp")
    rewind(game)
    play(game, "warp:gold")
    assert told(game, "bot-warp") == first


@both
@seeds
def test_the_persons_research_does_not_change_its_shape(version, seed):
    game = turn(version, "research", seed=seed, person_first=True)
    wait(game)
    first = loot(game)
    rewind(game)
    play(game, "action:research", "worker:scientist", "research:society")
    assert loot(game) == first


@both
def test_strict_undo_stops_at_its_roll(version):
    game = solo(version, undo="until-roll")
    wait(game)
    with pytest.raises(IllegalMove):
        game.undo()


@pytest.mark.parametrize("bot_seat", [0, 1])
@pytest.mark.parametrize(
    ("version", "options"),
    [
        (ORIGINAL, {"difficulty": "beginner"}),
        (REVISED, {"harder": ["skip-reboot", "extra-turn", "six-actions"]}),
    ],
)
def test_a_game_saved_again_and_again_plays_on_the_same(version, options, bot_seat, tmp_path):
    game, dice = Game(setup_of(version, bot_seat=bot_seat, **options)), random.Random(1)
    twin, path = game.fork(), tmp_path / "solo.json"
    while not game.over:
        move = dice.choice(game.decision.options).id
        assert twin.play(move) == game.play(move)
        if len(game.moves) % 9 == 0 or game.over:
            save(twin, path)
            twin = load(path)
            assert (twin.setup, twin.state, lines(twin)) == (game.setup, game.state, lines(game))
    assert (twin.scores(), twin.winners) == (game.scores(), game.winners)


def test_a_save_remembers_which_token_is_on_top(tmp_path):
    game = solo(REVISED, tokens={2: 5, 5: 6, 4: 6}, rolls={"chronobot": "2"}, person_first=True)
    save(game, tmp_path / "solo.json")
    game = load(tmp_path / "solo.json")
    wait(game)
    assert tokens_of(game) == {2: 6, 3: 1, 4: 7, 5: 6}


@both
def test_a_fork_deals_it_no_secret_warp_tiles(version):
    game = solo(version, stage="warp")
    assert [bot(game.fork(seat=1, seed=seed)).warp_pick for seed in range(3)] == [()] * 3
