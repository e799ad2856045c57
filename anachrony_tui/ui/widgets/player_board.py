"""A player's board: stock, Workers, tracks, building spots, own Actions and Evacuation."""

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind, spots_of
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.fractures.state import Face
from anachrony_tui.rules.actions.supply import supply_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Line
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import tile_brief
from anachrony_tui.text.cards import evacuation_text
from anachrony_tui.text.names import LEADERS, name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.drawing import clip, first_that_fits, fit, spread, width_of
from anachrony_tui.ui.modules import fractures_marks as marks
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel

_WIDE = 70
_BAR = Span(glyphs.BAR, "frame")


class PlayerBoard(Panel):
    offset_seats = 0  # whose board, counted clockwise from the player to act

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        turn = view.turns[(view.seat + self.offset_seats) % len(view.seats)]
        self.frame = _frame(view, turn, width)
        wide, acting = width >= _WIDE, turn is view.turn
        top = [_stock(turn, width), _workers(turn, width, wide), _tracks(turn, width)]
        bottom = [_evacuation(turn, width)]
        science = first_that_fits(
            width,
            say(dim("Breakthroughs "), figures.breakthroughs(turn) or dim("none")),
            figures.breakthroughs(turn),
            figures.breakthroughs(turn, icons=False),
        )
        if wide:
            bottom.insert(0, _own_actions(turn, width, acting))
        spare = height - len(ROWS) - len(top) - len(bottom)
        if spare in (1, 3, 4) or spare > 4:
            top[1:2] = [_workers(turn, width, False), science]
        rule = [say(Span(glyphs.RULE * width, "frame"))] if spare >= 2 else []
        return [*top, *rule, *(_row(turn, row, width) for row in ROWS), *rule, *bottom]


def _frame(view: View, turn: Turn, width: int) -> Border:
    seat, leader = turn.seat, turn.player.leader
    title = clip(view.cast.title(seat), 24)
    if leader:
        called = name(leader) if width >= _WIDE else short_name(leader)
        title = say(title, dim(f" {glyphs.DOT} "), pointing_at(targets.tile(leader), called))
    score = pointing_at(targets.own("score", seat), amounts.vp(view.scores[seat].total))
    if (endgame := view.scores[seat].lines[Line.ENDGAME]) and width >= _WIDE:
        score = say(score, dim(f" with {endgame} from Endgame leads"))
    beside = (tile.id for tile in (*turn.player.tiles, *turn.player.anomalies) if not tile.spots)
    loans = (id_ for id_ in turn.player.cards if id_ in LEADERS)
    extras = (
        say(pointing_at(targets.tile(id_), "+", short_name(id_)), marks.tile_glitches(turn, id_))
        for id_ in (*beside, *loans)
    )
    note = joined([marks.device_line(turn, labelled=width >= 50), *extras])
    role = view.cast.paths[seat] if seat == view.seat else "frame"
    return Border(title, score, dim("passed") if view.has_passed(seat) else "", role, note)


def _stock(turn: Turn, width: int) -> Phrase:
    suits = figures.exosuits(turn)
    for spelled, gap, word in (
        (True, "  ", "Exosuits "),
        (True, " ", ""),
        (False, " ", "Exosuits "),
    ):
        goods, right = figures.supplies(turn, spelled=spelled, gap=gap), say(dim(word), suits)
        if width_of(goods + right) < width:
            return spread(goods, right, width)
    return spread(goods, suits, width)


def _workers(turn: Turn, width: int, with_science: bool) -> Phrase:
    active = say(dim("Active "), figures.active_workers(turn))
    tired = say(dim("Tired "), figures.tired_workers(turn))
    busy = say(dim("Busy "), out) if (out := figures.busy_workers(turn)) else []
    count = sum(turn.stock[good] for good in turn.rules.tired.values())
    versions = [
        joined([active, tired, busy], "   "),
        joined([active, tired], "  "),
        say(active, dim(f"  Tired {count}")),
    ]
    if not with_science:
        return first_that_fits(width, *versions)
    shapes = figures.breakthroughs(turn, icons=False)
    workers = first_that_fits(width - width_of(shapes) - 2, *versions)
    science = first_that_fits(width - width_of(workers) - 2, figures.breakthroughs(turn), shapes)
    return spread(workers, science, width)


def _tracks(turn: Turn, width: int) -> Phrase:
    board = turn.kit.board

    def track(topic: str, values: tuple[int, ...], at: int, whole: bool) -> Phrase:
        label = topic.capitalize()
        shown = (
            figures.track(label, values, at)
            if whole
            else say(dim(f"{label} "), amounts.vp(values[at]))
        )
        return pointing_at(targets.own(topic, turn.seat), shown)

    def line(morale: bool, travel: bool, word: str) -> Phrase:
        left = say(
            track(g.MORALE, board.morale_vp, turn.stock[g.MORALE] - 1, morale),
            "   " if morale else "  ",
            track(g.TRAVEL, board.time_travel_vp, turn.stock[g.TRAVEL], travel),
            marks.glitch_marks(turn, Face.TIME_TRAVEL),
        )
        right = say(dim(word), figures.paradoxes(turn))
        return spread(left, right, max(width, width_of(left + right) + 2))

    word = "Paradox "
    versions = line(True, True, word), line(True, False, word), line(False, False, word)
    return first_that_fits(width, *versions, line(False, False, ""))


def _row(turn: Turn, row: Kind, width: int) -> Phrase:
    label = 7 if width >= 50 else 3
    cell = (width - label) // 3 - 1
    line = fit(dim(amounts.abbreviation(row)[:label]), label)
    for spot in spots_of(row):
        tile = next((tile for tile in turn.player.tiles if spot in tile.spots), None)
        if tile is None or spot == tile.spots[0]:
            size = (cell + 1) * (len(tile.spots) if tile else 1) - 1
            line += say(_BAR, _cell(turn, spot, tile, size))
    return line


def _cell(turn: Turn, spot: int, tile: Tile | None, width: int) -> Phrase:
    here = targets.spot(turn.seat, spot)
    for anomaly in turn.player.anomalies:
        if spot in anomaly.spots:
            component = turn.rules.components[anomaly.id]
            plain_one = anomaly.id == turn.rules.anomalies.id
            word = Span("Anomaly" if plain_one else anomaly.id.upper(), "bad")
            over = dim(f"on {tile.id}") if tile else say(amounts.vp(component.vp))
            brief = [] if plain_one or tile else tile_brief(component)
            text = first_that_fits(width, joined([word, over, brief]), joined([word, over]), word)
            return fit(pointing_at(targets.tile(anomaly.id), text), width, Span(" ", "", here))
    if tile is None:
        cost = amounts.short(turn.kit.board.spot_costs[spot])
        text = first_that_fits(width, say(dim("costs "), cost), cost, dim(glyphs.DOT))
        return pointing_at(here, fit(text if width > 12 else dim(glyphs.DOT), width))
    component = turn.rules.components[tile.id]
    title = strong(short_name(tile.id) if component.kind is Kind.SUPERPROJECT else tile.id.upper())
    vp, brief = amounts.vp(component.vp), marks.arrows(turn, tile.id) or tile_brief(component)
    on_it = turn.player.spaces.get(tile.id)
    mark: Part = ""
    if on_it:
        mark = Span(amounts.abbreviation(on_it.worker) if on_it.worker else "used", "marker")
    mark = say(mark, marks.tile_glitches(turn, tile.id))
    room = width - width_of(mark) - bool(mark)
    versions = [joined([title, vp, brief]), joined([title, brief] if room > 12 else [title, vp])]
    return pointing_at(targets.tile(tile.id), spread(first_that_fits(room, *versions), mark, width))


def _own_actions(turn: Turn, width: int, acting: bool) -> Phrase:
    def entry(letter: str, id_: str, label: Part, target: str) -> Phrase:
        if id_ in turn.player.spaces:
            return pointing_at(target, dim(glyphs.TICK, " ", label))
        return pointing_at(target, legends.key(letter, label) if acting else label)

    supply = say("Supply ", amounts.price(supply_cost(turn)))
    entries = [
        entry(keys.OWN_BOARD["supply"], "supply", supply, targets.action("supply")),
        entry(keys.OWN_BOARD["force"], "force", name("force"), targets.action("force")),
    ]
    leader = turn.player.leader or ""
    if leader in turn.kit.abilities:
        entries.append(entry(keys.LEADER, leader, LEADERS[leader][1], targets.tile(leader)))
    if acting:
        entries.insert(0, pointing_at(f"key:{keys.TILES}", legends.key(keys.TILES, "Your tiles")))
        entries.append(entry(keys.OWN_BOARD["pass"], "pass", "Pass", targets.action("pass")))
    return joined(entries, "  ")


def _evacuation(turn: Turn, width: int) -> Phrase:
    progress = say(dim("Evacuate "), figures.evacuation(turn))
    rule = dim(evacuation_text(turn.rules.evacuations[turn.player.evacuation], whole=False))
    line = first_that_fits(width, say(progress, " ", rule), progress, figures.evacuation(turn))
    return pointing_at(targets.own("evacuation", turn.seat), line)
