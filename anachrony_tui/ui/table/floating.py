"""Where a picker or a moment goes, over the boards."""

from collections.abc import Iterable, Sequence

from textual.geometry import Offset, Region, Size

from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.groups import Stack
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.table.module_view import Moment
from anachrony_tui.ui.table.zones.picker import card_pitch


def picker_area(size: Size, stage: Region, near: Region | None, cards: Iterable[Region]) -> Region:
    """Beside what it concerns, in line with the cards."""
    if near is None:
        x, y = (stage.width - size.width) // 2, stage.y
    else:
        fits_right = near.right + 1 + size.width <= stage.right
        x, y = (near.right + 1 if fits_right else near.x - 1 - size.width) - stage.x, near.y
    pitch = card_pitch(stage.width)
    corner = Offset(stage.x + round(round(x / pitch) * pitch), y)
    area = Region.from_offset(corner, size).translate_inside(stage)
    return to_the_foot(area, cards, stage.bottom)


def past_the_pools(main_board: Region) -> Region:
    """Its right edge. A picker there leaves the Mine's and Recruit's pools in view."""
    return main_board._replace(x=main_board.right + 1, width=0)


def to_the_foot(area: Region, behind: Iterable[Region], bottom: int) -> Region:
    """Down to the foot of whatever it covers in part, whose rest would seem to belong to it."""
    foot = max((each.bottom for each in behind if area and each.overlaps(area)), default=0)
    return area._replace(height=max(area.height, min(foot, bottom) - area.y))


def half_without(cursor: Region | None, stage: Region) -> Region:
    left, right = stage.split_vertical(stage.width // 2)
    return left if cursor and cursor.overlaps(right) else right


def moment_cards(
    moments: Sequence[Moment], corners: Sequence[Region], bottom: int
) -> tuple[Block, Region]:
    """In the first corner where most fit above a line. They cover it, and may reach below it."""
    tried = ((_fitting(moments, each.width, bottom - each.y), each) for each in corners)
    cards, corner = max(tried, key=lambda pair: len(pair[0]))
    block = Stack(*cards, even=True)
    height = max(block.height(corner.width, bottom - corner.y), corner.height) if cards else 0
    return block, corner._replace(height=height)


def _fitting(moments: Sequence[Moment], width: int, room: int) -> list[Block]:
    cards: list[Block] = []
    for each in reversed(moments):  # the latest matter most, and the log has all
        card = Card(Text(each.title), each.body, head=f"bright-{each.role}", fill="bar")
        if Stack(card, *cards).least(width) <= room:
            cards.insert(0, card)
    return cards
