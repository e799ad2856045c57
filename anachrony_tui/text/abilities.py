"""A whole tile or space in words: who may use it, what it does, and when."""

import textwrap
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Final

from anachrony_tui.model.goods import CUBE, NEUTRONIUM, SCIENTIST, WORKER
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules import effects, paradox
from anachrony_tui.rules.core import Ability, Component, Effect
from anachrony_tui.text import glyphs
from anachrony_tui.text.amounts import a, named, noun, short, vp
from anachrony_tui.text.effects import chip, prices_text, wording
from anachrony_tui.text.names import NUMBERED, name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    capitalised,
    joined,
    plain,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.words import Table, of_modules

# The smallest card: its first line leaves room for the VP.
FIRST_LINE, NEXT_LINES = 14, 19
_SHORTEST: Final[dict[str, Part]] = {
    "109": say(named(SCIENTIST), ", ", chip(NEUTRONIUM), ": 1-3 Eras back, ", vp(2, signed=True)),
    "111": "1-3 Eras back; cancels a Warp once",
    # What fits beside a hex, where the Action goes without saying.
    "construct-cube-off": say("Pay ", chip(CUBE), " less"),
    "construct-neutronium-off": say("Pay ", chip(NEUTRONIUM), " less"),
    "construct-again": "Construct again",
    "recruit-double-bonus": "Double the bonus",
    "recruit-exosuit": "Power an Exosuit",
    "recruit-wake": "Wake all Workers",
    "recruit-again": "Recruit again",
    "research-superproject": "Buy Superproject",
    "research-again": "Research again",
}
SHORTEST: Final = Table(_SHORTEST, lambda words: words.shortest_faces)
_WHEN: Final = {
    Kind.COLLAPSING: "After the Action",
    Kind.CARD: "When gained",
    Kind.ANOMALY: "When taken",
}


def lines_needed(face: Part) -> int:
    """On the smallest card."""
    indent = " " * (NEXT_LINES - FIRST_LINE)
    return len(
        textwrap.wrap(plain(face), NEXT_LINES, initial_indent=indent, break_on_hyphens=False)
    )


def faces(*wordings: Part) -> tuple[Phrase, ...]:
    """Wordings as a card shows them, longest first, without repeats."""
    distinct = {plain(face).rstrip("."): face for face in map(capitalised, wordings) if face}
    return tuple(sorted(distinct.values(), key=lambda face: -len(plain(face))))


def _best_fit(wordings: Iterable[Phrase]) -> Phrase:
    """The first that fits on the smallest card, or else the first that comes nearest."""
    return min(wordings, key=lambda face: max(lines_needed(face), 2))


def _who(ability: Ability) -> Phrase:
    return say("Free Action") if ability.free else joined(map(named, ability.workers), " or ")


def _terse(effect: Effect) -> Part:
    if isinstance(effect, effects.Gain):
        return short(effect.reward, signed=True)
    return wording(effect).brief


def _mediums(ability: Ability) -> list[Phrase]:
    """With all that happens to the Worker, then with only what is bad for it."""
    lost = say(", ", Span("lose the Worker", "bad")) if ability.dies else ""
    does = say(joined([_who(ability), wording(ability.effect).medium], ": "), lost)
    return (
        [say(does, Span(" (stays Motivated)", "good")), does]
        if ability.motivated == WORKER
        else [does]
    )


def _briefs(ability: Ability) -> list[Phrase]:
    """Its brief wordings, the plainest first."""
    who, effect = _who(ability), ability.effect
    if ability.dies and isinstance(effect, paradox.RemoveAnomaly):
        lose = say("lose ", a((*ability.workers, WORKER)[0]))
        return [say("remove: ", lose, ", pay ", prices_text(effect.prices))]
    ways = [joined([who, does], ": ") for does in (wording(effect).brief, _terse(effect))]
    if who and isinstance(effect, effects.Paid):
        ways.append(say(who, ", ", short(effect.cost), ": ", _terse(effect.effect)))
    ways += [_squeezed(way) for way in ways]
    return [say(way, Span(" (Worker lost)" * ability.dies, "bad")) for way in ways]


def _squeezed(face: Phrase) -> Phrase:
    """Without the comma before a gain."""
    return [
        Span(" ") if span.text == ", " and after.text.startswith("+") else span
        for span, after in pairwise([*face, Span("")])
    ]


def _three_lengths(full: Phrase, mediums: list[Phrase], briefs: list[Phrase]) -> tuple[Phrase, ...]:
    found = faces(full, mediums[0], _best_fit([*mediums, *briefs]))
    return found if found[1:] else faces(full, _best_fit(briefs))


@lru_cache(maxsize=1024)
def ability_faces(ability: Ability) -> tuple[Phrase, ...]:
    return _three_lengths(ability_full(ability), _mediums(ability), _briefs(ability))


@lru_cache(maxsize=1024)
def tile_faces(tile: Component) -> tuple[Phrase, ...]:
    """What a component does, longest first. The shortest may leave out a benefit, never a cost."""
    if own := of_modules().faces.get(tile.id):
        return faces(*own(tile))
    full = joined(tile_full(tile))
    if not full:
        return faces("It only takes up this spot.", "Blocks this spot")
    mediums, briefs = _tile_mediums(tile), _tile_briefs(tile) or [full]
    if shortest := SHORTEST.get(tile.id):
        longer = len(plain(mediums[0])) > len(plain(shortest))
        return faces(full, mediums[0] if longer else "", shortest)
    if tile.kind is Kind.COLLAPSING:
        return faces(full, mediums[0], briefs[0])
    return _three_lengths(full, mediums, briefs)


def _when(tile: Component) -> str:
    """When its one-time Effect happens, unless that goes without saying."""
    alone = not tile.abilities and not tile.powers and tile.kind in _WHEN
    return "" if alone else _WHEN.get(tile.kind, "When built").lower()


def _tile_mediums(tile: Component) -> list[Phrase]:
    rest: list[Part] = [_mediums(ability)[0] for ability in tile.abilities[1:]]
    rest += [wording(power).medium for power in tile.powers]
    if tile.effect and (once := wording(tile.effect).medium):
        rest.append(joined([_when(tile), once], ": "))
    ways = _mediums(tile.abilities[0]) if tile.abilities else [[]]
    return [joined(map(capitalised, [way, *rest]), ". ") for way in ways]


def _tile_briefs(tile: Component) -> list[Phrase]:
    """All of it in few words, the plainest first; then its main part alone."""
    ways = _briefs(tile.abilities[0]) if tile.abilities else [[]]
    rest: list[Part] = [_briefs(ability)[0] for ability in tile.abilities[1:]]
    rest += [wording(power).brief for power in tile.powers]
    endings: list[Part] = [""]
    if tile.effect and (once := wording(tile.effect).brief):
        endings = [joined([_when(tile), once], ": "), joined([_when(tile), _terse(tile.effect)])]
    briefs = [joined([way, *rest, last], "; ") for last in endings for way in ways]
    if tile.kind is not Kind.ANOMALY and not tile.abilities[1:]:  # an Anomaly's parts are all costs
        briefs += ways if tile.abilities else map(say, rest[:1])
    return [brief for brief in briefs if brief]


def tile_called(tile: Component) -> Phrase:
    """A building by its type and what it does, and anything else by its name."""
    if tile.kind not in NUMBERED:
        return say(name(tile.id))
    opening, closing = glyphs.QUOTES
    return say(noun(tile.kind), ": ", opening, tile_faces(tile)[-1], closing)


def a_tile(tile: Component) -> Phrase:
    """`tile_called`, in a sentence."""
    return say(a(tile.kind)[0] if tile.kind in NUMBERED else "", tile_called(tile))


def ability_full(ability: Ability) -> Phrase:
    who = joined(map(named, ability.workers), " or ") or say("Any Worker")
    result = say(
        strong("Free Action") if ability.free else who, ": ", wording(ability.effect).full, "."
    )
    if ability.dies:
        return say(result, " The Worker is lost.")
    if ability.motivated:
        stays = say("the Worker") if ability.motivated == WORKER else a(ability.motivated)
        return say(result, " ", sentence(stays, " stays Motivated"))
    return result


def tile_full(tile: Component) -> list[Phrase]:
    lines = [ability_full(ability) for ability in tile.abilities]
    lines += [sentence(full) for power in tile.powers if (full := wording(power).full)]
    if tile.effect:
        when = _WHEN.get(tile.kind, "When built")
        lines.append(say(strong(when), ": ", wording(tile.effect).full, "."))
    return lines
