"""The Chronobot on the table."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.solo.rules.automa.events import BotRanOut, BotRolled
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.chronobot import Position
from anachrony_tui.modules.solo.ui.chronobot.board import board
from anachrony_tui.modules.solo.ui.chronobot.card import card, in_brief
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView
from anachrony_tui.ui.table.view import View


def _places_of(view: View, events: Sequence[Event]) -> Iterator[Target]:
    for event in events:
        match event.payload:
            case BotRolled(action=action):
                yield Position(action)
            case BotRanOut():
                yield Position("time-travel")


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    actions = dict.fromkeys(action for action, _ in view.rules.config(Version).positions)
    yield InspectGroup("boards", words.GROUP, [Position(action) for action in ("", *actions)])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Chronobot in ctx.state.parts,
    automa=card,
    automa_in_brief=in_brief,
    boards=(ModuleBoard("chronobot", words.TAB, board),),
    places_of=_places_of,
    legend=words.LEGEND,
    inspect_groups=_inspect_groups,
)
