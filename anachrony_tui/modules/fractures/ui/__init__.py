"""The expansion on the table."""

from typing import Final

from anachrony_tui.modules.fractures.rules.blink import BLINK
from anachrony_tui.modules.fractures.rules.state import Fractures, ModulePrompt
from anachrony_tui.modules.fractures.text.questions import SecretCondition
from anachrony_tui.modules.fractures.ui import listing, marks, moments, panels
from anachrony_tui.modules.fractures.ui.panels import BLINK_KEY, DEVICE_KEY, VALLEY_KEY
from anachrony_tui.ui.module_view import ModuleView

VIEW: Final = ModuleView(
    in_play=lambda ctx: Fractures in ctx.state.parts,
    panels=(panels.Valley, panels.Technologies, panels.FractureDevice),
    marks=marks.marks,
    tile_brief=marks.arrows,
    board_note=marks.device_line,
    news=panels.safe_roll,
    action_keys={BLINK: BLINK_KEY},
    key_groups={VALLEY_KEY: "Valley", DEVICE_KEY: "Fracture Device"},
    group_of=listing.group_of,
    key_help={BLINK_KEY: "Blink", DEVICE_KEY: "Device", VALLEY_KEY: "Valley"},
    legend=(marks.LEGEND,),
    action_prompts=(ModulePrompt.LANDING,),
    menu_note=listing.menu_note,
    moments=moments.moments,
    inspect_groups=listing.inspect_groups,
    seat_cards=listing.seat_cards,
    secret_card=SecretCondition,
)
