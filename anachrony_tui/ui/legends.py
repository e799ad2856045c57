"""Keys, as they are shown beside what they do."""

from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, say


def key(letter: str, label: Part) -> Phrase:
    return say(Span(letter, "key"), " ", label)


def hints(*pairs: tuple[str, str]) -> Phrase:
    return joined((key(letter, dim(label)) for letter, label in pairs), "  ")
