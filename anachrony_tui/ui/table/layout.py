"""Where each zone goes. Those that find no room take turns on the stage, as pages."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from textual.geometry import Region, Size, clamp

from anachrony_tui.ui.kit.block import TOO_TALL, Block, Gap
from anachrony_tui.ui.kit.groups import shared_out

_TWO_COLUMNS: Final = Size(112, 28)
_THREE_COLUMNS: Final = 156
_NARROWEST_BOARD: Final = 30
_STAGE: Final = ("main", "offer")
_ADJOINING: Final = {("stock", "board"), ("inspector", "digest"), ("digest", "stock")}
_WORTH_THE_GAPS: Final = ("timeline", "offer", "board")  # to be kept in view at their cost
_DIGEST_LINES: Final = 5
_INSPECTOR_LINES: Final = 7
_ROOM_FOR_A_STEADY_TUTOR: Final = 28
_ROOM_FOR_ALL_VOICES: Final = 34
_TO_KEEP_STILL: Final = 5  # a zone does without one line in so many


class Zone(NamedTuple):
    """A part of the table. Boards of one `group` share a page if they fit side by side."""

    label: str
    block: Block
    group: str = ""
    richer: Sequence[Block] = ()  # to have in its place if there is room to spare, the best first
    leaner: Block | None = None  # to have in its place if the column cannot be held otherwise
    last_resort: Block | None = None  # to have in its place if it is itself too tall
    beside: Sequence[str] = ()  # the zones that a tutor leaves in view


@dataclass
class Layout:
    """The first page is the Main board's."""

    regions: dict[str, Region] = field(default_factory=dict)
    pages: list[list[str]] = field(default_factory=list)
    page: int = 0
    stage: Region = field(default_factory=Region)
    blocks: dict[str, Block] = field(default_factory=dict)
    heights: dict[Hashable, list[int]] = field(default_factory=dict)  # how each column was shared


def has_side_column(size: Size) -> bool:
    return size.width >= _TWO_COLUMNS.width and size.height >= _TWO_COLUMNS.height


class Arranger:
    """`boards` are the modules' zones, and `spare` those that are only ever pages."""

    def __init__(
        self, zones: Mapping[str, Zone], boards: Sequence[str], spare: Sequence[str], front: str
    ) -> None:
        self.zones, self.front = dict(zones), front
        self.boards, self.spare = list(boards), list(spare)
        self.layout = Layout()
        self._before, self._mid_action = Layout(), False

    def arrange(self, table: Region, size: Size, before: Layout, *, mid_action: bool) -> Layout:
        """Zones stay as they were `before` if they can. In mid-Action none becomes a page."""
        if has_side_column(size):  # a narrow screen has no line to spare for keeping still
            self._before, self._mid_action = before, mid_action and bool(before.regions)
            self._in_columns(table)
        else:
            optional = self._present("rivals", *self.boards, "endgame")
            voice = self._voice(size.height)
            order = ["timeline", *_STAGE, *optional, *voice, "stock", "board"]
            sheddable = [*optional[::-1], "timeline", "board", "offer"]
            if "tutor" in voice and size.height < _ROOM_FOR_A_STEADY_TUTOR:
                # Else boards would come and go with the length of each step's words.
                self._column(table, [id_ for id_ in order if id_ not in sheddable], [], sheddable)
            else:
                self._column(table, order, sheddable, [])
        self.layout.blocks = {id_: self.zones[id_].block for id_ in self.layout.regions}
        return self.layout

    def _voice(self, height: int) -> list[str]:
        """On a short screen, a tutor takes the place of those that it does not speak of."""
        both, tutor = ["inspector", "digest"], self._present("tutor")
        if tutor and height < _ROOM_FOR_ALL_VOICES:
            both = [id_ for id_ in both if id_ in self.zones["tutor"].beside]
        return [*both, *tutor]

    def _present(self, *ids: str) -> list[str]:
        return [id_ for id_ in ids if id_ in self.zones]

    def _least(self, ids: Sequence[str], width: int) -> int:
        return sum(self.zones[id_].block.least(width) for id_ in ids)

    def _make_fit(self, id_: str, width: int, room: int) -> None:
        zone = self.zones[id_]
        if zone.last_resort and zone.block.least(width) > max(room, 0):
            lowest = min(zone.block, zone.last_resort, key=lambda form: form.least(width))
            self.zones[id_] = zone._replace(block=lowest)

    def _in_columns(self, table: Region) -> None:
        three = table.width >= _THREE_COLUMNS
        width = clamp(table.width // 5, 30, 42) if three else clamp(table.width // 4 - 1, 28, 38)
        left = table.width - (width + 1) * (1 + three)
        order = [*_STAGE, "stock", "board"]
        top = self._timeline_across(table, left, table.width - (width + 1) * three)
        below = table.shrink((top, 0, 0, 0))
        waiting = self._present(*self.boards, "endgame", "rivals")
        if three:
            middle = Region(left + 1, below.y, width, below.height)
            # The modules' boards keep the column to themselves if they can fill it, and
            # never share it with the rivals, who come last.
            most = sum(self.zones[id_].block.most(width) for id_ in self.boards)
            wanted = self.boards if most >= middle.height else waiting[: -1 if most else None]
            waiting = [*self._fill(middle, wanted), *waiting[len(wanted) :]]
        side = table if three else below
        waiting = self._side(Region(table.width - width, side.y, width, side.height), waiting)
        boards = [id_ for id_ in waiting if id_ in self.boards]
        order[order.index("stock") : order.index("stock")] = boards
        shelved = [id_ for id_ in waiting if id_ not in boards]
        self._column(below._replace(width=left), order, [*boards[::-1], "offer", "board"], shelved)

    def _timeline_across(self, table: Region, narrow: int, wide: int) -> int:
        """The lines that it takes above the columns."""
        self._make_fit("timeline", wide, table.height - self._least(("main", "stock"), narrow))
        timeline = self.zones["timeline"].block
        spare = (
            table.height - timeline.least(wide) - self._least(("main", "stock", "board"), narrow)
        )
        offer = self._least(["offer"], narrow)
        spare -= offer if offer <= spare else 0
        height = timeline.height(wide, timeline.least(wide) + max(0, spare // 5))
        if spare > 2:  # or the line that it keeps might be one that the boards need
            (height,) = self._kept_still(table, {"timeline": height}, wide, most=height + 1)
        self.layout.regions["timeline"] = Region(0, table.y, wide, height)
        return height + (spare > 2)

    def _fill(self, column: Region, wanted: list[str]) -> list[str]:
        """Stack as many as fit, and give back the rest."""
        taken: list[str] = []
        for id_ in wanted:
            if self._least([*taken, id_], column.width) + len(taken) <= column.height:
                taken.append(id_)
        self._stack(column, taken, taken)
        return [id_ for id_ in wanted if id_ not in taken]

    def _side(self, column: Region, waiting: list[str]) -> list[str]:
        width, tutor = column.width, self._present("tutor")
        taken: list[str] = []
        room = column.height - self._least(tutor, width) - _INSPECTOR_LINES - _DIGEST_LINES
        for id_ in [each for each in self._present("rivals", "endgame") if each in waiting]:
            # The rivals matter enough to squeeze the inspector and the digest.
            slack = 3 if id_ == "rivals" else -4
            if self._mid_action and id_ != "rivals":
                slack = 0 if not any(id_ in page for page in self._before.pages) else -column.height
            if self._least([*taken, id_], width) <= room + slack:
                taken.append(id_)
        if "rivals" in waiting and "rivals" not in taken:
            taken = self._present("rivals-in-brief")
        heights = {id_: self.zones[id_].block.least(width) for id_ in (*tutor, *taken)}
        spare = room - self._least(taken, width)
        gap = int(spare > len(heights) + 1)
        spare -= gap * (len(heights) + 1)
        for id_ in taken:
            heights[id_] = self.zones[id_].block.height(width, heights[id_] + max(0, spare // 4))
        left = column.height - sum(heights.values()) - gap * (len(heights) + 1)
        heights["inspector"] = min(24, max(left * 4 // 7, min(left, 4)))
        heights["digest"] = left - heights["inspector"]
        heights = {id_: heights[id_] for id_ in (*tutor, "inspector", *taken, "digest")}
        y, kept = column.y, self._kept_still((column, gap, *heights), heights, width)
        for id_, height in zip(heights, kept, strict=True):
            if height > 1:
                self.layout.regions[id_] = Region(column.x, y, width, height)
                y += height + gap
        return [id_ for id_ in waiting if id_ not in taken]

    def _column(
        self, column: Region, order: list[str], sheddable: list[str], shelved: list[str]
    ) -> None:
        """The boards' column, which sheds zones to pages until the rest fit."""
        width, layout = column.width, self.layout
        for id_ in sheddable:
            gaps = 0 if id_ in _WORTH_THE_GAPS else len(order) - 1
            if self._least(order, width) + gaps > column.height:
                order.remove(id_)
                shelved.append(id_)
        for id_ in ("digest", "inspector"):  # a key each brings up what they would say
            if id_ in order and self._least(order, width) > column.height:
                order.remove(id_)
        if self._least(order, width) > column.height:
            self.zones = {i: z._replace(block=z.leaner or z.block) for i, z in self.zones.items()}
        if not set(sheddable) & set(shelved) - set(self.boards):
            self._enrich(order, column.size)
        home = [id_ for id_ in order if id_ in _STAGE]
        self._stack(column, order, [id_ for id_ in order if id_ not in ("stock", "timeline")])
        layout.stage = Region.from_union([layout.regions[id_] for id_ in home])
        ranked = sorted(shelved, key=list(self.zones).index)
        layout.pages = [home, *self._paged([*ranked, *self.spare], layout.stage.size)]
        layout.page = next((n for n, page in enumerate(layout.pages) if self.front in page), 0)
        if layout.page:
            self._turn_to(layout.pages[layout.page], column, order, home)

    def _enrich(self, ids: list[str], room: Size) -> None:
        """It leaves each zone a gap and a line more than its least."""
        for id_ in ids:
            zone = self.zones[id_]
            spare = room.height - self._least(ids, room.width) - 2 * len(ids)
            most = zone.block.least(room.width) + spare
            block = next((each for each in zone.richer if each.least(room.width) <= most), None)
            self.zones[id_] = zone._replace(block=block or zone.block)

    def _paged(self, ids: list[str], stage: Size) -> list[list[str]]:
        pages: list[list[str]] = []
        for id_ in ids:
            joined = [*pages[-1], id_] if pages else []
            width = (stage.width + 1) // (len(joined) or 1) - 1
            alike = len({self.zones[each].group for each in joined}) == 1 and self.zones[id_].group
            heights = (self._least([each], width) for each in joined)
            fits = alike and width >= _NARROWEST_BOARD and max(heights) <= stage.height
            pages[-1:] = [joined] if fits else [*pages[-1:], [id_]]
        return pages

    def _turn_to(self, page: list[str], column: Region, order: list[str], home: list[str]) -> None:
        layout, stage = self.layout, self.layout.stage
        for id_ in home:
            del layout.regions[id_]
        self._make_fit(page[0], stage.width, column.height)
        if self._least(page[:1], stage.width) > stage.height:  # it borrows its neighbours' room
            order = [page[0] if id_ == home[0] else id_ for id_ in order if id_ not in home[1:]]
            for id_ in ("digest", *self.boards, "board", "inspector", "timeline", "stock"):
                if (
                    id_ in order
                    and id_ != page[0]
                    and self._least(order, stage.width) > column.height
                ):
                    order.remove(id_)
                    del layout.regions[id_]
            self._stack(column, order, page)
            layout.stage = layout.regions[page[0]]
            return
        width = (stage.width + 1) // len(page)
        for number, id_ in enumerate(page):
            x = stage.x + number * width
            end = stage.right if id_ == page[-1] else x + width - 1
            layout.regions[id_] = Region(x, stage.y, end - x, stage.height)

    def _stack(self, column: Region, ids: Sequence[str], growing: Sequence[str]) -> None:
        """With a gap between two zones if all can have one; some pairs adjoin."""
        joints = [n for n, id_ in enumerate(ids) if n and not _ADJOINING & {(ids[n - 1], id_)}]
        spare = column.height - self._least(ids, column.width) - len(joints)
        gap, foot = int(spare >= ("digest" in ids)), int(spare > 2)  # it has more need of a line
        room = column.height - gap * len(joints) - foot
        blocks = [self.zones[id_].block for id_ in ids]
        heights = shared_out(blocks or [Gap(0)], column.width, room)
        elastic = [n for n, id_ in enumerate(ids) if id_ in growing]
        for extra in range(room - sum(heights) if elastic else 0):
            heights[elastic[extra % len(elastic)]] += 1
        wanted = dict(zip(ids, heights, strict=False))
        y, heights = column.y, self._kept_still((column, room, *ids), wanted, column.width)
        for number, id_ in enumerate(ids):
            y += gap * (number in joints)
            self.layout.regions[id_] = Region(column.x, y, column.width, heights[number])
            y += heights[number]

    def _kept_still(
        self, column: Hashable, wanted: Mapping[str, int], width: int, most: int = TOO_TALL
    ) -> list[int]:
        """A column's heights as they were, if all its zones can do with those. Else as wanted."""
        heights = self._before.heights.get(column, [])
        forms = {
            id_: self._form_within(id_, width, height, wanted[id_])
            for id_, height in zip(wanted, heights, strict=False)
        }
        if forms and all(forms.values()) and max(heights) <= most:
            self.zones |= {i: self.zones[i]._replace(block=b) for i, b in forms.items() if b}
        else:
            heights = list(wanted.values())
        self.layout.heights[column] = heights
        return heights

    def _form_within(self, id_: str, width: int, height: int, wanted: int) -> Block | None:
        zone = self.zones[id_]
        if height >= wanted:
            return zone.block
        said = zone.block.height(width, wanted) if id_ != "inspector" else wanted
        if height < said - said // _TO_KEEP_STILL:
            return None
        forms = (zone.block, *zone.richer)
        return next((form for form in forms if form.least(width) <= height), None)
