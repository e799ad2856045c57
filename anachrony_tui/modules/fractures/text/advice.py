"""What a hint can say of a turn with the Fracture Device."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Final

from anachrony_tui.modules.fractures.rules.blink import BLINK, Suit, blink_risk
from anachrony_tui.modules.fractures.rules.devices import RECALL, RECALL_FLUX, RECALL_PIECES
from anachrony_tui.modules.fractures.rules.glitches import GLITCH_VP, glitch_chance
from anachrony_tui.modules.fractures.rules.state import Fractures, device_state
from anachrony_tui.modules.fractures.rules.track import empty_spaces
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.text.advice.step import Fact, Step, counted, percent
from anachrony_tui.text.words import Words


def _facts(step: Step) -> Iterator[Fact]:
    before, after = step.before, step.after
    if Fractures not in before.state.parts:
        return
    if step.answers[0].key == BLINK:
        yield Fact("gets another Action from an Exosuit that is already out", 3)
        suits = [answer.value for answer in step.answers if isinstance(answer.value, Suit)]
        if suits and (risk := blink_risk(before, suits[0].placement.worker)):
            harm = f"{_glitch(risk)}, which costs {-GLITCH_VP} VP while it stays"
            yield Fact(harm, -1 - 4 * float(risk), "risks no Glitch")
    if step.answers[0].key == RECALL:
        risk = glitch_chance(before, len(empty_spaces(before)) - RECALL_FLUX)
        yield Fact(f"brings home up to {RECALL_PIECES} of your pieces, to be used again", 3)
        yield from [Fact(_glitch(risk), -5, "risks no Glitch")] * bool(risk)
    if len(device_state(after).glitches) < len(device_state(before).glitches):
        gone = len(device_state(before).glitches) - len(device_state(after).glitches)
        yield Fact(f"removes {counted(gone, 'Glitch', 'Glitches')}", 3)
    was, now = blink_risk(before), blink_risk(after)
    if empty_spaces(before) and now < was:
        odds = f"{percent(was)} to {percent(now)}"
        yield Fact(f"cuts your next Blink's risk of a Glitch from {odds}", 1 + 4 * float(was - now))


def _glitch(risk: Fraction) -> str:
    return f"risks a Glitch ({percent(risk)})" if risk < 1 else "brings a Glitch"


WORDS: Final = Words(
    facts=(_facts,),
    uses={FLUX: "for a Blink", OPERATOR: "who can Blink without rolling for a Glitch"},
)
