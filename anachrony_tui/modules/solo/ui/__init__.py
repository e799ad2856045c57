"""The automas on the table."""

from typing import Final

from anachrony_tui.modules.solo.ui import chronobot, chronossus
from anachrony_tui.ui.table.module_view import ModuleView

VIEW: Final = ModuleView(in_play=lambda ctx: False, parts=(chronobot.VIEW, chronossus.VIEW))
