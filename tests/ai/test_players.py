from dataclasses import replace

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ai.master import Master
from anachrony_tui.ai.outlook import Age
from anachrony_tui.ai.players import BOTS, HARD, take_turn
from anachrony_tui.ai.value import Weights
from anachrony_tui.game.history import Origin
from tests.ai.support import choice, each_level, seen
from tests.builder import play, position, seat
from tests.invariants import FULLEST

APEX = {"path": "progress", "evacuation": "the-apex-of-humanity"}


@each_level
def test_a_rivals_secret_warp_never_changes_its_move(level):
    moves = []
    for pick in ("none", "titanium+gold", "neutronium+water"):
        game = position(seat("3W"), seat("3W, 2 exosuit, 2 engineer", tiles="102"), stage="warp")
        game.play(f"warp:{pick}")
        moves.append(choice(level, game))
    assert moves[0] == moves[1] == moves[2]


@each_level
def test_the_rolls_and_tiles_to_come_never_change_its_move(level):
    futures = [
        {"icon#1": "any", "shape#1": "circle", "factory#14": "201", "lab#14": "413"},
        {"icon#1": "warfare", "shape#1": "square", "factory#14": "215", "lab#14": "402"},
    ]
    start = position(seat("3 exosuit, 2 genius, 1 scientist, 4T, 2G, 2U, 4W"), era=2)
    games = [Game.resume(start.setup, None, Origin(start.state), known) for known in futures]
    assert seen(games[0])[0].fork(1).outcomes() == {}
    assert choice(level, games[0]) == choice(level, games[1])


@each_level
def test_it_evacuates_with_the_last_exosuit_of_the_game(level):
    game = position(seat("8W, 1 exosuit, 1 engineer", tiles="cloning-vat", **APEX), era=7)
    assert choice(level, game)[0] == "action:evacuate"


def test_greedy_takes_the_most_vp_and_passes_last():
    game = position(seat("1 scientist", tiles="413 415"), seat())
    assert choice("greedy", game) == ["action:415", "worker:scientist"]
    game = position(seat("1 engineer", tiles="201"))
    assert choice("greedy", game) == ["action:201", "worker:engineer"]
    assert choice("greedy", position()) == ["action:pass"]


@pytest.mark.parametrize("level", ["hard", "master"])
def test_it_purifies_first_when_that_lets_it_evacuate(level):
    own = seat("4W, 2 exosuit, 1 scientist, 1 engineer", tiles="cloning-vat", **APEX)
    game = position(own, era=7)
    while not game.over:
        play(game, *choice(level, game))
    assert game.scores()[0].lines["Evacuation"] == 8


@pytest.mark.parametrize("modules", [(), *FULLEST], ids="+".join)
def test_it_plays_a_whole_game_with_any_modules(modules):
    quick = replace(HARD, budget=40, breadth=1 if modules else 2)
    game = Game(Setup(seats=[Seat()] * 2, modules=modules, side="b", seed=2))
    while not game.over:
        play(game, *(quick if game.decision.seat else BOTS["random"])(*seen(game)))
    assert game.winners == [1]


def test_the_master_plays_an_era_with_the_most_modules():
    quick = Master(budget=30, breadth=2, width=2)
    game = Game(Setup(seats=[Seat()] * 2, modules=FULLEST[-1], seed=2))
    while game.state.era < 2:
        play(game, *(quick if game.decision.seat else BOTS["random"])(*seen(game)))
    assert game.state.players[1].tiles, "it has built something"


def test_a_seeded_game_repeats():
    games = [Game(Setup(seats=[Seat(player="easy"), Seat(player="master")], seed=5)) for _ in "12"]
    for game in games:
        while len(game.moves) < 30:
            take_turn(game)
    assert games[0].moves == games[1].moves


def test_a_feature_with_no_weight_counts_for_nothing():
    weights = Weights({"score:banked": [2] * len(Age)})
    assert weights.worth({"score:banked": 3, "new:thing": 5}, Age.EARLY) == 6
