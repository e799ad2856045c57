"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="alternate-timeline",
        title="Alternate Timeline",
        expert=True,
        summary="Warp slots that help or harm.",
    ),
)
