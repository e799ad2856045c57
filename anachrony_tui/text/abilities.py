"""A whole tile or space in words: who may use it, what it does, and when."""

from typing import Final

from anachrony_tui.model.goods import WORKER, negated
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules import effects
from anachrony_tui.rules.core import Ability, Component
from anachrony_tui.text import glyphs
from anachrony_tui.text.amounts import a, named, short, token
from anachrony_tui.text.effects import TO, wording
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, say, sentence, strong

_WHEN: Final = {
    Kind.COLLAPSING: "After the Action",
    Kind.CARD: "When gained",
    Kind.ANOMALY: "When taken",
}


def ability_terms(ability: Ability) -> Phrase:
    """Who does it and what it costs, for an Ability whose name says the rest."""
    who = dim("Free Action") if ability.free else joined(map(token, ability.workers), "/")
    cost = negated(ability.effect.cost) if isinstance(ability.effect, effects.Paid) else ()
    return joined([who, short(cost, signed=True)])


def ability_brief(ability: Ability) -> Phrase:
    effect = wording(ability.effect).brief
    who = dim("free") if ability.free else joined(map(token, ability.workers), "/")
    lead = (
        say(who, ": ") if who else say(TO.lstrip() if type(ability.effect) is effects.Gain else "")
    )
    mark = glyphs.DIES if ability.dies else glyphs.MOTIVATED if ability.motivated == WORKER else ""
    return say(lead, effect, Span(f" {mark}" if mark else "", "bad" if ability.dies else "good"))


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


def tile_brief(tile: Component) -> Phrase:
    parts: list[Part] = [ability_brief(ability) for ability in tile.abilities]
    parts += [wording(power).brief for power in tile.powers]
    if tile.effect:
        parts.append(say(dim("" if tile.kind in _WHEN else "built: "), wording(tile.effect).brief))
    return joined(parts, "; ")


def tile_full(tile: Component) -> list[Phrase]:
    lines = [ability_full(ability) for ability in tile.abilities]
    lines += [sentence(full) for power in tile.powers if (full := wording(power).full)]
    if tile.effect:
        when = _WHEN.get(tile.kind, "When built")
        lines.append(say(strong(when), ": ", wording(tile.effect).full, "."))
    return lines
