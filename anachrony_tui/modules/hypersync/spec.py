"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="hypersync",
        title="Hypersync",
        summary="Take a Capital Action with no Worker, and send one back in time for it later.",
    ),
)
