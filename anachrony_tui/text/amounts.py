"""Goods in words, long (`2 Water`) and short (the chip `2W`)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good, Goods
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, say
from anachrony_tui.text.words import Table, spelt_out

_TIRED: Final = g.tired("")


class Noun(NamedTuple):
    """What a good, or anything else that is counted, is called."""

    singular: str
    plural: str
    role: str = ""  # what the screen colours it by
    chip: str = ""  # its letters on a chip; without them it is always in words
    measured: bool = False  # one of it is "1 Morale", not "a Morale"

    def on_chip(self, count: int) -> Span:
        return Span(f"{count}{self.chip}", f"badge-{self.role}")


def _spelt_out(good: Good) -> Noun:
    word = spelt_out(good).title()
    return Noun(word, f"{word}s")


_NOUNS: Final[dict[str, Noun]] = {
    g.WATER: Noun("Water", "Water", g.WATER, "W"),
    g.CORE: Noun("Energy Core", "Energy Cores", g.CORE, "E"),
    g.TITANIUM: Noun("Titanium", "Titanium", g.TITANIUM, "T"),
    g.URANIUM: Noun("Uranium", "Uranium", g.URANIUM, "U"),
    g.GOLD: Noun("Gold", "Gold", g.GOLD, "G"),
    g.NEUTRONIUM: Noun("Neutronium", "Neutronium", g.NEUTRONIUM, "N"),
    g.CUBE: Noun("T/U/G", "T/U/G", g.TITANIUM, "T/U/G"),
    g.VP: Noun("VP", "VP", g.VP, measured=True),
    g.EXOSUIT: Noun("Exosuit", "Exosuits"),
    g.PARADOX: Noun("Paradox", "Paradoxes", g.PARADOX),
    g.MORALE: Noun("Morale", "Morale", measured=True),
    g.TRAVEL: Noun("Time Travel step", "Time Travel steps"),
    g.SCIENTIST: Noun("Scientist", "Scientists", g.SCIENTIST),
    g.ENGINEER: Noun("Engineer", "Engineers", g.ENGINEER),
    g.ADMINISTRATOR: Noun("Administrator", "Administrators", g.ADMINISTRATOR),
    g.GENIUS: Noun("Genius", "Geniuses", g.GENIUS),
    g.WORKER: Noun("Worker", "Workers"),
    g.BREAKTHROUGH: Noun("Breakthrough", "Breakthroughs", "science"),
    "power-plant": Noun("Power Plant", "Power Plants"),
    "factory": Noun("Factory", "Factories"),
    "life-support": Noun("Life Support", "Life Supports"),
    "lab": Noun("Lab", "Labs"),
    "superproject": Noun("Superproject", "Superprojects"),
    "anomaly": Noun("Anomaly", "Anomalies"),
    "building": Noun("building", "buildings"),
    "spot": Noun("filled building spot", "filled building spots"),
    "unused-warp": Noun("unused Warp tile", "unused Warp tiles"),
    "range": Noun("range", "range", measured=True),
}
NOUNS: Final = Table(_NOUNS, lambda words: words.goods, _spelt_out)
ICONS: Final = {
    "time-travel": "Time Travel",
    "warfare": "Warfare",
    "genetics": "Genetics",
    "technology": "Technology",
    "society": "Society",
    "any": "?",
}
_BREAKTHROUGHS: Final = {
    g.breakthrough(shape, icon): f"{glyph} {word}".replace(" ", glyphs.NO_BREAK)
    for shape, glyph in glyphs.SHAPES.items()
    for icon, word in ICONS.items()
}
_NOUNS.update({good: Noun(word, word, "science") for good, word in _BREAKTHROUGHS.items()})
_NOUNS.update(
    {
        shape: Noun(f"{shape} Breakthrough", f"{shape} Breakthroughs", "science")
        for shape in g.SHAPES
    }
)
_NOUNS.update(
    {
        good: Noun(f"{word} Breakthrough", f"{word} Breakthroughs", "science")
        for icon, word in ICONS.items()
        if (good := g.breakthrough("any", icon)) in g.OF_ICON
    }
)

_ORDER: Final = (g.NEUTRONIUM, g.TITANIUM, g.URANIUM, g.GOLD, g.CUBE, g.WATER)


def role_of(good: Good) -> str:
    return "" if good.startswith(_TIRED) else NOUNS[good].role


def noun(good: Good, count: int = 1) -> str:
    if good.startswith(_TIRED):
        return f"Tired {noun(good.removeprefix(_TIRED), count)}"
    return NOUNS[good].singular if abs(count) == 1 else NOUNS[good].plural


def is_chip(good: Good) -> bool:
    return not good.startswith(_TIRED) and bool(NOUNS[good].chip)


def named(good: Good, count: int = 1) -> Span:
    return Span(noun(good, count), role_of(good))


def a(good: Good) -> Phrase:
    return [Span("an " if noun(good)[0] in "AEIOU" else "a "), named(good)]


def number(count: int, *, signed: bool = False) -> str:
    return f"{glyphs.MINUS}{-count}" if count < 0 else f"+{count}" if signed else str(count)


def vp(count: int, *, signed: bool = False) -> Span:
    return Span(number(count, signed=signed) + glyphs.STAR, g.VP)


def in_words(good: Good, count: int) -> Phrase:
    """As one would say it: `3 Titanium`, `an Exosuit`, `2 Engineers`."""
    if count == 1 and good in _BREAKTHROUGHS:
        return say(named(good))
    if count == 1 and not is_chip(good) and not NOUNS[good.removeprefix(_TIRED)].measured:
        return a(good)
    return [Span(f"{number(count)} {noun(good, count)}", role_of(good))]


def short_amount(good: Good, count: int, *, signed: bool = False) -> Phrase:
    sign = glyphs.MINUS if count < 0 else "+" * signed
    if is_chip(good):
        return say(sign, NOUNS[good].on_chip(abs(count)))
    if good == g.VP:
        return [vp(count, signed=signed)]
    if good in g.SHAPES:
        return say(
            sign, Span(glyphs.NO_BREAK.join(glyphs.SHAPES[good] * abs(count)), role_of(good))
        )
    if sign and not (good in _BREAKTHROUGHS and abs(count) == 1):
        return [Span(f"{sign}{abs(count)}{glyphs.NO_BREAK}{noun(good, count)}", role_of(good))]
    return say(sign, in_words(good, abs(count)))


def _ordered(amounts: Goods) -> Iterable[tuple[Good, int]]:
    return sorted(amounts, key=lambda item: _ORDER.index(item[0]) if item[0] in _ORDER else 9)


def short(amounts: Goods, *, signed: bool = False) -> Phrase:
    """Chips side by side, then whatever is in words."""
    return list(_short(tuple(amounts), signed))


@lru_cache(maxsize=4096)
def _short(amounts: Goods, signed: bool) -> Phrase:
    if signed:
        return joined(short_amount(good, count, signed=True) for good, count in amounts)
    chips = joined(short_amount(*item) for item in _ordered(amounts) if is_chip(item[0]))
    words = (short_amount(*item) for item in amounts if not is_chip(item[0]))
    return joined([chips, *words], ", ", " and ")


def listed(amounts: Goods) -> Phrase:
    """Chips in a sentence: `1N and 1G`."""
    return joined((short_amount(*item) for item in _ordered(amounts)), ", ", " and ")


def spoken(amounts: Goods) -> Phrase:
    """Goods by their names: `3 Titanium and a Scientist`."""
    parts = (
        short_amount(good, count) if good in (g.VP, g.CUBE) else in_words(good, count)
        for good, count in _ordered(amounts)
    )
    return joined(parts, ", ", " and ")


def long(amounts: Goods) -> Phrase:
    spans = [
        Span(f"{number(count)} {noun(good, count)}", role_of(good))
        for good, count in _ordered(amounts)
    ]
    return joined(spans, ", ", " and ")


def price(amounts: Goods) -> Phrase:
    return short(amounts) or dim("free")


def face(name: str) -> Span:
    """A face of a Research die."""
    if name in g.SHAPES:
        return Span(glyphs.SHAPES[name] + glyphs.NO_BREAK + name.capitalize(), "science")
    return Span(ICONS[name], "science")
