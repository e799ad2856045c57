"""The best few turns, each with its reason."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.hints import Hint
from anachrony_tui.session.thinker import ThinkerError
from anachrony_tui.text import glyphs
from anachrony_tui.text.advice import shortfall
from anachrony_tui.text.phrase import Phrase, Span, dim, printable, say, strong
from anachrony_tui.ui import legends
from anachrony_tui.ui.drawing import wrap_to
from anachrony_tui.ui.kit.controls import Picker
from anachrony_tui.ui.kit.dialogs import lines_of
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.theme import content

_WIDTH = 66


class Hints(ModalScreen[list[str]]):
    """It is dismissed with the moves to make, if the player takes a hint."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,h,q", "dismiss([])")]

    def __init__(self, view: View, think: Callable[[], Awaitable[list[Hint]]]) -> None:
        super().__init__()
        self.view, self._think = view, think
        self.hints: list[Hint] = []

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = content(self.app, strong("Hint"))
            keys = legends.hints(("enter", "play it"), ("esc", "back"))
            dialog.border_subtitle = content(self.app, keys)
            yield Static(content(self.app, dim("Thinking", glyphs.ELLIPSIS)))

    @work
    async def on_mount(self) -> None:
        waiting = self.query_one(Static)
        try:
            self.hints = await self._think()
        except ThinkerError as error:
            waiting.update(content(self.app, Span(printable(str(error)), "bad")))
            return
        waiting.display = False
        rows = [row for n, hint in enumerate(self.hints) for row in (self._told(n, hint), say(" "))]
        picker = Picker(rows[:-1], headings=range(1, len(rows), 2))
        await self.query_one(".dialog").mount(picker)
        picker.focus()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self.hints[event.option_index // 2].suggestion.moves)

    def _told(self, rank: int, worded: Hint) -> Phrase:
        hint, words = worded
        if self.view.seen.decision.prompt == Prompt.LEADER:
            why = dim("None is plainly best: take the power that you would enjoy using.")
        elif rank:
            why = say(dim(shortfall(hint.behind, hint.lacks)), " ", hint.reason)
        else:
            why = say(Span("Best. ", "good"), hint.reason)
        first, *rest = [*wrap_to(words, _WIDTH, 2), *wrap_to(why, _WIDTH, 3)]
        return lines_of([first, *(say("  ", line) for line in rest)])
