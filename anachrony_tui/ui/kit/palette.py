"""The inks and the fills, on a dark and on a light table.

A fill is plain, or is made from an ink: `head-lab` heads a card; `tile-lab`, `shade-lab`,
`spent-lab` and `tint-lab` lie behind text, each paler than the last; `bright-harmony` is a head in
the ink itself, and `piece-harmony` a playing piece.
"""

from functools import cache
from typing import Final

from textual.color import Color

from anachrony_tui.modules.registry import COLOURS

# Role: (on dark, on light). A test holds each to 4.5:1 on the fills that it is written on.
INKS: Final[dict[str, tuple[str, str]]] = {
    "": ("#e4e8f0", "#1c2028"),
    "dim": ("#a6afc2", "#4c5463"),
    "key": ("#ffb454", "#7d3e00"),
    "good": ("#8ddb78", "#195c12"),
    "bad": ("#ff9090", "#9e1a1a"),
    "water": ("#6cbcff", "#094e9b"),
    "core": ("#56dfcf", "#005a54"),
    "titanium": ("#c5cad6", "#4a5160"),
    "uranium": ("#8ddb78", "#195c12"),
    "gold": ("#f7d354", "#654e00"),
    "neutronium": ("#cf9cff", "#6f2bb8"),
    "vp": ("#f7d354", "#654e00"),
    "paradox": ("#ff9090", "#9e1a1a"),
    "science": ("#f5a3d0", "#901e64"),
    "scientist": ("#b5e3ff", "#0d557b"),
    "engineer": ("#ffc9a1", "#7d3e0e"),
    "administrator": ("#c9c2ff", "#4a3bb0"),
    "genius": ("#fff0a8", "#5f5100"),
    "harmony": ("#9bd45f", "#2c5b00"),
    "dominance": ("#ff937b", "#99270d"),
    "progress": ("#7db8ff", "#1d45b2"),
    "salvation": ("#6fe3d2", "#005a54"),
    **COLOURS,
}
_HUES: Final = {
    "": "#5a78c8",
    "capital": "#1fa8c0",
    "outback": "#c08a2a",
    "era": "#8a5fe0",
    "module": "#b04fe8",
    "power-plant": "#f07f10",
    "factory": "#8c98b0",
    "life-support": "#1a8ff0",
    "lab": "#b04fe8",
    "superproject": "#8a5fe0",
    "anomaly": "#f03a3a",
    "gold": "#d9b02e",
}
FILLS: Final[dict[str, tuple[str, str]]] = {
    "": ("#0e1017", "#f8f6f0"),
    "card": ("#1a1f2e", "#ebe7dc"),
    "stripe": ("#222a3c", "#e2ded1"),
    "faded": ("#141823", "#f2efe7"),
    "bar": ("#232c44", "#dfdbce"),
    "lit": ("#2a3a66", "#cfdcf7"),
    "glow": ("#4a3b14", "#f8e3a6"),
    "hex": ("#3a4050", "#d6d2c4"),
    "frame": ("#4a5268", "#a3a8b3"),
    # For pictures alone.
    "night": ("#141a38", "#c4d6f2"),
    "dusk": ("#29275c", "#d7d3f0"),
    "haze": ("#4c3166", "#eed2e2"),
    "sunset": ("#7c4260", "#fad3b8"),
    "tower": ("#090b11", "#596175"),
    "window": ("#c9a24a", "#fff3c4"),
    "rock": ("#6f645c", "#80746a"),
    "fire": ("#ff8a3d", "#e8661a"),
}
CURSOR: Final = "bright-key"
BADGE: Final = "badge-"
TAB: Final = "badge-key"  # the page in front
ON_BRIGHT: Final = FILLS[""][0]  # chips, badges and bright heads are the same on either table
WORTH: Final = "worth"  # a tile's VP, in a notch so that it does not read on from its face
BOLD: Final = ("key", "strong")
WARNINGS: Final = ("bad",)  # these keep their colour where all else fades
_DEPTHS: Final = {"head": 0.34, "tile": 0.26, "shade": 0.19, "spent": 0.12, "tint": 0.1}


def ink(role: str, dark: bool) -> str:
    """A role that has no colour, such as a module's good that names none, is as ordinary text."""
    return INKS.get(role, INKS[""])[not dark]


@cache
def fill(name: str, dark: bool) -> str:
    if name in FILLS:
        return FILLS[name][not dark]
    kind, _, role = name.partition("-")
    if kind not in _DEPTHS:
        return ink(role, dark=dark or kind != "ink")
    hue = Color.parse(_HUES.get(role) or ink(role, dark=True))
    depth = _DEPTHS[kind] * (1 if dark else 0.72)
    return Color.parse(fill("", dark)).blend(hue, depth).hex.lower()


@cache
def ink_style(role: str, dark: bool) -> str:
    """A role as a style that both Rich and Textual read."""
    if role.startswith(BADGE):
        return f"bold {ON_BRIGHT} on {ink(role.removeprefix(BADGE), dark=True)}"
    if role == WORTH:
        return f"bold {ink('vp', dark)} on {fill('', dark)}"
    if role == "link":
        return f"underline {ink('water', dark)}"
    if role == "frame":
        return fill(role, dark)
    if role == "marker":
        return f"bold reverse {ink('', dark)}"
    return f"{'bold ' * (role in BOLD)}{ink(role, dark)}"


def faded(name: str) -> str:
    """A tile that recedes keeps a trace of its colour, and a card of its head."""
    if is_head(name):
        return "card"
    return f"spent-{name.partition('-')[2]}" if is_tile(name) else name and "faded"


def is_tile(name: str) -> bool:
    return name.startswith(("tile", "shade", "spent"))


def is_head(name: str) -> bool:
    return name.startswith(("head", "bright"))


def is_piece(name: str) -> bool:
    return name.startswith("piece")


def is_bright(name: str) -> bool:
    """Whether text on it must be dark."""
    return name.startswith(("bright", "piece"))


def is_shape(name: str) -> bool:
    return name == "hex" or is_piece(name)
