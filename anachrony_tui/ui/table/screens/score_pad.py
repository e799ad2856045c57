"""The scores: what is earned apart from what may yet change, and at the end the final count."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from anachrony_tui.engine.events import payloads
from anachrony_tui.model.goods import BREAKTHROUGHS
from anachrony_tui.rules.events import GameEnded
from anachrony_tui.rules.scoring import ENDGAME_VP, UNPAID_WARP_VP, unpaid_vp
from anachrony_tui.rules.vocabulary import Line
from anachrony_tui.text import amounts, challenges, glyphs
from anachrony_tui.text import dialogs as words
from anachrony_tui.text.log import ending
from anachrony_tui.text.mentor import SAME_DEAL
from anachrony_tui.text.names import name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, filled, joined, strong
from anachrony_tui.ui.chart import Chart
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import CLOSE, Overlay
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.selectable import Selectable, copy
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import width_of
from anachrony_tui.ui.setups import CodeCard
from anachrony_tui.ui.table.screens.sequel import Sequel
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.rivals import leads_of

_UNSETTLED: Final = (Line.WARP_TILES, Line.ENDGAME)
_NARROWEST_COLUMN: Final = 6
_CHART_LINES: Final = 16
_WAYS_ON: Final = {
    "review": KeyHint("R", words.TO_REVIEW, "R"),
    "again": KeyHint("N", words.AGAIN, "N"),
    "rung": KeyHint("L", challenges.TO_NEXT_RUNG, "L"),
    "menu": KeyHint("Q", words.TO_MENU, "Q"),
}


class ScorePad(Overlay[None]):
    WIDTH = 80
    SECONDS_A_LINE: ClassVar[float] = 0.2
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "onward"),
        Binding("escape,backspace,S", "close"),
        Binding("r,R", "go('review')"),
        Binding("n,N", "go('again')"),
        Binding("l,L", "go('rung')"),
        Binding("c,C", "copy"),
        Binding("number_sign", "code"),
        Binding("Q", "go('menu')"),
        Binding("q", "leave"),
    ]

    def __init__(
        self, view: View, sequel: Sequel | None = None, **ways_on: Callable[[], None]
    ) -> None:
        """`ways_on` from a finished game: any of `review`, `again`, the next `rung` and `menu`."""
        super().__init__(words.FINAL_COUNT if view.seen.over else words.SCORE_PAD)
        self.view, self._ways_on = view, ways_on if view.seen.over else {}
        self.sequel, self._shown = sequel, Selectable()
        self._first_sequel: Block | None = None
        self._top_unasked = 0  # until the player scrolls, that card is kept in view
        self.names = list(dict.fromkeys(each for score in view.scores for each in score.lines))
        if not (view.standings or any(score.lines[Line.ENDGAME] for score in view.scores)):
            self.names.remove(Line.ENDGAME)  # this game is played without them
        self._counted = len(self.names)
        for _, end in payloads(view.log, GameEnded):
            self.aside = ending(end.how)

    @property
    def counting(self) -> bool:
        return self._counted < len(self.names)

    def compose(self) -> ComposeResult:
        yield from (self.surface, self._shown)

    def redraw(self) -> None:
        untouched = self.window.top == self._top_unasked
        super().redraw()
        self._top_unasked = self.window.top if untouched else -1
        self._shown.lay(self.surface)

    def on_mount(self) -> None:
        if self.sequel and self.sequel.entry:
            self.sequel.pars.changed.subscribe(self, lambda _: self.redraw())
            self.sequel.pars.work_out(self.sequel.entry)
        if self.view.seen.over and self.app.animation_level != "none":
            self._counted = -1
            self._next_line()

    def body(self, width: int) -> Block:
        top, over = self.window.top, self.view.seen.over
        self.window = Scrolling(list(self._final(width) if over else self._so_far()))
        self.window.top = top
        cards = (n for n, block in enumerate(self.window.blocks) if block is self._first_sequel)
        if top == self._top_unasked and (card := next(cards, None)):
            self.window.bring_into_view(card, card)
        names = self._row(Gap(0), map(self.view.cast.name, self.view.seats), "bar")
        return Stack(Box(names, fill=None, margins=(0, 1)), self.window)

    def foot(self) -> Sequence[KeyHint]:
        if not self.view.seen.over:
            return [CLOSE]
        onward = KeyHint("enter", words.SKIP if self.counting else words.THE_TABLE, "enter")
        share = KeyHint("c", challenges.COPY_LINE, "c")
        ways = dict(_WAYS_ON)
        if self.sequel and self.sequel.repeats_the_deal:
            ways["again"] = ways["again"]._replace(does=SAME_DEAL)
        return [
            onward,
            *([share] if self.sequel and self.sequel.entry else []),
            *(hint for way, hint in ways.items() if way in self._ways_on),
            *([KeyHint("#", challenges.TO_CODE, "number_sign")] if self.sequel else []),
            KeyHint("q", words.QUIT, "q"),
        ]

    def action_copy(self) -> None:
        if self.sequel and self.sequel.entry:
            copy(self.app, self.sequel.line)

    def action_code(self) -> None:
        if self.sequel and self.is_active:
            self.app.push_screen(CodeCard(self.sequel.game.setup, self.sequel.game.printed))

    def action_onward(self) -> None:
        if self.counting:
            self._counted = len(self.names)
            self.redraw()
        else:
            self.close()

    def action_go(self, way: str) -> None:
        if way in self._ways_on and self.is_active:
            self.close()
            self.app.call_later(self._ways_on[way])

    def action_leave(self) -> None:
        if self.view.seen.over:
            self.app.exit()
        else:
            self.close()

    def _next_line(self) -> None:
        if self.counting:
            self._counted += 1
            self.redraw()
            self.set_timer(self.SECONDS_A_LINE, self._next_line)

    def _row(self, label: Block, cells: Iterable[Part], fill: str = "card") -> Block:
        view = self.view
        widths = [max(_NARROWEST_COLUMN, width_of(view.cast.name(n)) + 1) for n in view.seats]
        figures = [
            Text([Span("\N{NO-BREAK SPACE}" * (width - width_of(cell))), *joined([cell])])
            for cell, width in zip(cells, widths, strict=True)
        ]
        return Box(Row(label, *figures, gap=0, fixed=dict(enumerate(widths, 1))), fill=fill)

    def _line(self, label: Part, of: str, fill: str, *, shown: bool = True) -> Block:
        values = [score.lines.get(of, 0) for score in self.view.scores]
        cells = [
            Span(amounts.number(vp), "bad" if vp < 0 else "" if vp else "dim") for vp in values
        ]
        return self._row(Text(label), cells if shown else [""] * len(cells), fill)

    def _total(self, label: str, totals: Iterable[int]) -> Block:
        return self._row(Text(strong(label)), map(amounts.vp, totals), "head")

    def _so_far(self) -> Iterator[Block]:
        view = self.view
        for n, each in enumerate(each for each in self.names if each not in _UNSETTLED):
            yield self._line(each, each, _stripe(n))
            yield from _notes(view, each)
        yield self._total(words.EARNED, map(view.earned, view.seats))
        yield Gap()
        prices = {UNPAID_WARP_VP, *(loan.unpaid_vp for loan in view.rules.loans.values())}
        unpaid = filled(words.UNPAID, vp=joined(map(amounts.vp, sorted(prices)[::-1]), " or "))
        yield self._line(unpaid, Line.WARP_TILES, "card")
        yield from _notes(view, Line.WARP_TILES)
        if view.standings:
            met = filled(words.CONDITIONS_MET, vp=amounts.vp(ENDGAME_VP))
            yield self._line(met, Line.ENDGAME, "stripe")
        for standing in view.standings:
            id_, ahead = standing.condition, leads_of(view, standing)[0]
            labels = [dim(each(id_)) for each in (name, short_name)]
            label = Either(line(*labels, right=ahead), Text(joined([labels[0], ahead], ": ")))
            counts = (
                Span(f"{glyphs.TICK}{count}", "good")
                if seat in standing.leaders
                else dim(str(count))[0]
                for seat, count in enumerate(standing.counts)
            )
            yield self._row(Box(label, fill=None, margins=(1, 0)), counts)
        yield self._total(words.IF_IT_ENDED, (score.total for score in view.scores))

    def _final(self, width: int) -> Iterator[Block]:
        view, counted = self.view, self.names[: self._counted]
        for n, each in enumerate(self.names):
            yield self._line(each, each, _stripe(n), shown=each in counted)
        totals = (sum(score.lines.get(each, 0) for each in counted) for score in view.scores)
        yield self._total(words.TOTAL, totals)
        winner = f"bright-{view.cast.paths[view.seen.winners[0]]}"
        # Its room is kept while the count goes on, so that nothing moves.
        verdict = Box(Text(_verdict(view)), fill=winner, head=True)
        yield from (Gap(), Gap(verdict.most(width - 3)) if self.counting else verdict, Gap())
        sequel = [*self.sequel.blocks(max(3, width - 3), self._shown)] if self.sequel else []
        self._first_sequel = sequel[0] if sequel else None
        below = sum(each.most(width - 3) for each in sequel)
        yield from [Gap(min(below, self.app.size.height))] if self.counting else sequel
        lines = min(_CHART_LINES, self.app.size.height - len(self.names) - 8 - below)
        eras = view.seen.scores_by_era
        series = dict(zip(view.seats, zip(*eras.values(), strict=True), strict=True))
        chart = Chart(view.cast, series, list(eras), lines, pictures=self.pictures)
        if len(eras) > 1 and chart.most(width):
            yield Gap(lines + 1) if self.counting else Card(Text(words.COURSE), chart)


def _notes(view: View, of: str) -> Iterator[Block]:
    """Under a line, whatever a look at the table would not lead one to expect of it."""
    for now, then in zip(view.contexts, view.at_the_end, strict=True):
        who, notes = view.cast.name(now.seat), []
        if of == Line.BREAKTHROUGHS:
            spent = (each for each in BREAKTHROUGHS if now.stock[each] > then.stock[each])
            notes = [
                filled(words.SET_ASIDE, "dim", name=who, goods=amounts.named(s)) for s in spent
            ]
        for warp in then.player.warps if of == Line.WARP_TILES else ():
            if warp.tile in view.rules.loans:
                tile, vp = amounts.named(warp.tile), amounts.vp(unpaid_vp(view.rules, warp.tile))
                notes.append(
                    filled(words.LEFT_OUT, "dim", name=who, tile=tile, era=warp.era, vp=vp)
                )
        yield from (Box(Text(note), margins=(2, 1)) for note in notes)
    for module in view.modules:
        yield from module.score_notes(view, of)


def _stripe(number: int) -> str:
    return ("card", "stripe")[number % 2]


def _verdict(view: View) -> Phrase:
    winners, totals = view.seen.winners, [score.total for score in view.scores]
    vp, tied = amounts.vp(max(totals)), totals.count(max(totals)) > 1
    if winners[1:]:
        names = joined(map(view.cast.name, winners), ", ", " and ")
        return filled(words.SHARE_WITH, names=names, vp=vp)
    if tied and winners == [view.rules.automa_seat]:
        template = words.AUTOMA_WINS_TIE
    elif view.cast.is_you(winners[0]):
        template = words.YOU_WIN_TIE if tied else words.YOU_WIN_WITH
    else:
        template = words.WINS_TIE if tied else words.WINS_WITH
    return filled(template, name=view.cast.name(winners[0]), vp=vp)
