"""The colours of each role of text, on a dark and on a light table."""

from typing import Final

from textual.theme import Theme

from anachrony_tui.modules.registry import MODULES
from anachrony_tui.ui.kit.palette import FILLS, INKS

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


def path_role(path: str) -> str:
    """A file may name a Path that is not installed, which is then ordinary text."""
    return path if path in INKS else ""
