"""Everything that a player can hold a number of, and the notation for amounts of it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import permutations
from typing import Final, TypeAlias

from anachrony_tui.modules.registry import MODULES

Good: TypeAlias = str
Goods: TypeAlias = tuple[tuple[Good, int], ...]
"""Amounts of goods, each good once. Immutable, so that events and options can share it."""

WATER: Final = "water"
CORE: Final = "core"
TITANIUM: Final = "titanium"
URANIUM: Final = "uranium"
GOLD: Final = "gold"
NEUTRONIUM: Final = "neutronium"
VP: Final = "vp"
EXOSUIT: Final = "exosuit"  # powered and not yet sent out
PARADOX: Final = "paradox"
MORALE: Final = "morale"  # the step of the track, from 1
TRAVEL: Final = "travel"  # steps taken on the Time Travel track

# A Worker's name counts the Active ones; see `tired`.
SCIENTIST: Final = "scientist"
ENGINEER: Final = "engineer"
ADMINISTRATOR: Final = "administrator"
GENIUS: Final = "genius"

# These stand for a choice, so they appear in prices and rewards but never in a stock.
CUBE: Final = "cube"  # T, U or G; in a price, a negative amount is a discount of the payer's choice
WORKER: Final = "worker"
BREAKTHROUGH: Final = "breakthrough"

CUBES: Final = (TITANIUM, URANIUM, GOLD)
RESOURCES: Final = (*CUBES, NEUTRONIUM)
WORKERS: Final = (SCIENTIST, ENGINEER, ADMINISTRATOR, GENIUS)
SHAPES: Final = ("circle", "triangle", "square")
ICONS: Final = ("time-travel", "warfare", "genetics", "technology", "society")


@cache
def breakthrough(shape: str, icon: str) -> Good:
    return f"{shape}-{icon}"


@cache
def tired(worker: Good) -> Good:
    return f"tired-{worker}"


OF_SHAPE: Final = {shape: tuple(breakthrough(shape, icon) for icon in ICONS) for shape in SHAPES}
BREAKTHROUGHS: Final = tuple(tile for tiles in OF_SHAPE.values() for tile in tiles)
# Each key stands in a price for any Breakthrough with one icon, as a shape does for its own.
OF_ICON: Final = {
    breakthrough("any", icon): tuple(breakthrough(shape, icon) for shape in SHAPES)
    for icon in ICONS
}
SHAPE_OF: Final = {breakthrough(shape, icon): shape for shape in SHAPES for icon in ICONS}
ICON_OF: Final = {breakthrough(shape, icon): icon for shape in SHAPES for icon in ICONS}

LETTERS: Final = {WATER: "W", TITANIUM: "T", URANIUM: "U", GOLD: "G", NEUTRONIUM: "N"}
_WORDS: Final = (CORE, VP, EXOSUIT, PARADOX, MORALE, WORKER, BREAKTHROUGH, *WORKERS)
_NOTATION: Final = {
    **{"/".join(order): CUBE for names in ("tug", CUBES) for order in permutations(names)},
    **{f"{resource}cube": resource for resource in RESOURCES},
    "energycore": CORE,
    "energy": CORE,
    "victorypoint": VP,
    "point": VP,
    "waterdrop": WATER,
    "admin": ADMINISTRATOR,
    "geniuses": GENIUS,
    "genii": GENIUS,
    "anyworker": WORKER,
    "poweredexosuit": EXOSUIT,
    "randombreakthrough": BREAKTHROUGH,
    **{letter.lower(): good for good, letter in LETTERS.items()},
    **{word: word for word in (*_WORDS, *LETTERS)},
    **{word: good for spec in MODULES.values() for word, good in spec.goods.items()},
}
_NOTHING: Final = ("free", "none", "nothing", "-", "0")
# A sign, "and", or the place where the next number follows a good.
_BETWEEN: Final = re.compile(r"[,;+&]|\band\b|(?<=[a-z])\s*(?=[0-9])", re.IGNORECASE)


def parse_good(text: str) -> Good:
    word = re.sub(r"[\s_-]", "", re.sub(r"\bor\b", "/", text.lower()))
    good = _NOTATION.get(word) or _NOTATION.get(word.removesuffix("s"))
    if good is None:
        raise ValueError(f"{text.strip()!r} is not a good; write amounts like '2T, 1W, 1 core'")
    return good


def goods(text: str) -> Goods:
    """Read the printed notation: `2T, 1W, 1 core, 1 T/U/G`."""
    if text.strip().lower() in _NOTHING:
        return ()
    amounts = []
    for part in filter(str.strip, _BETWEEN.split(text)):
        match = re.fullmatch(r"([0-9]{1,2})(?:\.0)?\s*+[xX×*]?\s*([^\W\d_].*)", part.strip(), re.S)
        if match is None:
            raise ValueError(f"{part.strip()!r} is not an amount from 0 to 99, like '2T'")
        amounts.append((parse_good(match[2]), int(match[1])))
    return total(amounts)


def total(amounts: Iterable[tuple[Good, int]]) -> Goods:
    """Sum by good, in order of first mention, dropping zeros."""
    sums: dict[Good, int] = {}
    for good, count in amounts:
        sums[good] = sums.get(good, 0) + count
    return tuple([(good, count) for good, count in sums.items() if count])


def tally(pieces: Iterable[Good]) -> Goods:
    counts: dict[Good, int] = {}
    for piece in pieces:
        counts[piece] = counts.get(piece, 0) + 1
    return tuple(counts.items())


@lru_cache(maxsize=4096)
def plus(first: Goods, second: Goods) -> Goods:
    return total(first + second)


@lru_cache(maxsize=4096)
def less(price: Goods, discount: Goods) -> Goods:
    """A price after a discount, which refunds nothing that the price lacks."""
    off = dict(discount)
    return total((good, count - min(max(count, 0), off.get(good, 0))) for good, count in price)


@lru_cache(maxsize=4096)
def negated(amounts: Goods) -> Goods:
    return tuple([(good, -count) for good, count in amounts])


def amount(amounts: Goods, good: Good) -> int:
    return dict(amounts).get(good, 0)


@lru_cache(maxsize=4096)
def code(amounts: Goods) -> str:
    """The form that move ids use: `2T+1W+1core`."""
    return "+".join(f"{count}{LETTERS.get(good, good)}" for good, count in amounts) or "free"
