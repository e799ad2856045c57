"""Finds entries by their words (BM25), forgiving typos, accents and endings."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from math import log
from typing import Final, NamedTuple

from anachrony_tui.learn.entries import Entry
from anachrony_tui.text.phrase import plain

_FILLER: Final = frozenset(
    {"a", "an", "and", "any", "are", "be", "by", "can", "do", "does", "for", "get", "how", "i"}
    | {"if", "in", "is", "it", "me", "my", "of", "on", "or", "s", "the", "to", "what", "when"}
    | {"where", "which", "who", "why", "with", "work", "you", "your", "happens", "mean"}
    | {"de", "del", "di", "da", "du", "l", "d", "la", "le", "les", "el", "il"}
)
_TITLE, _TERM, _QUESTION = 6, 4, 3  # against 1 for a word of the text
_SATURATION: Final = 4.0
_CLOSE: Final = 0.76  # how alike a mistyped word must be
_LONGEST: Final = 12  # words of a query
_LESSER: Final = {"Rule": 1.0, "Ruling": 0.75}
_MOST: Final = 30


class Found(NamedTuple):
    """If nothing `matched`, the entries are those with the nearest titles."""

    entries: list[Entry]
    matched: bool


def words(text: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare.casefold().replace(".", ""))


def _stem(word: str) -> str:
    word = re.sub(r"ies$", "y", word)
    return re.sub(r"(?<=\w{3})(ing|ion|ed|es|e|(?<![su])s)$", "", word)


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in words(text) if word not in _FILLER]


class Index:
    """The reference's entries by the words in them, for searching."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        self._spellings: set[str] = set()
        self._names: dict[str, list[int]] = defaultdict(list)
        self._phrases: list[list[frozenset[str]]] = []
        for number, entry in enumerate(entries):
            text = " ".join(map(plain, entry.paragraphs))
            counts = Counter(_stems(text))
            for weight, field in (
                (_TITLE, [entry.title]),
                (_TERM, entry.terms),
                (_QUESTION, entry.questions),
            ):
                counts.update(dict.fromkeys(_stems(" ".join(field)), weight))
            for stem, count in counts.items():
                self._postings[stem][number] = count * (_SATURATION + 1) / (count + _SATURATION)
            names = (entry.title, *entry.terms, *entry.questions)
            for name in names:
                self._names[" ".join(words(name))].append(number)
            self._phrases.append([frozenset(_stems(name)) for name in names])
            self._spellings.update(words(" ".join((text, *names))))

    def search(self, query: str) -> Found:
        asked = words(query)[:_LONGEST]
        telling = [word for word in asked if word not in _FILLER]
        readings = [reading for word in telling if (reading := self._read(word))]
        scores: dict[int, float] = defaultdict(float)
        if 2 * len(readings) >= len(telling):
            scores = self._scored(readings)
        for number in self._names.get(" ".join(asked), ()):
            scores[number] += 1000
        if not scores:
            return Found(self._nearest(" ".join(asked)), matched=False)
        ranked = sorted(scores, key=lambda number: -scores[number])[:_MOST]
        return Found([self._entries[number] for number in ranked], matched=True)

    def _read(self, word: str) -> list[str]:
        """The stems that a word may stand for: its own, or those that it begins or resembles."""
        if _stem(word) in self._postings:
            return [_stem(word)]
        if word.isdigit():
            return []
        begun = sorted((each for each in self._spellings if each.startswith(word)), key=_by_length)
        alike = get_close_matches(word, self._spellings, 3, _CLOSE) if len(word) > 3 else []
        alike = [each for each in alike if _likeness(word, each) >= _likeness(word, alike[0])]
        # Two letters swapped in a short word are too few in common for difflib.
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        swapped = [each for each in swaps if each in self._spellings]
        return [
            stem
            for each in begun[:4] or swapped or alike
            if (stem := _stem(each)) in self._postings
        ]

    def _scored(self, readings: list[list[str]]) -> dict[int, float]:
        scores: dict[int, float] = defaultdict(float)
        for stems in readings:
            best: dict[int, float] = defaultdict(float)
            for stem in stems:
                rarity = log(1 + len(self._entries) / len(self._postings[stem]))
                for number, weight in self._postings[stem].items():
                    best[number] = max(best[number], rarity * weight)
            for number, score in best.items():
                scores[number] += score
        for number in scores:
            # A title, term or question that says much the same as the query counts for most.
            overlap = max(
                sum(not phrase.isdisjoint(stems) for stems in readings) ** 2
                / (len(readings) * len(phrase) or 1)
                for phrase in self._phrases[number]
            )
            scores[number] *= (1 + min(overlap, 1)) * _LESSER.get(self._entries[number].sort, 0.85)
        return scores

    def _nearest(self, query: str) -> list[Entry]:
        names = get_close_matches(
            query[:40], [name for name in self._names if len(name) < 30], 8, 0
        )
        numbers = dict.fromkeys(self._names[name][0] for name in names)
        return [self._entries[number] for number in numbers][:3]


def _by_length(word: str) -> tuple[int, str]:
    return len(word), word


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()
