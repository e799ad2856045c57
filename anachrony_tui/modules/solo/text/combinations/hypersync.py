"""The Chronossus with Hypersync, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.hypersync.rules import RETURN_VP, pending
from anachrony_tui.modules.solo.rules.combinations.hypersync import BotBorrowed, BotTookBack
from anachrony_tui.modules.solo.text.join import ActionWords, JoinWords
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text.log import Line, Then
from anachrony_tui.text.phrase import Phrase, dim, each_filled, joined, say
from anachrony_tui.text.words import Words

_PENDING: Final = ("Hypersync tiles pending on Era {eras}", "Hypersync on Era {eras}")
_NONE: Final = ("No Hypersync tile pending", "")


def _holdings(ctx: RuleContext) -> list[list[Phrase]]:
    eras = joined((str(warp.era) for warp in pending(ctx.player)), ", ")
    return [each_filled(_PENDING if eras else _NONE, "dim", eras=eras)]


def _on_era(ctx: RuleContext, era: int) -> list[Phrase]:
    here = any(warp.era == era for warp in pending(ctx.player))
    return each_filled(("Chronossus's Hypersync tile", "Its Hypersync", "") * here, "dim")


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case BotBorrowed():
            return Then(say("placed a Hypersync tile", dim(" (no space was free)")))
        case BotTookBack(era):
            words = say(f"took back its Hypersync tile from Era {era}", dim(" (its oldest)"))
            return Then(words, "took back a Hypersync tile", changes=True)
    return None


JOIN: Final = JoinWords(
    rule="When a Capital Action and the Council are both full, it puts a Hypersync tile on this "
    "Era and does the Action, if it can be done, once an Era. Its tiles count for Paradoxes, and "
    "cost it nothing.",
    actions={
        "hypersync": ActionWords(
            "Hypersync",
            "Hypersync",
            "With a tile pending, it sends an Exosuit to a free Hypersync space, takes back its "
            f"oldest tile and gains {RETURN_VP} VP. Otherwise it Time Travels.",
            can_lack_space=False,
        )
    },
    holdings=_holdings,
    on_era=_on_era,
    words=Words(log=(_line,)),
)
