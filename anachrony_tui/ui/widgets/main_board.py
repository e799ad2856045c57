"""The Main board: as a list of spaces, or as hexes where there is room."""

from anachrony_tui.model.goods import tally
from anachrony_tui.model.state import Placement
from anachrony_tui.rules.actions.main_board import collapsing_tile, is_closed
from anachrony_tui.rules.core import MainAction, Space
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.answers import space_brief
from anachrony_tui.text.effects import COLLAPSING_LABELS
from anachrony_tui.text.names import short_name
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, pointing_at, say, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.drawing import centred, first_that_fits, fit, side_by_side, wrap
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Border, Panel

_LABEL = 12
_HEX = 9
_HEX_ROWS = 12


class MainBoard(Panel):
    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        first = say(dim("first "), view.cast.badge(view.state.banner))
        self.frame = Border(strong("Main board"), first)
        return _as_hexes(view, width) if height >= _HEX_ROWS else _as_list(view, width)


def _title(view: View, action: MainAction) -> Phrase:
    label = legends.key(keys.MAIN_BOARD[action.id], short_name(action.id))
    closed = action.id == "evacuate" and not view.state.impacted
    return pointing_at(targets.Action(action.id), dim(label) if closed else label)


def _label(view: View, space: Space) -> Phrase:
    if tile := collapsing_tile(view.ctx, space):
        stacked = len(view.state.collapsing[space.id]) > 1
        return say(Span(COLLAPSING_LABELS[tile.id], "stacked" if stacked else "key"))
    return first_that_fits(
        _HEX - 2, space_brief(view.ctx, space), say(amounts.short(space.fee), " 1st")
    )


def _visitors(view: View, action: MainAction) -> list[int]:
    if action.id == "evacuate":
        return list(view.state.evacuated)
    return [each.seat for each in view.state.hexes.get(action.spaces[0].id, ())]


def _pool(view: View, action: MainAction) -> list[Phrase]:
    pool = {"recruit": view.state.recruit_pool, "mine": view.state.mine_pool}.get(action.id, ())
    return [
        pointing_at(
            targets.Pool(good),
            figures.crew(good, count)
            if good in view.rules.workers
            else amounts.short_amount(good, count),
        )
        for good, count in tally(pool)
    ]


def _as_list(view: View, width: int) -> list[Phrase]:
    lines, pools = [], []
    for action in view.rules.main_actions.values():
        if action.side_board:
            continue
        if action.spaces[0].pool:
            pools.append(action)
            continue
        cells = [pointing_at(targets.Space(space.id), cell(view, space)) for space in action.spaces]
        lines.append(say(fit(_title(view, action), _LABEL), *cells))
        if action.id in ("recruit", "mine"):
            lines.append(say(fit(dim("  pool"), _LABEL + 1), joined(_pool(view, action))))

    def crowds(most: int, gap: str) -> Phrase:
        each = (joined([_title(view, a), _crowd(view, _visitors(view, a), most)]) for a in pools)
        return joined(each, gap)

    versions = crowds(9, "   "), crowds(9, "  "), crowds(3, " "), crowds(1, " ")
    return [*lines, first_that_fits(width, *versions)]


def _crew(placement: Placement) -> Part:
    if placement.pilot:
        return amounts.token(placement.pilot)
    return (
        amounts.token(placement.worker) if placement.worker else dim(glyphs.IDLE * placement.moved)
    )


def _crowd(view: View, seats: list[int], most: int) -> Phrase:
    if len(seats) > most:
        return dim(str(len(seats)))
    return [figures.initial(view.cast, seat) for seat in seats]


def cell(view: View, space: Space) -> Phrase:
    if is_closed(view.state, space):
        return centred(Span(glyphs.SHADE * (_HEX - 2), "frame"), _HEX)
    for each in view.state.hexes.get(space.id, ()):
        worker = _crew(each)
        return centred(fit(joined([view.cast.badge(each.seat), worker]), _HEX - 2), _HEX)
    return say(Span("[", "frame"), centred(_label(view, space), _HEX - 2), Span("]", "frame"))


def _hex(upper: Part, lower: Part, role: str, target: Target, width: int = _HEX) -> list[Phrase]:
    rising, falling, floor = (Span(text, role) for text in (glyphs.RISING, glyphs.FALLING, "_"))
    return [
        say(" ", Span("_" * (width - 2), role)),
        pointing_at(target, rising, centred(upper, width - 2), falling),
        pointing_at(target, falling, centred(lower, width - 2, floor), rising),
    ]


def _space_hex(view: View, space: Space) -> list[Phrase]:
    target = targets.Space(space.id)
    if is_closed(view.state, space):
        rubble = Span(glyphs.SHADE * (_HEX - 2), "frame")
        return _hex(rubble, rubble, "frame", target)
    for each in view.state.hexes.get(space.id, ()):
        worker = _crew(each)
        return _hex(view.cast.badge(each.seat), worker, view.cast.paths[each.seat], target)
    return _hex(_label(view, space), "", "dim", target)


def _block(view: View, action: MainAction, width: int) -> tuple[list[Phrase], int]:
    if action.spaces[0].pool:
        closed = action.id == "evacuate" and not view.state.impacted
        crowd = dim("closed") if closed else _crowd(view, _visitors(view, action), width - 5)
        role = "frame" if closed else "dim"
        hexes = _hex(crowd, "", role, targets.Action(action.id), min(13, width - 2))
    else:
        hexes = side_by_side([(_space_hex(view, space), _HEX) for space in action.spaces])
    return [say(" ", line) for line in [*hexes, say(" ", _title(view, action))]], width


def _as_hexes(view: View, width: int) -> list[Phrase]:
    actions = view.rules.main_actions
    left = max(len(actions["construct"].spaces) * _HEX + 2, (width - 18) // 2)
    right = 3 * _HEX + 2
    lines = []
    for first, second in (("construct", "recruit"), ("research", "mine")):
        rest = width - left - right
        pool: list[Part] = [*wrap(joined(_pool(view, actions[second])), rest), "", ""]
        lines += side_by_side(
            [
                _block(view, actions[first], left),
                _block(view, actions[second], right),
                (["", *pool[:2], dim("pool")], rest),
            ]
        )
    council = 2 * _HEX + 4
    outback = [
        _block(view, actions[id_], (width - council) // 3)
        for id_ in ("purify", "trade", "evacuate")
    ]
    return lines + side_by_side([_block(view, actions["council"], council), *outback])
