"""Fits the guesses at the best answers to what the search found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from anachrony_tui.ai.network import Layer, Network, in_turn
from tools.master.descent import Adam, Inputs, Scaled, batches, widened
from tools.master.self_play import Course

WARMTH = 0.7  # VP: an answer so much worse is to be thought e times less likely
RATE, DECAY = 0.004, 0.02
LEAST_SEEN = 6  # times, for a name to get weights


class Searches(NamedTuple):
    """The positions searched, and the answers tried in each, one question after another."""

    inputs: Inputs
    counts: np.ndarray  # of each position's answers
    names: list[str]
    answers: np.ndarray  # each one's two names
    firsts: np.ndarray  # whether it begins a question
    shares: np.ndarray

    @classmethod
    def of(cls, courses: Sequence[Course]) -> "Searches":
        searches = [search for course in courses for search in course.searches]
        names: dict[str, int] = {}
        answers, firsts, shares = [], [], []
        for after, tried in (question for _, asked in searches for question in asked):
            for pair in zip(tried, in_turn(after, tuple(tried)), strict=True):
                answers.append([names.setdefault(name, len(names)) for name in pair])
            odds = np.exp((np.array([*tried.values()]) - max(tried.values())) / WARMTH)
            firsts += [True, *[False] * (len(tried) - 1)]
            shares += (odds / odds.sum()).tolist()
        counts = [sum(len(tried) for _, tried in asked) for _, asked in searches]
        inputs = Inputs.of([figures for figures, _ in searches])
        return cls(inputs, np.array(counts), [*names], *map(np.array, (answers, firsts, shares)))


def fit(network: Network, rounds: Sequence[Searches], passes: int, seed: int) -> Network:
    dice = np.random.default_rng(seed)
    inputs = Scaled(network.policy, [each.inputs for each in rounds], dice)
    seen: Counter[str] = Counter()
    for each in rounds:
        seen.update(dict(zip(each.names, np.bincount(each.answers.ravel()).tolist(), strict=True)))
    names = sorted({*network.answers.names, *(n for n in seen if seen[n] >= LEAST_SEEN)})
    row = {name: n for n, name in enumerate(names)}
    answers = np.vstack([np.array([row.get(n, -1) for n in e.names])[e.answers] for e in rounds])
    counts, firsts, shares = (
        np.concatenate([getattr(each, field) for each in rounds])
        for field in ("counts", "firsts", "shares")
    )
    starts = np.cumsum(counts) - counts
    table = np.pad(widened(network.answers, names, dice), ((0, 1), (0, 0))).astype(np.float32)
    weights = [inputs.weights, table]
    adam = Adam(weights, passes * len(counts), RATE, DECAY)
    for batch in (batch for _ in range(passes) for batch in batches(len(counts), dice)):
        own = counts[batch]
        tried = np.repeat(starts[batch] - (np.cumsum(own) - own), own) + np.arange(own.sum())
        found = answers[tried], firsts[tried], shares[tried].astype(np.float32)
        adam.step(_gradients(weights, inputs.rows[batch], own, *found), len(batch))
        table[-1] = 0  # it stands for the names that have no weights
    return replace(network, policy=inputs.layer(), answers=Layer(names, table[:-1].astype(float)))


def _gradients(
    weights: list[np.ndarray],
    inputs: np.ndarray,
    counts: np.ndarray,
    answers: np.ndarray,
    firsts: np.ndarray,
    shares: np.ndarray,
) -> list[np.ndarray]:
    """Of the cross-entropy within each question."""
    hidden = np.maximum(inputs @ weights[0], 0)
    given = np.repeat(np.pad(hidden, ((0, 0), (1, 0)), constant_values=1), counts, axis=0)
    rows = weights[1][answers[:, 0]] + weights[1][answers[:, 1]]
    odds = np.exp(np.clip(np.einsum("ij,ij->i", rows, given), -30, 30))
    sums = np.add.reduceat(odds, np.flatnonzero(firsts))[np.cumsum(firsts) - 1]
    misses = ((odds / sums - shares) / len(counts))[:, None]
    into_hidden = np.add.reduceat(misses * rows[:, 1:], np.cumsum(counts) - counts) * (hidden > 0)
    order = np.argsort(answers.ravel())
    names, bounds = np.unique(answers.ravel()[order], return_index=True)
    table = np.zeros_like(weights[1])
    table[names] = np.add.reduceat((misses * given)[order // 2], bounds)
    return [inputs.T @ into_hidden, table]
