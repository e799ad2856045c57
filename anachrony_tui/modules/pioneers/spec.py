"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="pioneers",
        title="Pioneers of New Earth",
        expert=True,
        summary="Upgrade Exosuits and go on Adventures.",
        installs="rules.install:install",
    ),
)
