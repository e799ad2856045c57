import pytest

from anachrony_tui.modules.alternate_timeline.rules import AlternateTimeline
from tests.builder import position, seat
from tests.ui.driving import ALL_SIZES, flaws, pages, running, table_text, to_table, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")

SLOTS = [["grim", "-", "glorious", "-", "stable"], *[["-", "parallel"]] * 6]


def game(**keys):
    return position(
        seat("2W, 1 engineer"), modules=["alternate-timeline"], warp_slots=SLOTS, **keys
    )


@pytest.mark.parametrize("size", ALL_SIZES)
async def test_the_warp_picker_has_this_eras_slots_in_words(size):
    async with running(game(stage="warp"), size) as pilot:
        await to_table(pilot)
        assert "1st −1 Morale, 3rd +1★, 5th −1 Paradox" in zone_text(pilot, "picker")
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []


async def test_filled_slots_are_left_out_and_later_eras_are_shown():
    def fill_three(state):
        state.put(state.part(AlternateTimeline)._replace(filled=(1, 3)))

    async with running(game(edit=fill_three), (80, 24)) as pilot:
        shown = table_text(pilot)
    assert "Era 1: 5th −1 Paradox" in shown
    assert "Era 7: 2nd goods twice" in shown
