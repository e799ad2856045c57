"""What the expansion adds to the base boards."""

from collections.abc import Iterator, Sequence

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.fractures.rules import events as happened
from anachrony_tui.modules.fractures.rules.common import LAST_SUPERPROJECT_VP
from anachrony_tui.modules.fractures.rules.state import Face, device_state
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.text import table as words
from anachrony_tui.modules.fractures.text.questions import Device
from anachrony_tui.modules.fractures.ui import track
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import amounts, targets
from anachrony_tui.text.debts import lent
from anachrony_tui.text.names import action_of, name
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, in_role, joined, say
from anachrony_tui.text.targets import Target
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.figures import APART, counted


def marks(ctx: RuleContext, target: Target) -> Phrase:
    match target:
        case targets.Tile(id_):
            return _glitches(ctx, Face.BUILDING, Face.SHELTER, where=id_)
        case targets.Endgame(id_):
            return _glitches(ctx, Face.ENDGAME, where=id_)
        case targets.Exosuits():
            return _glitches(ctx, Face.SLOT)
        case targets.Paradox():
            return _glitches(ctx, Face.PARADOX)
        case targets.Travel():
            return _glitches(ctx, Face.TIME_TRAVEL)
        case targets.Space(id_):
            own = [each for each in ctx.state.hexes.get(id_, ()) if each.seat == ctx.seat]
            if own and all(each.moved and not each.worker for each in own):
                return dim(
                    words.BLINKED if ctx.seat == ctx.rules.automa_seat else words.EMPTY_EXOSUIT
                )
    return []


def _glitches(ctx: RuleContext, *faces: Face, where: str | None = None) -> Phrase:
    glitches = device_state(ctx).glitches
    count = sum(each.face in faces and where in (None, each.where) for each in glitches)
    text = counted(words.GLITCHES, count) if count > 1 else words.GLITCH * count
    return unbroken(in_role("badge-bad", text))


def era_lines(view: View, era: int) -> Iterator[Block]:
    last = view.state.timeline[-1]
    if era == last.era and last.builder is None:
        bonus = amounts.vp(LAST_SUPERPROJECT_VP, signed=True)
        yield Text(*each_filled(words.LAST_SUPERPROJECT, "dim", vp=bonus))
    for seat, player in enumerate(view.state.players):
        for warp in player.warps:
            if warp.era == era and warp.on:
                top, bottom = (amounts.short(lent(view.rules, t)) for t in (warp.tile, warp.on))
                who = view.cast.name(seat)
                told = each_filled(words.STACKED, "dim", name=who, top=top, bottom=bottom)
                yield Text(*told, *[""] * (seat != view.seat))


def rival_lines(view: View, seat: int) -> Iterator[Block]:
    ctx = view.contexts[seat]
    count = len(device_state(ctx).glitches)
    glitches = unbroken(in_role("bad", counted(words.GLITCHES, count))) if count else ""
    device = filled(words.RIVAL_DEVICE, "dim", track=track.in_marks(ctx))
    yield Text(joined([device, glitches], APART), device, "")
    if owned := [id_ for id_ in ctx.player.cards if id_ in TECHNOLOGIES]:
        names = joined((say(Span(name(id_), "", targets.Tile(id_))) for id_ in owned), ", ")
        yield Text(filled(words.RIVAL_TECHNOLOGIES, "dim", names=names), "")


def places_of(view: View, events: Sequence[Event]) -> Iterator[Target]:
    for event in events:
        match event.payload:
            case happened.Landed(_, _, space) | happened.Reentered(_, _, space):
                yield from (targets.Space(space), targets.Action(action_of(view.rules, space).id))
            case happened.GainedTechnology(card):
                yield targets.Tile(card)
            case happened.Blinked() | happened.RemovedFlux() | happened.UpgradedDevice():
                yield Device(event.seat or 0)
