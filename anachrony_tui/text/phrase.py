"""Text with meanings attached. It is never parsed as markup, so a player's name stays text."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, partial
from operator import itemgetter
from string import Formatter
from typing import Final, NamedTuple, TypeAlias

from anachrony_tui.text.targets import Target


class Span(NamedTuple):
    """Some text, the role that the screen colours it by, and the thing that it stands for."""

    text: str
    role: str = ""
    target: Target | None = None


Phrase: TypeAlias = list[Span]
Part: TypeAlias = str | Span | Phrase
# A table has thousands of spans, and this makes one twice as fast as the class does.
span_of: Final[Callable[[tuple[str, str, Target | None]], Span]] = partial(tuple.__new__, Span)
_TEXT: Final = itemgetter(0)


def say(*parts: Part) -> Phrase:
    """No span of a phrase is empty."""
    spans: Phrase = []
    for part in parts:
        if isinstance(part, list):
            spans += filter(_TEXT, part)
        elif isinstance(part, str):
            if part:
                spans.append(span_of((part, "", None)))
        elif part.text:
            spans.append(part)
    return spans


def joined(parts: Iterable[Part], between: Part = " ", last: Part | None = None) -> Phrase:
    phrases = [phrase for part in parts if part and (phrase := say(part))]
    if len(phrases) < 2:
        return phrases[0] if phrases else []
    result, gap = phrases[0], say(between)
    for phrase in phrases[1:]:
        result += say(last) if last and phrase is phrases[-1] else gap
        result += phrase
    return result


def plain(part: Part) -> str:
    return "".join(span.text for span in say(part))


def in_role(role: str, *parts: Part) -> Phrase:
    return [span_of((text, role, target)) for text, _, target in say(*parts)]


def dim(*parts: Part) -> Phrase:
    return in_role("dim", *parts)


def strong(*parts: Part) -> Phrase:
    return in_role("strong", *parts)


def pointing_at(target: Target | None, *parts: Part) -> Phrase:
    return [span_of((text, role, target)) for text, role, _ in say(*parts)]


def capitalised(part: Part) -> Phrase:
    spans = say(part)
    if spans:
        spans[0] = spans[0]._replace(text=spans[0].text[0].upper() + spans[0].text[1:])
    return spans


def sentence(*parts: Part) -> Phrase:
    return say(capitalised(say(*parts)), ".")


def printable(text: str) -> str:
    """Foreign text without the control characters that could move the cursor or restyle it."""
    if text.isprintable():
        return text
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join("?" if unicodedata.category(char) in hidden else char for char in text)


def filled(template: str, role: str = "", **fields: Part | int) -> Phrase:
    """A template with its named fields put in. Its own words take the `role`."""
    spans: Phrase = []
    for words, name in _parsed(template, role):
        spans += words
        if name:
            field = fields[name]
            spans += say(Span(str(field), role) if isinstance(field, int) else field)
    return spans


def each_filled(templates: Iterable[str], role: str = "", **fields: Part | int) -> list[Phrase]:
    return [filled(template, role, **fields) for template in templates]


@cache
def _parsed(template: str, role: str) -> list[tuple[Phrase, str | None]]:
    return [(say(Span(words, role)), name) for words, name, _, _ in Formatter().parse(template)]
