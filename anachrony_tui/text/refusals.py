"""Why something is not available."""

from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.vocabulary import Why
from anachrony_tui.text import amounts
from anachrony_tui.text.phrase import plain

# A few words for a list, and the rule in full.
REASONS: Final[dict[str, tuple[str, str]]] = {
    Why.CANNOT_PAY: ("lacks {short}", "you are short of {long}"),
    Why.NO_EXOSUIT: ("no Exosuit", "it takes a powered Exosuit, and you have none"),
    Why.NO_IDLE_EXOSUIT: ("no idle Exosuit", "all your Exosuits are powered or out already"),
    Why.NO_WORKER: ("no Worker", "you have no Active Worker who could do it"),
    Why.NOT_ACTIVE: ("none Active", "you have no Active Worker of that type"),
    Why.WRONG_WORKER: ("needs {types}", "it takes {workers}"),
    Why.NO_SPACE: ("full", "all its spaces are taken or closed"),
    Why.SPACE_TAKEN: ("taken", "an Exosuit is already on that space"),
    Why.SPACE_CLOSED: ("collapsed", "that part of the Capital has collapsed"),
    Why.USED: ("used", "it works once an Era, and you have used it"),
    Why.COVERED: ("covered", "an Anomaly covers it"),
    Why.ROW_FULL: ("row full", "that row of your board has no free spot"),
    Why.NO_PAIR_OF_SPOTS: ("no room", "a Superproject needs two free spots side by side"),
    Why.NOTHING_ON_OFFER: ("none left", "there is nothing left to take"),
    Why.GENIUS_NEEDS_ADMINISTRATOR: (
        "needs Adm",
        "only an Administrator or a Genius can recruit a Genius",
    ),
    Why.OUT_OF_STOCK: ("none left", "no such Breakthrough is left in the supply"),
    Why.NOT_FULL: ("has room", "only an Action whose spaces are all taken can be copied"),
    Why.NOTHING_TO_COPY: ("nothing to copy", "there is no Action for it to copy"),
    Why.NO_PAST: ("no past yet", "there is no past Era to travel to yet"),
    Why.OUT_OF_RANGE: ("out of range", "this trip goes {span} back from the present Era"),
    Why.NO_WARP_TILE: ("no Warp tile", "you have no Warp tile on the Timeline"),
    Why.ON_TIMELINE: ("on the Timeline", "that tile is on the Timeline until you get it back"),
    Why.FROZEN: ("glitched", "a Glitch is on it"),
    Why.NO_ANOMALY: ("no Anomaly", "you have no Anomaly to remove"),
    Why.NO_PARADOX: ("no Paradox", "you have no Paradox to remove"),
    Why.BEFORE_IMPACT: ("after the Impact", "Evacuation opens only after the Impact"),
    Why.EVACUATED: ("done", "each player evacuates only once"),
    Why.CONDITION_UNMET: ("lacks {long}", "your Evacuation condition lacks {long}"),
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
    if refusal.rule == Why.WRONG_WORKER:
        types = [str(worker) for worker in refusal.about]
        values["types"] = "/".join(map(amounts.abbreviation, types))
        values["workers"] = " or ".join(plain(amounts.a(worker)) for worker in types)
    if refusal.rule == Why.OUT_OF_RANGE:
        nearest, farthest = refusal.about
        eras = f"{farthest} Era{'' if farthest == 1 else 's'}"
        values["span"] = f"exactly {eras}" if nearest == farthest else f"{nearest} to {eras}"
    return template.format(**values)
