"""The expansion's words."""

from typing import Final

from anachrony_tui.modules.fractures.text import advice, log, questions, tiles
from anachrony_tui.text.words import merged

WORDS: Final = merged([advice.WORDS, log.WORDS, questions.WORDS, tiles.WORDS])
