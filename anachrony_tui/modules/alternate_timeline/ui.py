"""The Warp slots: on the Timeline, in the Warp's picker, and for every Era to come."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.alternate_timeline import text as words
from anachrony_tui.modules.alternate_timeline.rules import AlternateTimeline
from anachrony_tui.modules.alternate_timeline.text import WarpSlots, open_slots
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.phrase import dim, each_filled, filled
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box, Card, flush
from anachrony_tui.ui.kit.groups import Several
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View


def _board(view: View) -> Block:
    eras = [
        Box(
            Text(filled(words.OF_ERA, "strong", era=era, slots=open_slots(view.ctx, era))),
            fill=("card", "stripe")[era % 2],
            target=WarpSlots(era),
        )
        for era in view.rules.eras
        if era >= max(1, view.state.era)
    ]
    return Card(
        line(words.TITLE),
        flush(Several(eras, Box(line(dim(words.MORE))), least=4)),
        Text(dim(words.ORDER), ""),
        head="head-era",
    )


def _era_lines(view: View, era: int) -> Iterator[Block]:
    if era >= max(1, view.state.era):
        told = filled(words.ON_TIMELINE, "dim", slots=open_slots(view.ctx, era))
        yield Box(Text(told, ""), fill=None, target=WarpSlots(era), margins=(0, 0))


def _picker_lines(view: View) -> Iterator[Block]:
    state = view.state
    if view.seen.decision.prompt == Prompt.WARP and state.era:
        ahead = (view.seat - state.first) % len(view.seats)
        before = view.names((state.first + n) % len(view.seats) for n in range(ahead))
        templates = words.AFTER_OTHERS if ahead else words.YOURS_FIRST
        slots = open_slots(view.ctx, state.era)
        yield Text(*each_filled(templates, "dim", names=before, slots=slots))


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    yield InspectGroup("boards", words.TITLE, [WarpSlots(era) for era in view.rules.eras if era])


VIEW: Final = ModuleView(
    in_play=lambda ctx: AlternateTimeline in ctx.state.parts,
    boards=(ModuleBoard("warp-slots", words.TITLE, _board),),
    era_lines=_era_lines,
    picker_lines=_picker_lines,
    legend=((dim(words.ORDINALS[2]), words.ORDINAL_MEANS),),
    inspect_groups=_inspect_groups,
)
