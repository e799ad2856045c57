"""The Chronossus with Quantum Loops, in words."""

from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.rules.combinations import quantum_loops as join
from anachrony_tui.modules.solo.text.join import JoinWords
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import names
from anachrony_tui.text.effects import Wording
from anachrony_tui.text.log import Did, Line, Tail
from anachrony_tui.text.phrase import dim
from anachrony_tui.text.words import Words


def _leak(leak: join.LeakObjectives) -> Wording:
    return Wording(
        f"{leak.count} more Solo Objectives",
        f"add {leak.count} unused Solo Objectives; they stay when this card goes back",
    )


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case join.BotRolledQuantum(roll, ""):
            return Tail(dim(f"(its die showed {roll}, and it removed no Quantum Loop card)"))
        case join.BotRolledQuantum(roll, card):
            words = f"rolled {roll} and removed {names.name(card)} from the game"
            return Did(words, "removed a Quantum Loop card", changes=True)
    return None


def _rule(automa: Config) -> str:
    rolls, vp = " or ".join(map(str, join.removing_rolls(automa))), join.removal_vp(automa)
    return (
        f"When it places Warp tiles it rolls its die. On a {rolls}, the Quantum Loop card farthest "
        f"from the deck leaves the game{f', and it gains {vp} VP' if vp else ''}."
    )


JOIN: Final = JoinWords(
    rule=_rule,
    words=Words(log=(_line,), effects={join.LeakObjectives: _leak}),
)
