"""The Guardian board."""

from typing import Final

from anachrony_tui.modules.guardians import rules as guardians
from anachrony_tui.modules.guardians.text import GuardianSpace
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.phrase import (
    Phrase,
    dim,
    pointing_at,
    say,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.ui import keys, legends
from anachrony_tui.ui.drawing import (
    fit,
)
from anachrony_tui.ui.module_view import ModuleView
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets.module_panel import ModulePanel, action_heading
from anachrony_tui.ui.widgets.panel import Border


class GuardianBoard(ModulePanel):
    shares = "buildings"
    label = "Guardians"
    rows = 8

    def shows(self, view: View, target: Target) -> bool:
        return isinstance(target, GuardianSpace) or target in (
            targets.Action(guardians.POST),
            targets.Action("council"),
        )

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        heading = action_heading(view, guardians.POST, keys.GEAR, "Guardians")
        self.frame = Border(
            heading,
            pointing_at(
                targets.Tile(guardians.RULES),
                legends.key(keys.MAIN_BOARD["council"], dim("enlists")),
            ),
        )
        return [
            pointing_at(
                GuardianSpace(index),
                fit(
                    say(
                        dim(f"No. {index + 1} {'costs ' * (owner is None)}"),
                        amounts.short(guardians.price_of(view.ctx, index))
                        if owner is None
                        else view.cast.title(owner),
                    ),
                    width,
                ),
            )
            for index, owner in enumerate(view.state.part(guardians.Guardians).owners)
        ]


VIEW: Final = ModuleView(
    in_play=lambda ctx: guardians.Guardians in ctx.state.parts,
    panels=(GuardianBoard,),
    key_groups={keys.GEAR: keys.GEAR_LABEL},
    group_of=lambda ctx, option: keys.GEAR * (option.key == guardians.POST),
    key_help={keys.GEAR: "Guardians"},
    numbered_prompts=tuple(guardians.ModulePrompt),
)
