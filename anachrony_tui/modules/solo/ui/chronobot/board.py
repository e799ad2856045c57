"""The Chronobot's board: its positions as tracks with the tokens on them, and its tiles."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.automa import POSITIONS, title
from anachrony_tui.modules.solo.text.chronobot import Position
from anachrony_tui.modules.solo.ui.automa import tiles_built
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_COLUMNS: Final = 4
_LOOP_TOP: Final = glyphs.TOP_CORNERS[0] + glyphs.ARROW
_LOOP_SIDE: Final = glyphs.BAR + glyphs.DOWN
_LOOP_BOTTOM: Final = glyphs.BOTTOM_CORNERS[0] + glyphs.LEFT
_LOOP_FILLS: Final = ("tile-capital", "tile-outback", "tile-era")


def board(view: View) -> Block:
    tracks = _Tracks(view)
    return Card(
        line(*words.BOARD),
        flush(Either(tracks.rings(), tracks.lists(), by_width=True)),
        Text(*_steps(view)),
        Text(*tiles_built(view)),
        Text(*map(dim, words.HOW)),
    )


def _loops(version: Version) -> list[list[int]]:
    """The longest first. A position that only leads into a loop comes last, by itself."""
    loops: list[list[int]] = []
    for start in range(len(version.positions)):
        walk = [start]
        while (then := version.positions[walk[-1]][1]) not in walk:
            walk.append(then)
        if then == start == min(walk):
            loops.append(walk)
    rest = [[n] for n in range(len(version.positions)) if all(n not in loop for loop in loops)]
    return sorted(loops, key=len, reverse=True) + rest


class _Tracks:
    def __init__(self, view: View) -> None:
        self.version, self.tokens = view.rules.config(Version), view.state.part(Chronobot).tokens
        fills = _LOOP_FILLS * len(self.version.positions)
        self.loops = list(zip(_loops(self.version), fills, strict=False))

    def rings(self) -> Block:
        """Each loop runs clockwise round two rows, and small ones lie side by side."""
        shelves: list[list[tuple[Block, Block]]] = [[]]
        for loop, fill in self.loops:
            columns = self._ring(loop, fill)
            if shelves[-1] and len(shelves[-1]) + len(columns) > _COLUMNS:
                shelves.append([])
            shelves[-1] += columns
        blocks: list[Block] = []
        for shelf in shelves:
            shelf += [(Gap(0), Gap(0))] * (_COLUMNS - len(shelf))
            blocks += [Row(*(column[row] for column in shelf)) for row in (0, 1)] + [Gap()]
        return Stack(*blocks)

    def lists(self) -> Block:
        """Each loop runs downwards, and a bracket leads back to its top."""
        blocks: list[Block] = []
        for loop, fill in self.loops:
            for position in loop:
                ends = {loop[0]: _LOOP_TOP, loop[-1]: _LOOP_BOTTOM}
                lead = dim(ends.get(position, _LOOP_SIDE), " ") if loop[1:] else []
                labels = (say(lead, each) for each in self._labels(position))
                onward = self._leads_to(position) if not loop[1:] else None
                text = line(*labels, right=self._tokens_on(position))
                blocks.append(Box(text, onward, fill=fill, target=self._place(position)))
            blocks.append(Gap())
        return Stack(*blocks)

    def _ring(self, loop: Sequence[int], fill: str) -> list[tuple[Block, Block]]:
        if not loop[1:]:
            return [
                (self._cell(loop[0], glyphs.DOWN, fill), Box(self._leads_to(loop[0]), fill=fill))
            ]
        half = (len(loop) + 1) // 2
        top = [self._cell(n, glyphs.ARROW, fill) for n in loop[: half - 1]]
        top.append(self._cell(loop[half - 1], glyphs.DOWN, fill))
        bottom = [self._cell(n, glyphs.LEFT, fill) for n in loop[half : 2 * half - 1]]
        if len(loop) % 2:
            bottom.append(
                Box(line(*map(dim, words.ROUND_AGAIN), right=Span(glyphs.UP, "key")), fill=fill)
            )
        else:
            bottom.append(self._cell(loop[-1], glyphs.UP, fill))
        return list(zip(top, reversed(bottom), strict=True))

    def _cell(self, position: int, arrow: str, fill: str) -> Box:
        right = joined([self._tokens_on(position), Span(arrow, "key")])
        text = Text(*self._labels(position), right=right, lines=1)
        return Box(text, fill=fill, target=self._place(position))

    def _place(self, position: int) -> Position:
        return Position(self.version.positions[position][0])

    def _labels(self, position: int) -> list[Phrase]:
        action = self.version.positions[position][0]
        role = "strong" if self._tokens_on(position) else ""
        return [say(Span(each, role)) for each in (title(action), POSITIONS[action])]

    def _tokens_on(self, position: int) -> Phrase:
        here = [token for token, at in self.tokens if at == position]
        return joined(
            Span(f" {token} " if len(here) == 1 else str(token), "marker") for token in here
        )

    def _leads_to(self, position: int) -> Block:
        action = self.version.positions[self.version.positions[position][1]][0]
        return line(*each_filled(words.JOINS, "dim", action=dim(POSITIONS[action])))


def _steps(view: View) -> list[Phrase]:
    version = view.rules.config(Version)
    seat, step = version.seat, view.contexts[version.seat].stock[g.MORALE] - 1
    tracks = [figures.time_travel(view, seat)]
    if not version.revised:
        tracks.append(figures.morale(view, seat))
    if step + 1 < len(version.morale_vp):
        price = amounts.short(((g.WATER, version.supply_water[step]),))
        tracks.append(filled(words.SUPPLY_COSTS, "dim", price=price))
    return [joined([*tracks, figures.paradoxes(view, seat)], figures.APART)]
