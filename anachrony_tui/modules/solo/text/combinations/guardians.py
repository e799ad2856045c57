"""The Chronossus with Guardians of the Council, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.guardians.rules import GUARDIAN, enlisted
from anachrony_tui.modules.solo.rules.combinations import guardians as join
from anachrony_tui.modules.solo.text.join import ActionWords, JoinWords, ObjectiveWords
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts
from anachrony_tui.text.log import Line, Then
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, say
from anachrony_tui.text.words import Words

_HELD: Final = ("Guardians {count}, of which {ready} powered", "Guardians {count}, {ready} powered")


def _holdings(ctx: RuleContext) -> list[list[Phrase]]:
    count, ready = (Span(str(each)) for each in (enlisted(ctx), ctx.stock[GUARDIAN]))
    return [each_filled(_HELD, "dim", count=count, ready=ready)]


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case join.BotGaveUpWorker(worker):
            return Then(
                say("gave up ", amounts.a(worker), dim(" (it could not go to the Council)"))
            )
        case join.BotUsedGuardian():
            return Then(say("used a Guardian's own space", dim(" (no other was free)")))
    return None


JOIN: Final = JoinWords(
    rule="It powers its Guardians first and places them last. When a Capital Action and the "
    "Council are both full, a Guardian does the Action from its own space, if it can be done.",
    actions={
        "acquire-guardian": ActionWords(
            "Acquire Guardian",
            "Guardian",
            "It goes to the Council, becomes First Player and takes the leftmost Guardian. If it "
            "cannot go there it gives up a Worker instead. With neither, or after the Impact, it "
            "gains VP.",
            can_fail=False,
        )
    },
    objectives={"guardians": ObjectiveWords("Guardians", "Guardians", "your Guardians")},
    holdings=_holdings,
    words=Words(log=(_line,)),
)
