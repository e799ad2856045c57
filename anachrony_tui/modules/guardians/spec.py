"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="guardians",
        title="Guardians of the Council",
        summary="Exosuits that need no Worker.",
    ),
)
