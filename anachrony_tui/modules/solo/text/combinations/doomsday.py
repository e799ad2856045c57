"""The Chronossus with Doomsday, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.doomsday.rules.experiments import COMPLETED
from anachrony_tui.modules.solo.rules.combinations import doomsday as join
from anachrony_tui.modules.solo.text.join import ActionWords, JoinWords, ObjectiveWords
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text.effects import Wording
from anachrony_tui.text.log import Line, Tail, Then
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, joined, say
from anachrony_tui.text.words import Words

_MARKED: Final = ("Experiments: took {count}, marked Era {eras}", "Marked Era {eras}")
_UNMARKED: Final = ("Experiments: took {count}, none marked", "No Experiment marked")


def _holdings(ctx: RuleContext) -> list[list[Phrase]]:
    eras = joined(map(str, ctx.state.part(join.Markers).marked), ", ")
    count = Span(str(COMPLETED.count(ctx)))
    return [each_filled(_MARKED if eras else _UNMARKED, "dim", count=count, eras=eras)]


def _on_era(ctx: RuleContext, era: int) -> list[Phrase]:
    wordings = (
        ("Chronossus's marker", "marked") if era in ctx.state.part(join.Markers).marked else ()
    )
    return each_filled(wordings, "bad")


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case join.BotFoundNone(level):
            return Tail(dim(f"(it had marked none of Level {level})"))
        case join.BotMarked(_, era):
            why = dim(" (Level 1 first, then the oldest)")
            return Then(say(f"marked the Experiment of Era {era}", why))
        case join.MarkerMoved(era):
            where = f"moved to Era {era}" if era else "was discarded"
            return Tail(dim(f"(the Chronossus's marker {where})"))
    return None


JOIN: Final = JoinWords(
    rule="It marks Experiments and takes them later, whatever they need. If you take a marked one "
    "first, the marker moves to a later Era, up to the present, or is discarded.",
    actions={
        f"experiment-{level}": ActionWords(
            f"Level {level} Experiment",
            f"Level {level}",
            f"It takes the oldest Level {level} Experiment that it has marked, and moves the "
            "Doomsday marker that is not yours. Then it marks another: Level 1 first, then the "
            "oldest.",
            can_fail=False,
        )
        for level in (1, 2)
    },
    objectives={"experiments": ObjectiveWords("Experiments", "Experiments", "your Experiments")},
    holdings=_holdings,
    on_era=_on_era,
    words=Words(
        log=(_line,),
        names={"solo-markers": "The Chronossus's markers"},
        effects={
            join.MovesMarkers: Wording(
                "you may take a marked Experiment",
                "if you take a marked Experiment, the marker moves to a later one or is discarded",
            )
        },
    ),
)
