"""The two questions that random games hardly ever reach."""

import pytest

from tests.modules.fractures.test_superprojects import INVERTER, inverting
from tests.modules.fractures.test_technologies import traveller
from tests.modules.support import do
from tests.ui.driving import flaws, running
from tests.ui.samples import lay_out
from tests.ui.test_snapshots import SMALL, Picture, picture_of


@pytest.mark.usefixtures("seasoned_player")
async def test_question(snapshot):
    reentering = inverting("1 engineer", "purify mine-gold")
    do(reentering, f"action:{INVERTER}")
    async with running(size=SMALL) as pilot:
        for prompt, game in {"marker": traveller("1 flux"), "reenter": reentering}.items():
            assert game.decision.prompt == prompt
            await lay_out(pilot, game)
            await pilot.pause()
            assert not flaws(pilot)
            assert picture_of(pilot) == snapshot(name=prompt, extension_class=Picture)
