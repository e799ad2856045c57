"""Why something is not available."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import Goods
from anachrony_tui.rules.vocabulary import RefusalKind
from anachrony_tui.text import amounts
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Part, Phrase, filled, joined, plain, say
from anachrony_tui.text.words import Table, of_modules, spelt_out


class Reason(NamedTuple):
    """Why not. Each may hold `{short}` or `{long}`, for the goods that are lacking."""

    brief: str  # a few words for a list
    full: str


_REASONS: Final[dict[str, Reason]] = {
    RefusalKind.CANNOT_PAY: Reason("you lack {short}", "you are short of {long}"),
    RefusalKind.NO_EXOSUIT: Reason(
        "no powered Exosuit", "it takes a powered Exosuit, and you have none"
    ),
    RefusalKind.NO_IDLE_EXOSUIT: Reason(
        "no idle Exosuit",
        "all your Exosuits are powered or out already",
    ),
    RefusalKind.NO_WORKER: Reason("no Worker for it", "you have no Active Worker who could do it"),
    RefusalKind.NOT_ACTIVE: Reason("none Active", "you have no Active Worker of that type"),
    RefusalKind.WRONG_WORKER: Reason("needs {workers}", "it takes {workers}"),
    RefusalKind.NO_SPACE: Reason("full", "all its spaces are taken or closed"),
    RefusalKind.SPACE_TAKEN: Reason("taken", "an Exosuit is already on that space"),
    RefusalKind.SPACE_CLOSED: Reason("collapsed", "that part of the Capital has collapsed"),
    RefusalKind.USED: Reason("used this Era", "it works once an Era, and you have used it"),
    RefusalKind.COVERED: Reason("under an Anomaly", "an Anomaly covers it"),
    RefusalKind.ROW_FULL: Reason("your row is full", "that row of your board has no free spot"),
    RefusalKind.NO_PAIR_OF_SPOTS: Reason(
        "no room", "a Superproject needs two free spots side by side"
    ),
    RefusalKind.NOTHING_ON_OFFER: Reason("none left", "there is nothing left to take"),
    RefusalKind.GENIUS_NEEDS_ADMINISTRATOR: Reason(
        "needs an Administrator",
        "only an Administrator or a Genius can recruit a Genius",
    ),
    RefusalKind.OUT_OF_STOCK: Reason("none left", "no such Breakthrough is left in the supply"),
    RefusalKind.NOT_FULL: Reason(
        "not full yet", "only an Action whose spaces are all taken can be copied"
    ),
    RefusalKind.NOTHING_TO_COPY: Reason("nothing to copy", "there is no Action for it to copy"),
    RefusalKind.NO_PAST: Reason("no past yet", "there is no past Era to travel to yet"),
    RefusalKind.OUT_OF_RANGE: Reason(
        "out of range", "this trip goes {span} back from the present Era"
    ),
    RefusalKind.NO_WARP_TILE: Reason("no Warp tile", "you have no Warp tile on the Timeline"),
    RefusalKind.ON_TIMELINE: Reason(
        "on the Timeline",
        "that tile is on the Timeline until you get it back",
    ),
    RefusalKind.FROZEN: Reason("out of action", "that tile is out of action"),
    RefusalKind.NO_ANOMALY: Reason("no Anomaly", "you have no Anomaly to remove"),
    RefusalKind.NO_PARADOX: Reason("no Paradox", "you have no Paradox to remove"),
    RefusalKind.BEFORE_IMPACT: Reason("after the Impact", "Evacuation opens only after the Impact"),
    RefusalKind.EVACUATED: Reason("you have evacuated", "each player evacuates only once"),
    RefusalKind.CONDITION_UNMET: Reason(
        "you lack {short}", "your Evacuation condition lacks {long}"
    ),
    RefusalKind.NOTHING_TO_TRADE: Reason(
        "nothing to trade", "a swap takes 3 Water, an Energy Core, a Neutronium or 2 T/U/G"
    ),
    RefusalKind.NONE_FULL: Reason("no Action is full", "it copies a full Action, and none is full"),
    RefusalKind.FEE: Reason("a fee", "the space has a fee"),
    RefusalKind.WARP_FEE: Reason("Workers cost Water", "each warped Worker costs 1 Water"),
    RefusalKind.ONLY_TIRED: Reason("only a Tired one", "yours is Tired, and must be woken first"),
}
_NEAREST: Final = Reason("can afford nothing", "the nearest is {subject}, but {reason}")
_FOR: Final = "for {subject}, {reason}"
_SUBJECTS: Final = {"council-left": "First Player"}
REASONS: Final = Table(
    _REASONS, lambda words: words.refusals, lambda rule: Reason(spelt_out(rule), spelt_out(rule))
)


def brief(refusal: Refusal) -> str:
    return plain(brief_phrase(refusal))


def brief_phrase(refusal: Refusal) -> Phrase:
    return say(_NEAREST.brief) if _is_nearest(refusal) else _filled(_reason(refusal).brief, refusal)


def explain(refusal: Refusal) -> str:
    first = _told(refusal, _NEAREST.full if _is_nearest(refusal) else _FOR)
    return "; ".join([first, *(_told(each, _FOR) for each in refusal.also)])


def _is_nearest(refusal: Refusal) -> bool:
    """Whether its goods are for one of several things, which the player may never have meant."""
    return bool(refusal.subject) and refusal.rule == RefusalKind.CANNOT_PAY


def _told(refusal: Refusal, with_subject: str) -> str:
    reason, id_ = plain(_filled(_reason(refusal).full, refusal)), refusal.subject
    if not id_:
        return reason
    subject = plain(amounts.a(id_)) if id_ in amounts.NOUNS else _SUBJECTS.get(id_) or name(id_)
    return with_subject.format(subject=subject, reason=reason)


def _either(ways: Sequence[Goods], wording: Callable[[Goods], Phrase]) -> Phrase:
    """What every way lacks is said once: `2 Water, and 1 Neutronium or 2 T/U/G`."""
    common = tuple(item for item in ways[0] if all(item in way for way in ways))
    rests = [tuple(item for item in way if item not in common) for way in ways]
    between = ", or " if any(rest[1:] for rest in rests) else " or "
    return joined([wording(common), joined(map(wording, rests), between)], ", and ")


def _reason(refusal: Refusal) -> Reason:
    return of_modules().refusals.get(refusal.rule) or REASONS[refusal.rule]


def _filled(template: str, refusal: Refusal) -> Phrase:
    values: dict[str, Part] = {
        "short": _either(refusal.shortfalls, amounts.listed),
        "long": _either(refusal.shortfalls, amounts.long),
    }
    if refusal.rule == RefusalKind.WRONG_WORKER:
        values["workers"] = joined((amounts.a(str(each)) for each in refusal.about), ", ", " or ")
    if refusal.rule == RefusalKind.OUT_OF_RANGE:
        nearest, farthest = refusal.about
        eras = f"{farthest} Era{'' if farthest == 1 else 's'}"
        values["span"] = f"exactly {eras}" if nearest == farthest else f"{nearest} to {eras}"
    return filled(template, "", **values)
