"""What the automas do and why, in words."""

from typing import Final

from anachrony_tui.modules.solo.spec import CHRONOBOT
from anachrony_tui.modules.solo.spec.chronossus import CHRONOSSUS
from anachrony_tui.modules.solo.text import advice, automa, chronossus
from anachrony_tui.modules.solo.text.chronobot import Position, position_card
from anachrony_tui.modules.solo.text.join import all_joins
from anachrony_tui.text import names
from anachrony_tui.text.words import Words, merged

_SHARED: Final = Words(
    cards={Position: position_card},
    targets=(Position,),
    names=names.side_b_names([CHRONOBOT, CHRONOSSUS]),
    log=(automa.line,),
    facts=(advice.passing, advice.objectives),
)
# The more particular come first, since the first line for an event is the one used.
WORDS: Final = merged([*(each.words for each in all_joins().values()), chronossus.WORDS, _SHARED])
