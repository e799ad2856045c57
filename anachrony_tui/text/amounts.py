"""Goods in words, long (`2 Water`) and short (`2W`)."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good, Goods
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, joined
from anachrony_tui.text.words import Table, spelt_out

_TIRED: Final = g.tired("")


class Noun(NamedTuple):
    """What a good, or anything else that is counted, is called."""

    singular: str
    plural: str
    short: str
    role: str = ""  # what the screen colours it by
    counted: bool = False  # its short form has a figure even for one


def _spelt_out(good: Good) -> Noun:
    word = spelt_out(good).title()
    return Noun(word, f"{word}s", word)


_NOUNS: Final[dict[str, Noun]] = {
    g.WATER: Noun("Water", "Water", "W", g.WATER),
    g.CORE: Noun("Energy Core", "Energy Cores", "Core", g.CORE, counted=True),
    g.TITANIUM: Noun("Titanium", "Titanium", "T", g.TITANIUM),
    g.URANIUM: Noun("Uranium", "Uranium", "U", g.URANIUM),
    g.GOLD: Noun("Gold", "Gold", "G", g.GOLD),
    g.NEUTRONIUM: Noun("Neutronium", "Neutronium", "N", g.NEUTRONIUM),
    g.VP: Noun("VP", "VP", glyphs.STAR, g.VP),
    g.CUBE: Noun("T/U/G", "T/U/G", "T/U/G", counted=True),
    g.EXOSUIT: Noun("powered Exosuit", "powered Exosuits", "Exosuit"),
    g.PARADOX: Noun("Paradox", "Paradoxes", "Paradox", g.PARADOX),
    g.MORALE: Noun("Morale", "Morale", "Morale"),
    g.TRAVEL: Noun("Time Travel step", "Time Travel steps", "Travel"),
    g.SCIENTIST: Noun("Scientist", "Scientists", "Sci", g.SCIENTIST),
    g.ENGINEER: Noun("Engineer", "Engineers", "Eng", g.ENGINEER),
    g.ADMINISTRATOR: Noun("Administrator", "Administrators", "Adm", g.ADMINISTRATOR),
    g.GENIUS: Noun("Genius", "Geniuses", "Gen", g.GENIUS),
    g.WORKER: Noun("Worker", "Workers", "Worker"),
    g.BREAKTHROUGH: Noun("Breakthrough", "Breakthroughs", "Breakthrough", "science"),
    "power-plant": Noun("Power Plant", "Power Plants", "Plant"),
    "factory": Noun("Factory", "Factories", "Factory"),
    "life-support": Noun("Life Support", "Life Supports", "Support"),
    "lab": Noun("Lab", "Labs", "Lab"),
    "superproject": Noun("Superproject", "Superprojects", "Superproject"),
    "anomaly": Noun("Anomaly", "Anomalies", "Anomaly"),
    "building": Noun("building", "buildings", "building"),
    "spot": Noun("filled building spot", "filled building spots", "spot"),
    "unused-warp": Noun("unused Warp tile", "unused Warp tiles", "spare Warp"),
    "range": Noun("range", "range", "range"),
}
NOUNS: Final = Table(_NOUNS, lambda words: words.goods, _spelt_out)
ICONS: Final = {
    "time-travel": ("Time Travel", "Time"),
    "warfare": ("Warfare", "War"),
    "genetics": ("Genetics", "Gene"),
    "technology": ("Technology", "Tech"),
    "society": ("Society", "Soc"),
    "any": ("?", "?"),
}
for _shape, _glyph in glyphs.SHAPES.items():
    _NOUNS[_shape] = Noun(f"{_shape} Breakthrough", f"{_shape} Breakthroughs", _glyph, "science")
    for _icon, (_long, _short) in ICONS.items():
        _name = f"{_glyph} {_long}"
        _NOUNS[g.breakthrough(_shape, _icon)] = Noun(_name, _name, _glyph + _short, "science")

_ORDER: Final = (g.NEUTRONIUM, g.TITANIUM, g.URANIUM, g.GOLD, g.CUBE, g.WATER)


def role_of(good: Good) -> str:
    return "" if good.startswith(_TIRED) else NOUNS[good].role


def noun(good: Good, count: int = 1) -> str:
    if good.startswith(_TIRED):
        return f"Tired {noun(good.removeprefix(_TIRED), count)}"
    return NOUNS[good].singular if abs(count) == 1 else NOUNS[good].plural


def abbreviation(good: Good) -> str:
    if good.startswith(_TIRED):
        return f"Tired {abbreviation(good.removeprefix(_TIRED))}"
    return NOUNS[good].short


def named(good: Good, count: int = 1) -> Span:
    return Span(noun(good, count), role_of(good))


def a(good: Good) -> Phrase:
    return [Span("an " if noun(good)[0] in "AEIOU" else "a "), named(good)]


def token(good: Good) -> Span:
    return Span(abbreviation(good), role_of(good))


def number(count: int, *, signed: bool = False) -> str:
    return f"{glyphs.MINUS}{-count}" if count < 0 else f"+{count}" if signed else str(count)


def vp(count: int, *, signed: bool = False) -> Span:
    return Span(number(count, signed=signed) + glyphs.STAR, g.VP)


def short_amount(good: Good, count: int, *, signed: bool = False) -> Span:
    word, figure = abbreviation(good), number(count, signed=signed)
    if good in g.LETTERS or good == g.VP:
        return Span(figure + word, role_of(good))
    if good in g.SHAPES:
        return Span(word * count, role_of(good))
    if abs(count) == 1 and (good.startswith(_TIRED) or not NOUNS[good].counted):
        return Span(figure.removesuffix("1") + word, role_of(good))
    plural = "s" if good in (g.CORE, g.EXOSUIT) and abs(count) != 1 else ""
    return Span(f"{figure} {word}{plural}", role_of(good))


def _ordered(amounts: Goods) -> Iterable[tuple[Good, int]]:
    return sorted(amounts, key=lambda item: _ORDER.index(item[0]) if item[0] in _ORDER else 9)


def short(amounts: Goods, *, signed: bool = False) -> Phrase:
    items = amounts if signed else _ordered(amounts)
    return joined(short_amount(good, count, signed=signed) for good, count in items)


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
    text = f"{glyphs.SHAPES[name]} {name.capitalize()}" if name in g.SHAPES else ICONS[name][0]
    return Span(text, "science")
