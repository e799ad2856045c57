"""The expansion on the table."""

from typing import Final

from anachrony_tui.modules.fractures.rules.blink import BLINK
from anachrony_tui.modules.fractures.rules.devices import RECALL
from anachrony_tui.modules.fractures.rules.interlocking import Interlocks
from anachrony_tui.modules.fractures.rules.state import Fractures, ModulePrompt
from anachrony_tui.modules.fractures.rules.valley import VALLEY
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.modules.fractures.text.questions import SecretCondition
from anachrony_tui.modules.fractures.ui import arrows, device, envoys, listing, marks, rolls, valley
from anachrony_tui.text.names import name
from anachrony_tui.ui.table.module_view import ModuleBoard, ModuleView

# No side of the Device has both Actions of a key.
_KEYS: Final = {
    BLINK: "b",
    **{"assimilate": "v1", "extract": "v2", VALLEY: "v3"},
    **{"remove-flux": "d1", "remove-either": "d1", "remove-glitches": "d2", RECALL: "d3"},
    **{"upgrade": "d4", "genius-upgrade": "d4", "paid-upgrade": "d5"},
}

VIEW: Final = ModuleView(
    in_play=lambda ctx: Fractures in ctx.state.parts,
    boards=(
        ModuleBoard("valley", words.VALLEY, valley.valley),
        ModuleBoard("technologies", words.TECHNOLOGIES, valley.technologies),
        ModuleBoard("device", words.DEVICE, device.board),
    ),
    keys=_KEYS,
    groups={"b": name(BLINK), "v": words.VALLEY, "d": words.DEVICE},
    action_prompts=(ModulePrompt.LANDING,),
    numbered_prompts=(ModulePrompt.REMOVE_FLUX,),
    marks=marks.marks,
    era_lines=marks.era_lines,
    rival_lines=marks.rival_lines,
    picker_lines=device.picker_lines,
    places_of=marks.places_of,
    moments=rolls.moments,
    legend=listing.LEGEND,
    inspect_groups=listing.inspect_groups,
    seat_cards=listing.seat_cards,
    secret_card=SecretCondition,
    parts=(
        ModuleView(in_play=lambda ctx: Interlocks in ctx.state.parts, marks=arrows.marks),
        ModuleView(
            in_play=envoys.are_waiting,
            boards=(ModuleBoard("envoys", words.ENVOYS_TAB, envoys.board),),
        ),
    ),
)
