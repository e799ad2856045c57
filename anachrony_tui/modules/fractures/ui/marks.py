"""What Fractures of Time draws on the base panels. Without the module, each is empty."""

from anachrony_tui.modules.fractures.rules.common import LAST_SUPERPROJECT_VP
from anachrony_tui.modules.fractures.rules.interlocking import ARROWS, Arrow, Interlocks
from anachrony_tui.modules.fractures.rules.state import Face, Fractures, device_state
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.rules.track import glitched_spaces, visible_spaces
from anachrony_tui.modules.fractures.text import tiles as fractures_tiles
from anachrony_tui.modules.fractures.text.questions import Device, GlitchMark
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at, say


def in_play(ctx: RuleContext) -> bool:
    return Fractures in ctx.state.parts


def glitch_marks(ctx: RuleContext, face: Face, where: str | None = None) -> Phrase:
    """A cross for each of the player's Glitches in a place."""
    glitches = device_state(ctx).glitches if in_play(ctx) else ()
    return [
        Span(glyphs.GLITCH, "badge-bad", GlitchMark(*glitch))
        for glitch in glitches
        if glitch.face is face and where in (None, glitch.where)
    ]


def tile_glitches(ctx: RuleContext, id_: str) -> Phrase:
    return glitch_marks(ctx, Face.BUILDING, id_) + glitch_marks(ctx, Face.SHELTER, id_)


def space_mark(ctx: RuleContext, space: int) -> Span:
    if space in glitched_spaces(ctx):
        return Span(glyphs.GLITCH, "badge-bad", GlitchMark(Face.DEVICE, str(space)))
    loaded = space in device_state(ctx).flux
    return Span(
        glyphs.FULL if loaded else glyphs.EMPTY,
        "flux" if loaded else "dim",
        Device(ctx.seat),
    )


def device_line(ctx: RuleContext, *, labelled: bool) -> Phrase:
    """The Device's track and the Technologies owned, for the edge of a Player board."""
    if not in_play(ctx):
        return []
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


def last_era_bonus(ctx: RuleContext, era: int) -> Phrase:
    last = in_play(ctx) and era == ctx.rules.eras[-1]
    return say(Span(f"+{LAST_SUPERPROJECT_VP}", "good")) if last else []


def arrows(ctx: RuleContext, id_: str) -> Phrase:
    """An Interlocking building's arrows: lit while they wait, and ticked off once fired."""
    if id_ not in ARROWS:
        return []
    fired = ctx.state.part(Interlocks).fired

    def drawn(done: bool) -> str:
        directions = (each for each in ARROWS[id_] if (Arrow(id_, each) in fired) is done)
        return "".join(map(fractures_tiles.ARROWS.__getitem__, directions))

    return joined([Span(drawn(False), "key"), dim(glyphs.TICK, drawn(True)) if drawn(True) else ""])
