"""Text with meanings attached. It is never parsed as markup, so a player's name stays text."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias


class Span(NamedTuple):
    """Some text, the role that the screen colours it by, and the thing that it stands for."""

    text: str
    role: str = ""
    target: str = ""


Phrase: TypeAlias = list[Span]
Part: TypeAlias = str | Span | Phrase


def say(*parts: Part) -> Phrase:
    spans: Phrase = []
    for part in parts:
        if isinstance(part, list):
            spans += part
        else:
            spans.append(Span(part) if isinstance(part, str) else part)
    return [span for span in spans if span.text]


def joined(parts: Iterable[Part], between: Part = " ", last: Part | None = None) -> Phrase:
    phrases = [phrase for part in parts if (phrase := say(part))]
    result: Phrase = []
    for index, phrase in enumerate(phrases):
        if index:
            result += say(last if last and index == len(phrases) - 1 else between)
        result += phrase
    return result


def plain(part: Part) -> str:
    return "".join(span.text for span in say(part))


def in_role(role: str, *parts: Part) -> Phrase:
    return [span._replace(role=role) for span in say(*parts)]


def dim(*parts: Part) -> Phrase:
    return in_role("dim", *parts)


def strong(*parts: Part) -> Phrase:
    return in_role("strong", *parts)


def pointing_at(target: str, *parts: Part) -> Phrase:
    return [span._replace(target=target) for span in say(*parts)]


def capitalised(part: Part) -> Phrase:
    spans = say(part)
    if spans:
        spans[0] = spans[0]._replace(text=spans[0].text[0].upper() + spans[0].text[1:])
    return spans


def sentence(*parts: Part) -> Phrase:
    return say(capitalised(say(*parts)), ".")


def printable(text: str) -> str:
    """Foreign text without the control characters that could move the cursor or restyle it."""
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join("?" if unicodedata.category(char) in hidden else char for char in text)
