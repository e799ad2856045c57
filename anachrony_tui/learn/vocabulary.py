"""Turns a question or an entry into the terms that the search compares."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Final

from anachrony_tui.learn.files import BASE, Strict, by_folder, read
from anachrony_tui.text import amounts, glyphs

_MARKS: Final = "".join(sorted(set(map(chr, glyphs.ASCII)) - {glyphs.NO_BREAK})) + "+*#>"
# A question mark is a word only where it does not end a question.
_WORD: Final = re.compile(
    rf"t/u/g|/plant|\[[\w=-]]|[^\W_]+|[{re.escape(_MARKS)}]|(?<!\S)\?(?= +\w)|(?<=the )\?|^\?$"
    r"|(?<=that )\?|(?<=those )\?|(?<=these )\?"
)
_ELIDED: Final = re.compile(r"\b(?:[cdjlmns]|qu|cos|dell|dall|nell|all|un)'(?!or\b)")
_CHIP: Final = re.compile(r"\d+(?=(?:[a-z]|t/u/g)\b)")
_ASKS_FOR_A_LETTER: Final = re.compile(r"^\W*\w\W*$|\b(?:mean|stand|letter|what is|whats)")
_ENDING: Final = re.compile(r"(?<=\w{3})(ing|ion|ed|es|e|(?<![su])s)$")
_WORD_OF_A_PATTERN: Final = re.compile(r"(?<!\\)[a-z]{4,}")
_FORMS: Final = {
    "whether": re.compile(r"(?:can|could|may|do|does|did|is|are|am|will|must|if)\b"),
    "what if": re.compile(r"what (?:if|happens)\b"),
    "how many": re.compile(r"how (?:many|much)\b"),
    **{word: re.compile(rf"{word}s?\b") for word in ("how", "why", "when", "where", "who")},
    "what": re.compile(r"whats?\b|which\b"),
    "should": re.compile(r"should\b"),
}


class _WordFile(Strict):
    """A `words.toml`."""

    filler: str = ""
    subjects: str = ""
    rewordings: dict[str, str] = {}
    synonyms: dict[str, list[str]] = {}


def words(text: str) -> list[str]:
    """Without case, accents or apostrophes. Each mark of the table is a word."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.replace("’", "'"))
        text = "".join(char for char in text if not unicodedata.combining(char))
    text = _ELIDED.sub("", text.casefold()).replace("'", "").replace(".", "")
    return _WORD.findall(re.sub(r"(?<=\d)(?=t/u/g)", " ", text))


def form(said: list[str]) -> str:
    """How a question opens, or nothing for a mere term."""
    question = " ".join(said[:2])
    return next((name for name, opening in _FORMS.items() if opening.match(question)), "")


@cache
def stem(word: str) -> str:
    if word in ("building", "buildings"):  # a thing, where "build" is the Action
        return "building"
    word = re.sub(r"(?<=\w{2})([bglmnpt])\1(?=(?:ing|ed)$)(?<!\b\w[aeiou]ll)", r"\1", word)
    return _ENDING.sub("", re.sub(r"ie[sd]$", "y", re.sub(r"(?<=ion)s$", "", word)))


class Vocabulary:
    """The filler, the rewordings and the synonyms of every folder."""

    def __init__(self) -> None:
        found = {folder: read(_WordFile, file) for folder, file in by_folder("words.toml").items()}
        files = found.values()
        self.filler = {word for file in files for word in words(file.filler)}
        self.spellings = set(self.filler)
        self._rewordings = [
            (re.compile(pattern), read_as)
            for file in files
            for pattern, read_as in file.rewordings.items()
        ]
        for pattern, _ in self._rewordings:  # or their words would be taken for typos
            self.spellings.update(_WORD_OF_A_PATTERN.findall(pattern.pattern))
        self._synonyms: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._exact: dict[str, tuple[str, ...]] = {}
        for term, phrases in (each for file in files for each in file.synonyms.items()):
            meaning = tuple(stem(word) for word in words(term) if word not in self.filler)
            for phrase in map(words, phrases):
                self.spellings.update(phrase)
                self._synonyms[tuple(map(stem, phrase))] = meaning
                if len(phrase) == 1:  # "good" and "goods" have one stem
                    self._exact[phrase[0]] = meaning
        self._longest: dict[str, int] = {}
        for stems in sorted(self._synonyms, key=len):
            self._longest[stems[0]] = len(stems)
        self._chips = {noun.chip.lower() for noun in amounts.NOUNS.values() if noun.chip}
        self.subjects = {term for file in files for term in self.terms(words(file.subjects))}
        self.of_modules = self.subjects.difference(self.terms(words(found[BASE].subjects)))

    def terms(self, said: list[str]) -> list[str]:
        return list(dict.fromkeys(self._terms(said)))

    def asking(self, said: list[str]) -> list[str]:
        """A question's terms, with its turns of phrase put the usual way."""
        question = " ".join(said)
        for pattern, read_as in self._rewordings:
            question = pattern.sub(read_as, question)
        return self.terms(question.split())

    def with_chips(self, question: str) -> list[str]:
        """Its words. A lone letter is a chip's if the question is about what it means."""
        said = words(question)
        if not _ASKS_FOR_A_LETTER.search(" ".join(said)):
            return said
        return [f"1{word}" if word in self._chips and len(word) == 1 else word for word in said]

    def _terms(self, said: list[str]) -> Iterator[str]:
        stems, at = tuple(map(stem, said)), 0
        while at < len(said):
            word = said[at]
            lengths = range(min(self._longest.get(stems[at], 0), len(said) - at), 0, -1)
            length = next((n for n in lengths if stems[at : at + n] in self._synonyms), 0)
            if length == 1 and word in self._exact and word not in self.filler:
                yield from self._exact[word]
            elif length > 1 or (length and word not in self.filler):
                yield from self._synonyms[stems[at : at + length]]
            elif word.startswith("["):
                yield "bracket"
            elif (count := _CHIP.match(word)) and word[count.end() :] in self._chips:
                yield f"1{word[count.end() :]}"
            elif word not in self.filler:
                yield stems[at]
            at += length or 1
