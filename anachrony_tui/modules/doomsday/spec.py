"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec

SPECS: Final = (
    ModuleSpec(
        id="doomsday",
        title="Doomsday",
        summary="Experiments that hasten the Impact, put it off, or stop it.",
        installs="rules.install:install",
        advised_against=("pioneers",),
    ),
    ModuleSpec(
        id="planned-experiments",
        title="Planned Experiments",
        summary="With Doomsday, the next card is known and comes at once.",
        installs="rules.install:plan_experiments",
        needs=("doomsday",),
    ),
)
