"""All the zones, laid out for the terminal's size, with the cursor and what goes with it lit."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size
from textual.timer import Timer
from textual.widget import Widget

from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import table as words
from anachrony_tui.text.phrase import Part, printable
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import garbage
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.key_hints import KeyHint, key_line
from anachrony_tui.ui.kit.paint import Look
from anachrony_tui.ui.kit.smallest import is_playable, too_small
from anachrony_tui.ui.kit.surface import Surface, display_of
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table import cursor, floating
from anachrony_tui.ui.table.layout import Arranger, Layout, Zone, has_side_column
from anachrony_tui.ui.table.looks import looks_of, show_keys
from anachrony_tui.ui.table.menu import Menu
from anachrony_tui.ui.table.module_view import Moment, all_views
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import bars
from anachrony_tui.ui.table.zones.all import BASE_ZONES, Places, rival_zone, zones_of
from anachrony_tui.ui.table.zones.inspector import inspector, subject
from anachrony_tui.ui.table.zones.picker import picker
from anachrony_tui.ui.table.zones.tutor import Advice, tutor

_BARS = ("status", "tabs", "banner", "question", "keys")
_OVERLAYS = ("picker", "moment", "notice")
_PLANNING = (Prompt.POWER_UP, Prompt.WARP)


class Spotlight(NamedTuple):
    """What a lesson means. With any `zones`, the other boards recede."""

    zones: Sequence[str] = ()
    targets: Sequence[Target] = ()
    reading: bool = False  # the question is not to be answered yet


class Tabletop(Widget):
    """It draws a view and a menu, and knows nothing of what a choice does."""

    GLOW_SECONDS: ClassVar[float] = 1.2
    MOMENT_SECONDS: ClassVar[float] = 4.0

    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view
        self.menu: Menu | None = None
        self.advice: Advice | None = None
        self.spotlight = Spotlight()
        self.key_hints: Sequence[KeyHint] = ()  # in place of those of a real game
        self.caution: Callable[[str], str] = lambda move: ""  # why a move can only cost
        self.caption: Part = ""  # in place of the question
        self.banner: Block | None = None  # a line above the question
        self.waiting = False  # a computer player has chosen, and waits for a key
        self.peeked: Target | None = None
        self.front = "main"
        self.arranged = Layout()
        self.zones: dict[str, Zone] = {}
        self._places = Places({})
        self._glowing: Sequence[Target] = ()
        self._pending: dict[str, Timer] = {}
        boards = [board.id for module in all_views() for board in module.boards]
        rivals = [rival_zone(n) for n in range(1, len(view.seats))]
        ids = (*_BARS, *BASE_ZONES, *boards, *rivals, "tutor", *_OVERLAYS)
        self.surfaces = {id_: Surface(id_) for id_ in ids}

    @property
    def playable(self) -> bool:
        return is_playable(self.app.size)

    def compose(self) -> ComposeResult:
        yield from self.surfaces.values()

    def on_resize(self) -> None:
        self.redraw()

    def show(self, view: View, menu: Menu | None) -> None:
        """A new position, with the page in front that the question is about."""
        self.view, self.menu, self.waiting = view, menu, False
        self.peeked = next(iter(self.spotlight.targets), None) if self.spotlight.reading else None
        self.surfaces["notice"].hide()
        self._later("garbage", garbage.PAUSE_SECONDS, garbage.collect_in_a_pause)
        self._build()
        asked = self._zone_of_cursor()
        if asked in ("", "stock"):
            asked = self._board_in_use() or asked
        self.front = next(iter(self.spotlight.zones), "") or asked or "main"
        self._draw()
        if self.spotlight.zones and menu and menu.choice:
            self.highlight()  # a lesson's page gives way to its cursor's

    def redraw(self) -> None:
        """After the size, the theme or the advice has changed."""
        self._build()
        self._draw()
        for surface in self.surfaces.values():
            surface.refresh()

    def highlight(self, warning: str = "", *, follow: bool = True) -> None:
        """Redraw what depends on the cursor. To `follow` it, its page comes forward."""
        self.peeked = None
        if follow and self.advice and not self.advice.stays and not has_side_column(self.app.size):
            self.advise(None)
        zone = self._zone_of_cursor() if follow and not self.spotlight.reading else ""
        if zone and zone not in self.arranged.regions:
            self.front = zone
            self._draw()
        else:
            self._draw_cursor()
        self.tell(printable(warning), warning=True)

    def tell(self, text: Part, *, warning: bool = False) -> None:
        """Say something at the foot of the screen, until the next key."""
        text = text or (warning and printable(self.view.status.problem)) or ""
        if not text or not self.playable:
            self.surfaces["notice"].hide()
            return
        block, (width, height) = bars.notice(text, warning=warning), self.app.size
        lines = min(height, block.most(width))
        self.surfaces["notice"].show(block, Region(0, height - lines, width, lines))

    def advise(self, advice: Advice | None) -> None:
        self.advice = advice
        self._draw()

    def wait_for_key(self) -> None:
        if not self.waiting:
            self.waiting = True
            self._draw()

    def peek(self, places: Iterable[Hashable]) -> None:
        """The mouse is on these things, none of which is an answer."""
        known = (each for each in places if isinstance(each, Target) and self.view.cards.of(each))
        self.peeked = next(known, None)
        self._draw_cursor()

    def inspected(self) -> Target | None:
        return subject(self.view, self.menu.choice if self.menu else None, self.peeked)

    def glow(self, places: Sequence[Target]) -> None:
        """Light up what has just changed, for a moment."""
        self._glowing = places if self.app.animation_level != "none" else ()
        self._lay_over()
        self._later("glow", self.GLOW_SECONDS if self._glowing else 0, lambda: self.glow(()))

    def flash(self, moments: Sequence[Moment]) -> None:
        """Show rolls and reveals over a corner of the table. With none, take them away."""
        self._later("moment", self.MOMENT_SECONDS * len(moments), lambda: self.flash(()))
        if not moments or not self.playable:
            self.surfaces["moment"].hide()
            return
        regions = self.arranged.regions
        corner = regions.get("inspector") if has_side_column(self.app.size) else None
        pointed = self._regions().get(self.menu.cursor or 0) if self.menu else None
        corner = corner or floating.half_without(pointed, self.arranged.stage)
        corners = [corner]
        if corner.overlaps(asking := self.surfaces["picker"].area):
            below = (corner, self.arranged.stage)
            corners = [each._replace(y=asking.bottom, height=0) for each in below]
        voice = regions.get("tutor", Region())
        bottom = voice.y if voice.y > corners[0].y else self.app.size.height - 2
        block, area = floating.moment_cards(moments, corners, bottom)
        self.surfaces["moment"].show(block, floating.to_the_foot(area, regions.values(), bottom))

    def turn_page(self, step: int) -> None:
        if len(self.arranged.pages) < 2:
            self.highlight(words.ALL_IN_VIEW)
        else:
            self.show_page((self.arranged.page + step) % len(self.arranged.pages))

    def show_page(self, page: int) -> None:
        self.front = self.arranged.pages[page][0]
        self.surfaces["notice"].hide()
        self._draw()
        if self.menu and self.menu.placed and not self.spotlight.reading:
            self.menu.cursor = cursor.onto_page(self.menu, self._regions(), self.arranged.stage)
            self._draw_cursor()

    def show_board_of(self, seat: int) -> None:
        zone = rival_zone((seat - self.view.seat) % len(self.view.seats))
        for number, page in enumerate(self.arranged.pages):
            if zone in page:
                self.show_page(number)

    def show_more_answers(self) -> None:
        """The next part of a picker that is too long for its room."""
        if self.menu and not self.menu.placed and (shown := self._regions()):
            self.menu.cursor = (max(shown) + 1) % len(self.menu.choices)
            self.highlight()

    def move_cursor(self, direction: Offset) -> None:
        if self.menu:
            self.menu.cursor = cursor.moved(self.menu, self._regions(), self._places, direction)
            self.highlight()

    def _later(self, name: str, seconds: float, then: Callable[[], None]) -> None:
        if timer := self._pending.pop(name, None):
            timer.stop()
        if seconds:
            self._pending[name] = self.set_timer(seconds, then)

    def _regions(self) -> dict[int, Region]:
        """Where each choice is on the screen, if it is."""
        places = {each.place: n for n, each in enumerate(self.menu.choices if self.menu else ())}
        # The player's own board is last, and the one meant where a thing is drawn twice.
        return {
            places[hit.target]: hit.region.translate(surface.area.offset)
            for surface in self.surfaces.values()
            for hit in reversed(surface.canvas.hits)
            if hit.target in places
        }

    def _zone_of_cursor(self) -> str:
        menu = self.menu
        if menu is None or not menu.placed:
            return ""
        choice = menu.choice or next((each for each in menu.choices if not each.refusal), None)
        return self._places.zone_of(choice.place) if choice else ""

    def _board_in_use(self) -> str:
        """The module's board that the Action under way is on, if it is on one."""
        places = (self.view.place_of(move.option.key) for move in self.view.seen.step_moves[::-1])
        boards = Places({id_: zone for id_, zone in self.zones.items() if zone.group})
        return next(filter(None, map(boards.zone_of, places)), "")

    def _build(self) -> None:
        view, menu = self.view, self.menu
        view.pictures = display_of(self.app).fills and not self.app.has_class("ascii")
        for _ in range(2):
            show_keys(view, menu)
            self.zones = zones_of(view, wide=has_side_column(self.app.size))
            self._places = Places(self.zones)
            if not (menu and menu.keep_to(self._places)):
                break

    def _draw(self) -> None:
        size, view = self.app.size, self.view
        if not self.playable:
            self._place({"status": (too_small(size), size.region)})
            return
        wide = has_side_column(size)
        question = bars.question(view, self.menu, waiting=self.waiting)
        if caption := (
            self.advice.prompt if self.advice and self.spotlight.reading else self.caption
        ):
            question = Box(Text(caption), fill="bar")
        asking = question.least(size.width)
        table = size.region.shrink((2 - wide, 0, 1 + asking + bool(self.banner), 0))
        zones = dict(self.zones)
        if self.advice:
            zones["tutor"] = Zone("", tutor(self.advice, strip=not wide), beside=self.advice.beside)
        boards = [board.id for module in view.modules for board in module.boards]
        spare = [rival_zone(n) for n, _ in enumerate(view.others(view.seat), 1)]
        arranger = Arranger(zones, boards, spare, self.front)
        layout = arranger.arrange(table, size, self.arranged, mid_action=bool(view.seen.step_moves))
        self.arranged = layout
        tabs = bars.tabs([zones[page[0]].label for page in layout.pages], layout.page)
        row = size.region._replace(height=1)
        hints = self.key_hints or list(bars.key_hints(view))
        shown = {
            "status": (bars.status(view, tabs if wide else []), row),
            "question": (question, Region(0, size.height - 1 - asking, size.width, asking)),
            **({"banner": (self.banner, row._replace(y=table.bottom))} if self.banner else {}),
            "keys": (key_line(hints), row._replace(y=size.height - 1)),
            **({} if wide else {"tabs": (Box(line(*tabs, ""), fill=""), row._replace(y=1))}),
            **{id_: (layout.blocks[id_], region) for id_, region in layout.regions.items()},
        }
        self._place(shown)
        self._draw_cursor()

    def _place(self, shown: dict[str, tuple[Block, Region]]) -> None:
        kept = _OVERLAYS if self.playable else ()
        for id_, surface in self.surfaces.items():
            if id_ not in shown and id_ not in kept:
                surface.hide()
            elif id_ in shown and id_ != "inspector":
                surface.show(*shown[id_])

    def _draw_cursor(self) -> None:
        if not self.playable:
            return
        view, menu, regions = self.view, self.menu, self.arranged.regions
        choice = menu.choice if menu else None
        if region := regions.get("inspector"):
            caution = (
                self.caution(choice.move) if choice and choice.move and not choice.refusal else ""
            )
            strip = not has_side_column(self.app.size)
            block = inspector(view, choice, self.peeked, caution, strip=strip)
            self.surfaces["inspector"].show(block, region)
        if menu and not menu.placed and not self.spotlight.reading and not self.hides_picker:
            stage = self.arranged.stage
            block, size = picker(view, menu, stage.size)
            self.surfaces["picker"].show(block, self._beside_its_subject(size, stage))
        else:
            self.surfaces["picker"].hide()
        self._lay_over()

    @property
    def hides_picker(self) -> bool:
        """A picker makes way while the player looks at another page."""
        picking = self.menu is not None and not self.menu.placed
        pages, in_use = self.arranged.pages, self._board_in_use()
        home = next((number for number, page in enumerate(pages) if in_use in page), 0)
        return picking and self.arranged.page != home and self.front not in self.spotlight.zones

    def _beside_its_subject(self, size: Size, stage: Region) -> Region:
        moves = self.view.seen.step_moves
        places = (self.view.place_of(move.option.key) for move in reversed(moves))
        found = (surface.region_of(place) for place in places for surface in self.surfaces.values())
        near = next((region for region in found if region and stage.overlaps(region)), None)
        if self.view.prompt in _PLANNING and "main" in self.arranged.regions:
            near = floating.past_the_pools(self.arranged.regions["main"])
        boards = (self.surfaces[id_] for id_ in self.arranged.regions)
        return floating.picker_area(size, stage, near, (c for each in boards for c in each.cards()))

    def _lay_over(self) -> None:
        view, (wanted, meant, reading) = self.view, self.spotlight
        looks = looks_of(view, None if reading else self.menu, self._glowing)
        covered = self.surfaces["picker"].area
        lit = Look.CURSOR if reading else Look.LINKED
        looks |= {each: lit for each in meant if looks.get(each) is not Look.CURSOR}
        for id_, surface in self.surfaces.items():
            board = id_ in self.zones and id_ not in ("inspector", "stock")
            unmeant = bool(wanted and reading) and id_ not in wanted
            faded = board and (unmeant or surface.area.overlaps(covered))
            surface.lay_over(looks, faded=faded, under=covered if board else Region())
