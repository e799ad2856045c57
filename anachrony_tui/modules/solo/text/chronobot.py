"""The Chronobot's rules, as its cards tell them."""

from dataclasses import dataclass

from anachrony_tui.modules.solo.rules.automa.seat import EXOSUITS, EXOSUITS_AFTER_IMPACT
from anachrony_tui.modules.solo.rules.chronobot.actions import EARLY_SUPERPROJECT_VP, WATER_POSITION
from anachrony_tui.modules.solo.rules.chronobot.board import REBOOT
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.text.automa import rule, title
from anachrony_tui.text import amounts
from anachrony_tui.text.cards import Card, Cards, card
from anachrony_tui.text.phrase import Part, dim, say
from anachrony_tui.text.targets import Target


@dataclass(frozen=True)
class Position(Target):
    """One of its positions; with no Action, the Chronobot as a whole."""

    topic = "chronobot"
    action: str = ""


def _rule(action: str, version: Version) -> Part:
    if action == "superproject" and not version.revised:
        return say(
            rule(action, version),
            f" Before the Impact it just gains {EARLY_SUPERPROJECT_VP} VP.",
        )
    own = {
        "supply-or-recruit": "It pays Water to gain Morale if it can, and otherwise Recruits.",
        "water": f"It gains {WATER_POSITION} Water.",
        REBOOT: "It does nothing. That is no failure, and no Action toward its minimum.",
    }
    return own.get(action) or rule(action, version)


def position_card(cards: Cards, at: Position) -> Card:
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
