"""The table of the guided game: a real game, with a mentor and a line of goals."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType

from anachrony_tui.engine.events import Event
from anachrony_tui.game.game import Game
from anachrony_tui.learn.mentor.mentor import LAST_LED_ERA, Era, Mentor
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text import mentor as words
from anachrony_tui.text.phrase import Part, dim, filled, joined, pointing_at, say
from anachrony_tui.text.practice import as_on_the_table
from anachrony_tui.ui import legends
from anachrony_tui.ui.daily_result import Pars
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.key_hints import KeyHint
from anachrony_tui.ui.kit.overlay import Overlay, inset
from anachrony_tui.ui.kit.scrolling import Scrolling
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table import bindings, keys
from anachrony_tui.ui.table.screens.game import TableScreen
from anachrony_tui.ui.table.zones.tutor import Advice, goal_line


class _Page(NamedTuple):
    heading: Part
    paragraphs: Sequence[Sequence[Block]]


class MentorSheet(Overlay[None]):
    """Its pages turn in place, so that no key meant for one reaches the table."""

    WIDTH = 78
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(f"enter,space,right,{keys.MENTOR}", "turn(1)"),
        Binding("left,backspace", "turn(-1)"),
        Binding("escape", "close"),
    ]

    def __init__(self, *pages: _Page) -> None:
        super().__init__("")
        self._pages = pages
        self._open(0)

    def foot(self) -> Sequence[KeyHint]:
        last = self._number == len(self._pages) - 1
        back = [KeyHint(glyphs.LEFT, words.BACK, "left")] * bool(self._number)
        return [KeyHint("enter", words.TO_THE_TABLE if last else words.GO_ON, "enter"), *back]

    def action_turn(self, step: int) -> None:
        if self._number + step == len(self._pages):
            self.close()
        else:
            self._open(max(0, self._number + step))
            self.redraw()

    def _open(self, number: int) -> None:
        self._number, self.aside = number, words.MENTOR
        self.heading, paragraphs = self._pages[number]
        self.window = Scrolling([Gap(), *(b for each in paragraphs for b in (*each, Gap()))])


def _told(*texts: str) -> list[list[Block]]:
    return [[inset(Text(as_on_the_table(text)))] for text in texts]


def _goals(era: Era, first: str = "", steps: Sequence[str] = ()) -> _Page:
    def paragraphs() -> Iterator[list[Block]]:
        yield from _told(first) if first else ()
        for number, (goal, met) in enumerate(era.goals):
            lines = [] if met else [goal.why, *steps[number : number + 1]]
            below = (Box(Text(as_on_the_table(each)), fill=None, margins=(3, 0)) for each in lines)
            yield [inset(Text(goal_line(goal.title, met=met))), *below]

    fading = {
        LAST_LED_ERA + 1: words.FEWER_NOTES,
        era.start.state.impact_era + 1: words.ON_YOUR_OWN,
    }
    aside = [fading[era.number]] if era.number in fading and not era.own else []
    return _Page(filled(words.GOALS_OF, era=era.number), [*paragraphs(), *_told(*aside)])


class GuidedScreen(TableScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings.GUIDED

    def __init__(
        self,
        mentor: Mentor,
        session: SavedSession,
        settings: SettingsFile,
        progress: ProgressFile,
        pars: Pars,
    ) -> None:
        super().__init__(session, settings, progress, pars)
        self.mentor = mentor
        self._briefed: set[tuple[str, ...]] = set()  # the moves that led to each Era
        self._said: set[str] = set()
        self._last_step: tuple[str, str] | None = None

    def action_mentor(self) -> None:
        if not self.caught_up() or not self.is_active:
            return
        if self.session.over:
            self.action_score_pad()
        elif era := self.mentor.current():
            self.app.push_screen(MentorSheet(self._goals_and_how(era)))
        else:
            self.table.highlight(words.NO_GOALS_YET)

    def prepare(self) -> None:
        super().prepare()
        # In a playback the game is ahead of the screen, and may be in the next Era.
        eras = self.mentor.eras()
        era = next((each for each in eras if each.number == self.view.state.era), None)
        self.table.banner = self._banner(era) if era and not self.view.seen.over else None

    def present(self, happened: list[Event]) -> None:
        super().present(happened)
        era = self.mentor.current() if self.menu else None
        if era is None:
            return
        way = tuple(self.session.game.moves[: era.first_move])
        opening = self.view.seen.decision.prompt == Prompt.POWER_UP
        if way not in self._briefed and (opening or not self._briefed):
            self._briefed.add(way)
            goals = _goals(era) if era.start.state.impacted else self._goals_and_how(era)
            self.app.push_screen(MentorSheet(*[self._looking_back(era)] * opening, goals))

    def advise(self) -> None:
        """The coach speaks only when the mentor has nothing to say."""
        if not self.menu:
            return
        if note := self.mentor.note(self.view.seen, self._said):
            self._said.add(note.id)
            self._say(note, words.MENTOR, (keys.MENTOR, words.WHAT_NEXT))
        elif (step := self.mentor.next_step(self.view.action_keys)) and step != self._last_step:
            self._last_step, self._tip_rule = step, ""
            prompt = legends.hints((keys.MENTOR, words.ALL_GOALS), ("h", words.HINT))
            said = as_on_the_table(step[1])
            self.table.advise(Advice(step[0], said, prompt, dim(words.MENTOR), stays=False))
        else:
            super().advise()

    def _play_again(self) -> None:
        game = self.session.game
        if self.mentor.seat in game.winners:
            super()._play_again()
        else:
            self._leave_for(Game(game.setup, printed=game.printed))

    def _goals_and_how(self, era: Era) -> _Page:
        return _goals(era, *self.mentor.how(era, self.view.action_keys))

    def _looking_back(self, era: Era) -> _Page:
        earlier = [each for each in self.mentor.eras() if each.number < era.number]
        if not earlier:
            return _Page(words.WELCOME, _told(*self.mentor.guide.welcome))
        last = earlier[-1]
        marks = [inset(Text(goal_line(g.title, met=met, over=True))) for g, met in last.goals]
        told = _told(*self.mentor.report(last), *self.mentor.opening(era))
        return _Page(filled(words.HOW_IT_WENT, era=last.number), [marks, *told])

    def _banner(self, era: Era) -> Block:
        goals = joined((goal_line(goal.title, met=met) for goal, met in era.goals), "  ")
        ask = pointing_at(targets.Key(keys.MENTOR), legends.key(keys.MENTOR, dim(words.ASK)))
        return Box(line(say(dim(words.GOALS), "  ", goals), goals, right=ask), fill="bar")
