"""What a module's `ai.py` tells the computer players, as `AI`: a tuple of `ModuleAi`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeAlias

from anachrony_tui.ai.knobs import Knob
from anachrony_tui.ai.opponents import Automa, Opponents
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.model.goods import Good
from anachrony_tui.model.state import State
from anachrony_tui.modules.registry import provided_by_all
from anachrony_tui.rules.core import RuleContext, Ruleset

Features: TypeAlias = dict[str, float]


class Means(NamedTuple):
    """What a seat can still do in this Era."""

    trips: int  # to the Main board
    hands: int  # Active Workers
    turns: int  # about how many more it will take
    use: float  # how much of its stock it will have the chance to spend


@dataclass(frozen=True, kw_only=True)
class ModuleAi:
    """`make weights` fits the `knobs`, and writes `weights.json` in the module's folder."""

    part: type  # of the state; a game that has it has these features and this automa
    features: Callable[[RuleContext, Means, Outlook], Features]
    knobs: Sequence[Knob] = ()
    intricate: Sequence[str] = ()  # Actions with very many ways to do them
    prices: Mapping[Good, float] = field(default_factory=dict)  # of its goods, in rough VP
    automa: type[Automa] | None = None


@cache
def by_part() -> dict[type, ModuleAi]:
    return {each.part: each for folder in provided_by_all("ai", "AI") for each in folder}


def opponents_in(rules: Ruleset, state: State) -> Opponents:
    if rules.automa_seat is None:
        return Opponents(rules)
    models = (each.automa for part, each in by_part().items() if part in state.parts)
    return next(filter(None, models), Automa)(rules, rules.automa_seat)
