"""All that the others have done since the player's last turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from anachrony_tui.text import table as words
from anachrony_tui.text import targets
from anachrony_tui.text.log import Entry, Weight, entries
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    filled,
    joined,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Several, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View

_EARLIER_EVENTS: Final = 50
_MOST_RANKED: Final = 12
_LATEST_IN_FULL: Final = (4, 2, 1)


class _Gist(NamedTuple):
    seat: int | None
    words: str


def digest(view: View, *, strip: bool) -> Block:
    """In full if it fits, or else the earlier Actions in a few words. A `strip` has no head."""
    frame = entries(view.rules, view.frame.turn) if view.frame else []
    news = frame or [entry for turn in view.digest for entry in turn.entries]
    full = [Text(entry.sentence(view.cast)) for entry in news]
    mixed = (
        Stack(Text(_sentences(view, _gists(news[:-count]))), *full[-count:])
        for count in _LATEST_IN_FULL
        if count < len(news)
    )
    more = Several([line(_to_the_log(dim(words.WHOLE_LOG)))])
    short = Either(Text(*_summaries(view, news)), more)
    told = Either(Stack(*full), *mixed, short) if news else Text(dim(words.NOTHING_SINCE))
    if strip:
        # An automa's turn is never left out or shortened while it is being shown.
        return Box(Stack(*full) if frame else Either(told, Several([])), fill="")
    earlier = [e for e in entries(view.rules, view.log[-_EARLIER_EVENTS:])[1:] if not e.heading]
    earlier.reverse()
    start = earlier.index(news[0]) + 1 if news and news[0] in earlier else len(news)
    older = [Text(_faintly(e.sentence(view.cast))) for e in earlier[start:]]
    history = Several([Stack(Gap(), line(strong(words.EARLIER)), *older[:1]), *older[1:]], least=0)
    return Card(line(*words.SINCE), Stack(told, history, last=history) if older else told)


def _faintly(sentence: Phrase) -> Phrase:
    """Its first word keeps its colour, which shows where it starts."""
    return say(sentence[:1], dim(sentence[1:]))


def _to_the_log(*parts: Part) -> Phrase:
    return pointing_at(targets.Key("L"), unbroken(Span("L", "key"), " ", *parts))


def _gists(news: Sequence[Entry]) -> Counter[_Gist]:
    return Counter(_Gist(e.seat, each) for e in news for each in (*e.besides, e.gist) if each)


def _summaries(view: View, news: Sequence[Entry]) -> Iterator[Phrase]:
    """All of it as it happened; then ever less of it, the weightiest first."""
    gists = _gists(news)
    yield _sentences(view, gists)
    weights = {_Gist(entry.seat, entry.gist): entry.weight for entry in news}
    ranked = sorted(gists, key=lambda gist: -weights.get(gist, Weight.USUAL))
    for count in range(min(len(ranked) - 1, _MOST_RANKED), 0, -1):
        kept = Counter({gist: gists[gist] for gist in ranked[:count]})
        rest = filled(words.MORE_IN_LOG, "dim", count=gists.total() - kept.total())
        yield joined([_sentences(view, kept), _to_the_log(rest)])


def _sentences(view: View, gists: Counter[_Gist]) -> Phrase:
    """One for each player."""
    done: dict[int | None, list[Part]] = {}
    for (seat, gist), count in gists.items():
        told = filled(words.TIMES, gist=gist, count=count) if count > 1 else gist
        done.setdefault(seat, []).append(told)
    return joined(
        say("" if seat is None else say(view.cast.name(seat), " "), joined(parts, ", "), ".")
        for seat, parts in done.items()
    )
