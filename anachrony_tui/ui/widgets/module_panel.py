"""A module's panel. It shares the place of a base panel, and comes forward when it is meant."""

from typing import ClassVar

from anachrony_tui.text.targets import Target
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.panel import Panel


class ModulePanel(Panel):
    shares: ClassVar[str]
    label: ClassVar[str]
    rows: ClassVar[int]  # its height where it has a place of its own; 0 takes the Endgame's

    def shows(self, view: View, target: Target) -> bool:
        return False
