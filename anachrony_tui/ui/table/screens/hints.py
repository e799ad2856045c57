"""The best few turns, each with its reason."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType

from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.hints import Hint
from anachrony_tui.session.thinker import ThinkerError
from anachrony_tui.text import dialogs as words
from anachrony_tui.text.advice.reasons import shortfall
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, printable
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.dialogs import spaced
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import ListOverlay, row
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.table.view import View


class Hints(ListOverlay[list[str]]):
    """It is dismissed with the moves to make, if the player takes a hint."""

    WIDTH = 76
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,backspace,h,q", "close")]

    def __init__(self, view: View, think: Callable[[], Awaitable[list[Hint]]]) -> None:
        super().__init__(words.HINT, f"bright-{view.cast.paths[view.seat]}")
        self.view, self._think = view, think
        self.hints: list[Hint] = []
        self.fill_with(spaced([dim(words.THINKING)], self.WIDTH))

    @work
    async def on_mount(self) -> None:
        try:
            self.hints = await self._think()
        except ThinkerError as error:
            self.fill_with(spaced([Span(printable(str(error)), "bad")], self.WIDTH))
        else:
            blocks: list[Block] = [Gap()]
            for rank, hint in enumerate(self.hints):
                blocks += [row(rank, Text(_bold(hint.words)), Text(self._why(rank, hint))), Gap()]
            self.fill_with(blocks)
        self.redraw()

    def foot(self) -> Sequence[KeyHint]:
        play = [KeyHint("enter", words.PLAY_IT, "enter")] * bool(self.hints)
        return [*play, KeyHint("esc", words.BACK, "escape")]

    def chosen(self, index: int) -> None:
        self.close(self.hints[index].suggestion.moves)

    def _why(self, rank: int, hint: Hint) -> Part:
        if self.view.seen.decision.prompt == Prompt.LEADER:
            return dim(words.ANY_LEADER)
        turn = hint.suggestion
        verdict = shortfall(turn.behind) if rank else Span(words.BEST, "good")
        return joined([verdict, turn.reason, dim(turn.plan) if not rank else ""])


def _bold(phrase: Phrase) -> Phrase:
    return [span._replace(role=span.role or "strong") for span in phrase]
