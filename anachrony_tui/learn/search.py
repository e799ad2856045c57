"""Finds the entry with a title, term or question that says most nearly what was asked."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from math import log
from typing import Final, NamedTuple

from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.vocabulary import Vocabulary, stem, words
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Phrase, plain

_TITLE, _PHRASE, _OPENING, _TEXT = 3.0, 1.5, 1.5, 0.7  # what each use of a term counts for
_SATURATION: Final = 2.0
_IN_THE_PHRASE: Final = 0.22  # of a term's worth; the rest is for its use in the whole entry
_FOR_EXACTNESS: Final = 0.25  # of the score, for a phrase that says nothing besides
_ONLY_IN_TEXTS: Final = 0.6  # a word that no title or question has is seldom the subject
_SUBJECT: Final = 4.0  # the least weight of a term that a topic is named after
_LESSER: Final = {"Rule": 1.0, "Answer": 0.99, "Ruling": 0.85}
_LOOSE_RULING: Final = 0.3  # of its score, for as much of its title as was not asked
_COMPONENT, _OF_A_MODULE = 0.85, 0.85
_KINDS: Final = {"cannot": 3.5, "should": 3.5}  # common, but they decide which answer is wanted
_ASKING: Final = {
    *_KINDS,
    *map(stem, ("who", "when", "why", "many", "get", "mean", "need", "use", "choose", "add")),
    *map(stem, ("difference", "normal", "change", "module", "rule")),
}
_WAYS: Final = {*map(stem, ("get", "remove", "avoid"))}
_DIRECT: Final = 1.05  # asked for a way, a short answer beats the topic that mentions it too
_OVERVIEW: Final = re.compile(r"how do(?:es)? (?:the |an? )?(.+) work|explain (?:the )?(.+)")
_CLOSE: Final = 0.76  # how alike a mistyped word must be
_LONGEST: Final = 24  # words of a query
_MOST: Final = 30


class Found(NamedTuple):
    """If nothing `matched`, the entries are those with the nearest titles."""

    entries: list[Entry]
    matched: bool


class Index:
    """The reference's entries by the terms in them, for searching."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._vocabulary = Vocabulary()
        self._spellings = set(self._vocabulary.spellings)
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        self._names: dict[str, list[int]] = defaultdict(list)
        self._titles: dict[str, list[int]] = defaultdict(list)
        self._phrases: list[list[frozenset[str]]] = []
        for number, entry in enumerate(entries):
            names = (entry.title, *entry.terms, *entry.questions)
            if entry.sort != "Ruling":
                self._titles[" ".join(words(entry.title)).removeprefix("the ")].append(number)
            for each in names:
                self._names[" ".join(words(each))].append(number)
            self._phrases.append([frozenset(self._learn(each, asking=True)) for each in names])
            opening, *rest = [*map(plain, entry.paragraphs)] or [""]
            uses: dict[str, float] = defaultdict(float)
            for worth, terms in (
                (_TITLE, self._phrases[number][0]),
                *((_PHRASE, phrase) for phrase in self._phrases[number][1:]),
                (_PHRASE, self._learn(name(entry.module)) if entry.module else ()),
                (_OPENING, self._learn(opening)),
                (_TEXT, self._learn(" ".join(rest))),
            ):
                for term in terms:
                    uses[term] += worth
            for term, count in uses.items():
                self._postings[term][number] = count / (count + _SATURATION)
        self._weights = self._weighed()

    def _learn(self, text: str, *, asking: bool = False) -> list[str]:
        said = words(text)
        self._spellings.update(said)
        return self._vocabulary.terms(self._vocabulary.reworded(said) if asking else said)

    def _weighed(self) -> dict[str, float]:
        """Rare terms tell more, but the game's commonest are still what a question is about."""
        phrased = Counter(term for each in self._phrases for term in frozenset().union(*each))
        weights = {
            term: log(1 + len(self._entries) / (phrased[term] + len(found) / 4 + 8))
            * (1 if phrased[term] else _ONLY_IN_TEXTS)
            for term, found in self._postings.items()
        }
        for entry, (title, *_) in zip(self._entries, self._phrases, strict=True):
            if entry.sort == "Rule" and len(title) == 1:
                weights |= {term: max(weights[term], _SUBJECT) for term in title}
        return weights | _KINDS

    def search(self, query: str) -> Found:
        asked = " ".join(words(query)[:_LONGEST])
        terms = self._read(query)
        candidates = {number for term in terms for number in self._postings[term]}
        scores = {number: self._score(number, terms) for number in candidates}
        if about := _OVERVIEW.fullmatch(asked):
            for number in self._titles.get(about[1] or about[2], ()):
                scores[number] = 1 + self._standing(number)
        for number in self._names.get(asked, ()) if asked else ():
            scores[number] = 2 + self._standing(number)
        if not scores:
            return Found(self._nearest(asked), matched=False)
        ranked = sorted(scores, key=lambda number: (-scores[number], number))[:_MOST]
        return Found([self._entries[number] for number in ranked], matched=True)

    def passage(self, query: str, entry: Entry) -> Phrase | None:
        """The paragraph that has most to do with a query, if the entry does not open with it."""
        subject = {*self._vocabulary.terms(words(f"{entry.title} {entry.module}")), *_ASKING}
        terms = [term for term in self._read(query) if term not in subject]

        def bearing(paragraph: Phrase) -> float:
            own = self._vocabulary.terms(words(plain(paragraph)))
            return sum(self._weights[term] for term in terms if term in own)

        rules = [
            each
            for n, each in enumerate(entry.paragraphs)
            if not (n and re.search(r"^Example\.|:$", plain(each)))
        ]
        best = max(rules, key=bearing, default=None)
        enough = sum(self._weights[term] for term in terms) / 2
        return best if best and best is not rules[0] and bearing(best) >= enough else None

    def _read(self, query: str) -> list[str]:
        """Its known terms, or none if most of it is unknown."""
        said = self._vocabulary.with_chips(query)[:_LONGEST]
        spelt = [self._spelt(word, last=n == len(said)) for n, word in enumerate(said, 1)]
        terms = self._vocabulary.terms(self._vocabulary.reworded(spelt))
        known = [term for term in terms if term in self._weights]
        return known if 3 * len(known) >= len(terms) else []

    def _spelt(self, word: str, *, last: bool) -> str:
        """The known word that it resembles or, while it is still being typed, begins."""
        if word in self._spellings or stem(word) in self._weights or not word.isalpha():
            return word
        # Two letters swapped in a short word are too few in common for difflib.
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        begun = [each for each in self._spellings if each.startswith(word)] if last else []
        likely = begun or [each for each in swaps if each in self._spellings and len(word) > 3]
        if likely:
            return min(likely, key=lambda each: (-self._uses(each), len(each), each))
        same_start = [each for each in self._spellings if each[0] == word[0]]
        alike = get_close_matches(word, same_start, 3, _CLOSE) if len(word) > 4 else []
        return max(alike, key=lambda each: (_likeness(word, each), self._uses(each)), default=word)

    def _uses(self, word: str) -> int:
        return sum(len(self._postings.get(term, ())) for term in self._vocabulary.terms([word]))

    def _score(self, number: int, terms: list[str]) -> float:
        weights = self._weights
        used = sum(weights[term] * self._postings[term].get(number, 0) for term in terms)

        wants_a_way = self._entries[number].sort == "Answer" and not _WAYS.isdisjoint(terms)

        def likeness(phrase: frozenset[str]) -> float:
            shared = sum(weights[term] for term in terms if term in phrase)
            exact = shared / sum(weights[term] for term in phrase) if shared else 0
            covered = _IN_THE_PHRASE * shared + (1 - _IN_THE_PHRASE) * used
            if phrase == set(terms):  # nothing can say it better
                return shared * (_DIRECT if wants_a_way else 1)
            return covered * (1 - _FOR_EXACTNESS + _FOR_EXACTNESS * exact)

        best = max(map(likeness, self._phrases[number]))
        if self._entries[number].sort == "Ruling":
            title = self._phrases[number][0]
            unasked = sum(weights[term] for term in title if term not in terms)
            best *= 1 - _LOOSE_RULING * unasked / (sum(weights[term] for term in title) or 1)
        return best / sum(weights[term] for term in terms) * self._standing(number)

    def _standing(self, number: int) -> float:
        entry = self._entries[number]
        return _LESSER.get(entry.sort, _COMPONENT) * (_OF_A_MODULE if entry.module else 1)

    def _nearest(self, query: str) -> list[Entry]:
        short = [each for each in self._names if 0 < len(each) < 30]
        names = get_close_matches(query[:40], short, 8, 0)
        numbers = dict.fromkeys(self._names[each][0] for each in names)
        return [self._entries[number] for number in numbers][:3]


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()
