"""Doomsday on the table: its track, the Experiments on the Timeline, and the Trajectory roll."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.engine.events import Event, payloads
from anachrony_tui.model.goods import ICONS, SHAPES
from anachrony_tui.modules.doomsday.rules.conduct import EXPERIMENT, card_at, unmet
from anachrony_tui.modules.doomsday.rules.events import MovedTrack, RolledTrajectory
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS, reward
from anachrony_tui.modules.doomsday.rules.state import Doomsday, config
from anachrony_tui.modules.doomsday.rules.track import SAVERS
from anachrony_tui.modules.doomsday.text import TRACK_TARGET, odds, terms
from anachrony_tui.modules.doomsday.text import table as words
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block, Gap
from anachrony_tui.ui.kit.cards import Box, Card
from anachrony_tui.ui.kit.die import Die, dice
from anachrony_tui.ui.kit.groups import Grid, Row, Stack
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.table.module_view import InspectGroup, ModuleBoard, ModuleView, Moment
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones import figures
from anachrony_tui.ui.table.zones.main_board import action_card
from anachrony_tui.ui.table.zones.picker import RESEARCHING

_KEY: Final = "n"
_LEAST_WIDTH: Final = 30
_TOLD_ERAS_BACK: Final = 3  # a crowded Timeline may leave older Experiments to the inspector


def _board(view: View) -> Block:
    action = action_card(
        view, view.rules.main_actions[EXPERIMENT], *_experiments(view), head="head-module"
    )
    return Grid([action, _track(view)], _LEAST_WIDTH)


def _face(view: View, id_: str) -> Phrase:
    return joined([_met(view, id_), tile_faces(view.rules.components[id_])[-1]])


def _met(view: View, id_: str) -> Phrase:
    return [] if unmet(view.ctx, id_) else [words.MET]


def _experiments(view: View) -> Iterator[Block]:
    part, focus = view.state.part(Doomsday), view.ctx.player.focus
    if (id_ := card_at(view.ctx, focus)) in EXPERIMENTS:
        text = Text(*each_filled(words.IN_FOCUS, "dim", name=name(id_), terms=_face(view, id_)))
        yield Box(text, fill="tile-module", target=targets.Tile(id_))
    else:
        yield Text(dim(words.NONE_IN_FOCUS))
    for era, id_ in enumerate(part.cards, 1):
        if id_ in EXPERIMENTS and era != focus:
            text = Text(filled(words.IN_ERA, "dim", era=era, terms=_face(view, id_)), "")
            yield Box(text, fill=("card", "stripe")[era % 2], target=targets.Tile(id_))
    if part.planned:
        text = Text(filled(words.PLANNED, "dim", terms=_face(view, part.planned)))
        yield Box(text, fill="stripe", target=targets.Tile(part.planned))


def _track(view: View) -> Card:
    part, numbers = view.state.part(Doomsday), config(view.ctx)
    saver, longest = view.ctx.player.path in SAVERS, max(map(len, numbers.track_vp.values()))
    points = numbers.track_vp[view.ctx.player.path]

    def half(*, saving: bool) -> Iterator[Block]:
        label, role = (words.SAVE, "good") if saving else (words.SEAL, "bad")
        at, steps = (part.save, numbers.save_earth) if saving else (part.seal, numbers.seal_fate)
        own = saving == saver
        marker = filled(words.YOURS, "dim", marker=Span(label, role)) if own else Span(label, role)
        ends = words.SAVED if saving else words.SEALED
        yield Text(*(joined([marker, dim(end)], ": ") for end in ends))
        worth = (0, *(points if own else [0] * len(steps)))
        cells = [_step(n, at, vp, role) for n, vp in enumerate(worth)]
        yield Row(*cells, *[Gap(0)] * (longest - len(steps)))
        if own and TRACK_TARGET in view.asked:
            vp = amounts.vp(points[at], signed=True) if points[at] else Span(words.NO_VP)
            last = words.ENDS_GAME if saving else words.BRINGS_IMPACT
            gives = filled(last, "bad", vp=vp) if at + 1 == len(steps) else say(vp)
            moves = each_filled(words.MOVE, marker=label, gives=gives)
            text = Text(*(view.keyed(TRACK_TARGET, each) for each in moves))
            yield Box(text, fill="stripe", target=TRACK_TARGET)

    return Card(
        line(*words.TRACK),
        *half(saving=True),
        Gap(),
        *half(saving=False),
        Gap(),
        None if view.state.over else Text(*odds(view.ctx)),
        head="head-module",
        target=None if TRACK_TARGET in view.asked else TRACK_TARGET,
    )


def _step(step: int, at: int, vp: int, role: str) -> Box:
    if step == at:
        return Box(line(say(" ", glyphs.POWERED)), fill=f"bright-{role}", margins=(0, 0))
    label = amounts.vp(vp) if vp and step > at else Span(glyphs.EMPTY, "dim")
    return Box(line(say(" ", label), label), fill=f"tile-{role}", margins=(0, 0))


def _era_lines(view: View, era: int) -> Iterator[Block]:
    id_ = card_at(view.ctx, era) if era else None
    if id_ in EXPERIMENTS:
        vp, met = amounts.vp(reward(id_)), _met(view, id_)
        wordings = [
            filled(
                words.ON_TIMELINE, "science", vp=vp, needs=joined([met, terms(id_, brief=brief)])
            )
            for brief in (False, True)
        ]
        if era < view.state.era - _TOLD_ERAS_BACK and era != view.ctx.player.focus:
            wordings.append(joined([filled(words.ONLY_NAMED, "science", vp=vp), met]))
        yield Box(Text(*wordings), fill="tile-module", target=targets.Tile(id_), margins=(0, 0))
    elif id_ == "":
        yield Text(dim(words.CLAIMED), "")


def _picker_lines(view: View) -> Iterator[Block]:
    cards = view.state.part(Doomsday).cards if view.prompt in RESEARCHING else ()
    lacking = {what for id_ in cards if id_ in EXPERIMENTS for what, _ in unmet(view.ctx, id_)}
    faces = (each for each in (*SHAPES, *ICONS) if {each, f"icon-{each}"} & lacking)
    if wanted := joined(map(amounts.face, faces), ", "):
        yield Text(filled(words.WANTED, "dim", breakthroughs=wanted), "")


def _rival_lines(view: View, seat: int) -> Iterator[Block]:
    if count := sum(id_ in EXPERIMENTS for id_ in view.state.players[seat].cards):
        yield Text(figures.counted(words.COMPLETED, count), "")


def _places_of(view: View, events: Sequence[Event]) -> list[Target]:
    return [TRACK_TARGET] if payloads(events, MovedTrack) else []


def _moments(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    for _, roll in payloads(events, RolledTrajectory):
        faces = (
            Die(amounts.number(roll.first_die, signed=True), dim(words.DIE)),
            Die(amounts.number(roll.second_die, signed=True), dim(words.DIE)),
            Die(amounts.number(roll.lean, signed=True), dim(words.MARKERS), "science"),
        )
        outcome = words.OUTCOMES[roll.new_impact_era - roll.old_impact_era]
        body = Stack(Gap(), dice(*faces), Text(filled(outcome, era=roll.new_impact_era)))
        yield Moment(words.TRAJECTORY, body, "bad")


def _inspect_groups(view: View) -> Iterator[InspectGroup]:
    part = view.state.part(Doomsday)
    experiments = [id_ for id_ in (*part.cards, part.planned) if id_ in EXPERIMENTS]
    yield InspectGroup("boards", words.TITLE, [TRACK_TARGET, *map(targets.Tile, experiments)])


VIEW: Final = ModuleView(
    in_play=lambda ctx: Doomsday in ctx.state.parts,
    boards=(ModuleBoard("doomsday", words.TITLE, _board),),
    keys={EXPERIMENT: _KEY},
    groups={_KEY: name(EXPERIMENT)},
    era_lines=_era_lines,
    picker_lines=_picker_lines,
    rival_lines=_rival_lines,
    places_of=_places_of,
    moments=_moments,
    legend=words.LEGEND,
    inspect_groups=_inspect_groups,
)
