"""Doomsday on the table: its board, the Experiments on the Timeline, and the roll."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.modules.doomsday.rules.conduct import EXPERIMENT, card_at, unmet
from anachrony_tui.modules.doomsday.rules.events import RolledTrajectory
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS, reward
from anachrony_tui.modules.doomsday.rules.state import FACE_DOWN, Doomsday
from anachrony_tui.modules.doomsday.rules.state import config as doomsday_config
from anachrony_tui.modules.doomsday.rules.track import SAVERS
from anachrony_tui.modules.doomsday.text import TRACK_TARGET, cost_of, needs_of, odds
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.drawing import (
    centred,
    fit,
    side_by_side,
    spread,
    wrap,
)
from anachrony_tui.ui.module_view import InspectGroup, ModuleView
from anachrony_tui.ui.screens.moments import WIDTH, Moment
from anachrony_tui.ui.view import View
from anachrony_tui.ui.widgets import figures
from anachrony_tui.ui.widgets.module_panel import ModulePanel, action_heading
from anachrony_tui.ui.widgets.panel import Border

_KEY: Final = "n"


class DoomsdayBoard(ModulePanel):
    shares = "main"
    label = "Doomsday"
    rows = 9

    def shows(self, view: View, target: Target) -> bool:
        return target in (TRACK_TARGET, targets.Action(EXPERIMENT))

    def draw(self, view: View, width: int, height: int) -> list[Phrase]:
        ctx, part = view.ctx, view.state.part(Doomsday)
        numbers, saver = doomsday_config(ctx), ctx.player.path in SAVERS
        heading = action_heading(view, EXPERIMENT, _KEY, "Experiment")
        self.frame = Border(heading, dim("Doomsday"))

        def track(label: str, at: int, steps: int, own: bool, role: str) -> Phrase:
            points = numbers.track_vp[ctx.player.path] if own else (0,) * steps
            cells = (
                say(
                    Span(glyphs.FULL if step <= at else glyphs.EMPTY, role),
                    fit(amounts.vp(vp) if vp else "", 3),
                )
                for step, vp in enumerate(points, 1)
            )
            return pointing_at(
                TRACK_TARGET, fit(Span(label, role), 11), *cells, dim("your VP" * own)
            )

        lines = [
            track("Save Earth", part.save, len(numbers.save_earth), saver, "good"),
            track("Seal Fate", part.seal, len(numbers.seal_fate), not saver, "bad"),
            pointing_at(TRACK_TARGET, odds(ctx)),
        ]
        card = card_at(ctx, ctx.player.focus)
        if card in EXPERIMENTS:
            text = [
                spread(strong(name(card)), amounts.vp(reward(card)), width),
                *wrap(say(dim("Have "), needs_of(card), dim("; costs "), cost_of(card)), width),
            ]
            lines += [pointing_at(targets.Tile(card), line) for line in text]
        else:
            lines.append(dim("No Experiment is in your Focus."))
        if part.planned:
            lines.append(pointing_at(targets.Tile(part.planned), dim("Next "), name(part.planned)))
        return lines


def _experiment(view: View, era: int) -> Phrase:
    """An Era's Experiment, ticked if the player to act meets its condition."""
    card = card_at(view.ctx, era)
    if card not in EXPERIMENTS:
        return dim(card if card == FACE_DOWN else "claimed")
    tick = Span("" if unmet(view.ctx, card) else glyphs.TICK, "good")
    return pointing_at(targets.Tile(card), tick, Span(name(card), "science"))


def _trajectory(roll: RolledTrajectory) -> Moment:
    faces = roll.first_die, roll.second_die, roll.lean
    before, after = roll.old_impact_era, roll.new_impact_era
    dice = [
        ([*figures.die(strong(amounts.number(face, signed=True)), 7), centred(dim(what), 9)], 11)
        for face, what in zip(faces, ("die", "die", "markers"), strict=True)
    ]
    news = f"The Impact comes {'later' if after > before else 'sooner'}: after Era {after}."
    lines: list[Part] = [*side_by_side([([], 14), *dice]), "", centred(news, WIDTH)]
    return Moment(Span("T R A J E C T O R Y", "bad"), lines)


def _moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    for _, roll in payloads(events, RolledTrajectory):
        if roll.old_impact_era != roll.new_impact_era:
            yield _trajectory(roll)


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    part = view.state.part(Doomsday)
    experiments = [id_ for id_ in (*part.cards, part.planned) if id_ in view.rules.components]
    yield InspectGroup("boards", "Doomsday", [TRACK_TARGET, *map(targets.Tile, experiments)])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Doomsday in ctx.state.parts,
    panels=(DoomsdayBoard,),
    timeline_note=lambda view: [] if view.state.over else pointing_at(TRACK_TARGET, odds(view.ctx)),
    timeline_rows={"Exp": _experiment},
    action_keys={"experiment": _KEY},
    key_help={_KEY: "Experiment"},
    moments=_moments,
    inspect_groups=_inspect_groups,
)
