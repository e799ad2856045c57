"""The main screens, as text. `pytest --snapshot-update` rewrites them; read the difference."""

import pytest

from tests.invariants import positions
from tests.ui.driving import SIZES, running, screen_text


def after_the_impact():
    games = positions(8)  # four rich players
    return next(g for g in games if g.state.era == 5 and g.decision.prompt == "build")


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_table(size, snapshot):
    async with running(after_the_impact(), size) as pilot:
        assert screen_text(pilot) == snapshot


@pytest.mark.parametrize("keys", [[], ["n", *["down"] * 3]], ids=["title", "set-up"])
async def test_the_menus(keys, snapshot):
    async with running(size=(80, 24)) as pilot:
        await pilot.press(*keys)
        assert screen_text(pilot) == snapshot
