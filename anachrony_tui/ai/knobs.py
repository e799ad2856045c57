"""How starting weights are written. `make weights` turns the knobs from there."""

from typing import NamedTuple

# How a worth changes over the Ages: opening, early, middle, eve, aftermath, closing, last, done.
FIXED = (1, 1, 1, 1, 1, 1, 1, 1)
GOODS = (1.2, 1.1, 1.0, 0.9, 0.7, 0.6, 0.5, 0)
ENGINE = (1.0, 0.85, 0.65, 0.45, 0.25, 0.15, 0.02, 0)
FUTURE = (1.0, 1.0, 0.9, 0.8, 0.55, 0.3, 0, 0)
NOW = (1, 1, 1, 1, 1, 1, 1, 0)
BEFORE = (1, 0.8, 0.5, 0.2, 0, 0, 0, 0)
AROUND = (0, 0.2, 0.6, 1, 1, 0.5, 0, 0)
LATE = (0, 0, 0, 0, 0.6, 0.8, 1, 0)
CLOSING = (0, 0, 0, 0, 0.2, 1, 0, 0)
LAST = (0, 0, 0, 0, 0, 0, 1, 0)
DONE = (0, 0, 0, 0, 0, 0, 0, 1)


class Knob(NamedTuple):
    """One number that training may turn. It adds to the weights of its features."""

    shape: tuple[float, ...]
    features: tuple[str, ...]
    worth: float
    step: float  # how far it is worth trying; 0 for what the rules fix


def knobs(shape: tuple[float, ...], worths: dict[str, tuple[float, float]]) -> list[Knob]:
    """Each key names one or more features, and each value is a worth in VP and a step."""
    return [Knob(shape, tuple(names.split(", ")), *both) for names, both in worths.items()]
