"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec, OptionChoice, SetupOption

SPECS: Final = (
    ModuleSpec(
        id="quantum-loops",
        title="Quantum Loops",
        summary="One more Warp tile, which borrows a powerful card and is repaid with a "
        "Breakthrough.",
        installs="rules.install:install",
        options=(
            SetupOption(
                key="multiverse_hub",
                default="shuffled",
                label="Hub",
                help="Multiverse Hub, the Superproject of Quantum Loops, can be made sure to come.",
                choices={
                    "shuffled": OptionChoice("Shuffled in"),
                    "certain": OptionChoice("On the Timeline"),
                },
                noun="place for Multiverse Hub",
                misplaced="Multiverse Hub needs the quantum-loops module",
            ),
        ),
    ),
)
