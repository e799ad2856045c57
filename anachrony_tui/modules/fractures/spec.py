"""What the registry knows of this folder."""

from typing import Final

from anachrony_tui.modules.spec import ModuleSpec, SetupOption

SPECS: Final = (
    ModuleSpec(
        id="fractures",
        title="Fractures of Time",
        summary="Blink your Exosuits to act twice, at the risk of Glitches. It adds the "
        "Valley, Technologies, a fifth Path and more Leaders, in a game of five Eras.",
        installs="rules.install:install",
        excludes=("doomsday", "guardians"),
        options=(
            SetupOption(
                key="device_side",
                default="a",
                choices=("a", "b"),
                noun="side of the Fracture Device",
                misplaced="a Fracture Device needs the fractures module",
            ),
            SetupOption(
                key="fractures_buildings", default=False, installs="rules.buildings:install"
            ),
        ),
        leaders={
            "harmony": ("zuriel",),
            "dominance": ("xenara",),
            "progress": ("soter",),
            "salvation": ("augurus",),
            "unity": ("eldrin", "castien", "thalia"),
        },
        goods={"flux": "flux", "fluxcore": "flux", "operator": "operator"},
        combinations={
            "variable-anomalies": "rules.with_variable_anomalies:install",
            "pioneers": "rules.with_pioneers:install",
            "asset-draft": "rules.with_asset_draft:install",
        },
    ),
)
