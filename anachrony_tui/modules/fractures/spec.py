"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec, OptionChoice, SetupOption

FLUX: Final = "flux"
OPERATOR: Final = "operator"

SPECS: Final = (
    ModuleSpec(
        id="fractures",
        title="Fractures of Time",
        own_preset=True,
        expert=True,
        summary="Blink your Exosuits to act twice, at the risk of Glitches. It adds the "
        "Valley, Technologies, a fifth Path and more Leaders, in a game of five Eras.",
        installs="rules.install:install",
        excludes=("doomsday", "guardians"),
        options=(
            SetupOption(
                key="device_side",
                default="a",
                label="Device",
                help="On side B each Path's Fracture Device has its own costs, rewards and "
                "Actions.",
                choices={
                    "a": OptionChoice("Side A, all alike"),
                    "b": OptionChoice("Side B, each its own"),
                },
                follows_side=True,
                noun="side of the Fracture Device",
                misplaced="a Fracture Device needs the fractures module",
            ),
            SetupOption(
                key="fractures_buildings",
                default=False,
                label="Buildings",
                help="The replacement and Interlocking buildings of Fractures of Time, on "
                "their own.",
                off_on=("Base game only", "With its new ones"),
                installs="rules.buildings:install",
            ),
        ),
        leaders={
            "harmony": ("zuriel",),
            "dominance": ("xenara",),
            "progress": ("soter",),
            "salvation": ("augurus",),
            "unity": ("eldrin", "castien", "thalia"),
        },
        goods={"flux": FLUX, "fluxcore": FLUX, "operator": OPERATOR},
        workers=(OPERATOR,),
        always_asked=("blink",),  # the last chance to see the risk before the roll
        colours={
            "flux": ("#ff94c4", "#96185c"),
            "operator": ("#e7b8ff", "#702596"),
            "unity": ("#cf9cff", "#6f2bb8"),
        },
        combinations={
            "variable-anomalies": "rules.combinations.variable_anomalies:install",
            "pioneers": "rules.combinations.pioneers:install",
            "asset-draft": "rules.combinations.asset_draft:install",
        },
    ),
)
