"""The Chronossus with Alternate Timeline, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.solo.rules.combinations.alternate_timeline import BotCoveredSlot
from anachrony_tui.modules.solo.text.join import JoinWords
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text.log import Line, Tail
from anachrony_tui.text.words import Words


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case BotCoveredSlot():
            return Tail("covered a bonus slot", changes=True)
    return None


JOIN: Final = JoinWords(
    rule="It rolls for Warp tiles after you have picked yours, and they are placed in turn order. "
    "It ignores a penalty slot, and gains VP for a bonus slot.",
    words=Words(log=(_line,)),
)
