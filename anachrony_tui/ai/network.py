"""The master's two small networks: one judges a position, and one guesses at the best answers.

It is the only file of the game that needs numpy, and is imported only to think.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import IO, Final, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from anachrony_tui.ai.module_ai import Features
from anachrony_tui.ai.outlook import Age

NETWORK_FILE: Final = "network.npz"
Array: TypeAlias = NDArray[np.float64]
DECIMALS: Final = 6  # so that the order in which a machine adds cannot change a move
_LAYERS: Final = ("value", "policy", "answers")
_AGES: Final = len(Age)


class Layer:
    """A row of weights for each named input. An input that it lacks counts for nothing."""

    def __init__(self, names: Sequence[str], weights: Array) -> None:
        self.names, self.weights = list(names), weights
        self.row = {name: row for row, name in enumerate(names)}
        self._padded = np.vstack([weights, np.zeros(weights.shape[1])])
        self.rows = lru_cache(maxsize=2048)(self._rows)
        self.of_group = lru_cache(maxsize=8192)(self._of_group)

    def summed(self, inputs: Features) -> Array:
        values = np.fromiter(inputs.values(), np.float64, len(inputs))
        total: Array = values.dot(self.rows(tuple(inputs)))
        return total

    def _rows(self, names: tuple[str, ...]) -> Array:
        return self._padded.take([self.row.get(name, -1) for name in names], axis=0)

    def _of_group(self, make: Callable[..., Features], values: tuple[Hashable, ...]) -> Array:
        return self.summed(make(*values))


@dataclass(frozen=True)
class Network:
    """Each of the two has one hidden layer.

    A move is judged with only the share `trust` of the correction, since a fit is always most
    wrong about the moves that it has seldom seen made.
    """

    value: Layer  # straight to an output for each Age, and then to the hidden layer
    outputs: Array  # from that, for each Age
    policy: Layer
    answers: Layer  # from the policy's hidden layer, to how good each answer is likely to be
    trust: float

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        with np.load(file) as saved:
            layers = {
                name: Layer(saved[f"{name}_names"].tolist(), saved[name].astype(np.float64))
                for name in _LAYERS
            }
            return cls(**layers, outputs=saved["outputs"], trust=float(saved["trust"]))

    def write(self, file: IO[bytes]) -> None:
        arrays = {"outputs": self.outputs, "trust": np.array(self.trust)}
        for name in _LAYERS:
            layer: Layer = getattr(self, name)
            arrays |= {
                name: layer.weights.astype(np.float16),
                f"{name}_names": np.array(layer.names),
            }
        np.savez_compressed(file, allow_pickle=False, **arrays)

    def correction(self, total: Array, age: Age) -> float:
        """To what the features say of a position, given the sum of its rows of `value`."""
        return float(total[age] + self.outputs[age].dot(np.maximum(total[_AGES:], 0)))

    def likelihoods(self, total: Array, after: str, ids: tuple[str, ...]) -> list[float]:
        """That each is the best answer, given the position's rows of `policy` and the last one."""
        rows = self.answers.rows(ids) + self.answers.rows(in_turn(after, ids))
        odds: Array = np.exp(rows[:, 0] + rows[:, 1:].dot(np.maximum(total, 0)))
        shares: list[float] = (odds / odds.sum()).round(DECIMALS).tolist()
        return shares


@lru_cache(maxsize=2048)
def in_turn(after: str, ids: tuple[str, ...]) -> tuple[str, ...]:
    """Answers are also known by the one that they follow."""
    return tuple([f"{after} {id_}" for id_ in ids])


@cache
def trained() -> Network:
    """The network that `make train` writes."""
    with (files(__package__) / NETWORK_FILE).open("rb") as file:
        return Network.read(file)
