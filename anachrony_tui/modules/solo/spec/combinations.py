"""What the Chronossus's set-up takes from the modules: its tiles, and more harder options."""

from typing import Final

from anachrony_tui.modules.spec import OptionChoice

_FRACTURES, _DOOMSDAY, _PIONEERS = "fractures", "doomsday", "pioneers"
_GUARDIANS, _HYPERSYNC, _PLANNED = "guardians", "hypersync", "planned-experiments"
_QUANTUM, _TIMELINE = "quantum-loops", "alternate-timeline"

_JOINED: Final = (
    *(_FRACTURES, _DOOMSDAY, _PIONEERS, _GUARDIANS, _HYPERSYNC),
    *(_QUANTUM, "variable-anomalies", _TIMELINE),
)
JOINS: Final = {id_: f"rules.combinations.{id_.replace('-', '_')}:install" for id_ in _JOINED}
INCLUDED: Final = (_PLANNED,)
MODULES: Final = (*JOINS, *INCLUDED, "neutronide", "first-edition")
REFUSED: Final = {
    "asset-draft": "it has no rules for a draft, and is always First Player",
    "endgame-draft": "Solo Objectives take the place of the Endgame Conditions",
}

# The tiles on slots I, II and III.
TILES_BY_MIX: Final = {
    frozenset(mix): tuple(tiles.split())
    for mix, tiles in (
        ((), "c01 c02 c03"),
        ((_FRACTURES,), "c04 c05 c06"),
        ((_DOOMSDAY,), "c07 c08 c03"),
        ((_PIONEERS,), "c03 c09 c02"),
        ((_GUARDIANS,), "c02 c11 c03"),
        ((_HYPERSYNC,), "c12 c02 c03"),
        ((_FRACTURES, _PIONEERS), "c05 c14 c09"),
        ((_GUARDIANS, _PIONEERS), "c03 c09 c11"),
        ((_FRACTURES, _HYPERSYNC), "c12 c04 c05"),
        ((_GUARDIANS, _HYPERSYNC), "c12 c11 c03"),
    )
}
WITH_TILES: Final = tuple(sorted({id_ for mix in TILES_BY_MIX for id_ in mix}))
OVER_A_STEP: Final = (_PIONEERS, _HYPERSYNC)  # each lays a tile over a printed step

EXTRA_FLUX: Final = {
    "0": OptionChoice("As printed"),
    **{str(count): OptionChoice(f"+{count} Flux", needs=(_FRACTURES,)) for count in (1, 2, 3)},
}
HARDER: Final = {
    "tile-c14": OptionChoice(
        "Tile C14",
        "Its Assimilate also gives it a Flux Core.",
        needs=(_FRACTURES,),
        excludes=(_PIONEERS,),  # which has that tile already
    ),
    "score-flux": OptionChoice(
        "Flux VP", "It scores 1 VP for each Flux Core left in its bag.", needs=(_FRACTURES,)
    ),
    "extra-glitch": OptionChoice(
        "Extra Glitch", "You start with one more Glitch, rolled on the die.", needs=(_FRACTURES,)
    ),
    "unplanned": OptionChoice(
        "Unplanned",
        "You play without Planned Experiments.",
        needs=(_DOOMSDAY,),
        excludes=(_PLANNED,),
    ),
    "marked-experiments": OptionChoice(
        "Head start", "Every future Experiment starts with its marker.", needs=(_DOOMSDAY,)
    ),
    "upgrade-b": OptionChoice(
        "Upgrades B", "Its Upgrade board is on side B, with more Power.", needs=(_PIONEERS,)
    ),
    "score-tokens": OptionChoice(
        "Token VP", "The VP tokens on its Upgrade board score too.", needs=(_PIONEERS,)
    ),
    "late-guardian-vp": OptionChoice(
        "Late Guardian", "After the Impact, Acquire Guardian gives it 2 VP.", needs=(_GUARDIANS,)
    ),
    "starting-guardian": OptionChoice(
        "Own Guardian", "It starts with a Guardian.", needs=(_GUARDIANS,)
    ),
    "block-hypersync": OptionChoice(
        "Block",
        "It picks the Hypersync space that your oldest pending tile needs.",
        needs=(_HYPERSYNC,),
    ),
    "quantum-on-5": OptionChoice(
        "Quantum 5", "A roll of 5 removes a Quantum Loop card too.", needs=(_QUANTUM,)
    ),
    "quantum-vp": OptionChoice(
        "Quantum VP", "It gains 2 VP for each Quantum Loop card removed.", needs=(_QUANTUM,)
    ),
    "slot-vp": OptionChoice(
        "Slot VP", "A bonus slot of the Timeline gives it 3 VP, not 2.", needs=(_TIMELINE,)
    ),
}
