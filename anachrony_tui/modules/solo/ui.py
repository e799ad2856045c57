"""The Chronobot's board: its stock and tiles, its loops and tokens, and the odds of its roll."""

from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.registry import AUTOMAS
from anachrony_tui.modules.solo.rules.actions import RESOURCE_ORDER, WORKER_ORDER
from anachrony_tui.modules.solo.rules.board import Chronobot
from anachrony_tui.modules.solo.rules.events import (
    BotBuilt,
    BotPlaced,
    BotRanOut,
    BotRolled,
    BotTravelled,
)
from anachrony_tui.modules.solo.rules.forecast import forecast, would_fail
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.modules.solo.text import (
    POSITIONS,
    Position,
    title,
)
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import tile_label
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    joined,
    plain,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.drawing import (
    first_that_fits,
    fit,
    side_by_side,
    spread,
    width_of,
    wrap,
)
from anachrony_tui.ui.module_view import AutomaView, ModuleView
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel

_ODDS_WIDTH = 38


class ChronobotBoard(Panel):
    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        version = view.rules.config(Version)
        ctx = view.contexts[version.seat]
        seat = view.seen.setup.seats[version.seat]
        name = AUTOMAS[seat.player].described(seat.options)
        heading = say(view.cast.title(ctx.seat), dim(f" {glyphs.DOT} {name}"))
        self.frame = Border(
            pointing_at(Position(""), heading),
            pointing_at(targets.Score(ctx.seat), amounts.vp(view.scores[ctx.seat].total)),
            dim(_progress(view, ctx, version)),
            "chronobot" if view.frame else "frame",
        )
        if width < 100 or height < 9:
            rings = _loops(ctx, version, width)
            top = [_stock(ctx, version, width), _tiles(ctx, version, width)]
            odds = _odds_line(ctx, version, width)
            if height < len(top) + len(rings) + 3:
                return [*top, *rings[: height - 3], *[[]] * (height - 3 - len(rings)), odds]
            top[1] = _tiles(ctx, version, width, tracks=False)
            return [*top, _tracks(ctx, version), [], *rings, [], odds]
        width -= _ODDS_WIDTH
        left = [
            _stock(ctx, version, width - 2),
            _tracks(ctx, version),
            *_rows(ctx),
            [],
            *_loops(ctx, version, width - 2),
        ]
        return side_by_side([(left, width), (_odds_bars(ctx, version), _ODDS_WIDTH)])


def _progress(view: View, ctx: RuleContext, version: Version) -> str:
    if view.has_passed(ctx.seat):
        return "passed"
    if view.rules.stage[view.state.stage].phase != "actions" or view.state.over:
        return ""
    return f"Actions {view.state.part(Chronobot).actions}, at least {version.least_actions}"


def _stock(ctx: RuleContext, version: Version, width: int) -> Phrase:
    def held(good: str) -> Span:
        count = ctx.stock[good]
        word = amounts.abbreviation(good)
        return Span(f"{count}{word}", good if count else "dim")

    water = [] if version.revised else [held(g.WATER)]
    groups = [water, joined(map(held, RESOURCE_ORDER)), joined(map(held, WORKER_ORDER))]
    left = joined([*groups, figures.breakthroughs(ctx, icons=False)], "  ")
    suits = say(dim("  Exosuits "), Span(glyphs.POWERED * ctx.stock[g.EXOSUIT] or "0", "core"))
    paradoxes = figures.paradoxes(ctx)
    room = width - width_of(left) - 1
    right = first_that_fits(room, say(dim("Paradox "), paradoxes, suits), say(paradoxes, suits))
    return spread(left, [span._replace(target=None) for span in right], width)


def _tiles(ctx: RuleContext, version: Version, width: int, *, tracks: bool = True) -> Phrase:
    tiles = sorted(tile.id for tile in ctx.player.tiles)
    owned = joined(Span(tile_label(ctx.rules, i), "", targets.Tile(i)) for i in tiles)
    travel = say(dim("Travel "), amounts.vp(version.time_travel_vp[ctx.stock[g.TRAVEL]]))
    morale = say(dim("Morale "), amounts.vp(version.morale_vp[ctx.stock[g.MORALE] - 1]))
    right = joined(
        [_anomalies(ctx), *(["" if version.revised else morale, travel] if tracks else [])], "  "
    )
    counts = joined(f"{amounts.abbreviation(kind)} {len(ids)}" for kind, ids in _by_kind(ctx))
    left = first_that_fits(
        width - width_of(right) - 1, say(dim("Built "), owned or dim("nothing")), owned, counts
    )
    return spread(left, right, width)


def _anomalies(ctx: RuleContext) -> Part:
    count = len(ctx.player.anomalies)
    return Span(f"{count} {amounts.noun('anomaly', count)}", "bad") if count else ""


def _by_kind(ctx: RuleContext) -> list[tuple[Kind, list[str]]]:
    ids = [tile.id for tile in ctx.player.tiles]
    kinds = (*ROWS, Kind.SUPERPROJECT)
    return [(kind, [i for i in ids if ctx.rules.components[i].kind is kind]) for kind in kinds]


def _rows(ctx: RuleContext) -> list[Phrase]:
    def tile(id_: str) -> Phrase:
        name = tile_label(ctx.rules, id_)
        return pointing_at(targets.Tile(id_), name, " ", amounts.vp(ctx.rules.components[id_].vp))

    plant, factory, support, lab, projects = (
        say(fit(dim(POSITIONS[kind]), 8), joined(map(tile, ids), "  ") or dim(glyphs.DOT))
        for kind, ids in _by_kind(ctx)
    )
    lines = side_by_side([([plant, factory], 34), ([support, lab], 34)])
    return [*lines, joined([projects, _anomalies(ctx)], "   ")]


def _tracks(ctx: RuleContext, version: Version) -> Phrase:
    travel = figures.track("Travel", version.time_travel_vp, ctx.stock[g.TRAVEL])
    if version.revised:
        return travel
    step = ctx.stock[g.MORALE] - 1
    supply = amounts.short(((g.WATER, version.supply_water[step]),))
    cost = say(dim("Supply "), supply) if step + 1 < len(version.morale_vp) else ""
    return joined([travel, figures.track("Morale", version.morale_vp, step), cost], "   ")


def _loops(ctx: RuleContext, version: Version, width: int) -> list[Phrase]:
    """Each loop as a ring, packed into rows, then the positions that only lead into one."""
    tokens = ctx.state.part(Chronobot).tokens

    def label(position: int) -> Phrase:
        action = version.positions[position][0]
        here = [Span(str(token), "marker") for token, at in tokens if at == position]
        text = joined([Span(POSITIONS[action], "strong" if here else "dim"), *here])
        return pointing_at(Position(action), text)

    onward = Span(f" {glyphs.ARROW} ", "key")
    rings, lines = [], []
    for cycle in _cycles(version):
        if len(cycle) > 2:
            rings.append(_ring([label(position) for position in cycle]))
        else:
            lines.append(joined(map(label, cycle), Span(f" {glyphs.LEFT}{glyphs.ARROW} ", "key")))
    looped = {position for cycle in _cycles(version) for position in cycle}
    for position, (_, then) in enumerate(version.positions):
        if position not in looped:
            lines.append(
                say(
                    label(position),
                    onward,
                    dim(f"joins at {POSITIONS[version.positions[then][0]]}"),
                )
            )
    if sum(width_of(ring[0]) + 2 for ring in rings) - 2 <= width:
        rings = [side_by_side([(ring, width_of(ring[0]) + 2) for ring in rings])]
    rest = [joined(lines, "     ")] if lines else []
    return [line for ring in rings for line in ring] + rest


def _cycles(version: Version) -> list[list[int]]:
    cycles: list[list[int]] = []
    for start in range(len(version.positions)):
        walk = [start]
        while (then := version.positions[walk[-1]][1]) not in walk:
            walk.append(then)
        if then == start == min(walk):
            cycles.append(walk)
    return cycles


def _ring(labels: list[Phrase]) -> list[Phrase]:
    """Clockwise: rightwards along the top, and back along the bottom."""
    half = (len(labels) + 1) // 2
    top = joined(labels[:half], Span(f" {glyphs.ARROW} ", "key"))
    bottom = joined(labels[half:][::-1], Span(f" {glyphs.LEFT} ", "key"))
    size = max(width_of(top), width_of(bottom)) + 2
    rule = Span(glyphs.RULE, "key")
    return [
        say(Span(left, "key"), fit(say(" ", row, " "), size, rule), Span(right, "key"))
        for (left, right), row in ((glyphs.TOP_CORNERS, top), (glyphs.BOTTOM_CORNERS, bottom))
    ]


def _no_roll(ctx: RuleContext) -> Part:
    acting = ctx.rules.stage[ctx.state.stage].phase == "actions"
    if ctx.state.over or (acting and ctx.seat not in ctx.state.waiting):
        return dim("It rolls no more this Era.")
    if acting and not ctx.stock[g.EXOSUIT]:
        return dim("Next it travels, if it can, and passes.")
    return ""


def _odds(ctx: RuleContext, version: Version) -> list[tuple[str, float, Part]]:
    """Each Action, its chance, and a mark if it would fail as things stand."""
    return [
        (action, float(chance), Span(glyphs.REFUSED * would_fail(ctx, version, action), "bad"))
        for action, chance in forecast(ctx, version)
    ]


def _odds_line(ctx: RuleContext, version: Version, width: int) -> Phrase:
    def each(letters: int) -> list[Phrase]:
        return [
            say(POSITIONS[action][:letters], mark, dim(f" {chance:.0%}"))
            for action, chance, mark in _odds(ctx, version)
        ]

    lines = say(dim("Next "), joined(each(9), "  ")), joined(each(9)), joined(each(4))
    return say(_no_roll(ctx)) or first_that_fits(width, *lines)


def next_roll(view: View, width: int) -> Phrase:
    """The odds in one line, for when its board is out of sight."""
    version = view.rules.config(Version)
    odds = _odds_line(view.contexts[version.seat], version, width - 5)
    return say(" ", view.cast.badge(version.seat), " ", odds)


def _odds_bars(ctx: RuleContext, version: Version) -> list[Phrase]:
    if nothing := _no_roll(ctx):
        return wrap(nothing, _ODDS_WIDTH)
    odds = _odds(ctx, version)
    bars = [
        say(
            fit(title(action), 15),
            dim(f"{chance:>4.0%} "),
            Span(glyphs.BLOCK * round(chance * 12), "chronobot"),
            say(" ", mark, dim(" would fail")) if plain(mark) else "",
        )
        for action, chance, mark in odds
    ]
    late = version.revised or ctx.state.impacted
    building = sum(
        c for action, c, _ in odds if action in ROWS or (action == "superproject" and late)
    )
    return [
        strong("Its next roll"),
        *bars,
        [],
        dim(f"It goes to Construct {building:.0%} of the time."),
    ]


def places_of_turn(view: View) -> list[Target]:
    """What the turn being shown touched, its position first."""
    places: list[Target] = []
    for event in view.frame.turn if view.frame else ():
        match event.payload:
            case BotRolled(action=action):
                places.append(Position(action))
            case BotRanOut():
                places.append(Position("time-travel"))
            case BotPlaced(space=space):
                places.append(targets.Space(space))
            case BotBuilt(tile=tile):
                places.append(targets.Tile(tile))
            case BotTravelled(era=era):
                places.append(targets.Era(era))
    return places


def _places(view: View) -> list[Target]:
    actions = dict.fromkeys(action for action, _ in view.rules.config(Version).positions)
    return [Position(action) for action in ("", *actions)]


VIEW: Final = ModuleView(
    in_play=lambda ctx: Chronobot in ctx.state.parts,
    automa=AutomaView(
        board=ChronobotBoard, next_roll=next_roll, places=_places, places_of_turn=places_of_turn
    ),
)
