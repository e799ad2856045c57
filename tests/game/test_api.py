import subprocess
import sys

import pytest

import anachrony_tui
from anachrony_tui import Game, IllegalMove, Seat, Setup, SetupError
from tests.builder import held, play, position, seat


def new(**options):
    seats = [Seat(path="harmony", leader="zaida"), Seat(path="salvation", leader="amena")]
    return Game(Setup(**{"seats": seats, "seed": 7, **options}))


def finish(game):
    while not game.over:
        game.play(game.decision.options[0].id)
    return game


def test_the_public_names_are_these():
    names = ["Game", "IllegalMove", "SaveError", "Seat", "Setup", "SetupError", "load", "save"]
    assert anachrony_tui.__all__ == names
    assert all(getattr(anachrony_tui, name).__name__ == name for name in names)


def test_the_api_does_not_import_textual():
    code = "import sys; from anachrony_tui import *; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize("seed", range(8))
def test_always_taking_the_first_option_ends_the_game(seed):
    game = finish(Game(Setup(seats=[Seat()] * (2 + seed % 3), side="ab"[seed % 2], seed=seed)))
    best = max(score.total for score in game.scores())
    assert {game.scores()[winner].total for winner in game.winners} == {best}
    assert game.refusals() == []
    with pytest.raises(IllegalMove, match="over"):
        game.decision  # noqa: B018
    with pytest.raises(IllegalMove, match="over"):
        game.play("action:pass")


def test_there_are_no_winners_before_the_end():
    assert new().winners == []


def test_what_is_left_out_is_filled_in():
    game = Game(Setup(seats=[Seat(name="Ben"), Seat(leader="wolfe"), Seat(name=" ")]))
    seats = game.setup.seats
    assert [each.name for each in seats] == ["Ben", "Ada", "Cleo"]
    assert seats[1].path == "dominance"
    assert len({each.path for each in seats}) == 3
    assert isinstance(game.setup.seed, int)
    assert (game.decision.seat, game.decision.prompt) == (0, "leader")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seats": [{}]}, "2 to 4 players, not 1"),
        ({"seats": [{}] * 5}, "2 to 4 players, not 5"),
        ({"seats": [{"path": "harmony"}, {"leader": "zaida"}]}, "only one player .* harmony"),
        ({"seats": [{"path": "chaos"}, {}]}, "no Path 'chaos'; choose from harmony"),
        ({"seats": [{"leader": "nemo"}, {}]}, "no Leader 'nemo'"),
        ({"seats": [{"path": "harmony", "leader": "wolfe"}, {}]}, "wolfe does not lead"),
        ({"seats": [{"player": "oracle"}, {}]}, "no player 'oracle'"),
        ({"modules": ["chess"]}, "module 'chess'"),
        ({"side": "c"}, "side: .*'a' or 'b'"),
        ({"seed": "seven"}, "seed: .*integer"),
        ({"seats": [{}] * 3, "close_council": True}, "only with two players"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_forbidden_setup_says_why(options, message):
    with pytest.raises(SetupError, match=message):
        Setup(**{"seats": [Seat(), Seat()], **options})


def test_an_illegal_move_says_why_and_changes_nothing():
    game = position(seat("1 engineer"))
    before = game.state.clone()
    with pytest.raises(IllegalMove, match=r"action:mine is not available: .*powered Exosuit"):
        game.play("action:mine")
    with pytest.raises(IllegalMove, match=r"'dance' is not an answer.*action:pass"):
        game.play("dance")
    assert (game.state, game.moves) == (before, [])


def test_refusals_give_the_nearest_shortfall():
    game = position(seat("1 exosuit, 1 scientist, 1T"))
    reasons = {each.id: each.reason for each in game.refusals()}
    assert reasons["action:construct"] == (
        "the nearest is a Life Support, but you are short of 1 Titanium"
    )


def test_a_preview_changes_nothing_and_tells_the_truth():
    game = position(seat("1 exosuit, 1 scientist"))
    game.play("action:purify")
    before = game.state.clone()
    events = game.preview("worker:scientist")
    assert game.state == before
    assert events == game.play("worker:scientist")


def test_a_preview_stops_before_a_roll():
    game = position(seat("1 exosuit, 1 scientist"))
    play(game, "action:research", "worker:scientist")
    assert game.preview("research:circle") == ()


def test_a_preview_covers_a_whole_build_but_not_the_next_tile():
    game = position(seat("1 exosuit, 1 scientist, 2T"), offer="315 301")
    play(game, "action:construct", "worker:scientist")
    ahead = game.look_ahead("build:315")
    assert ahead.state.players[0].stock["water"] == 8
    assert ahead.state.stacks["life-support"].primary.top is None


def test_a_warp_pick_stays_secret_until_all_have_picked():
    game = position(seat(), seat(), stage="warp")
    assert game.play("warp:gold") == ()
    assert game.preview("warp:none") == ()
    assert held(game) == {}
    game.play("warp:none")
    assert held(game) == {"gold": 1}


def test_a_fork_for_a_seat_does_not_depend_on_what_it_cannot_know():
    forks = []
    for pick in ("warp:gold", "warp:titanium+neutronium"):
        game = position(seat(), seat(), stage="warp")
        game.play(pick)
        forks.append(game.fork(seat=1, seed=5))
    assert forks[0].state == forks[1].state
    assert forks[0].moves == []


def test_a_new_seed_keeps_the_rolls_already_made():
    game = position(seat("1 exosuit, 1 scientist"), rolls={"icon": ["any"]})
    play(game, "action:research", "worker:scientist", "research:circle")
    assert {game.fork(seed=seed).decision.prompt for seed in range(12)} == {"wild-icon"}


def test_a_fork_has_the_same_future_and_its_own_past():
    game = new()
    game.play("power-up:3")
    twin = finish(game.fork())
    assert game.moves == ["power-up:3"]
    assert finish(game).log == twin.log


def test_undo_goes_back_to_the_start_and_no_further():
    game = new()
    start = game.state.clone()
    for _ in finish(game).moves:
        game.undo()
    assert (game.state, game.moves) == (start, [])
    with pytest.raises(IllegalMove, match="no move"):
        game.undo()


def test_undo_never_rerolls_and_is_noted_in_the_log():
    game = position(seat("1 exosuit, 1 scientist"))
    play(game, "action:research", "worker:scientist")
    first = game.play("research:warfare")
    game.undo()
    assert game.log[-1].kind == "taken-back"
    assert game.play("research:warfare") == first


def test_undo_past_a_roll_can_be_forbidden():
    game = position(seat("1 exosuit, 1 scientist"), undo="until-roll")
    play(game, "action:research", "worker:scientist")
    game.undo()
    play(game, "worker:scientist", "research:warfare")
    with pytest.raises(IllegalMove, match="roll"):
        game.undo()


def test_a_seed_deals_the_same_tiles_however_people_play():
    idle = new()
    while not idle.over:
        idle.play(idle.decision.options[-1].id)
    busy = finish(new())
    assert [era.superproject for era in idle.state.timeline[:5]] == [
        era.superproject for era in busy.state.timeline[:5]
    ]
    assert new(seed=8).state.timeline != new().state.timeline
