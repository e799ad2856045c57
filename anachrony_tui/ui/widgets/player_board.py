"""A player's board: stock, Workers, tracks, building spots, own Actions and Evacuation."""

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind, spots_of
from anachrony_tui.model.state import Tile
from anachrony_tui.rules.actions.supply import supply_cost
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.vocabulary import Line
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import tile_brief
from anachrony_tui.text.cards import evacuation_text
from anachrony_tui.text.names import LEADERS, name, short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.drawing import clip, first_that_fits, fit, spread, width_of
from anachrony_tui.ui.module_view import all_views, marks
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel

_WIDE = 70
_BAR = Span(glyphs.BAR, "frame")


class PlayerBoard(Panel):
    offset_seats = 0  # whose board, counted clockwise from the player to act

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        ctx = view.contexts[(view.seat + self.offset_seats) % len(view.seats)]
        self.frame = _frame(view, ctx, width)
        wide, acting = width >= _WIDE, ctx is view.ctx
        top = [_stock(ctx, width), _workers(ctx, width, wide), _tracks(ctx, width)]
        bottom = [_evacuation(ctx, width)]
        science = first_that_fits(
            width,
            say(dim("Breakthroughs "), figures.breakthroughs(ctx) or dim("none")),
            figures.breakthroughs(ctx),
            figures.breakthroughs(ctx, icons=False),
        )
        if wide:
            bottom.insert(0, _own_actions(ctx, width, acting))
        spare = height - len(ROWS) - len(top) - len(bottom)
        if spare in (1, 3, 4) or spare > 4:
            top[1:2] = [_workers(ctx, width, False), science]
        rule = [say(Span(glyphs.RULE * width, "frame"))] if spare >= 2 else []
        return [*top, *rule, *(_row(ctx, row, width) for row in ROWS), *rule, *bottom]


def _frame(view: View, ctx: RuleContext, width: int) -> Border:
    seat, leader = ctx.seat, ctx.player.leader
    title = clip(view.cast.title(seat), 24)
    if leader:
        called = name(leader) if width >= _WIDE else short_name(leader)
        title = say(title, dim(f" {glyphs.DOT} "), pointing_at(targets.Tile(leader), called))
    score = pointing_at(targets.Score(seat), amounts.vp(view.scores[seat].total))
    if (endgame := view.scores[seat].lines[Line.ENDGAME]) and width >= _WIDE:
        score = say(score, dim(f" with {endgame} from Endgame leads"))
    beside = (tile.id for tile in (*ctx.player.tiles, *ctx.player.anomalies) if not tile.spots)
    loans = (id_ for id_ in ctx.player.cards if id_ in LEADERS)
    extras = (
        say(pointing_at(targets.Tile(id_), "+", short_name(id_)), marks(ctx, targets.Tile(id_)))
        for id_ in (*beside, *loans)
    )
    note = joined([*(each.board_note(ctx, width >= 50) for each in view.modules), *extras])
    role = view.cast.paths[seat] if seat == view.seat else "frame"
    return Border(title, score, dim("passed") if view.has_passed(seat) else "", role, note)


def _stock(ctx: RuleContext, width: int) -> Phrase:
    suits = figures.exosuits(ctx)
    for spelled, gap, word in (
        (True, "  ", "Exosuits "),
        (True, " ", ""),
        (False, " ", "Exosuits "),
    ):
        goods, right = figures.supplies(ctx, spelled=spelled, gap=gap), say(dim(word), suits)
        if width_of(goods + right) < width:
            return spread(goods, right, width)
    return spread(goods, suits, width)


def _workers(ctx: RuleContext, width: int, with_science: bool) -> Phrase:
    active = say(dim("Active "), figures.active_workers(ctx))
    tired = say(dim("Tired "), figures.tired_workers(ctx))
    busy = say(dim("Busy "), out) if (out := figures.busy_workers(ctx)) else []
    count = sum(ctx.stock[good] for good in ctx.rules.tired.values())
    versions = [
        joined([active, tired, busy], "   "),
        joined([active, tired], "  "),
        say(active, dim(f"  Tired {count}")),
    ]
    if not with_science:
        return first_that_fits(width, *versions)
    shapes = figures.breakthroughs(ctx, icons=False)
    workers = first_that_fits(width - width_of(shapes) - 2, *versions)
    science = first_that_fits(width - width_of(workers) - 2, figures.breakthroughs(ctx), shapes)
    return spread(workers, science, width)


def _tracks(ctx: RuleContext, width: int) -> Phrase:
    board = ctx.abilities.board

    def track(
        topic: type[targets.Morale | targets.Travel], values: tuple[int, ...], at: int, whole: bool
    ) -> Phrase:
        label = topic.topic.capitalize()
        shown = (
            figures.track(label, values, at)
            if whole
            else say(dim(f"{label} "), amounts.vp(values[at]))
        )
        return pointing_at(topic(ctx.seat), shown)

    def line(morale: bool, travel: bool, word: str) -> Phrase:
        left = say(
            track(targets.Morale, board.morale_vp, ctx.stock[g.MORALE] - 1, morale),
            "   " if morale else "  ",
            track(targets.Travel, board.time_travel_vp, ctx.stock[g.TRAVEL], travel),
            marks(ctx, targets.Travel(ctx.seat)),
        )
        right = say(dim(word), figures.paradoxes(ctx))
        return spread(left, right, max(width, width_of(left + right) + 2))

    word = "Paradox "
    versions = line(True, True, word), line(True, False, word), line(False, False, word)
    return first_that_fits(width, *versions, line(False, False, ""))


def _row(ctx: RuleContext, row: Kind, width: int) -> Phrase:
    label = 7 if width >= 50 else 3
    cell = (width - label) // 3 - 1
    line = fit(dim(amounts.abbreviation(row)[:label]), label)
    for spot in spots_of(row):
        tile = next((tile for tile in ctx.player.tiles if spot in tile.spots), None)
        if tile is None or spot == tile.spots[0]:
            size = (cell + 1) * (len(tile.spots) if tile else 1) - 1
            line += say(_BAR, _cell(ctx, spot, tile, size))
    return line


def _cell(ctx: RuleContext, spot: int, tile: Tile | None, width: int) -> Phrase:
    here = targets.Spot(ctx.seat, spot)
    for anomaly in ctx.player.anomalies:
        if spot in anomaly.spots:
            component = ctx.rules.components[anomaly.id]
            plain_one = anomaly.id == ctx.rules.anomalies.id
            word = Span("Anomaly" if plain_one else anomaly.id.upper(), "bad")
            over = dim(f"on {tile.id}") if tile else say(amounts.vp(component.vp))
            brief = [] if plain_one or tile else tile_brief(component)
            text = first_that_fits(width, joined([word, over, brief]), joined([word, over]), word)
            return fit(pointing_at(targets.Tile(anomaly.id), text), width, Span(" ", "", here))
    if tile is None:
        cost = amounts.short(ctx.abilities.board.spot_costs[spot])
        text = first_that_fits(width, say(dim("costs "), cost), cost, dim(glyphs.DOT))
        return pointing_at(here, fit(text if width > 12 else dim(glyphs.DOT), width))
    component = ctx.rules.components[tile.id]
    title = strong(short_name(tile.id) if component.kind is Kind.SUPERPROJECT else tile.id.upper())
    special = say(*(each.tile_brief(ctx, tile.id) for each in all_views()))
    vp, brief = amounts.vp(component.vp), special or tile_brief(component)
    on_it = ctx.player.spaces.get(tile.id)
    mark: Part = ""
    if on_it:
        mark = Span(amounts.abbreviation(on_it.worker) if on_it.worker else "used", "marker")
    mark = say(mark, marks(ctx, targets.Tile(tile.id)))
    room = width - width_of(mark) - bool(mark)
    versions = [joined([title, vp, brief]), joined([title, brief] if room > 12 else [title, vp])]
    return pointing_at(targets.Tile(tile.id), spread(first_that_fits(room, *versions), mark, width))


def _own_actions(ctx: RuleContext, width: int, acting: bool) -> Phrase:
    def entry(letter: str, id_: str, label: Part, target: Target) -> Phrase:
        if id_ in ctx.player.spaces:
            return pointing_at(target, dim(glyphs.TICK, " ", label))
        return pointing_at(target, legends.key(letter, label) if acting else label)

    supply = say("Supply ", amounts.price(supply_cost(ctx)))
    entries = [
        entry(keys.OWN_BOARD["supply"], "supply", supply, targets.Action("supply")),
        entry(keys.OWN_BOARD["force"], "force", name("force"), targets.Action("force")),
    ]
    leader = ctx.player.leader or ""
    if leader in ctx.abilities.own_actions:
        entries.append(entry(keys.LEADER, leader, LEADERS[leader].power, targets.Tile(leader)))
    if acting:
        entries.insert(
            0, pointing_at(targets.Key(keys.TILES), legends.key(keys.TILES, "Your tiles"))
        )
        entries.append(entry(keys.OWN_BOARD["pass"], "pass", "Pass", targets.Action("pass")))
    return joined(entries, "  ")


def _evacuation(ctx: RuleContext, width: int) -> Phrase:
    progress = say(dim("Evacuate "), figures.evacuation(ctx))
    rule = dim(evacuation_text(ctx.rules.evacuations[ctx.player.evacuation], whole=False))
    line = first_that_fits(width, say(progress, " ", rule), progress, figures.evacuation(ctx))
    return pointing_at(targets.Evacuation(ctx.seat), line)
