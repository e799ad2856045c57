"""A module's panel. It shares the place of a base panel, and comes forward when it is meant."""

from typing import ClassVar

from anachrony_tui.text import targets
from anachrony_tui.text.phrase import Phrase, joined, pointing_at, strong
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import legends
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.panel import Panel


class ModulePanel(Panel):
    shares: ClassVar[str]
    label: ClassVar[str]
    rows: ClassVar[int]  # its height where it has a place of its own; 0 takes the Endgame's
    # At the smallest size, the prompts at which it has the buildings' place,
    beside_main_board: ClassVar[tuple[str, ...]] = ()
    # and those at which no module's panel decides the board in front.
    stays_behind: ClassVar[tuple[str, ...]] = ()

    def shows(self, view: View, target: Target) -> bool:
        return False


def action_heading(view: View, action: str, key: str, title: str) -> Phrase:
    visitors = [figures.initial(view.cast, each.seat) for each in view.state.hexes.get(action, ())]
    return joined([pointing_at(targets.Action(action), legends.key(key, strong(title))), visitors])
