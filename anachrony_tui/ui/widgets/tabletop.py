"""All the panels, arranged for the terminal's size, with the highlight lit across them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import Part, dim
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.arrangement import TABS, Scale, arrange, scale_of, with_tutor
from anachrony_tui.ui.menus import Menu
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.automa_board import AutomaBoard
from anachrony_tui.ui.widgets.bars import KeyBar, StatusBar, StockBar, TooSmall
from anachrony_tui.ui.widgets.buildings import Buildings
from anachrony_tui.ui.widgets.inspector import Inspector
from anachrony_tui.ui.widgets.log import Log, latest_turn
from anachrony_tui.ui.widgets.main_board import MainBoard
from anachrony_tui.ui.widgets.module_panel import ModulePanel
from anachrony_tui.ui.widgets.panel import Panel
from anachrony_tui.ui.widgets.player_board import PlayerBoard
from anachrony_tui.ui.widgets.question import Question
from anachrony_tui.ui.widgets.rivals import Goals, Rivals
from anachrony_tui.ui.widgets.timeline import Timeline, extra_rows
from anachrony_tui.ui.widgets.tutor import Advice, Tutor


class Spotlight(NamedTuple):
    """What a lesson means. With any `panels`, the other boards are dimmed."""

    panels: Sequence[str] = ()
    targets: Sequence[Target] = ()
    reading: bool = False  # the question is not to be answered yet


class Tabletop(Widget):
    def __init__(self, view: View, menu: Menu | None) -> None:
        super().__init__()
        self.view, self.menu = view, menu
        self.front = "main"
        self.question, self.inspector = Question("question"), Inspector("inspector")
        self.own, self.history, self.key_bar = PlayerBoard("own"), Log("log"), KeyBar("keys")
        self.tutor = Tutor("tutor")
        self.advice: Advice | None = None
        self.spotlight = Spotlight()
        self.question.ask(menu)
        self.panels: list[Panel] = [
            *(StatusBar("status"), StockBar("stock"), Timeline("timeline"), MainBoard("main")),
            *(Buildings("buildings"), self.own, Rivals("rivals"), Goals("goals")),
            *(self.question, self.inspector, self.history, self.key_bar, TooSmall("too-small")),
            self.tutor,
        ]
        self.annexes = [kind(kind.label.lower()) for each in view.modules for kind in each.panels]
        self.forward: list[ModulePanel] = []  # those in front of the panel whose place they share
        self.panels += self.annexes
        self.automa_id = view.automa.path if view.automa else ""
        if view.automa:
            board = view.automa_view.board if view.automa_view else AutomaBoard
            self.panels.append(board(self.automa_id))
        for offset in range(1, len(view.others(view.seat)) + 1):
            rival = PlayerBoard(f"rival-{offset}")
            rival.offset_seats = offset
            self.panels.append(rival)

    @property
    def scale(self) -> Scale:
        return scale_of(self.app.size)

    @property
    def playable(self) -> bool:
        return self.scale is not Scale.TOO_SMALL

    def compose(self) -> ComposeResult:
        yield from self.panels

    def on_mount(self) -> None:
        self.show(self.view, self.menu)

    def on_resize(self) -> None:
        if self.scale is Scale.LARGE:
            self.own.offset_seats = 0
        self._draw_all()

    def show(self, view: View, menu: Menu | None) -> None:
        self.view, self.menu = view, menu
        self.question.ask(menu)
        self.own.offset_seats = self.history.back = 0
        self.forward = self._annexes_in_question()
        self.front = self._board_in_question() or self.front
        self._follow_spotlight()
        self._aim("")
        if self.scale is Scale.SMALL and not view.frame and not self.key_bar.offered:
            self.key_bar.news = latest_turn(view, self.app.size.width - 1)
        for each in view.modules:
            self.key_bar.news = each.news(view) or self.key_bar.news
        self._draw_all()

    def highlight(self, notice: str = "", *, follow: bool = True) -> None:
        """Redraw what depends on the cursor."""
        self._aim(notice)
        if self.advice and not self.advice.leads and self.scale is Scale.SMALL and follow:
            self.advise(None)  # it stands where the inspector does
        if follow and not self.spotlight.reading:
            before = self.front, self.forward
            self.forward = self._annexes_in_question()
            if self.scale is Scale.SMALL:
                self.front = self._board_in_question() or self.front
            if (self.front, self.forward) != before or (
                self.own.offset_seats and self.scale is Scale.SMALL
            ):
                self.own.offset_seats = 0
                self._draw_all()
                return
        for panel in (self.question, self.inspector, self.key_bar):
            panel.show(self.view)
        self._light()

    def advise(self, advice: Advice | None) -> None:
        self.advice = advice
        self._draw_all()

    def tell(self, news: Part) -> None:
        self.key_bar.notice, self.key_bar.news = "", news
        self.key_bar.show(self.view)

    def peek(self, target: Target | None) -> None:
        self.inspector.peek = target
        self.inspector.show(self.view)

    def inspected(self) -> Target | None:
        subject = self.inspector.subject(self.view)
        return subject[0] if subject else None

    def next_board(self, step: int) -> None:
        """At the smallest size every board takes its turn; above that, those out of sight do."""
        small = self.scale is Scale.SMALL
        views: list[tuple[str, int, list[ModulePanel]]] = [
            (tab, 0, []) for tab in (TABS if small else ["own"])
        ]
        left = self._sharing()
        while left:
            # Annexes that are on screen together share a turn.
            front = _front_of(left[0]) if small else "own"
            together = {a.shares: a for a in reversed(left) if not small or _front_of(a) == front}
            views.append((front, 0, [annex for annex in left if annex in together.values()]))
            left = [annex for annex in left if annex not in together.values()]
        views += [("own", n, []) for n in range(1, len(self.view.others(self.view.seat)) + 1)]
        if self.scale is Scale.LARGE:
            views = [view for view in views if not view[1]]
        if len(views) == 1:
            self.highlight("Every board is in view at this size.")
            return
        now = (self.front if small else "own", self.own.offset_seats, self.forward)
        index = views.index(now) if now in views else 0
        self.front, self.own.offset_seats, self.forward = views[(index + step) % len(views)]
        self.key_bar.notice = ""
        self._draw_all()

    def show_board_of(self, seat: int) -> None:
        self.front, self.own.offset_seats = "own", (seat - self.view.seat) % len(self.view.seats)
        self._draw_all()

    def scroll_log(self, lines: int) -> None:
        if self.history.display:
            self.history.back = max(0, self.history.back + lines)
            self.history.show(self.view)
        else:
            self.front, self.own.offset_seats = "log", 0
            self._draw_all()

    def _follow_spotlight(self) -> None:
        wanted = self.spotlight.panels
        if (
            not wanted
            or self.view.frame
            or (self.view.seen.step_moves and not self.spotlight.reading)
        ):
            return
        sharing = self._sharing()
        named = [annex for id_ in wanted for annex in sharing if annex.id == id_]
        self.forward = [annex for annex in named if annex.shares not in wanted[:1]]
        chief = next((_front_of(annex) for annex in named if annex.id == wanted[0]), wanted[0])
        chief = {"buildings": "main", self.automa_id: "rivals"}.get(chief, chief)
        self.front = chief if chief in TABS else self.front

    def _is_faint(self, panel: Panel) -> bool:
        wanted, _, reading = self.spotlight
        if panel in (self.question, self.inspector):
            return reading and not self.view.frame
        name = "rivals" if panel.id == "goals" or (panel.id or "").startswith("rival") else panel.id
        board = panel.framed and panel is not self.tutor and self.scale is not Scale.SMALL
        return bool(wanted) and board and name not in wanted and not self.view.frame

    def _aim(self, notice: str) -> None:
        self.key_bar.notice, self.key_bar.news = notice, ""
        self.inspector.row = self.menu.row if self.menu else None
        meant = self.spotlight.targets if self.spotlight.reading else ()
        self.inspector.peek = next(iter([*self.view.places_of_turn, *meant]), None)

    def _arranged(self) -> dict[str, Region]:
        return arrange(
            self.app.size,
            len(self.view.seats),
            self.front,
            automa=self.automa_id,
            timeline_rows=len(extra_rows(self.view)),
            annexes=[(annex.id or "", annex.rows) for annex in self.annexes],
        )

    def _sharing(self) -> list[ModulePanel]:
        """The annexes that have no place of their own at this size."""
        regions = self._arranged()
        return [annex for annex in self.annexes if annex.id not in regions]

    def _draw_all(self) -> None:
        regions, sharing = self._arranged(), self._sharing()
        if self.advice:
            self.tutor.advice, log = self.advice, "log" in self.spotlight.panels
            regions = with_tutor(regions, leads=self.advice.leads, log=log)
        for annex in self.forward:
            if annex in sharing and annex.shares in regions:
                regions[annex.id or ""] = regions.pop(annex.shares)
        prompt = self.menu.decision.prompt if self.menu else None
        for annex in self.annexes if self.scale is Scale.SMALL else ():
            if prompt in annex.beside_main_board and "buildings" in regions:
                regions[annex.id or ""] = regions.pop("buildings")
        for panel in self.panels:
            labels = [annex.label for annex in sharing if annex.shares == panel.id]
            panel.behind = legends.key("tab", dim(", ".join(labels))) if labels else ""
            panel.place(regions.get(panel.id or ""))
            panel.fade(self._is_faint(panel))
            panel.show(self.view)
        self._light()

    def _light(self) -> None:
        menu = self.menu
        lit = frozenset(self.view.places_of_turn)
        if menu and menu.row and menu.cursor is not None:
            lit = frozenset([targets.Row(menu.cursor), *filter(None, menu.row.answer.targets)])
        lit = lit.union(self.spotlight.targets)
        for panel in self.panels:
            # A rival's board has a Supply and Anomalies too, but they are not the ones meant.
            foreign = isinstance(panel, PlayerBoard) and panel.offset_seats
            own = {
                target
                for target in lit
                if isinstance(target, targets.Action) or target == targets.Tile("anomaly")
            }
            panel.light(lit - own if foreign else lit)

    def _annexes_in_question(self) -> list[ModulePanel]:
        places = self.menu.row.answer.targets if self.menu and self.menu.row else ()
        return [
            a
            for a in self._sharing()
            if any(a.shows(self.view, place) for place in places if place)
        ]

    def _board_in_question(self) -> str:
        menu, view = self.menu, self.view
        behind = menu and any(menu.decision.prompt in each.stays_behind for each in self.annexes)
        if self.forward and not behind:
            return _front_of(self.forward[0])
        if view.frame:
            return "rivals"
        if menu and menu.decision.prompt == Prompt.WARP:
            return "timeline"
        for target in menu.row.answer.targets if menu and menu.row else ():
            match target:
                case targets.Tile(id_):
                    kind = view.rules.components[id_].kind
                    if any(id_ in stacks.on_offer for stacks in view.state.stacks.values()):
                        return "main"
                    owned = any(tile.id == id_ for tile in view.ctx.player.tiles)
                    return "timeline" if kind is Kind.SUPERPROJECT and not owned else "own"
                case targets.Space() | targets.Pool():
                    return "main"
                case targets.Action(id_):
                    return "main" if id_ in keys.MAIN_BOARD else "own"
                case targets.Era() | targets.Warp():
                    return "timeline"
                case targets.Spot() | targets.Exosuits():
                    return "own"
        return ""


def _front_of(annex: ModulePanel) -> str:
    """At the smallest size the buildings are on screen with the Main board."""
    return "main" if annex.shares == "buildings" else annex.shares
