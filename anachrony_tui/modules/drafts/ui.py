"""The drafts on the table: what has been kept, under the cards in the picker."""

from collections.abc import Iterator
from typing import Final

from anachrony_tui.modules.drafts import text as words
from anachrony_tui.modules.drafts.rules import ASSET_PICKS, Assets, Draft, ModulePrompt
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.phrase import each_filled, filled, joined
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleView
from anachrony_tui.ui.table.view import View


def _picker_lines(view: View) -> Iterator[Block]:
    if view.seen.decision.prompt != ModulePrompt.ASSET:
        return
    picks, cards = view.state.part(Draft).picks[view.seat], view.rules.config(Assets).cards
    if picks:
        kept = joined((amounts.short(cards[number]) for number in picks), "; ")
        total, left = sum(map(int, picks)), ASSET_PICKS - len(picks)
        yield Text(*each_filled(words.KEPT, "dim", cards=kept, total=total, left=left))
    else:
        yield Text(filled(words.NONE_KEPT, "dim", count=ASSET_PICKS))


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    if view.prompt == ModulePrompt.CONDITIONS:
        decision = view.seen.decision
        hand = dict.fromkeys(id_ for option in decision.options for id_ in option.value)
        yield InspectGroup("cards", words.IN_HAND, [targets.Endgame(id_) for id_ in hand])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Draft in ctx.state.parts,
    picker_lines=_picker_lines,
    inspect_groups=_inspect_groups,
)
