"""The table and the players before the first decision of Era 1."""

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.errors import SetupError
from anachrony_tui.model.goods import BREAKTHROUGHS
from tests.builder import (
    PATHS,
    count,
    have,
    held,
    options,
    play,
    position,
    seat,
    why_not,
)
from tests.rules.support import asked, use

LEADERS = ("haulani", "samira", "valerian", "amena")


def start(players=2, seed=1, **setup):
    return Game(Setup(seats=[Seat(leader=id_) for id_ in LEADERS[:players]], seed=seed, **setup))


@pytest.mark.parametrize(
    ("path", "goods"),
    [
        ("harmony", "3T, 1U, 6W, 3 core, 2 scientist, 2 engineer, 1 tired-genius"),
        ("dominance", "2T, 2U, 1G, 3W, 4 core, 2 scientist, 2 engineer, 1 tired-engineer"),
        ("progress", "2T, 1U, 1G, 3W, 4 core, 2 scientist, 2 administrator, 1 tired-engineer"),
        ("salvation", "1N, 2T, 2G, 4W, 3 core, 3 scientist, 1 engineer, 1 tired-administrator"),
    ],
)
def test_starting_goods(path, goods):
    game = Game(Setup(seats=[Seat(path=path), Seat()], seed=1))
    assert {good: n for good, n in held(game).items() if good not in BREAKTHROUGHS} == have(goods)


@pytest.mark.covers("ruling:progress-starts-with-one-breakthrough")
def test_only_progress_starts_with_a_breakthrough_and_it_is_random():
    drawn = set()
    for seed in range(8):
        game = start(4, seed)
        assert [sum(count(game, t, n) for t in BREAKTHROUGHS) for n in range(4)] == [0, 0, 1, 0]
        drawn |= set(held(game, 2)) & set(BREAKTHROUGHS)
    assert len(drawn) > 1


@pytest.mark.covers("ruling:the-first-seat-starts")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_seat_starts_and_later_seats_get_water(players):
    game = start(players)
    assert (game.state.era, asked(game)) == (1, (0, "power-up"))
    water = [6 + 0, 3 + 1, 3 + 1, 4 + 2]
    assert [count(game, "water", n) for n in range(players)] == water[:players]


@pytest.mark.parametrize(("side", "steps"), [("a", [4, 4, 4, 4]), ("b", [3, 4, 4, 5])])
def test_the_markers_start_on_their_printed_steps(side, steps):
    game = start(4, side=side)
    assert [count(game, "morale", n) for n in range(4)] == steps
    assert [count(game, "travel", n) for n in range(4)] == [0] * 4
    assert [player.focus for player in game.state.players] == [1] * 4


def test_each_player_picks_one_of_their_paths_two_leaders():
    game = Game(Setup(seats=[Seat(path=path) for path in PATHS], seed=1))
    pairs = ["haulani zaida", "wolfe samira", "valerian cornella", "caratacus amena"]
    for number, pair in enumerate(pairs):
        assert (asked(game), options(game)) == ((number, "leader"), pair.split())
        play(game, f"leader:{pair.split()[1]}")
    assert game.state.players[3].leader == "amena"


def test_the_side_of_the_path_board_is_random():
    sides = {start(seed=seed).state.players[0].evacuation for seed in range(16)}
    assert sides == {"welfare-and-prosperity", "natures-resurgence"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_five_of_the_eight_endgame_conditions_are_dealt(players):
    deals = [start(players, seed).state.endgame for seed in range(12)]
    assert all(len(deal) == len(set(deal)) == 5 for deal in deals)
    assert len(set().union(*deals)) == 8


def test_before_era_1_only_the_first_superproject_and_the_primary_stacks_show():
    state = Game(Setup(seats=[Seat(), Seat()], seed=1)).state
    assert [era.superproject is not None for era in state.timeline] == [True] + [False] * 6
    assert [(each.primary.size, each.secondary) for each in state.stacks.values()] == [(15, ())] * 4
    assert [each.primary.top[0] for each in state.stacks.values()] == list("1234")


def test_era_1_has_a_preparation_phase_too():
    state = start().state
    assert [era.superproject is not None for era in state.timeline] == [True] * 2 + [False] * 5
    assert [len(each.on_offer) for each in state.stacks.values()] == [2] * 4
    assert (len(state.recruit_pool), len(state.mine_pool)) == (4, 5)


@pytest.mark.covers("ruling:three-players-use-the-small-board")
@pytest.mark.parametrize("action", ["construct", "recruit", "research"])
@pytest.mark.parametrize(("players", "spaces"), [(2, 2), (3, 2), (4, 3)])
def test_capital_spaces(action, players, spaces):
    game = position(seat("2T, 2W, 1 genius, 1 exosuit"), players=players)
    use(game, action, "genius")
    assert options(game) == [f"{action}-{n + 1}" for n in range(spaces)]


@pytest.mark.covers("ruling:closing-a-council-space")
def test_two_players_can_close_the_right_council_space():
    rich = seat("5W, 1 genius, 1 exosuit")
    taken = "recruit-1 recruit-2 council-left"
    assert why_not(position(rich, taken=taken), "action:council") is None
    assert why_not(position(rich, taken=taken, close_council=True), "action:council") == "no-space"
    assert why_not(position(rich, close_council=True), "action:council") is None


@pytest.mark.covers("ruling:closing-a-council-space")
@pytest.mark.parametrize("players", [3, 4])
def test_more_players_cannot_close_it(players):
    with pytest.raises(SetupError):
        start(players, close_council=True)
