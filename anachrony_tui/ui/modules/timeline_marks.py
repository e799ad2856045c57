"""What Doomsday and Alternate Timeline draw on the Timeline. Without them, each is empty."""

from anachrony_tui.modules.alternate_timeline.rules import AlternateTimeline, slots_of
from anachrony_tui.modules.doomsday.rules.conduct import card_at, unmet
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS
from anachrony_tui.modules.doomsday.rules.state import FACE_DOWN, Doomsday
from anachrony_tui.modules.doomsday.text import TRACK_TARGET, odds
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.modules.variants import WarpSlots, slot_marks
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at, say
from anachrony_tui.ui.view import View


def has_experiments(view: View) -> bool:
    return Doomsday in view.state.parts


def has_slots(view: View) -> bool:
    return AlternateTimeline in view.state.parts


def experiment(view: View, era: int) -> Phrase:
    """An Era's Experiment, ticked if the player to act meets its condition."""
    card = card_at(view.ctx, era)
    if card not in EXPERIMENTS:
        return dim(card if card == FACE_DOWN else "claimed")
    tick = Span("" if unmet(view.ctx, card) else glyphs.TICK, "good")
    return pointing_at(targets.Tile(card), tick, Span(name(card), "science"))


def footnote(view: View) -> Phrase:
    notes = []
    era = max(1, view.state.era)
    if has_slots(view) and slots_of(view.ctx, era):
        notes.append(
            pointing_at(WarpSlots(era), dim(f"Era {era} slots "), slot_marks(view.ctx, era))
        )
    if has_experiments(view) and not view.state.over:
        notes.append(pointing_at(TRACK_TARGET, odds(view.ctx)))
    return say(joined(notes, "   "))
