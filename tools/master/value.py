"""Fits the judgement of a position to what came of it, by temporal differences."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from anachrony_tui.ai.network import Network
from anachrony_tui.ai.outlook import Age
from tools.master.descent import Adam, Inputs, Scaled, batches
from tools.master.self_play import Course

AGES = len(Age)
LAMBDA = 0.75
RATE, DECAY = 0.002, 0.3


class Positions(NamedTuple):
    """Many courses as arrays. The positions that were taken come first, in their order."""

    inputs: Inputs
    ages: np.ndarray
    worths: np.ndarray
    best: np.ndarray  # for each that was taken, the row of the best one of its step
    left: np.ndarray  # how many more steps its seat took
    leads: np.ndarray  # the lead that its seat ended with

    @classmethod
    def of(cls, courses: Sequence[Course]) -> "Positions":
        samples = [sample for course in courses for sample in course.taken]
        best, left, leads = [], [], []
        for course in courses:
            for step in range(len(course.taken)):
                best.append(len(samples) if step in course.best else len(best))
                samples += [course.best[step]] if step in course.best else []
                left.append(len(course.taken) - 1 - step)
                leads.append(course.lead)
        figures, ages, worths = zip(*samples, strict=True)
        return cls(Inputs.of(figures), *map(np.array, (ages, worths, best, left, leads)))

    def targets(self, corrections: np.ndarray) -> np.ndarray:
        """The correction that each position taken should have had.

        A step counts as its best move, so the odd moves that were tried spoil no earlier one.
        """
        values, returns = self.worths + corrections, self.leads.astype(np.float64)
        for left in range(1, self.left.max() + 1):
            (rows,) = np.nonzero(self.left == left)
            later = rows + 1
            returns[rows] = values[self.best[later]] + LAMBDA * (returns[later] - values[later])
        return returns - self.worths[: len(returns)]


def fit(network: Network, rounds: Sequence[Positions], passes: int, seed: int) -> Network:
    """Each pass takes its targets from the network as it then stands."""
    dice = np.random.default_rng(seed)
    inputs = Scaled(network.value, [each.inputs for each in rounds], dice)
    starts = np.cumsum([0, *(len(each.ages) for each in rounds)])
    ages = np.concatenate([each.ages for each in rounds])
    taken = np.concatenate(
        [n + np.arange(len(e.left)) for n, e in zip(starts, rounds, strict=False)]
    )
    weights = [inputs.weights, network.outputs.astype(np.float32)]
    adam = Adam(weights, passes * len(taken), RATE, DECAY)
    for _ in range(passes):
        parts = (slice(start, start + 4096) for start in range(0, len(ages), 4096))
        now = np.concatenate([_forward(weights, inputs.rows[at], ages[at])[0] for at in parts])
        by_round = zip(rounds, np.split(now, starts[1:-1]), strict=True)
        targets = np.concatenate([each.targets(own) for each, own in by_round]).astype(np.float32)
        for batch in batches(len(taken), dice):
            rows = taken[batch]
            adam.step(_gradients(weights, inputs.rows[rows], ages[rows], targets[batch]), len(rows))
    return replace(network, value=inputs.layer(), outputs=weights[1].astype(np.float64))


def error(network: Network, positions: Positions) -> float:
    """The spread of its misses of the final leads, in VP.

    Their mean is left out: it values a seat's best play, and the seats here explore.
    """
    weights = [network.value.rows(tuple(positions.inputs.names)), network.outputs]
    now, _ = _forward(weights, positions.inputs.rows.astype(np.float32), positions.ages)
    misses = positions.leads - (positions.worths + now)[: len(positions.leads)]
    return float(misses.std())


def _forward(
    weights: list[np.ndarray], inputs: np.ndarray, ages: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    total = inputs @ weights[0]
    hidden = np.maximum(total[:, AGES:], 0)
    return total[np.arange(len(ages)), ages] + (hidden * weights[1][ages]).sum(axis=1), hidden


def _gradients(
    weights: list[np.ndarray], inputs: np.ndarray, ages: np.ndarray, targets: np.ndarray
) -> list[np.ndarray]:
    outputs, hidden = _forward(weights, inputs, ages)
    misses = (outputs - targets)[:, None] / len(ages)
    by_age = np.eye(AGES, dtype=np.float32)[ages] * misses
    into_hidden = misses * weights[1][ages] * (hidden > 0)
    return [inputs.T @ np.hstack([by_age, into_hidden]), by_age.T @ hidden]
