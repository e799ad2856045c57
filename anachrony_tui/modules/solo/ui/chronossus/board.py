"""The Chronossus's board: a track for each token, its bags, and what it has built."""

from itertools import cycle
from typing import Final

from anachrony_tui.modules.solo.rules.chronossus.board import as_tile, index_of, loop_of
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.spec.chronossus import CHRONOSSUS
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.chronossus import Step, gains, step_title
from anachrony_tui.modules.solo.ui.automa import context, in_words, tiles_built
from anachrony_tui.modules.solo.ui.chronossus.bags import holdings
from anachrony_tui.modules.solo.ui.chronossus.card import TROUBLE, prospects
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, say
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import width_of
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_HEAD_WIDTH: Final = 10  # a token and its odds
_LOOP_FILLS: Final = ("tile-capital", "tile-factory")
_CELL_WIDTH: Final = 11
_USUAL_TITLE: Final = 12  # a longer one goes by its short form where room is shared out
_COLUMN_WIDTH: Final = 14
_HOLDINGS_WIDTH: Final = 38


def board(view: View) -> Block:
    tracks, seat = _Tracks(view), context(view).seat
    return Card(
        line(*words.LOOPS),
        flush(Either(tracks.rows(), tracks.columns(), by_width=True)),
        Gap(),
        Grid([*holdings(view)], _HOLDINGS_WIDTH, 2, gaps=False),
        Text(figures.time_travel(view, seat), ""),
        Text(*tiles_built(view)),
        Text(*map(dim, words.LOOPS_HOW)),
    )


class _Tracks:
    def __init__(self, view: View) -> None:
        self.ctx = context(view)
        self.loops = {token: loop_of(self.ctx, token) for token in config(self.ctx).loops}
        self.fills = dict(zip(self.loops, cycle(_LOOP_FILLS)))
        self.longest = max(map(len, self.loops.values()))
        self.widths = [self._width(index) for index in range(self.longest)]
        self.trouble = {each.token: TROUBLE[each.outcome] for each in prospects(view)}

    def rows(self) -> Block:
        """Each loop runs from left to right. With room, a step has a second line for its notes."""
        forms = []
        for tall, apart in ((True, True), (False, True), (False, False)):
            rows = [self._row(token, tall=tall) for token in self.loops]
            spaced = [each for row in rows for each in (_blank(apart), row)]
            forms.append(Stack(*spaced[1:]))
        return Either(*forms)

    def _row(self, token: int, *, tall: bool) -> Block:
        cells: list[Block] = [line(self._head(token))]
        for index in range(self.longest):
            on_loop = index < len(self.loops[token])
            if index:
                cells.append(line(dim(glyphs.ARROW * on_loop)))
            cells.append(self._cell(token, index, tall=tall) if on_loop else Gap(0))
        fixed = {0: _HEAD_WIDTH} | dict.fromkeys(range(2, len(cells), 2), 1)
        weights = {1 + 2 * index: width for index, width in enumerate(self.widths)}
        return Row(*cells, gap=0, fixed=fixed, weights=weights, least_width=_CELL_WIDTH)

    def _width(self, index: int) -> int:
        """What the steps at one place of the loops need, with the mark before them."""
        tiles = (as_tile(self.ctx, loop[index]) for loop in self.loops.values() if loop[index:])
        titles = (step_title(t, short=width_of(step_title(t)) > _USUAL_TITLE) for t in tiles)
        return 1 + max(_CELL_WIDTH, *map(width_of, titles))

    def columns(self) -> Block:
        """Each loop runs downwards, and a bracket leads back to its top."""
        columns = []
        for token, loop in self.loops.items():
            ends = {0: glyphs.TOP_CORNERS[0], len(loop) - 1: glyphs.BOTTOM_CORNERS[0]}
            steps = (
                Row(line(dim(ends.get(n, glyphs.BAR))), self._cell(token, n), gap=0, fixed={0: 1})
                for n in range(len(loop))
            )
            columns.append(Stack(Box(line(self._head(token)), fill=None), *steps))
        return Grid(columns, _COLUMN_WIDTH, 2)

    def _head(self, token: int) -> Phrase:
        die = config(self.ctx).die
        return say(Span(f" {token} ", "marker"), " ", in_words(die.count(token), len(die)))

    def _cell(self, token: int, index: int, *, tall: bool = False) -> Box:
        step = self.loops[token][index]
        tile, here = as_tile(self.ctx, step), index == index_of(self.ctx, token)
        titles = [step_title(tile, short=short) for short in (False, True)]
        trouble = self.trouble.get(token, "") * here
        extras = gains(tile) if tile.action else []
        leap = Span(words.LEAP * tile.leaps, "key")
        notes = [joined([extras, leap, trouble]), joined([leap, trouble])]
        labels = [joined([title, note]) for note in (*notes, []) for title in titles]
        if tall:
            spelt = joined([extras, Span(words.AUTOLEAP * tile.leaps, "key"), trouble])
            second = line(spelt, *notes) if spelt else _blank(True)
        lead = Span(glyphs.POINTER if here else glyphs.NO_BREAK)
        in_one = line(*(say(lead, label) for label in (titles if tall else labels)))
        in_two = Row(line(lead), Text(labels[0], titles[0], lines=2), gap=0, fixed={0: 1})
        first = Either(in_one, in_two, by_width=True)
        fill = "tile-module" if step in config(self.ctx).tiles else self.fills[token]
        return Box(
            first,
            Box(second, fill=None, margins=(1, 0)) if tall else None,
            fill=f"bright-{CHRONOSSUS}" if here else fill,
            target=Step(step),
            margins=(0, 0),
        )


def _blank(wanted: bool) -> Block:
    """A line that stays empty, where a Gap would give way."""
    return line(glyphs.NO_BREAK) if wanted else Gap(0)
