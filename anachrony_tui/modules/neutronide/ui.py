"""The Neutronide buildings lie with the others, so the table needs only a line of the legend."""

from typing import Final

from anachrony_tui.modules.neutronide.rules import Neutronide
from anachrony_tui.modules.neutronide.text import PER_PLANT, PER_PLANT_MEANS
from anachrony_tui.ui.table.module_view import ModuleView

VIEW: Final = ModuleView(
    in_play=lambda ctx: Neutronide in ctx.state.parts, legend=((PER_PLANT, PER_PLANT_MEANS),)
)
