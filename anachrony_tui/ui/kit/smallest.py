"""The smallest terminal that the game fits, and what a smaller one shows."""

from typing import Final

from textual.geometry import Size

from anachrony_tui.text import dialogs as words
from anachrony_tui.text.phrase import filled
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.groups import Stack
from anachrony_tui.ui.kit.texts import Text

SMALLEST: Final = Size(80, 24)


def is_playable(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def too_small(size: Size) -> Block:
    least, now = (f"{each.width}x{each.height}" for each in (SMALLEST, size))
    return Stack(
        Text(filled(words.TOO_SMALL, "strong", least=least, size=now)), Text(words.ENLARGE)
    )
