"""Every component's card is whole at each level of detail."""

import pytest
from textual.geometry import Size

from anachrony_tui import Game
from anachrony_tui.session.session import Session
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.kit.block import TOO_TALL
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.paint import Display, strip
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.inspector import inspector
from anachrony_tui.ui.table.zones.offer import tile_box
from tests.text.test_completeness import SETUPS
from tests.text.test_faces import tiles

CARD_WIDTHS = (19, 24, 38)
INSPECTORS = (Size(80, 3), Size(29, 7), Size(29, 14), Size(42, 24))
each_setup = pytest.mark.parametrize("name", SETUPS)


def view_and_tiles(name):
    """With the tiles that the base game has not got."""
    view = View(Session(Game(SETUPS[name])))
    known = () if name == "base" else Game(SETUPS["base"]).rules.components
    return view, [tile for tile in tiles(view.rules) if tile.id not in known]


def drawn(block, size):
    canvas = Canvas(*size)
    block.draw(canvas, canvas.region)
    assert canvas.cut == []
    return " ".join(strip(canvas, y, {}, Display()).text for y in range(size[1])).split()


@each_setup
def test_a_card_says_one_of_its_wordings_whole_and_its_worth(name):
    view, components = view_and_tiles(name)
    for tile in components:
        worth = plain(amounts.vp(tile.vp)).split() if tile.vp else []
        faces = [sorted([*plain(face).split(), *worth]) for face in tile_faces(tile) if face]
        for width in CARD_WIDTHS:
            card = tile_box(view, tile.id, fill="card")
            assert card.least(width) < TOO_TALL, tile.id
            for height in range(card.least(width), card.most(width) + 1):
                words = drawn(card, (width, height))
                assert sorted(words) in faces or (words and not faces), (tile.id, width, height)


@each_setup
def test_the_inspector_has_something_whole_to_say_of_every_component(name):
    view, components = view_and_tiles(name)
    for tile in components:
        place = targets.Tile(tile.id)
        title = plain(view.cards.of(place).title).split()
        for size in INSPECTORS:
            block = inspector(view, None, place, "", strip=size.width == 80)
            words = drawn(block, size)
            assert len(words) > len(title) and title[0] in " ".join(words), (tile.id, size)
