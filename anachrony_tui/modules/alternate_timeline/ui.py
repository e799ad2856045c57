"""The Warp slots, under the Timeline and in the Warp picker."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.alternate_timeline.rules import AlternateTimeline, slots_of
from anachrony_tui.modules.alternate_timeline.text import WarpSlots, slot_marks
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    dim,
    pointing_at,
    say,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.module_view import InspectGroup, ModuleView
from anachrony_tui.ui.view import View


def _timeline_note(view: View) -> Phrase:
    era = max(1, view.state.era)
    if not slots_of(view.ctx, era):
        return []
    return pointing_at(WarpSlots(era), dim(f"Era {era} slots "), slot_marks(view.ctx, era))


def _warp_notes(view: View) -> Iterator[tuple[Part, Target]]:
    if era := view.state.era:
        yield (
            say("Tiles fill these slots in turn order: ", slot_marks(view.ctx, era)),
            WarpSlots(era),
        )


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    slots = [WarpSlots(era) for era in view.rules.eras if era]
    yield InspectGroup("boards", "Alternate Timeline", slots)


VIEW: Final = ModuleView(
    in_play=lambda ctx: AlternateTimeline in ctx.state.parts,
    timeline_note=_timeline_note,
    warp_notes=_warp_notes,
    inspect_groups=_inspect_groups,
)
