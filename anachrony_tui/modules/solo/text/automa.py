"""What any automa does and why, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.solo.rules.automa import actions, events
from anachrony_tui.modules.solo.rules.automa.config import AutomaConfig
from anachrony_tui.modules.solo.rules.automa.reasons import Reason
from anachrony_tui.modules.solo.rules.chronobot.board import REBOOT
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts, log, names
from anachrony_tui.text.log import Did, Line, Tail, Then, Weight
from anachrony_tui.text.phrase import Part, Span, dim, joined, plain, say

POSITIONS: Final = {
    **{str(row): amounts.noun(row) for row in ROWS},
    "superproject": "Project",
    "recruit": "Recruit",
    "research": "Research",
    "mine": "Mine",
    "time-travel": "Travel",
    "remove-anomaly": "Anomaly",
    "supply-or-recruit": "Supply",
    "supply": "Supply",
    "genius-or-research": "Genius",
    "water": "Water",
    "reboot": "Reboot",
}
_TITLES: Final = {
    **{str(row): amounts.noun(row) for row in ROWS},
    "superproject": "Superproject",
    "time-travel": "Time Travel",
    "remove-anomaly": "Remove Anomaly",
    "supply-or-recruit": "Supply or Recruit",
    "genius-or-research": "Genius or Research",
}
REASONS: Final[dict[str, str]] = {
    Reason.MOST_VP: "it had the most VP",
    Reason.ONLY_ONE: "it was the only one",
    Reason.SECONDARY: "a tie goes to the second stack",
    Reason.OLDEST: "a tie goes to the oldest",
    Reason.LACKS: "it had none",
    Reason.PRIORITY: "first in its order of choice",
    Reason.GENIUS: "one was on offer",
    Reason.NO_GENIUS: "no Genius was on offer",
    Reason.ROLLED: "the shape that it rolled",
    Reason.MOST_TILES: "it had the most there",
    Reason.BEFORE_IMPACT: "it builds none before the Impact",
    Reason.CAN_SUPPLY: "it had the Water to Supply",
    Reason.TOP_MORALE: "its Morale was at the top",
    Reason.NO_WATER: "it lacked the Water",
    Reason.NO_SPACE: "no space was free",
    Reason.NONE_LEFT: "none was left",
    Reason.HAS_ENOUGH: "it had no room for another",
    Reason.NO_BREAKTHROUGH: "it had no Breakthrough",
    Reason.NO_WARP_TILE: "it had no Warp tile in the past",
    Reason.NO_ANOMALY: "it had no Anomaly",
    Reason.NO_RESOURCES: "it lacked the Resources",
    Reason.NO_EXOSUIT: "it was out of Exosuits",
    Reason.PERSON_PASSED: "you had passed",
    Reason.NEEDS_EXOSUIT: "it had no Exosuit for that",
    Reason.NEW_SHAPE: "a shape that it lacked",
    Reason.WASTED_CORES: "it drew more Cores than it could use",
    Reason.NONE_PENDING: "it had no tile pending",
    Reason.REWARD: "the card's reward",
    Reason.AFTER_IMPACT: "too late, after the Impact",
    Reason.NO_WORKER: "it had neither the Council nor a Worker to give up",
}
# Unless a later event of the turn says more.
_GISTS: Final = {
    "water": "took Water",
    "supply-or-recruit": "gained Morale",
    "superproject": "took VP",
    REBOOT: "did nothing",
}


def title(action: str) -> str:
    return _TITLES.get(action) or POSITIONS[action]


def _order(goods: tuple[str, ...]) -> Part:
    return joined(map(amounts.named, goods), ", ")


def rule(action: str, automa: AutomaConfig) -> Part:
    sets = f" One of each is traded for {actions.SET_VP} VP."
    if action in ROWS:
        return (
            "It builds the one on offer with most VP, the second stack's on a tie; three at most."
        )
    if action == "superproject":
        price = "discards a Breakthrough of the shape that it has most of, and " * automa.revised
        return (
            f"It {price}builds the present or past one with most VP, the oldest on a tie; "
            f"{automa.most_superprojects} at most."
        )
    if action == "recruit":
        reward = say(" It also gains ", amounts.long(automa.recruit_reward), ".")
        lacks = say("It takes a Worker that it lacks, in the order ", _order(actions.WORKER_ORDER))
        return say(lacks, ".", sets, reward if automa.recruit_reward else "")
    if action == "mine":
        lacks = say("It takes two Resources, those it lacks first, in the order ")
        return say(lacks, _order(actions.RESOURCE_ORDER), ".", sets, " The Council will not do.")
    if action == "remove-anomaly":
        water = f"{automa.anomaly_water} Water and " if automa.anomaly_water else ""
        cubes = (
            "two Resources, each time the one that it has most of"
            if automa.revised
            else "two of one Resource, the one that it has most of"
        )
        return f"It pays {water}{cubes}. A Neutronium counts as two."
    return {
        "research": "It rolls the shape die and takes a Breakthrough of that shape.",
        "time-travel": "It lifts a Warp tile from the past Era where it has most, and advances.",
        "genius-or-research": "It recruits a Genius if one is on offer, and otherwise Researches.",
    }[action]


def because(reason: str) -> Part:
    return dim(f" ({REASONS[reason]})")


def _why_taken(why: Reason, goods: tuple[str, ...]) -> Part:
    """Of two kinds, it may have lacked only one."""
    if why is Reason.LACKS and len(set(goods)) > 1:
        return dim(" (what it lacks comes first)")
    return because(why)


def _taking(goods: tuple[str, ...]) -> str:
    if goods[0] in g.SHAPE_OF:
        return "made a Breakthrough"
    return f"recruited {plain(amounts.a(goods[0]))}" if goods[0] in g.WORKERS else "mined"


def line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.BotRolled(token, action):
            idle = dim(" and did nothing" * (action == REBOOT))
            words = say("rolled ", Span(str(token), "marker"), f" for {title(action)}", idle)
            return Did(words, _GISTS.get(action, ""), action=action)
        case events.BotRanOut():
            return Did("ran out of Exosuits and turned to Time Travel", action="time-travel")
        case events.BotWarped(rolled, tiles):
            warped = {0: "warped nothing", 1: "warped a tile"}.get(tiles, f"warped {tiles} tiles")
            return Did(f"rolled {rolled} and {warped}", warped if tiles else "")
        case events.BotPassed(Reason.NEEDS_EXOSUIT):
            return Then(
                say("passed", because(Reason.NEEDS_EXOSUIT)), "passed", weight=Weight.SLIGHT
            )
        case events.BotPassed(why):
            return Did(say("passed", because(why)), "passed", weight=Weight.SLIGHT)
        case events.BotPlaced(action, space):
            first = " and became First Player" * (space == "council-left")
            return Tail(f"went by the Council{first}" if action == "council" else "")
        case events.BotBuilt(why, id_):
            tile = rules.components[id_]
            what = amounts.a(tile.kind) if tile.kind in ROWS else names.name(id_)
            words = say("built ", what, " worth ", amounts.vp(tile.vp), because(why))
            return Then(words, log.built(tile), weight=Weight.GREAT)
        case events.BotTookGoods(why, goods):
            gist = "" if why is Reason.REWARD else _taking(goods)
            return Then(say("took ", amounts.short(g.tally(goods)), _why_taken(why, goods)), gist)
        case events.BotTravelled(why, era):
            words = say(f"took back a Warp tile from Era {era}", because(why))
            return Then(words, f"travelled to Era {era}")
        case events.BotRemovedAnomaly():
            return Then("removed an Anomaly", "removed an Anomaly")
        case events.BotSwitched(why, action):
            return Tail(say(f"turned to {title(action)}", because(why)))
        case events.BotExplained(why):
            return Tail(dim(f"({REASONS[why]})"))
        case events.BotFailed(why):
            words = say(Span("failed", "bad"), because(why))
            return Then(words, "failed an Action", changes=True, weight=Weight.SLIGHT)
        case events.BotCompletedSet():
            return Tail(say("traded a full set for ", amounts.vp(actions.SET_VP)))
        case events.BotAdvanced(_, pushed):
            others = " and ".join(map(str, pushed))
            return Tail(dim(f"(pushed token {others} on)") if others else "")
        case events.BotRetrievedWarp(era):
            return Tail(f"took back a Warp tile from Era {era}")
        case events.BotSpared():
            return Tail(dim("(it had three already, so nothing happened)"))
    return None
