"""What fitting either network needs: named inputs as arrays, and Adam."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from anachrony_tui.ai.module_ai import Features
from anachrony_tui.ai.network import Layer

BIAS = "always"
BATCH = 512
LEAST_SPREAD = 0.4  # a rare input is not scaled up as far as its spread would have it


class Inputs(NamedTuple):
    names: list[str]
    rows: np.ndarray

    @classmethod
    def of(cls, positions: Sequence[Features]) -> "Inputs":
        names = sorted(set().union(*positions))
        column = {name: n for n, name in enumerate(names)}
        rows = np.zeros((len(positions), len(names)), np.float32)
        for row, figures in zip(rows, positions, strict=True):
            row[[*map(column.__getitem__, figures)]] = [*figures.values()]
        return cls(names, rows.astype(np.float16))


class Scaled:
    """Adam does best on inputs that are centred and of one size. A Layer has them as they come."""

    def __init__(self, layer: Layer, parts: Sequence[Inputs], dice: np.random.Generator) -> None:
        self.names = sorted(set(layer.names).union(*(each.names for each in parts)))
        self.rows = np.zeros((sum(len(each.rows) for each in parts), len(self.names)), np.float32)
        start = 0
        for names, rows in parts:
            column = {name: n for n, name in enumerate(names)}
            columns = [column.get(name, -1) for name in self.names]
            self.rows[start : start + len(rows)] = np.pad(rows, ((0, 0), (0, 1))).take(columns, 1)
            start += len(rows)
        some, self._bias = self.rows[:: 1 + start // 30_000], self.names.index(BIAS)
        self._mean, self._spread = some.mean(axis=0), np.maximum(some.std(axis=0), LEAST_SPREAD)
        self._mean[self._bias], self._spread[self._bias] = 0, 1
        self.rows -= self._mean
        self.rows /= self._spread
        weights = widened(layer, self.names, dice)
        weights[self._bias] += self._mean @ weights
        self.weights = (weights * self._spread[:, None]).astype(np.float32)

    def layer(self) -> Layer:
        weights = self.weights.astype(np.float64) / self._spread[:, None]
        weights[self._bias] -= self._mean @ weights
        return Layer(self.names, weights)


def widened(layer: Layer, names: Sequence[str], dice: np.random.Generator) -> np.ndarray:
    """A new name starts with small weights."""
    fresh = dice.normal(0, 0.02, (len(names), layer.weights.shape[1]))
    known = (layer.row.get(name) for name in names)
    return np.array(
        [new if n is None else layer.weights[n] for n, new in zip(known, fresh, strict=True)]
    )


def batches(count: int, dice: np.random.Generator) -> Iterator[np.ndarray]:
    return iter(np.array_split(dice.permutation(count), 1 + count // BATCH))


class Adam:
    """With weight decay, and a rate that rises quickly and then falls to nothing."""

    def __init__(self, weights: list[np.ndarray], samples: int, rate: float, decay: float) -> None:
        self.weights, self.rate, self.decay = weights, rate, decay
        self.samples, self.seen, self.steps = samples, 0, 0
        self.means, self.squares = ([np.zeros_like(each) for each in weights] for _ in range(2))

    def step(self, gradients: list[np.ndarray], samples: int) -> None:
        self.seen, self.steps = self.seen + samples, self.steps + 1
        rate = self.rate * min(self.steps / 30, 1 - self.seen / self.samples)
        for weight, mean, square, gradient in zip(
            self.weights, self.means, self.squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / self.steps) * (gradient * gradient - square)
            weight -= rate * (mean / (np.sqrt(square) + 1e-4) + self.decay * weight)
