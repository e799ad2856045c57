"""Why something is not available."""

from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.vocabulary import RefusalKind
from anachrony_tui.text import amounts
from anachrony_tui.text.phrase import plain

# A few words for a list, and the rule in full.
REASONS: Final[dict[str, tuple[str, str]]] = {
    RefusalKind.CANNOT_PAY: ("lacks {short}", "you are short of {long}"),
    RefusalKind.NO_EXOSUIT: ("no Exosuit", "it takes a powered Exosuit, and you have none"),
    RefusalKind.NO_IDLE_EXOSUIT: (
        "no idle Exosuit",
        "all your Exosuits are powered or out already",
    ),
    RefusalKind.NO_WORKER: ("no Worker", "you have no Active Worker who could do it"),
    RefusalKind.NOT_ACTIVE: ("none Active", "you have no Active Worker of that type"),
    RefusalKind.WRONG_WORKER: ("needs {types}", "it takes {workers}"),
    RefusalKind.NO_SPACE: ("full", "all its spaces are taken or closed"),
    RefusalKind.SPACE_TAKEN: ("taken", "an Exosuit is already on that space"),
    RefusalKind.SPACE_CLOSED: ("collapsed", "that part of the Capital has collapsed"),
    RefusalKind.USED: ("used", "it works once an Era, and you have used it"),
    RefusalKind.COVERED: ("covered", "an Anomaly covers it"),
    RefusalKind.ROW_FULL: ("row full", "that row of your board has no free spot"),
    RefusalKind.NO_PAIR_OF_SPOTS: ("no room", "a Superproject needs two free spots side by side"),
    RefusalKind.NOTHING_ON_OFFER: ("none left", "there is nothing left to take"),
    RefusalKind.GENIUS_NEEDS_ADMINISTRATOR: (
        "needs Adm",
        "only an Administrator or a Genius can recruit a Genius",
    ),
    RefusalKind.OUT_OF_STOCK: ("none left", "no such Breakthrough is left in the supply"),
    RefusalKind.NOT_FULL: ("has room", "only an Action whose spaces are all taken can be copied"),
    RefusalKind.NOTHING_TO_COPY: ("nothing to copy", "there is no Action for it to copy"),
    RefusalKind.NO_PAST: ("no past yet", "there is no past Era to travel to yet"),
    RefusalKind.OUT_OF_RANGE: ("out of range", "this trip goes {span} back from the present Era"),
    RefusalKind.NO_WARP_TILE: ("no Warp tile", "you have no Warp tile on the Timeline"),
    RefusalKind.ON_TIMELINE: (
        "on the Timeline",
        "that tile is on the Timeline until you get it back",
    ),
    RefusalKind.FROZEN: ("glitched", "a Glitch is on it"),
    RefusalKind.NO_ANOMALY: ("no Anomaly", "you have no Anomaly to remove"),
    RefusalKind.NO_PARADOX: ("no Paradox", "you have no Paradox to remove"),
    RefusalKind.BEFORE_IMPACT: ("after the Impact", "Evacuation opens only after the Impact"),
    RefusalKind.EVACUATED: ("done", "each player evacuates only once"),
    RefusalKind.CONDITION_UNMET: ("lacks {long}", "your Evacuation condition lacks {long}"),
}


def brief(refusal: Refusal) -> str:
    return _filled(REASONS[refusal.rule][0], refusal)


def explain(refusal: Refusal) -> str:
    return _filled(REASONS[refusal.rule][1], refusal)


def _filled(template: str, refusal: Refusal) -> str:
    values = {
        "short": plain(amounts.short(refusal.shortfall)),
        "long": plain(amounts.long(refusal.shortfall)),
    }
    if refusal.rule == RefusalKind.WRONG_WORKER:
        types = [str(worker) for worker in refusal.about]
        values["types"] = "/".join(map(amounts.abbreviation, types))
        values["workers"] = " or ".join(plain(amounts.a(worker)) for worker in types)
    if refusal.rule == RefusalKind.OUT_OF_RANGE:
        nearest, farthest = refusal.about
        eras = f"{farthest} Era{'' if farthest == 1 else 's'}"
        values["span"] = f"exactly {eras}" if nearest == farthest else f"{nearest} to {eras}"
    return template.format(**values)
