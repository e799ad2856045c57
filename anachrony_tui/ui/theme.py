"""The colours of each role of text, on a dark and on a light table."""

from collections.abc import Callable
from functools import cache
from typing import Final

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.content import Content
from textual.strip import Strip
from textual.theme import Theme

from anachrony_tui.modules.registry import AUTOMAS, COLOURS, MODULES
from anachrony_tui.text.phrase import Part, Phrase, Span, say

# Role: (on dark, on light). A test holds each to 4.5:1 on the table and under the highlight.
INKS: Final[dict[str, tuple[str, str]]] = {
    "": ("#dfe3ec", "#1c2028"),
    "dim": ("#9ba4b8", "#525a6a"),
    "key": ("#ffb454", "#8a4500"),
    "good": ("#8ddb78", "#1c6414"),
    "bad": ("#ff8585", "#a81c1c"),
    "water": ("#6cbcff", "#0a55a8"),
    "core": ("#56dfcf", "#00615a"),
    "titanium": ("#c5cad6", "#4a5160"),
    "uranium": ("#8ddb78", "#1c6414"),
    "gold": ("#f7d354", "#6e5500"),
    "neutronium": ("#cf9cff", "#6f2bb8"),
    "vp": ("#ffb454", "#8a4500"),
    "paradox": ("#ff8585", "#a81c1c"),
    "science": ("#f5a3d0", "#99206a"),
    "scientist": ("#b5e3ff", "#0d587f"),
    "engineer": ("#ffc9a1", "#85420f"),
    "administrator": ("#c9c2ff", "#4a3bb0"),
    "genius": ("#fff0a8", "#665700"),
    "stacked": ("#f096ff", "#8a1aa0"),
    "harmony": ("#9bd45f", "#2f6100"),
    "dominance": ("#7fa8ff", "#1f49bd"),
    "progress": ("#ffcc3d", "#705200"),
    "salvation": ("#ff8a70", "#a52a0e"),
    **COLOURS,
}
_BASE_PATHS: Final = ("harmony", "dominance", "progress", "salvation")
PATHS: Final = tuple(
    dict.fromkeys([*_BASE_PATHS, *(path for spec in MODULES.values() for path in spec.leaders)])
)
GROUND: Final = ("#11131a", "#f8f6f0")
BAR: Final = ("#1f2433", "#e7e3d8")
HIGHLIGHT: Final = ("#2a3654", "#d5e0f7")
FRAME: Final = ("#4a5268", "#a3a8b3")
FAINT: Final = "faint"  # a panel that does not matter yet
_BOLD: Final = ("key", "strong")
# In the colour of ordinary text: bold, and the Paths and goods whose specs give no colour.
_PLAIN: Final = {
    "strong",
    *PATHS,
    *(good for spec in MODULES.values() for good in spec.goods.values()),
    *(spec.path for spec in AUTOMAS.values()),
} - INKS.keys()


def _theme(name: str, shade: int) -> Theme:
    return Theme(
        name=name,
        dark=not shade,
        primary=INKS["key"][shade],
        accent=INKS["water"][shade],
        foreground=INKS[""][shade],
        error=INKS["bad"][shade],
        background=GROUND[shade],
        surface=GROUND[shade],
        panel=BAR[shade],
        variables={
            "border": FRAME[shade],
            "border-blurred": FRAME[shade],
            "text-muted": INKS["dim"][shade],
            "block-cursor-background": HIGHLIGHT[shade],
            "block-cursor-foreground": INKS[""][shade],
            "block-cursor-blurred-background": HIGHLIGHT[shade],
            "scrollbar": FRAME[shade],
            "scrollbar-background": GROUND[shade],
        },
    )


DARK: Final = _theme("anachrony-dark", 0)
LIGHT: Final = _theme("anachrony-light", 1)


def _inks(role: str) -> tuple[str, str]:
    return INKS["" if role in _PLAIN else role]


@cache
def style_text(role: str, dark: bool) -> str:
    """A role as a style that both Rich and Textual read."""
    shade = int(not dark)
    if role.startswith("badge-"):
        return f"bold {GROUND[shade]} on {_inks(role.removeprefix('badge-'))[shade]}"
    if role == "link":
        return f"underline {INKS['water'][shade]}"
    if role in ("frame", FAINT):
        return FRAME[shade]
    if role == "marker":
        return f"bold reverse {INKS[''][shade]}"
    return f"{'bold ' if role in _BOLD else ''}{_inks(role)[shade]}"


@cache
def style(role: str, dark: bool, ground: str, colourless: bool) -> Style:
    """`ground` is "table", "bar" or "lit"."""
    shade = int(not dark)
    behind = {"table": GROUND, "bar": BAR, "lit": HIGHLIGHT}[ground][shade]
    base = Style(bgcolor=behind, underline=colourless and ground == "lit")
    base += Style(dim=colourless and role == FAINT)
    return base + Style.parse(style_text(role, dark))


def strip(
    app: App[None], line: Phrase, ground: Callable[[Span], str], *, faint: bool = False
) -> Strip:
    """For widgets that draw their own lines."""
    dark, colourless = app.current_theme.dark, app.no_color
    segments: list[Segment] = []
    for span in line:
        behind = ground(span)
        ink = style(FAINT if faint and behind != "lit" else span.role, dark, behind, colourless)
        before = segments.pop().text if segments and segments[-1].style is ink else ""
        segments.append(Segment(before + span.text, ink))
    return Strip(segments)


def content(app: App[None], *parts: Part) -> Content:
    """For Textual's own widgets. Nothing is parsed, so names cannot carry markup."""
    dark = app.current_theme.dark
    return Content.assemble(*((span.text, style_text(span.role, dark)) for span in say(*parts)))
