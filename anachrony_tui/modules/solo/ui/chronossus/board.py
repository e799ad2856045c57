"""The Chronossus's board: a track for each token, its bags, and what it has built."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.chronossus.board import as_tile, index_of, loop_of
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.energy import power_odds
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.chronossus import Holdings, Step, gains, step_title
from anachrony_tui.modules.solo.text.join import joins_in
from anachrony_tui.modules.solo.ui.automa import context, in_words, tiles_built
from anachrony_tui.modules.solo.ui.chronossus.card import TROUBLE, prospects
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Grid, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_HEAD_WIDTH: Final = 11  # a token and its odds
_CELL_WIDTH: Final = 12
_COLUMN_WIDTH: Final = 14
_HOLDINGS_WIDTH: Final = 38
_BEFORE_POWER_UP: Final = (Phase.SET_UP, Phase.PREPARATION, Phase.PARADOX)


def board(view: View) -> Block:
    tracks, seat = _Tracks(view), context(view).seat
    return Card(
        line(*words.LOOPS),
        flush(Either(tracks.rows(), tracks.columns(), by_width=True)),
        Gap(),
        Grid([*_holdings(view)], _HOLDINGS_WIDTH, 2, gaps=False),
        Text(figures.time_travel(view, seat), ""),
        Text(*tiles_built(view)),
        Text(*map(dim, words.LOOPS_HOW)),
    )


class _Tracks:
    def __init__(self, view: View) -> None:
        self.ctx = context(view)
        self.loops = {token: loop_of(self.ctx, token) for token in config(self.ctx).loops}
        self.longest = max(map(len, self.loops.values()))
        self.trouble = {each.token: TROUBLE[each.outcome] for each in prospects(view)}

    def rows(self) -> Block:
        """Each loop runs from left to right."""
        rows: list[Block] = []
        for token, loop in self.loops.items():
            cells: list[Block] = [
                self._cell(token, index, glyphs.ARROW if loop[index + 1 :] else "")
                for index in range(len(loop))
            ]
            cells += [Gap(0)] * (self.longest - len(loop))
            head = Box(line(self._head(token)), fill=None, margins=(1, 0))
            rows.append(Row(head, *cells, fixed={0: _HEAD_WIDTH}, least_width=_CELL_WIDTH))
        return Stack(*rows)

    def columns(self) -> Block:
        """Each loop runs downwards."""
        columns = [
            Stack(
                Box(line(self._head(token)), fill=None),
                *(self._cell(token, index, "") for index in range(len(loop))),
            )
            for token, loop in self.loops.items()
        ]
        return Grid(columns, _COLUMN_WIDTH, 2)

    def _head(self, token: int) -> Phrase:
        die = config(self.ctx).die
        return say(Span(f" {token} ", "marker"), " ", in_words(die.count(token), len(die)))

    def _cell(self, token: int, index: int, arrow: str) -> Box:
        step = self.loops[token][index]
        tile, here = as_tile(self.ctx, step), index == index_of(self.ctx, token)
        extras = gains(tile) if tile.action else ""
        leap = Span(words.LEAP * tile.leaps, "key")
        titles = [step_title(tile, short=short) for short in (False, True)]
        labels = [joined([title, more, leap]) for more in (extras, "") for title in titles]
        labels.append(titles[-1])
        fill = "tile-module" if step in config(self.ctx).tiles else "tile-capital"
        if here:
            lit = (say(glyphs.POINTER, " ", label) for label in labels)
            labels, fill = [*lit, say(glyphs.POINTER, titles[-1])], "bright-chronossus"
            if trouble := self.trouble.get(token):
                labels = [*(say(label, f" ({trouble})") for label in labels[:-1]), *labels]
        text = Text(*(joined([label, dim(arrow)]) for label in labels), *labels, lines=1)
        return Box(text, fill=fill, target=Step(step), margins=(1, 0))


def _holdings(view: View) -> Iterator[Block]:
    ctx = context(view)
    yield Box(Text(*_energy_bag(ctx)), fill=None, target=Holdings())
    if not view.state.over and (odds := _power_odds(ctx)):
        yield Box(Text(*each_filled(words.WILL_POWER, "dim", odds=odds)), fill=None)
    for module, join in joins_in(view.rules).items():
        for wordings in join.holdings(ctx):
            yield Box(Text(*wordings), fill=None, target=Holdings(module))


def _energy_bag(ctx: RuleContext) -> list[Phrase]:
    live, exhausted = ctx.stock[g.CORE], ctx.state.part(Chronossus).exhausted
    tokens = say(Span(glyphs.FULL * live, g.CORE), dim(glyphs.EMPTY * exhausted))
    count = Span(str(live), g.CORE)
    return each_filled(words.ENERGY_BAG, "dim", tokens=tokens, live=count, all=live + exhausted)


def _power_odds(ctx: RuleContext) -> Phrase:
    """For its next Power up, if there is one."""
    state = ctx.state
    phase = ctx.rules.stage[state.stage].phase
    this_era = (
        phase in _BEFORE_POWER_UP
        or not state.era
        or (phase is Phase.POWER_UP and ctx.seat in state.waiting)
    )
    if not this_era and state.era == ctx.rules.eras[-1]:
        return []
    impacted = state.impacted or (not this_era and state.era == state.impact_era)
    return joined(
        (
            unbroken(
                filled(
                    words.POWER_CHANCE, "dim", count=Span(str(count)), percent=round(100 * chance)
                )
            )
            for count, chance in power_odds(ctx, impacted=impacted).items()
        ),
        ", ",
    )
