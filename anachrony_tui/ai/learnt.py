"""A judge and a guide for the search, from the master's networks."""

from collections.abc import Sequence
from statistics import fmean

from typing_extensions import override

from anachrony_tui.ai import inputs
from anachrony_tui.ai.features import SCORE, features
from anachrony_tui.ai.module_ai import Features
from anachrony_tui.ai.network import DECIMALS, Array, Layer, Network
from anachrony_tui.ai.outlook import Age, Outlook
from anachrony_tui.ai.value import Judge, Weights
from anachrony_tui.engine.decision import Option
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import RuleContext, Ruleset


class NetworkJudge(Judge):
    """It values a position as the lead over the rivals' mean that the seat will end with."""

    def __init__(
        self, rules: Ruleset, state: State, seat: int, weights: Weights, network: Network
    ) -> None:
        super().__init__(rules, state, seat, weights)
        self.network = network
        self._at_the_end: dict[Age, float] = {}
        self._values: dict[int, tuple[State, float]] = {}
        rivals = [] if self._opponents.by_lead else list(map(self._rival, self.outlook.rivals))
        self._level = fmean(worth for _, worth in rivals) if rivals else 0
        self._table = inputs.of_the_table(self._root, rivals) | self._opponents.facts(state)
        self._of_table = {
            each: each.summed(self._table) for each in (network.value, network.policy)
        }

    @override
    def __call__(self, state: State) -> float:
        """A state must not change once it has been judged, since a plan may ask again."""
        if id(state) not in self._values:
            worth, correction, age = self._judged(state)
            if age is Age.DONE:  # its own score is exact, and the rest is alike in all these
                correction = self._at_the_end.setdefault(age, correction)
            self._values[id(state)] = (
                state,
                round(worth + self.network.trust * correction, DECIMALS),
            )
        return self._values[id(state)][1]

    def expected(self, state: State) -> float:
        """With the whole of the correction."""
        worth, correction, _ = self._judged(state)
        return worth + correction

    def sample(self, state: State) -> tuple[Features, Age, float]:
        """All that the networks are told of a position, and the worth that they are to correct."""
        figures, age = self.figures(state)
        worth = self.worth(state, figures, age) - self._level
        del figures[SCORE]  # a point is a point, so there is nothing to learn of it
        for make, values in inputs.groups(self._turn(state), self.outlook):
            figures |= make(*values)
        return figures | self._table, age, worth

    def summed(self, layer: Layer, state: State) -> tuple[Array, Features, Age]:
        ctx = self._turn(state)
        age = self.outlook.age(ctx)
        figures = features(ctx, self.outlook, age)
        total = layer.summed(figures)
        total += self._of_table[layer]
        for group in inputs.groups(ctx, self.outlook):
            total += layer.of_group(*group)
        return total, figures, age

    def _judged(self, state: State) -> tuple[float, float, Age]:
        total, figures, age = self.summed(self.network.value, state)
        worth = self.worth(state, figures, age) - self._level
        return worth, self.network.correction(total, age), age

    def _rival(self, ctx: RuleContext) -> tuple[Features, float]:
        outlook = Outlook(ctx)
        age = outlook.age(ctx)
        figures = features(ctx, outlook, age)
        return figures, self.weights.worth(figures, age)


class NetworkGuide:
    """It keeps a search of one step to the lines whose likelihood is at least `least`."""

    def __init__(self, judge: NetworkJudge, start: State, least: float) -> None:
        self._network, self._least = judge.network, least
        self._position, _, _ = judge.summed(judge.network.policy, start)
        self._reach: dict[tuple[str, ...], float] = {}

    def __call__(self, trial: Trial, options: Sequence[Option]) -> Sequence[Option]:
        """The likeliest first. An answer that it has never met is always worth a try."""
        path = tuple([answer.id for answer in trial.answers])
        ids, reach = tuple([option.id for option in options]), self._reach.get(path, 1)
        shares = self._network.likelihoods(self._position, path[-1] if path else "", ids)
        ranked = sorted(range(len(ids)), key=shares.__getitem__, reverse=True)
        known, kept = self._network.answers.row, list[Option]()
        for n in ranked:
            if not kept or reach * shares[n] >= self._least or ids[n] not in known:
                self._reach[*path, ids[n]] = reach * shares[n]
                kept.append(options[n])
        return kept
