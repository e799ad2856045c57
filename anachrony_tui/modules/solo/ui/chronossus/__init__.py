"""The Chronossus on the table."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.solo.rules.automa.events import BotRolled
from anachrony_tui.modules.solo.rules.chronossus.board import loop_of
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.events import BotLeapt
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.chronossus import Holdings, Step
from anachrony_tui.modules.solo.text.join import joins_in
from anachrony_tui.modules.solo.ui.automa import context
from anachrony_tui.modules.solo.ui.chronossus import objectives
from anachrony_tui.modules.solo.ui.chronossus.board import board
from anachrony_tui.modules.solo.ui.chronossus.card import card, in_brief
from anachrony_tui.text import targets
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.texts import line
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View


def _places_of(view: View, events: Sequence[Event]) -> Iterator[Target]:
    for event in events:
        match event.payload:
            case BotRolled(_, step) | BotLeapt(_, step):
                yield Step(step)


def _era_lines(view: View, era: int) -> Iterator[Block]:
    for join in joins_in(view.rules).values():
        if wordings := join.on_era(context(view), era):
            yield line(*wordings)


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    ctx = context(view)
    steps = dict.fromkeys(step for token in config(ctx).loops for step in loop_of(ctx, token))
    holdings = map(Holdings, ("", *joins_in(view.rules)))
    yield InspectGroup("boards", words.LOOPS_GROUP, [Step(), *holdings, *map(Step, steps)])
    goals = view.state.part(Chronossus).objectives
    yield InspectGroup("boards", words.OBJECTIVES[0], [targets.Endgame(id_) for id_ in goals])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Chronossus in ctx.state.parts,
    automa=card,
    automa_in_brief=in_brief,
    goals=objectives.zone,
    score_notes=objectives.score_notes,
    boards=(ModuleBoard("chronossus", words.LOOPS_TAB, board),),
    era_lines=_era_lines,
    places_of=_places_of,
    legend=words.LOOPS_LEGEND,
    inspect_groups=_inspect_groups,
)
