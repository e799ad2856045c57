"""A whole tile or space in words: who may use it, what it does, and when."""

import textwrap
from collections.abc import Iterable
from typing import Final

from anachrony_tui.model.goods import CUBE, NEUTRONIUM, WORKER, negated
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules import effects, paradox
from anachrony_tui.rules.core import Ability, Component, Effect
from anachrony_tui.text.amounts import a, named, short
from anachrony_tui.text.effects import chip, prices_text, wording
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    capitalised,
    dim,
    joined,
    plain,
    say,
    sentence,
    strong,
)
from anachrony_tui.text.words import Table, of_modules

# The smallest card: its first line leaves room for the VP.
FIRST_LINE, NEXT_LINES = 14, 19
# What fits beside a hex, where the Action goes without saying.
_SHORTEST: Final[dict[str, Part]] = {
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


def ability_terms(ability: Ability) -> Phrase:
    """Who does it and what it costs, for an Ability whose name says the rest."""
    cost = negated(ability.effect.cost) if isinstance(ability.effect, effects.Paid) else ()
    return joined([dim("Free Action") if ability.free else _who(ability), short(cost, signed=True)])


def _terse(effect: Effect) -> Part:
    gain = isinstance(effect, effects.Gain)
    return short(effect.reward, signed=True) if gain else wording(effect).brief


def _medium(ability: Ability) -> Phrase:
    lost = say(", ", Span("lose the Worker", "bad")) if ability.dies else ""
    return say(joined([_who(ability), wording(ability.effect).medium], ": "), lost)


def _briefs(ability: Ability) -> list[Phrase]:
    """Its brief wordings, the plainest first."""
    who, effect = _who(ability), ability.effect
    if ability.dies and isinstance(effect, paradox.RemoveAnomaly):
        lose = say("lose ", a((*ability.workers, WORKER)[0]))
        return [say("remove: ", lose, ", pay ", prices_text(effect.prices))]
    ways = [joined([who, does], ": ") for does in (wording(effect).brief, _terse(effect))]
    if who and isinstance(effect, effects.Paid):
        ways.append(say(who, ", ", short(effect.cost), ": ", _terse(effect.effect)))
    return [say(way, Span(" (Worker lost)" * ability.dies, "bad")) for way in ways]


def ability_faces(ability: Ability) -> tuple[Phrase, ...]:
    medium = _medium(ability)
    return faces(ability_full(ability), medium, _best_fit([medium, *_briefs(ability)]))


def tile_faces(tile: Component) -> tuple[Phrase, ...]:
    """What a component does, longest first. The shortest may leave out a benefit, never a cost."""
    if own := of_modules().faces.get(tile.id):
        return faces(*own(tile))
    full = joined(tile_full(tile))
    if not full:
        return faces("It only takes up this spot.", "Blocks this spot")
    powers = [wording(power) for power in tile.powers]
    mediums: list[Part] = [*map(_medium, tile.abilities), *(power.medium for power in powers)]
    briefs: list[Part] = [power.brief for power in powers]
    ways = _briefs(tile.abilities[0]) if tile.abilities else [[]]
    others = [_briefs(ability)[0] for ability in tile.abilities[1:]]
    once: Part = ""
    terse: Part = ""
    if tile.effect and (words := wording(tile.effect)).brief:
        alone = not mediums and tile.kind in _WHEN
        when = "" if alone else _WHEN.get(tile.kind, "When built").lower()
        mediums.append(joined([when, words.medium], ": "))
        once, terse = joined([when, words.brief], ": "), joined([when, _terse(tile.effect)])
    medium = joined(map(capitalised, mediums), ". ")
    brief = [joined([way, *others, *briefs, last], "; ") for last in (once, terse) for way in ways]
    if tile.kind is not Kind.ANOMALY:  # whose every part is a cost
        brief += [
            next(filter(None, map(say, [way, *briefs, once])), full) for way in ways if not others
        ]
    if tile.kind is Kind.COLLAPSING:
        return faces(full, medium, SHORTEST.get(tile.id) or brief[0])
    return faces(full, medium, SHORTEST.get(tile.id) or _best_fit(filter(None, [medium, *brief])))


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
