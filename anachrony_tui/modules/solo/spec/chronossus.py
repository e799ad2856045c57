"""The Chronossus and its options."""

from enum import StrEnum
from typing import Final

from anachrony_tui.modules.solo.spec import combinations
from anachrony_tui.modules.spec import AutomaSpec, OptionChoice, SetupOption

CHRONOSSUS: Final = "chronossus"
RANDOM: Final = "random"
OVER_A_STEP: Final = "step"


class Harder(StrEnum):
    """Its harder options in the base game."""

    CLOSE_COUNCIL = "close-council"
    SWAP_SLOTS = "swap-slots"
    EXTRA_EXOSUIT = "extra-exosuit"
    SCORE_CORES = "score-cores"
    FAILURE_VP = "failure-vp"
    NEW_SHAPES = "new-shapes"


_HARDER: Final = {
    Harder.CLOSE_COUNCIL.value: OptionChoice("Council", "The right World Council space is closed."),
    Harder.SWAP_SLOTS.value: OptionChoice(
        "Swap slots", "The tiles of slots I and III change places. Slot I lies on two loops."
    ),
    Harder.EXTRA_EXOSUIT.value: OptionChoice(
        "Extra Exosuit",
        "It powers one more each Era, and gains 2 VP for each drawn Core that it cannot use.",
    ),
    Harder.SCORE_CORES.value: OptionChoice(
        "Core VP", "It scores 1 VP for each live Energy Core left in its bag."
    ),
    Harder.FAILURE_VP.value: OptionChoice("Failure VP", "An Action that fails gives it 2 VP."),
    Harder.NEW_SHAPES.value: OptionChoice(
        "New shapes", "Its Research takes a shape that it lacks."
    ),
}
_B_SIDES: Final = {
    **{
        str(number): OptionChoice(f"Tile {slot} B", f"The tile on slot {slot} is on side B.")
        for number, slot in enumerate(("I", "II", "III"), 1)
    },
    OVER_A_STEP: OptionChoice(
        "Tile IV B",
        "The fourth tile, which lies over a printed step, is on side B.",
        needs=combinations.OVER_A_STEP,
    ),
}
_EXTRA_CORES: Final = {
    "0": OptionChoice("As printed"),
    "1": OptionChoice("+1 Core"),
    "2": OptionChoice("+2 Cores"),
    "3": OptionChoice("+3 Cores"),
}
_OBJECTIVES: Final = {
    "3": OptionChoice("3 Objectives"),
    "2": OptionChoice("2 Objectives"),
    "1": OptionChoice("1 Objective"),
    "0": OptionChoice("No Objectives"),
}
_TILES: Final = {
    "usual": OptionChoice("As usual"),
    RANDOM: OptionChoice("Random tiles", excludes=combinations.WITH_TILES),
}


def _only_its(what: str) -> str:
    return f"only the Chronossus has {what}"


SPEC: Final = AutomaSpec(
    id=CHRONOSSUS,
    title="Chronossus",
    name="Chronossus",
    summary="The Chronossus is the opponent that plays with modules. It powers up from a bag, and "
    "plays on after you pass. You have three Solo Objectives, and need more VP than it has.",
    path=CHRONOSSUS,
    colours={CHRONOSSUS: ("#e8c48a", "#6b4a10")},
    installs="rules.chronossus.install:install",
    combinations=combinations.JOINS,
    modules=combinations.MODULES,
    included=combinations.INCLUDED,
    refuses=combinations.REFUSED,
    mixes=tuple(combinations.TILES_BY_MIX),
    own_options=True,
    options=(
        SetupOption(
            key="objectives",
            default="3",
            label="Objectives",
            help="How many Solo Objectives are dealt. Only you score them, so fewer is harder.",
            choices=_OBJECTIVES,
            noun="number of Solo Objectives",
            misplaced=_only_its("Solo Objectives"),
        ),
        SetupOption(
            key="extra_cores",
            default="0",
            label="Energy bag",
            help="More live Energy Cores in its bag mean more Exosuits.",
            choices=_EXTRA_CORES,
            noun="number of extra Energy Cores",
            misplaced=_only_its("a bag of Energy Cores"),
        ),
        SetupOption(
            key="extra_flux",
            default="0",
            label="Flux bag",
            help="More Flux Cores in its second bag mean more Actions.",
            choices=combinations.EXTRA_FLUX,
            noun="number of extra Flux Cores",
            misplaced=_only_its("a bag of Flux Cores"),
        ),
        SetupOption(
            key="tile_order",
            default="usual",
            label="Tile order",
            help="For variety, its three Action tiles may be dealt to the slots at random.",
            choices=_TILES,
            noun="order of tiles",
            misplaced=_only_its("Action tiles"),
        ),
        SetupOption(
            key="b_sides",
            default=(),
            help="Side B of an Action tile gives it more, or is an Autoleap and costs it no turn.",
            choices=_B_SIDES,
            noun="tile to turn",
            misplaced=_only_its("Action tiles"),
        ),
        SetupOption(
            key="harder",
            default=(),
            help="The harder options mix freely.",
            choices=_HARDER | combinations.HARDER,
            noun="harder option",
        ),
    ),
)
