"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="first-edition",
        title="First edition",
        summary="The 2017 box's four Leaders and three Evacuations.",
        edition="2017",
        order=-1,
    ),
)
