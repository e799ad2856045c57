"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="neutronide",
        title="Neutronide Buildings",
        summary="Four buildings that give more for each Power Plant that you have.",
    ),
)
