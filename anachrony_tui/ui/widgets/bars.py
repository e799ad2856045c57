"""The lines without a frame: status, own stock, keys, and the notice of too small a terminal."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from anachrony_tui.rules.phases.clean_up import capital_unclaimed
from anachrony_tui.rules.vocabulary import Phase, Prompt
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import PHASES
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    joined,
    pointing_at,
    printable,
    say,
    strong,
)
from anachrony_tui.ui import legends
from anachrony_tui.ui.arrangement import SMALLEST
from anachrony_tui.ui.drawing import clip, first_that_fits, spread, width_of, wrap_all
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Panel

Hint: TypeAlias = tuple[str, str, str]
"""What to show, what it does, and the key itself."""
_ERA_PHASES = [phase for phase in Phase if phase not in (Phase.SET_UP, Phase.ENDING)]


class StatusBar(Panel):
    framed = False
    ground = "bar"

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        state, cast = view.state, view.cast
        now = view.rules.stage[state.stage].phase
        era = strong(f"Era {state.era} of {view.rules.eras[-1]}" if state.era else "Era Zero")
        phase = Span("Game over" if state.over else PHASES[now], "key")
        phases = joined(
            (phase if each is now else dim(PHASES[each]) for each in _ERA_PHASES),
            dim(f" {glyphs.POINTER} "),
        )
        if state.over or now not in _ERA_PHASES:
            phases = say(phase)
        saved = Span("NOT SAVED", "bad") if view.status.problem else dim(view.status.label)
        automa = view.rules.automa_seat
        seat = automa if automa is not None and view.frame else view.actor
        actor = Span(f" {cast.names[seat]} ", cast.badge(seat).role)
        right = say("" if state.over else clip(actor, 18), "  ", saved, " ")
        logo, end = Span(" ANACHRONY", cast.paths[view.seat]), _nearness(view)
        left = first_that_fits(
            width - width_of(right) - 1,
            joined([logo, era, phases, end], "  "),
            joined([say(" ", era), phases, end], "  "),
            joined([logo, era, phase, end], "  "),
            joined([say(" ", era), phase, end], "  "),
        )
        return [spread(left, right, width)]


def _nearness(view: View) -> Part:
    state = view.state
    if state.over:
        return ""
    if state.era == view.rules.eras[-1]:
        return Span("Last Era", "bad")
    if state.impacted:
        left = capital_unclaimed(state)
        return Span(f"Capital: {left} left" if left else "Last Era", "bad")
    if state.era == state.impact_era:
        return Span("Impact next", "bad")
    return dim(f"Impact after {state.impact_era}")


class StockBar(Panel):
    """What must stay in view when the player's own board is not."""

    framed = False

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        ctx = view.ctx
        goods = joined(
            [
                figures.supplies(ctx, spelled=False),
                figures.breakthroughs(ctx, icons=False),
                figures.exosuits(ctx),
            ]
        )
        workers = say(dim("Active "), figures.active_workers(ctx))
        tired = sum(ctx.stock[good] for good in ctx.rules.tired.values())
        score = pointing_at(targets.Score(view.seat), amounts.vp(view.scores[view.seat].total))
        debts = [figures.warp_tile(ctx, warp.tile, tight=True) for warp in ctx.player.warps]
        progress = say(figures.paradoxes(ctx), dim("  Evacuate "), figures.evacuation(ctx), " ")
        owes = first_that_fits(
            width - width_of(progress) - 7, joined(debts) or dim("nothing"), f"{len(debts)} tiles"
        )
        return [
            spread(say(" ", goods, "  ", workers, dim(f"  Tired {tired}")), say(score, " "), width),
            spread(say(dim(" Owes "), owes), progress, width),
            view.automa_view.next_roll(view, width) if view.automa_view and height > 2 else [],
        ]


class KeyBar(Panel):
    """The keys that matter now, or the reason why the last one did nothing."""

    framed = False
    ground = "bar"
    notice = ""
    offered: Sequence[Hint] = ()  # in place of the keys of a real game
    news: Part = ""  # what happened, for when the log is out of sight

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        if warning := self.notice or view.status.problem:
            return [say(Span(f" {glyphs.REFUSED} {printable(warning)}", "bad"))]
        if self.news:
            return [say(" ", self.news)]
        hints = [
            pointing_at(targets.Key(key), legends.key(shown, dim(label)))
            for shown, label, key in self.offered or _hints(view)
        ]
        while width_of(joined(hints, "  ")) >= width:
            hints.pop(0)
        return [say(" ", joined(hints, "  "))]


def _hints(view: View) -> Iterator[Hint]:
    game = view.seen
    if view.frame:
        yield "enter", "go on", "enter"
    elif not game.over and not view.status.computer_to_act:
        yield glyphs.UP + glyphs.DOWN, "choose", "down"
        yield "enter", "confirm", "enter"
        if game.step_moves:
            yield "esc", "back", "escape"
        elif game.decision.prompt == Prompt.ACTION:
            yield "p", "pass", "p"
    yield "u", "undo", "u"
    if view.status.can_redo:
        yield "U", "redo", "U"
    if view.automa:
        yield "P", "pace", "P"
    yield from (("tab", "boards", "tab"), ("i", "inspect", "i"), ("h", "hint", "h"))
    yield from (("/", "rules", "slash"), ("?", "keys", "question_mark"), ("q", "quit", "q"))


class TooSmall(Panel):
    framed = False

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        need = f"The table needs {SMALLEST.width}x{SMALLEST.height}; this is {width}x{height}."
        return wrap_all([strong(need), "Enlarge the window, or q to quit. Nothing is lost."], width)
