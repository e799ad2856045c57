"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="variable-anomalies",
        title="Variable Anomalies",
        expert=True,
        summary="16 Anomalies, each with its own effect.",
        installs="rules.install:install",
    ),
)
