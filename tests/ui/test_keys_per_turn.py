import pytest

from anachrony_tui import Game
from anachrony_tui.session.session import Session
from tests.builder import position, seat
from tests.needs import needs
from tests.ui.driving import running, to_table
from tools.keys_per_turn import fewest_keys, setup_of, turn_numbers, turns
from tools.likely_play import well_played


@pytest.mark.parametrize(
    ("kind", "eras"),
    [
        pytest.param("solo", 3, marks=needs("chronobot")),
        pytest.param("fractures", 1, marks=needs("fractures")),
    ],
)
async def test_the_keys_that_are_counted_play_the_game(kind, eras):
    game = well_played(setup_of(kind, 0), lambda game: game.state.era > eras)
    counted = {answer.place: answer.keys for turn in turns(game) for answer in turn}
    async with running(Game(game.setup)) as pilot:
        played = pilot.app.session.game
        while (place := len(played.history)) < len(game.history):
            await to_table(pilot)
            if keys := counted.pop(place, None):
                await pilot.press(*keys)
            else:
                assert place not in turn_numbers(game)
                pilot.app.screen.play(game.moves[place])
            await pilot.pause()
            assert len(played.history) > place, f"{keys} did not make {game.moves[place]}"
    assert played.moves == game.moves
    assert not counted


def test_a_pass_that_wastes_an_exosuit_costs_its_confirmation():
    wasteful = Session(position(seat("1 exosuit, 1 engineer")))
    assert fewest_keys(wasteful, "action:pass") == ["p", "y"]
    assert fewest_keys(Session(position(seat("1W"))), "action:pass") == ["p"]
