"""What a position is worth to a seat, in VP: its score, and all that may yet become more."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from statistics import fmean
from typing import Final

from anachrony_tui.ai.features import features
from anachrony_tui.ai.module_ai import Features, opponents_in
from anachrony_tui.ai.outlook import Age, Outlook
from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.driver import Driver
from anachrony_tui.model.state import State
from anachrony_tui.modules.registry import data_files
from anachrony_tui.rules.core import RuleContext, Ruleset

WEIGHTS_FILE: Final = "weights.json"
# Left to itself it seldom saves up for a Superproject, which makes a dull opponent.
_TASTE: Final = (("project:first", 3.5), ("project:first near", 3.0))


class Weights:
    """Each feature has a weight for each Age. One that the table lacks counts for nothing."""

    def __init__(self, table: Mapping[str, Sequence[float]]) -> None:
        self.table = table
        self.by_age = [
            defaultdict(float, {name: table[name][age] for name in table}) for age in Age
        ]

    def worth(self, figures: Features, age: Age) -> float:
        total: float = sum(map(mul, figures.values(), map(self.by_age[age].__getitem__, figures)))
        return total


@cache
def fitted() -> Weights:
    """The weights that `make weights` writes."""
    base = json.loads((files(__package__) / WEIGHTS_FILE).read_bytes())
    for file in data_files(WEIGHTS_FILE).values():
        base["table"] |= json.loads(file.read_bytes())["table"]
    return Weights(**base)


class Judge:
    """Values, for one seat, the positions that follow from one."""

    def __init__(
        self, rules: Ruleset, state: State, seat: int, weights: Weights, *, taste: bool = False
    ) -> None:
        self.rules, self.seat, self.weights = rules, seat, weights
        self._driver = Driver(Chance(0, {}))
        self._root = self._turn(state)
        self.outlook = Outlook(self._root)
        self.age = self.outlook.age(self._root)
        self._opponents = opponents_in(rules, state)
        self._taste = _TASTE if taste and not self._opponents.by_lead else ()
        self._rivals: dict[int, float] = {}

    def __call__(self, state: State) -> float:
        ctx = RuleContext(self.rules, state, self._driver, self.seat)
        age = self.outlook.age(ctx)
        return self.worth(state, features(ctx, self.outlook, age), age)

    def worth(self, state: State, figures: Features, age: Age) -> float:
        own = self.weights.worth(figures, age)
        for name, vp in self._taste:
            own += vp * figures.get(name, 0)
        return own - self._rivals_in(age) if state.impacted and not self._opponents.by_lead else own

    def figures(self, state: State) -> tuple[Features, Age]:
        ctx = self._turn(state)
        age = self.outlook.age(ctx)
        return features(ctx, self.outlook, age), age

    def _turn(self, state: State) -> RuleContext:
        return RuleContext(self.rules, state, self._driver, self.seat)

    def _rivals_in(self, age: Age) -> float:
        """What the rivals gain or lose if a move makes the game longer or shorter."""
        age = min(age, Age.LAST)
        if age not in self._rivals:
            now = min(self.age, Age.LAST)
            self._rivals[age] = fmean(
                self._worth(rival, age) - self._worth(rival, now) if age != now else 0
                for rival in self.outlook.rivals
            )
        return self._rivals[age]

    def _worth(self, ctx: RuleContext, age: Age) -> float:
        outlook = Outlook(ctx)
        if age is Age.LAST and ctx.seat not in ctx.state.waiting:
            age = Age.DONE
        return self.weights.worth(features(ctx, outlook, age), age)
