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

from anachrony_tui.modules.registry import MODULES
from anachrony_tui.text.phrase import Part, Phrase, Span, say
from anachrony_tui.ui.kit.palette import FILLS, INKS, ink_style

_BASE_PATHS: Final = ("harmony", "dominance", "progress", "salvation")
PATHS: Final = tuple(
    dict.fromkeys([*_BASE_PATHS, *(path for spec in MODULES.values() for path in spec.leaders)])
)
GROUND, BAR, HIGHLIGHT, FRAME = (FILLS[name] for name in ("", "bar", "lit", "frame"))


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


@cache
def style(role: str, dark: bool, ground: str, colourless: bool) -> Style:
    """`ground` is "table", "bar" or "lit"."""
    shade = int(not dark)
    behind = {"table": GROUND, "bar": BAR, "lit": HIGHLIGHT}[ground][shade]
    base = Style(bgcolor=behind, underline=colourless and ground == "lit")
    return base + Style.parse(ink_style(role, dark))


def strip(app: App[None], line: Phrase, ground: Callable[[Span], str]) -> Strip:
    """For widgets that draw their own lines."""
    dark, colourless = app.current_theme.dark, app.no_color
    segments: list[Segment] = []
    for span in line:
        behind = ground(span)
        ink = style(span.role, dark, behind, colourless)
        before = segments.pop().text if segments and segments[-1].style is ink else ""
        segments.append(Segment(before + span.text, ink))
    return Strip(segments)


def content(app: App[None], *parts: Part) -> Content:
    """For Textual's own widgets. Nothing is parsed, so names cannot carry markup."""
    dark = app.current_theme.dark
    return Content.assemble(*((span.text, ink_style(span.role, dark)) for span in say(*parts)))
