"""The secret Endgame Condition stays behind a curtain."""

import pytest

from anachrony_tui import load
from anachrony_tui.modules.fractures.text.questions import SecretCondition
from tests.builder import seat
from tests.game.test_version_1 import SAVES
from tests.modules.fractures.test_secret_condition import holding
from tests.ui.driving import lift, running, words_on

pytestmark = pytest.mark.usefixtures("seasoned_player")


async def test_the_secret_condition_is_read_behind_a_curtain():
    game = holding("most-travels", seat(), seat())
    async with running(game) as pilot:
        await pilot.press("i")
        inspect = pilot.app.screen
        inspect.put_cursor(inspect.places.index(SecretCondition(0)))
        await pilot.pause()
        assert "Successful Time Travels" not in words_on(pilot)
        await pilot.press("enter")
        await lift(pilot)
        assert "Most Successful Time Travels" in words_on(pilot)


async def test_the_replay_of_an_unfinished_game_leaves_out_the_secret_condition():
    async with running() as pilot:
        pilot.app.lobby.replay(load(SAVES / "fractures-secret.json"))
        for key in ("end", "up", "up"):
            await pilot.press(key, "i")
            assert not [
                place for place in pilot.app.screen.places if isinstance(place, SecretCondition)
            ]
            await pilot.press("escape")
