"""Goods in words, long (`2 Water`) and short (`2W`)."""

from collections.abc import Iterable
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good, Goods
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, joined

_TIRED: Final = g.tired("")

# Singular, plural, short.
WORDS: Final[dict[str, tuple[str, str, str]]] = {
    g.WATER: ("Water", "Water", "W"),
    g.CORE: ("Energy Core", "Energy Cores", "Core"),
    g.TITANIUM: ("Titanium", "Titanium", "T"),
    g.URANIUM: ("Uranium", "Uranium", "U"),
    g.GOLD: ("Gold", "Gold", "G"),
    g.NEUTRONIUM: ("Neutronium", "Neutronium", "N"),
    g.VP: ("VP", "VP", glyphs.STAR),
    g.CUBE: ("T/U/G", "T/U/G", "T/U/G"),
    g.EXOSUIT: ("powered Exosuit", "powered Exosuits", "Exosuit"),
    g.PARADOX: ("Paradox", "Paradoxes", "Paradox"),
    g.MORALE: ("Morale", "Morale", "Morale"),
    g.TRAVEL: ("Time Travel step", "Time Travel steps", "Travel"),
    g.SCIENTIST: ("Scientist", "Scientists", "Sci"),
    g.ENGINEER: ("Engineer", "Engineers", "Eng"),
    g.ADMINISTRATOR: ("Administrator", "Administrators", "Adm"),
    g.GENIUS: ("Genius", "Geniuses", "Gen"),
    g.WORKER: ("Worker", "Workers", "Worker"),
    g.FLUX: ("Flux Core", "Flux Cores", "Flux"),
    g.OPERATOR: ("Operator", "Operators", "Op"),
    g.BREAKTHROUGH: ("Breakthrough", "Breakthroughs", "Breakthrough"),
    "power-plant": ("Power Plant", "Power Plants", "Plant"),
    "factory": ("Factory", "Factories", "Factory"),
    "life-support": ("Life Support", "Life Supports", "Support"),
    "lab": ("Lab", "Labs", "Lab"),
    "superproject": ("Superproject", "Superprojects", "Superproject"),
    "anomaly": ("Anomaly", "Anomalies", "Anomaly"),
    "building": ("building", "buildings", "building"),
    "spot": ("filled building spot", "filled building spots", "spot"),
    "unused-warp": ("unused Warp tile", "unused Warp tiles", "spare Warp"),
    "range": ("range", "range", "range"),
}
ICONS: Final = {
    "time-travel": ("Time Travel", "Time"),
    "warfare": ("Warfare", "War"),
    "genetics": ("Genetics", "Gene"),
    "technology": ("Technology", "Tech"),
    "society": ("Society", "Soc"),
    "any": ("?", "?"),
}
for _shape, _glyph in glyphs.SHAPES.items():
    WORDS[_shape] = (f"{_shape} Breakthrough", f"{_shape} Breakthroughs", _glyph)
    for _icon, (_long, _short) in ICONS.items():
        _name = f"{_glyph} {_long}"
        WORDS[g.breakthrough(_shape, _icon)] = (_name, _name, _glyph + _short)

ROLES: Final = {
    **{good: good for good in (g.WATER, g.CORE, *g.RESOURCES, g.VP, g.PARADOX, *g.WORKERS)},
    **{good: good for good in (g.FLUX, g.OPERATOR)},
    **dict.fromkeys((*g.BREAKTHROUGHS, *g.SHAPES, g.BREAKTHROUGH), "science"),
}
_ORDER: Final = (g.NEUTRONIUM, g.TITANIUM, g.URANIUM, g.GOLD, g.CUBE, g.WATER)


def role_of(good: Good) -> str:
    return ROLES.get(good, "")


def noun(good: Good, count: int = 1) -> str:
    if good.startswith(_TIRED):
        return f"Tired {noun(good.removeprefix(_TIRED), count)}"
    return WORDS[good][abs(count) != 1]


def abbreviation(good: Good) -> str:
    if good.startswith(_TIRED):
        return f"Tired {abbreviation(good.removeprefix(_TIRED))}"
    return WORDS[good][2]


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
    if abs(count) == 1 and good not in (g.CUBE, g.CORE, g.FLUX):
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
