"""Reads a question, typos and all, and finds the entries and the passage that answer it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from math import log
from typing import Final, NamedTuple

from anachrony_tui.learn.entries import Entry
from anachrony_tui.learn.ranking import KINDS, Indexed, Ranking, Wording
from anachrony_tui.learn.vocabulary import Vocabulary, form, stem, words
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Phrase, plain

_ONLY_IN_TEXTS: Final = 0.6  # a word that no title or question has is seldom the subject
_LEAST_FOR_A_SUBJECT: Final = 4.0
_WEIGHT_OF_A_KIND: Final = 3.5
_ASKING: Final = {
    *KINDS,
    *map(stem, ("who", "when", "why", "many", "get", "mean", "need", "use", "choose", "add")),
    *map(stem, ("difference", "normal", "change", "module", "rule")),
}
_OVERVIEW: Final = re.compile(
    r"how do(?:es)? (.+) work|explain (.+)|what(?:s| is| are) (.+)|what do(?:es)? (.+) (?:do|mean)"
    r"|what changes (?:with|in) (.+)"
    r"|how (?:is|are) (.+) different"
)
_ENOUGH_TO_QUOTE: Final = 0.4  # of what was asked besides the entry's subject
_CLOSE: Final = 0.76  # how alike a mistyped word must be
_LONGEST: Final = 24  # words of a query
_SHORTLIST: Final = 80  # entries that are scored
_MOST: Final = 30  # entries that are listed
# Above any score from the signs: "what is X" for a topic X, and then an entry's very words.
_AS_A_TOPIC: Final = 100
_BY_NAME: Final = 200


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
        self._names: dict[str, list[int]] = defaultdict(list)
        self._topics: dict[frozenset[str], list[int]] = defaultdict(list)
        self._postings: dict[str, list[int]] = defaultdict(list)
        self._indexed: list[Indexed] = []
        modules = {entry.id: entry.module for entry in entries}
        for number, entry in enumerate(entries):
            if entry.sort in ("Rule", "Card", "Path"):
                for each in (entry.title, *entry.terms):
                    self._topics[self._learn(each)].append(number)
            names = [words(each) for each in (entry.title, *entry.terms, *entry.questions)]
            for said in names:
                self._spellings.update(said)
                self._names[" ".join(said)].append(number)
            module = modules.get(entry.see[0]) if entry.sort == "Ruling" else entry.module
            indexed = Indexed(
                [Wording.of(self._vocabulary.asking(said), form(said)) for said in names],
                [self._learn(plain(each)) for each in _quotable(entry)],
                entry.sort,
                self._learn(name(module)) if module else frozenset(),
            )
            self._indexed.append(indexed)
            for term in indexed.terms:
                self._postings[term].append(number)
        self._ranking = self._weighed()

    def _learn(self, text: str) -> frozenset[str]:
        said = words(text)
        self._spellings.update(said)
        return frozenset(self._vocabulary.terms(said))

    def _weighed(self) -> Ranking:
        """Rare terms tell more, but the game's commonest are still what a question is about."""
        every = self._indexed
        named = Counter(term for each in every for term in each.named)
        weights = {
            term: log(1 + len(every) / (named[term] + len(found) / 4 + 8))
            * (1 if named[term] else _ONLY_IN_TEXTS)
            for term, found in self._postings.items()
        }
        titled = {t for each in every if each.sort != "Ruling" for t in each.names[0].terms}
        of_base = {t for each in every if not each.module for t in each.terms}
        proper = (n.terms for each in every if each.sort in ("Card", "Path") for n in each.names)
        subjects = frozenset(self._vocabulary.subjects & weights.keys()).union(
            *(terms for terms in proper if len(terms) == 1)
        )
        weights |= {term: max(weights[term], _LEAST_FOR_A_SUBJECT) for term in subjects}
        weights |= dict.fromkeys(KINDS, _WEIGHT_OF_A_KIND)
        of_modules = (titled - of_base) | self._vocabulary.of_modules
        return Ranking(weights, subjects, frozenset(of_modules))

    def search(self, query: str) -> Found:
        said, asked = " ".join(words(query)[:_LONGEST]), self._read(query)
        scores = {n: self._ranking.score(asked, self._indexed[n]) for n in self._shortlist(asked)}
        scores |= {n: _AS_A_TOPIC + self._standing(n, asked) for n in self._topics_asked(said)}
        if said:
            scores |= {n: _BY_NAME + self._standing(n, asked) for n in self._names.get(said, ())}
        if not scores:
            return Found(self._nearest(said), matched=False)
        ranked = sorted(scores, key=lambda number: (-scores[number], number))[:_MOST]
        return Found([self._entries[number] for number in ranked], matched=True)

    def _topics_asked(self, said: str) -> list[int]:
        """The topics called X, if the question is only what X is or how it works."""
        about = _OVERVIEW.fullmatch(said)
        topic = self._vocabulary.asking(about[about.lastindex or 0].split()) if about else []
        return self._topics.get(frozenset(topic), []) if topic else []

    def _shortlist(self, asked: Wording) -> list[int]:
        """The entries that have most of the question, above all in their names."""
        has: dict[int, float] = defaultdict(float)
        for term in sorted(asked.terms):
            for number in self._postings[term]:
                named = self._indexed[number].named[term]
                has[number] += self._ranking.weights[term] * (2 - 1 / (1 + named))
        return sorted(has, key=lambda number: -has[number])[:_SHORTLIST]

    def _standing(self, number: int, asked: Wording) -> int:
        """Among entries of one name, a question wants an answer and a term its topic."""
        entry = self._entries[number]
        first = ("Answer", "Rule") if asked.form else ("Rule", "Answer")
        return 4 * (entry.sort in first) + 2 * (not entry.module) + (entry.sort == first[0])

    def passage(self, query: str, entry: Entry) -> Phrase | None:
        """The paragraph that has most to do with a query, if the entry does not open with it."""
        subject = {*self._vocabulary.terms(words(f"{entry.title} {entry.module}")), *_ASKING}
        terms, rules = self._read(query).terms - subject, _quotable(entry)

        def bearing(paragraph: Phrase) -> float:
            own = self._vocabulary.terms(words(plain(paragraph)))
            return self._ranking.weight(terms.intersection(own))

        best = max(rules, key=bearing, default=None)
        enough = self._ranking.weight(terms) * _ENOUGH_TO_QUOTE
        return best if best and best is not rules[0] and bearing(best) >= enough else None

    def _read(self, query: str) -> Wording:
        """Its known terms, or none if most of it is unknown."""
        said = self._vocabulary.with_chips(query)[:_LONGEST]
        spelt = [self._spelt(word, last=n == len(said)) for n, word in enumerate(said, 1)]
        terms = self._vocabulary.asking(spelt)
        known = [term for term in terms if term in self._ranking.weights]
        telling = 3 * len(known) >= len(terms) or not self._ranking.subjects.isdisjoint(known)
        return Wording.of(known if telling else [], form(spelt))

    def _spelt(self, word: str, *, last: bool) -> str:
        """The known word that it resembles or, while it is still being typed, begins."""
        if word in self._spellings or self._uses(word) or not word.isalpha():
            return word
        # Two letters swapped in a short word are too few in common for difflib.
        swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1))
        doubled = (word[:n] + word[n + 1 :] for n in range(1, len(word)) if word[n] == word[n - 1])
        slips = [each for each in (*swaps, *doubled) if each in self._spellings and len(word) > 3]
        begun = [each for each in self._spellings if each.startswith(word)] if last else []
        if likely := begun or slips:
            return min(likely, key=lambda each: (-self._uses(each), len(each), each))
        same_start = [each for each in self._spellings if each[0] == word[0]]
        alike = get_close_matches(word, same_start, 3, _CLOSE) if len(word) > 4 else []
        return max(alike, key=lambda each: (_likeness(word, each), self._uses(each)), default=word)

    def _uses(self, word: str) -> int:
        return sum(len(self._postings.get(term, ())) for term in self._vocabulary.terms([word]))

    def _nearest(self, query: str) -> list[Entry]:
        short = [each for each in self._names if 0 < len(each) < 30]
        names = get_close_matches(query[:40], short, 8, 0)
        numbers = dict.fromkeys(self._names[each][0] for each in names)
        return [self._entries[number] for number in numbers][:3]


def _quotable(entry: Entry) -> list[Phrase]:
    """Its opening, and each later paragraph that can stand alone."""
    opening, *rest = entry.paragraphs or [[]]
    return [opening, *(each for each in rest if not re.search(r"^Example\.|:$", plain(each)))]


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()
