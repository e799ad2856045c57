"""How well an entry answers a question: a few signs, each with a worth."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import fsum
from typing import Final, NamedTuple

KINDS: Final = frozenset({"cannot", "should"})  # common, but they decide which answer is wanted
_SATURATION: Final = 2.0


class Wording(NamedTuple):
    """A question, or one of an entry's names."""

    terms: frozenset[str]
    pairs: frozenset[tuple[str, str]]  # of terms that follow each other
    form: str  # how it asks, such as "how" or "whether"

    @classmethod
    def of(cls, terms: list[str], form: str) -> "Wording":
        return cls(frozenset(terms), frozenset(pairwise(terms)), form)


@dataclass
class Indexed:
    """An entry, as terms. Its title is the first of its names."""

    names: list[Wording]
    paragraphs: list[frozenset[str]]
    sort: str
    module: frozenset[str]  # the terms that name its module, if it has one

    @cached_property
    def named(self) -> Counter[str]:
        return Counter(term for each in self.names for term in each.terms)

    @cached_property
    def terms(self) -> frozenset[str]:
        return self.module.union(self.named, *self.paragraphs)


class Signs(NamedTuple):
    """Each is from 0 to 1. A share is by the weight of the terms."""

    # Of the entry's name that is closest to the question:
    alike: float
    same_terms: float
    same_form: float
    other_kind: float  # one asks why not, or for advice, and the other does not
    other_subject: float  # it has a piece of the game that was not asked about
    # The share of the question that is:
    in_order: float
    in_the_names: float
    in_the_opening: float
    in_a_paragraph: float
    anywhere: float
    # Of the entry:
    title_asked: float
    called_by_name: float  # it is a tile, a card or a Path, and the question names it
    subject_unnamed: float  # the question has a piece of the game that none of its names has
    subject_missed: float  # nor does its text
    module_unasked: float
    topic: float
    answer: float
    ruling: float


# What each sign adds to an entry's score. The questions in tests/learn check the result.
WORTHS: Final = Signs(
    alike=4.0,
    same_terms=1.3,
    same_form=0.5,
    other_kind=-0.1,
    other_subject=-1.0,
    in_order=1.4,
    in_the_names=2.2,
    in_the_opening=1.6,
    in_a_paragraph=0.9,
    anywhere=2.9,
    title_asked=1.6,
    called_by_name=2.3,
    subject_unnamed=-0.8,
    subject_missed=-0.5,
    module_unasked=-0.8,
    topic=1.7,
    answer=1.6,
    ruling=-0.2,
)


class Ranking(NamedTuple):
    weights: Mapping[str, float]
    subjects: frozenset[str]
    of_modules: frozenset[str]  # terms that only modules use

    def weight(self, terms: frozenset[str]) -> float:
        return fsum(map(self.weights.__getitem__, terms))  # the same in any order

    def score(self, asked: Wording, entry: Indexed) -> float:
        return sum(a * b for a, b in zip(WORTHS, self.signs(asked, entry), strict=True))

    def signs(self, asked: Wording, entry: Indexed) -> Signs:
        terms, title, named = asked.terms, entry.names[0].terms, entry.named
        whole, subjects = self.weight(terms), terms & self.subjects

        def has(own: frozenset[str]) -> float:
            return self.weight(terms & own) / whole

        def was_asked(own: frozenset[str]) -> float:
            return self.weight(terms & own) / (self.weight(own) or 1)

        def alike(name: Wording) -> float:
            return has(name.terms) * was_asked(name.terms)

        name = max(entry.names, key=lambda each: (alike(each), each.form == asked.form))
        in_names = fsum(self.weights[t] * named[t] / (named[t] + _SATURATION) for t in terms)
        is_piece = entry.sort in ("Tile", "Card", "Path")
        return Signs(
            alike=alike(name),
            same_terms=name.terms == terms,
            same_form=name.form == asked.form,
            other_kind=terms & KINDS != name.terms & KINDS,
            other_subject=bool((name.terms & self.subjects) - terms),
            in_order=max(len(asked.pairs & each.pairs) for each in entry.names) / len(terms),
            in_the_names=in_names / whole,
            in_the_opening=has(title | entry.paragraphs[0]),
            in_a_paragraph=max(has(name.terms | title | each) for each in entry.paragraphs),
            anywhere=has(entry.terms),
            title_asked=was_asked(title),
            called_by_name=is_piece and bool(name.terms) and name.terms <= terms,
            subject_unnamed=bool(subjects.difference(named)),
            subject_missed=bool(subjects - entry.terms),
            module_unasked=bool(entry.module and not terms & entry.terms & self.of_modules),
            topic=entry.sort == "Rule",
            answer=entry.sort == "Answer",
            ruling=entry.sort == "Ruling",
        )
