"""What the coach says of tiles that no goods repay."""

import pytest

from anachrony_tui.learn.coach import Coach
from tests.builder import seat
from tests.learn.test_coach import READY, introduced, said
from tests.modules.hypersync.support import CONSTRUCT, CREW, RECRUIT, RESEARCH, synced


@pytest.mark.parametrize(
    ("tiles", "warnings"),
    [
        *((tile, ["hypersync-unpaid"]) for tile in (CONSTRUCT, RECRUIT, RESEARCH)),
        (f"{RECRUIT} water", ["hypersync-unpaid"]),
        (f"{RECRUIT} gold", ["unpaid-at-the-end", "hypersync-unpaid"]),
        ("gold", ["unpaid-at-the-end"]),
    ],
)
def test_at_the_end_each_kind_of_tile_has_its_own_warning(tiles, warnings):
    game = synced(seat("8W", warps={6: tiles}, **READY), era=7)
    assert said(Coach(), game) == ["evacuate-now", *warnings]


def test_it_is_neither_a_debt_in_range_nor_a_warp_tile():
    assert said(Coach(), synced(seat(CREW, tiles="101", warps={1: RECRUIT}), era=2)) == []
    assert said(Coach(), synced(seat(warps={1: f"{RECRUIT} gold"}), era=2, stage="warp")) == []


def test_it_is_introduced_at_the_first_turn():
    assert introduced(synced(seat(CREW))) == ["hypersync"]
