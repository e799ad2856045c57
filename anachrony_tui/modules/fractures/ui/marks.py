"""What Fractures of Time draws on the base panels."""

from typing import Final

from anachrony_tui.modules.fractures.rules.common import LAST_SUPERPROJECT_VP
from anachrony_tui.modules.fractures.rules.interlocking import ARROWS, Arrow, Interlocks
from anachrony_tui.modules.fractures.rules.state import Face, device_state
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.rules.track import glitched_spaces, visible_spaces
from anachrony_tui.modules.fractures.text import tiles as fractures_tiles
from anachrony_tui.modules.fractures.text.questions import Device, GlitchMark
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at, say
from anachrony_tui.text.targets import Target

LEGEND: Final = say(Span(glyphs.CROSS, "badge-bad"), " Glitch  ", Span("F", "flux"), " Flux Core")


def glitch_marks(ctx: RuleContext, face: Face, where: str | None = None) -> Phrase:
    """A cross for each of the player's Glitches in a place."""
    glitches = device_state(ctx).glitches
    return [
        Span(glyphs.CROSS, "badge-bad", GlitchMark(*glitch))
        for glitch in glitches
        if glitch.face is face and where in (None, glitch.where)
    ]


def marks(ctx: RuleContext, target: Target) -> Phrase:
    match target:
        case targets.Tile(id_):
            return glitch_marks(ctx, Face.BUILDING, id_) + glitch_marks(ctx, Face.SHELTER, id_)
        case targets.Endgame(id_):
            return glitch_marks(ctx, Face.ENDGAME, id_)
        case targets.Exosuits():
            return glitch_marks(ctx, Face.SLOT)
        case targets.Paradox():
            return glitch_marks(ctx, Face.PARADOX)
        case targets.Travel():
            return glitch_marks(ctx, Face.TIME_TRAVEL)
        case targets.Era(era) if era == ctx.rules.eras[-1]:
            return say(Span(f"+{LAST_SUPERPROJECT_VP}", "good"))
    return []


def space_mark(ctx: RuleContext, space: int) -> Span:
    if space in glitched_spaces(ctx):
        return Span(glyphs.CROSS, "badge-bad", GlitchMark(Face.DEVICE, str(space)))
    loaded = space in device_state(ctx).flux
    return Span(
        glyphs.FULL if loaded else glyphs.EMPTY,
        "flux" if loaded else "dim",
        Device(ctx.seat),
    )


def device_line(ctx: RuleContext, labelled: bool) -> Phrase:
    """The Device's track and the Technologies owned, for the edge of a Player board."""
    label = pointing_at(Device(ctx.seat), dim("Device " * labelled))
    track = say(label, [space_mark(ctx, space) for space in visible_spaces(ctx)])
    cards = (
        Span(id_, "dim" if id_ in ctx.player.spaces else "flux", targets.Tile(id_))
        for id_ in ctx.player.cards
        if id_ in TECHNOLOGIES
    )
    owned = joined(cards)
    shelter = glitch_marks(ctx, Face.SHELTER, ctx.player.board)
    return joined([track, shelter, dim("Tech" * bool(labelled and owned)), owned])


def arrows(ctx: RuleContext, id_: str) -> Phrase:
    """An Interlocking building's arrows: lit while they wait, and ticked off once fired."""
    if id_ not in ARROWS:
        return []
    fired = ctx.state.part(Interlocks).fired

    def drawn(done: bool) -> str:
        directions = (each for each in ARROWS[id_] if (Arrow(id_, each) in fired) is done)
        return "".join(map(fractures_tiles.ARROWS.__getitem__, directions))

    return joined([Span(drawn(False), "key"), dim(glyphs.TICK, drawn(True)) if drawn(True) else ""])
