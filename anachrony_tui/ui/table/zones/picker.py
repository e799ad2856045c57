"""The small list for answers that have no place on the table, with what it takes to choose."""

from collections.abc import Iterator
from math import ceil
from typing import Final

from textual.geometry import Size

from anachrony_tui.model import goods as g
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import table as words
from anachrony_tui.text import targets
from anachrony_tui.text.cards import breakthrough_price
from anachrony_tui.text.names import short_name
from anachrony_tui.text.phrase import Part, Span, dim, filled, pointing_at
from anachrony_tui.text.questions import ask
from anachrony_tui.text.reach import travel_reach
from anachrony_tui.text.refusals import brief_phrase
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Either, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import width_of
from anachrony_tui.ui.table.menu import Choice, Menu
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures

_NARROWEST: Final = 36
_WIDEST_ROW: Final = 60
_CARDS_ACROSS: Final = 4
_KEY_WIDTH: Final = 4
RESEARCHING: Final = (Prompt.RESEARCH, Prompt.SECOND_DIE, Prompt.WILD_ICON, Prompt.REROLL)


def picker(view: View, menu: Menu, room: Size) -> tuple[Block, Size]:
    """In as many columns as it takes. If even that is too much, the part round the cursor."""
    widest = max(width_of(each.answer.label) + width_of(_note(each)) for each in menu.choices)
    row_width, rows = min(_WIDEST_ROW, widest + _KEY_WIDTH + 4), [*map(_row, menu.choices)]
    most_columns = max(1, room.width // row_width)
    for columns in range(1, most_columns + 1):
        width = _in_whole_cards(max(_NARROWEST, columns * row_width), room.width)
        card = _card(view, menu, rows, columns, "")
        if card.most(width) <= room.height:
            return card, Size(width, card.most(width))
    shown = len(rows)
    while card.least(room.width) > room.height and shown > most_columns:
        shown -= most_columns
        start = (menu.cursor or 0) // shown * shown
        more = filled(words.MORE_ANSWERS, "dim", count=len(rows) - len(rows[start : start + shown]))
        card = _card(view, menu, rows[start : start + shown], most_columns, more)
    return card, Size(room.width, min(room.height, card.height(room.width, room.height)))


def card_pitch(stage_width: int) -> float:
    """From the left of one card of the boards to the left of the next."""
    return (stage_width + 1) / _CARDS_ACROSS


def _in_whole_cards(width: int, stage_width: int) -> int:
    """So that no card behind shows in part."""
    pitch = card_pitch(stage_width)
    return min(stage_width, round(ceil((width + 1) / pitch) * pitch) - 1)


def _note(choice: Choice) -> Part:
    return dim(brief_phrase(choice.refusal)) if choice.refusal else choice.answer.note


def _row(choice: Choice) -> Box:
    label, note = choice.answer.label, _note(choice)
    key = line(Span(f"[{choice.key}]" if choice.key else "", "key"))
    told = Either(line(label, right=note), Stack(Text(label), Text(note)), by_width=True)
    return Box(Row(key, told, gap=0, fixed={0: _KEY_WIDTH}), target=choice.place)


def _card(view: View, menu: Menu, rows: list[Box], columns: int, more: Part) -> Card:
    each = ceil(len(rows) / columns)
    lists = [Stack(*rows[n * each : (n + 1) * each]) for n in range(columns)]
    return Card(
        Text(ask(view.ctx, menu.decision, view.cast.name(view.seat))),
        flush(Row(*lists, gap=0)),
        line(pointing_at(targets.Key("pagedown"), more)) if more else None,
        *_what_it_takes(view, menu),
        Text(menu.help),
        head=f"bright-{view.cast.paths[view.seat]}",
        fill="stripe",
    )


def _what_it_takes(view: View, menu: Menu) -> Iterator[Block]:
    ctx, prompt, components = view.ctx, menu.decision.prompt, view.rules.components
    if prompt in RESEARCHING:
        for era in view.state.timeline:
            if era.superproject and era.builder is None:
                price = breakthrough_price(components[era.superproject])
                project = dim(short_name(era.superproject))
                yield Text(filled(words.WANTED, "dim", project=project, breakthroughs=price), "")
    elif prompt == Prompt.POWER_UP:
        workers = figures.counted(words.ACTIVE_WORKERS, figures.active_count(view, view.seat))
        yield Text(filled(words.POWER_UP_FOR, "dim", workers=workers), "")
    elif prompt == Prompt.WARP:
        have, limit = ctx.stock[g.PARADOX], paradox_limit(ctx)
        yield Text(filled(words.WARP_RISK, "dim", have=have, limit=limit), "")
        yield Text(dim(travel_reach(ctx)), "")
    for module in view.modules:
        yield from module.picker_lines(view)
