"""What the Chronobot does and why, in words."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.solo.rules import actions, events
from anachrony_tui.modules.solo.rules.board import REBOOT, Reason
from anachrony_tui.modules.solo.rules.era import EXOSUITS, EXOSUITS_AFTER_IMPACT
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.modules.solo.spec import CHRONOBOT
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts, log, names
from anachrony_tui.text.advice import Topic
from anachrony_tui.text.cards import Card, Cards, card
from anachrony_tui.text.log import Line, Tail
from anachrony_tui.text.phrase import Part, Span, dim, joined, say
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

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
    Reason.MOST_VP: "the most VP",
    Reason.ONLY_ONE: "the only one",
    Reason.SECONDARY: "tied, so the second stack",
    Reason.OLDEST: "tied, so the oldest",
    Reason.LACKS: "which it lacked",
    Reason.PRIORITY: "first in its order",
    Reason.GENIUS: "as one is on offer",
    Reason.NO_GENIUS: "no Genius is on offer",
    Reason.ROLLED: "the shape it rolled",
    Reason.MOST_TILES: "where it has most",
    Reason.BEFORE_IMPACT: "none before the Impact; instead",
    Reason.CAN_SUPPLY: "it has the Water, so",
    Reason.TOP_MORALE: "its Morale is at the top",
    Reason.NO_WATER: "it lacks the Water",
    Reason.NO_SPACE: "no space is free",
    Reason.NONE_LEFT: "none is left",
    Reason.HAS_ENOUGH: "it has no room for another",
    Reason.NO_BREAKTHROUGH: "it has no Breakthrough",
    Reason.NO_WARP_TILE: "it has no Warp tile in the past",
    Reason.NO_ANOMALY: "it has no Anomaly",
    Reason.NO_RESOURCES: "it lacks the Resources",
    Reason.NO_EXOSUIT: "it is out of Exosuits",
    Reason.PERSON_PASSED: "you have passed",
}


def title(action: str) -> str:
    return _TITLES.get(action) or POSITIONS[action]


@dataclass(frozen=True)
class Position(Target):
    """One of its positions; with no Action, the Chronobot as a whole."""

    topic = "chronobot"
    action: str = ""


def _order(goods: tuple[str, ...]) -> Part:
    return joined(map(amounts.named, goods), ", ")


def _rule(action: str, version: Version) -> Part:
    sets = f" One of each is traded for {actions.SET_VP} VP."
    if action in ROWS:
        return (
            "It builds the one on offer with most VP, the second stack's on a tie; three at most."
        )
    if action == "superproject":
        when = (
            "It discards a Breakthrough of the shape that it has most of, and"
            if version.revised
            else f"Before the Impact it just gains {actions.EARLY_SUPERPROJECT_VP} VP. After it, it"
        )
        return (
            f"{when} builds the present or past one with most VP, the oldest on a tie; "
            f"{version.most_superprojects} at most."
        )
    if action == "recruit":
        reward = say(" It also gains ", amounts.long(version.recruit_reward), ".")
        lacks = say("It takes a Worker that it lacks, in the order ", _order(actions.WORKER_ORDER))
        return say(lacks, ".", sets, reward if version.recruit_reward else "")
    if action == "mine":
        lacks = say("It takes two Resources, those it lacks first, in the order ")
        return say(lacks, _order(actions.RESOURCE_ORDER), ".", sets, " The Council will not do.")
    if action == "remove-anomaly":
        water = f"{version.anomaly_water} Water and " if version.anomaly_water else ""
        cubes = (
            "two Resources, each time the one that it has most of"
            if version.revised
            else "two of one Resource, the one that it has most of"
        )
        return f"It pays {water}{cubes}. A Neutronium counts as two."
    return {
        "research": "It rolls the shape die and takes a Breakthrough of that shape.",
        "time-travel": "It lifts a Warp tile from the past Era where it has most, and advances.",
        "supply-or-recruit": "It pays Water to gain Morale if it can, and otherwise Recruits.",
        "genius-or-research": "It recruits a Genius if one is on offer, and otherwise Researches.",
        "water": f"It gains {actions.WATER_POSITION} Water.",
        "reboot": "It does nothing. That is no failure, and no Action toward its minimum.",
    }[action]


def _card(cards: Cards, at: Position) -> Card:
    action = at.action
    version = cards.rules.config(Version)
    failing = say("An Action that fails gives it ", amounts.long(version.consolation), ".")
    if action:
        may_fail = dim(failing) if action not in (REBOOT, "water") else ""
        return card(f"Chronobot: {title(action)}", _rule(action, version), may_fail)
    return card(
        "How the Chronobot plays",
        "It rolls for a token, does the Action that the token is on, and moves it on. "
        "Three tokens never share a position.",
        "It pays nothing on the Main board, and takes the top free space, or else the Council.",
        failing,
        f"It powers {EXOSUITS} Exosuits, or {EXOSUITS_AFTER_IMPACT} after the "
        "Impact. Out of them, it travels once if it can, and passes.",
        f"Once you pass it stops, if it has taken {version.least_actions} Actions"
        f"{' besides Reboots' * version.revised}"
        f"{'; but first it has one more turn' * version.extra_turn}. "
        "You need more VP than it has to win.",
    )


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.BotRolled(token, action):
            idle = dim(": does nothing" * (action == REBOOT))
            return say("rolls ", Span(str(token), "marker"), f" for {title(action)}", idle)
        case events.BotRanOut():
            return "is out of Exosuits, so Time Travel"
        case events.BotWarped(rolled, tiles):
            return f"rolls {rolled} and warps {tiles or 'nothing'}"
        case events.BotPassed(why):
            return say("passes", dim(f": {REASONS[why]}"))
        case events.BotPlaced(action, space):
            first = ", going first" * (space == "council-left")
            return Tail(dim(f"via the Council{first};") if action == "council" else "")
        case events.BotBuilt(why, tile):
            return Tail(say(f"builds {names.short_name(tile)}", dim(f" ({REASONS[why]})")))
        case events.BotTookGoods(why, goods):
            return Tail(say("takes ", amounts.short(g.tally(goods)), dim(f" ({REASONS[why]})")))
        case events.BotTravelled(why, era):
            return Tail(say(f"lifts a tile from Era {era}", dim(f" ({REASONS[why]})")))
        case events.BotRemovedAnomaly():
            return Tail("removes one")
        case events.BotSwitched(why, action):
            return Tail(dim(f"{REASONS[why]}, so {title(action)};"))
        case events.BotExplained(why):
            return Tail(dim(REASONS[why]))
        case events.BotFailed(why):
            because = dim(f", {REASONS[why]}: ")
            return Tail(say(Span("fails", "bad"), because, log.changes(event.changes)))
        case events.BotCompletedSet():
            return Tail(say("(a full set: ", amounts.vp(actions.SET_VP, signed=True), ")"))
        case events.BotAdvanced(_, pushed):
            others = " and ".join(map(str, pushed))
            return Tail(dim(f"(pushes token {others} on)") if others else "")
        case events.BotRetrievedWarp(era):
            return Tail(dim(f"lifts a tile from Era {era}"))
        case events.BotSpared():
            return Tail(dim("but it has three, so nothing happens"))
    return None


WORDS: Final = Words(
    cards={Position: _card},
    advice={
        "chronobot": Topic(
            "slowing the Chronobot",
            "holds the Chronobot back",
            "gives the Chronobot more time",
        )
    },
    targets=(Position,),
    names=names.side_b_names([CHRONOBOT]),
    log=(_line,),
)
