"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="asset-draft",
        title="Starting Asset draft",
        expert=True,
        summary="Draft what you start with, and who goes first.",
        installs="rules:install_assets",
        order=1,
    ),
    ModuleSpec(
        id="endgame-draft",
        title="Endgame Condition draft",
        summary="Pick the Endgame Conditions.",
        installs="rules:install_conditions",
    ),
)
