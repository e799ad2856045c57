import random

import pytest
from anachrony_tui.ui.arrangement import TABS, arrange
from anachrony_tui.ui.menus import Menu, menu_for
from anachrony_tui.ui.screens.moments import moments
from anachrony_tui.ui.widgets.tabletop import Tabletop
from anachrony_tui.ui.widgets.timeline import extra_rows
from rich.color import Color
from textual.geometry import Size

from anachrony_tui.session.saved import SavedSession
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui import theme
from anachrony_tui.ui.kit.wrapping import width_of
from anachrony_tui.ui.table.screens.inspect import Inspect
from anachrony_tui.ui.table.view import View
from tests.invariants import KINDS, PAIRS, positions
from tests.ui.driving import SIZES

_ALL_AT_ONCE = [n for n in range(4 * len(PAIRS)) if len(PAIRS[n % len(PAIRS)]) > 3]


@pytest.mark.parametrize("size", [*SIZES, (119, 50), (159, 36), (133, 41), (250, 70)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_panels_tile_the_screen(size, players):
    for front in TABS:
        regions = list(arrange(Size(*size), players, front).values())
        assert sum(region.area for region in regions) == size[0] * size[1]
        assert not any(a.overlaps(b) for n, a in enumerate(regions) for b in regions[:n])


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        *((kind, seed) for kind in KINDS[:-1] for seed in (1, 5, 9)),
        *(("pairs", n) for n in _ALL_AT_ONCE),
    ],
)
async def test_every_position_of_a_game_can_be_drawn(kind, seed, tmp_path):
    dice, session = random.Random(seed), None
    for game in positions(seed, kind):
        session = session or SavedSession(game, tmp_path / "unused.json")
        view = View(session)
        menu = menu_for(view)
        assert all(plain(row.answer.label) for row in menu.rows)
        menu.cursor = dice.randrange(len(menu.rows))
        table = Tabletop(view, menu)
        table.inspector.row = menu.row
        size, front = Size(*dice.choice(SIZES)), dice.choice(TABS)
        annexes = [(annex.id, annex.rows) for annex in table.annexes]
        regions = arrange(
            size,
            len(view.seats),
            front,
            automa=table.automa_id,
            timeline_rows=len(extra_rows(view)),
            annexes=annexes,
        )
        for annex in table.annexes:
            regions.setdefault(annex.id, regions.get(annex.shares))
        for row in menu.rows:
            assert not row.group or Menu(view, row.group).rows
        for panel in table.panels:
            if region := regions.get(panel.id):
                lines = panel.lines_for(view, *region.size)
                assert [width_of(line) for line in lines] == [region.width] * region.height
                targets = [span.target for line in lines for span in line if span.target]
                view.cards.of(dice.choice(targets or [None]))
        for moment in moments(view, game.history[-1].events if game.history else ()):
            assert max(map(width_of, moment.lines)) <= 72
    assert Inspect(view, None).places


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(colour).get_truecolor().normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("shade", [0, 1])
@pytest.mark.parametrize("ground", [theme.GROUND, theme.BAR, theme.HIGHLIGHT])
def test_every_ink_is_readable(shade, ground):
    for role, inks in theme.INKS.items():
        darker, lighter = sorted([luminance(inks[shade]), luminance(ground[shade])])
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, role
