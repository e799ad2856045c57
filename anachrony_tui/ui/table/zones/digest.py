"""All that the others have done since the player's last turn."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from anachrony_tui.text import table as words
from anachrony_tui.text import targets
from anachrony_tui.text.log import Entry, entries
from anachrony_tui.text.phrase import Phrase, Span, dim, filled, joined, pointing_at, say, strong
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.groups import Either, Several, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.view import View

_EARLIER_EVENTS: Final = 50
_LATEST_IN_FULL: Final = (4, 2, 1)


def digest(view: View, *, strip: bool) -> Block:
    """In full if it fits, or else the earlier Actions in a few words. A `strip` has no head."""
    frame = entries(view.rules, view.frame.turn) if view.frame else []
    news = frame or [entry for turn in view.digest for entry in turn.entries]
    more = line(pointing_at(targets.Key("L"), Span("L", "key"), " ", dim(words.WHOLE_LOG)))
    full = [Text(entry.sentence(view.cast)) for entry in news]
    gists = _gists(view, news)
    mixed = (
        Stack(Text(joined(_gists(view, news[:-count]))), *full[-count:])
        for count in _LATEST_IN_FULL
        if count < len(news)
    )
    each = [Text(gist) for entry in news for gist in _gists(view, [entry])]
    short = Either(Text(joined(gists)), Several(each, more, from_the_end=True))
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


def _gists(view: View, news: Sequence[Entry]) -> list[Phrase]:
    """One sentence for each player."""
    done: dict[int | None, Counter[str]] = {}
    for entry in news:
        if entry.gist:
            done.setdefault(entry.seat, Counter())[entry.gist] += 1
    return [
        say(
            "" if seat is None else say(view.cast.name(seat), " "),
            joined(
                (
                    filled(words.TIMES, gist=each, count=n) if n > 1 else each
                    for each, n in gists.items()
                ),
                ", ",
            ),
            ".",
        )
        for seat, gists in done.items()
    ]
