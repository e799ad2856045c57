"""The open question and its answers."""

from textual import events

from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.answers import answer
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    capitalised,
    dim,
    joined,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import brief
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import clip, first_that_fits, fit, spread, wrap, wrap_all
from anachrony_tui.ui.menus import Menu, Row
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Border, Panel

_IN_TRAIL = (
    Prompt.POWER_UP,
    Prompt.ACTION,
    Prompt.EXTRA_ACTION,
    Prompt.WORKER,
    Prompt.COPY,
    Prompt.BUILD,
)


class Question(Panel):
    menu: Menu | None = None
    beat: int | None = 0  # of the sign of life; None once a computer player waits for a key
    _top = 0

    def ask(self, menu: Menu | None) -> None:
        self.menu, self._top = menu, 0

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        menu = self.menu
        if view.frame and view.automa:
            self.frame = Border(strong(f"The {view.automa.name}'s turn"), role=view.automa.path)
            return _watching(view, width)
        if view.status.computer_to_act:
            return self._thinking(view, width)
        if menu is None:
            return self._game_over(view, width)
        question, _, help_ = QUESTIONS[menu.decision.prompt]
        if view.state.era == 0 and menu.decision.prompt == Prompt.WARP:
            question = "Era Zero Warp?"
        trail = (
            [dim("This is secret until the game is over.")]
            if view.hides_question
            else _trail(view, width)
        )
        if menu.group:
            question, trail = "which Action?", [legends.hints(("esc", "the other Actions"))]
        room = height - len(trail)
        if menu.cursor is not None:
            self._top = min(max(self._top, menu.cursor - room + 1), menu.cursor)
        self._top = max(0, min(self._top, len(menu.rows) - room))
        shown = list(enumerate(menu.rows))[self._top : self._top + room]
        above, below = self._top, len(menu.rows) - self._top - len(shown)
        more = [
            f"{arrow}{n} more" if not above or not below else f" {arrow}{n}"
            for arrow, n in ((glyphs.UP, above), (glyphs.DOWN, below))
            if n
        ]
        who = clip(view.cast.name(view.seat), max(4, width - len(question) - 6))
        self.frame = Border(
            strong(capitalised(question))
            if view.cast.is_you(view.seat)
            else say(who, strong(f": {question}")),
            footer=first_that_fits(width - 6, joined([menu.hint, dim(*more)], "  "), dim(*more)),
            role=view.cast.paths[view.seat],
        )
        lines = trail + [_line(row, index, index == menu.cursor, width) for index, row in shown]
        row = menu.row
        told_beside = row is None or not any(map(view.cards.of, row.answer.subjects))
        advice = [] if told_beside or menu.group else wrap(dim(help_), width)
        spare = height - len(lines) - len(advice)
        return [*lines, *[[]] * spare, *advice] if spare > 0 else lines

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Pointed(targets.Key("down"), clicked=True))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Pointed(targets.Key("up"), clicked=True))

    def _thinking(self, view: View, width: int) -> list[Phrase]:
        who, level = view.cast.name(view.actor), view.seen.setup.seats[view.actor].player
        self.frame = Border(clip(who, 20), dim(level), role=view.cast.paths[view.actor])
        pulse = [
            Span(glyphs.FULL, "key") if n == (self.beat or 0) % 5 else dim(glyphs.DOT)
            for n in range(5)
        ]
        sign = (
            say("Thinking ", *pulse)
            if self.beat is not None
            else legends.hints(("enter", "let it move"))
        )
        last = entries(view.rules, view.seen.last_move)[:3]
        told = (say(view.cast.badge(e.seat), " ", e.text) for e in last if e.seat is not None)
        return [sign, [], *wrap_all(told, width)]

    def _game_over(self, view: View, width: int) -> list[Phrase]:
        self.frame = Border(strong("Game over"), role=view.cast.paths[view.actor])
        winners = view.seen.winners
        won = joined(map(view.cast.name, winners), ", ", " and ")
        hints = [("enter", "the score pad"), ("R", "review the game"), ("Q", "the menu")]
        hints = hints if view.status.is_saved_game else []
        return wrap_all(
            [
                say(won, " share the win." if winners[1:] else f"{view.cast.wins(winners[0])}."),
                "",
                *(pointing_at(targets.Key(key), legends.key(key, label)) for key, label in hints),
            ],
            width,
        )


def _watching(view: View, width: int) -> list[Phrase]:
    """What the question's panel says while a turn of an automa's is shown."""
    told = entries(view.rules, view.frame.turn if view.frame else ())
    lines: list[Part] = [say("It ", entry.text) for entry in told] or [dim("It is about to roll.")]
    onward = pointing_at(targets.Key("enter"), legends.key("enter", dim("go on")))
    return wrap_all([*lines, "", onward], width)


def _trail(view: View, width: int) -> list[Phrase]:
    """The answers that led here within this Action."""
    steps = [
        answer(view.ctx, move.decision, move.option).label
        if move.decision.prompt != Prompt.WORKER
        else move.option.key.capitalize()
        for move in view.seen.step_moves
        if move.decision.prompt in _IN_TRAIL
        or any(move.decision.prompt in each.action_prompts for each in view.modules)
    ]
    if not steps:
        return []
    tails = (joined(steps[start:], f" {glyphs.POINTER} ") for start in range(len(steps)))
    return [dim(first_that_fits(width, *tails))]


def _line(row: Row, index: int, highlighted: bool, width: int) -> Phrase:
    pointer = Span(glyphs.POINTER if highlighted else " ", "key")
    if row.refusal:
        key = dim(row.key or glyphs.REFUSED)
        reason = f"{glyphs.REFUSED} " * bool(row.key) + brief(row.refusal)
        text = spread(dim(row.answer.label), dim(reason), width - 3)
    else:
        key = say(Span(row.key, "key"))
        text = spread(row.answer.label, row.answer.note, width - 3)
    return pointing_at(targets.Row(index), pointer, fit(key, 2), text)
