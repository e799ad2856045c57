"""What Fractures of Time draws on the base panels. Without the module, each is empty."""

from anachrony_tui.modules.fractures.interlocking import ARROWS, Arrow, Interlocks
from anachrony_tui.modules.fractures.module import LAST_SUPERPROJECT_VP
from anachrony_tui.modules.fractures.state import Face, Fractures, Glitch, rig
from anachrony_tui.modules.fractures.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.track import glitched_spaces, visible_spaces
from anachrony_tui.rules.turn import Turn
from anachrony_tui.text import glyphs, targets
from anachrony_tui.text.modules import fractures_tiles
from anachrony_tui.text.modules.fractures import device_target, glitch_target
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, pointing_at, say


def in_play(turn: Turn) -> bool:
    return Fractures in turn.state.parts


def glitch_marks(turn: Turn, face: Face, where: str | None = None) -> Phrase:
    """A cross for each of the player's Glitches in a place."""
    glitches = rig(turn).glitches if in_play(turn) else ()
    return [
        Span(glyphs.GLITCH, "badge-bad", glitch_target(glitch))
        for glitch in glitches
        if glitch.face is face and where in (None, glitch.where)
    ]


def tile_glitches(turn: Turn, id_: str) -> Phrase:
    return glitch_marks(turn, Face.BUILDING, id_) + glitch_marks(turn, Face.SHELTER, id_)


def space_mark(turn: Turn, space: int) -> Span:
    if space in glitched_spaces(turn):
        return Span(glyphs.GLITCH, "badge-bad", glitch_target(Glitch(Face.DEVICE, str(space))))
    loaded = space in rig(turn).flux
    return Span(
        glyphs.FULL if loaded else glyphs.EMPTY,
        "flux" if loaded else "dim",
        device_target(turn.seat),
    )


def device_line(turn: Turn, *, labelled: bool) -> Phrase:
    """The Device's track and the Technologies owned, for the edge of a Player board."""
    if not in_play(turn):
        return []
    label = pointing_at(device_target(turn.seat), dim("Device " * labelled))
    track = say(label, [space_mark(turn, space) for space in visible_spaces(turn)])
    cards = (
        Span(id_, "dim" if id_ in turn.player.spaces else "flux", targets.tile(id_))
        for id_ in turn.player.cards
        if id_ in TECHNOLOGIES
    )
    owned = joined(cards)
    shelter = glitch_marks(turn, Face.SHELTER, turn.player.board)
    return joined([track, shelter, dim("Tech" * bool(labelled and owned)), owned])


def last_era_bonus(turn: Turn, era: int) -> Phrase:
    last = in_play(turn) and era == turn.rules.eras[-1]
    return say(Span(f"+{LAST_SUPERPROJECT_VP}", "good")) if last else []


def arrows(turn: Turn, id_: str) -> Phrase:
    """An Interlocking building's arrows: lit while they wait, and ticked off once fired."""
    if id_ not in ARROWS:
        return []
    fired = turn.state.part(Interlocks).fired

    def drawn(done: bool) -> str:
        directions = (each for each in ARROWS[id_] if (Arrow(id_, each) in fired) is done)
        return "".join(map(fractures_tiles.ARROWS.__getitem__, directions))

    return joined([Span(drawn(False), "key"), dim(glyphs.TICK, drawn(True)) if drawn(True) else ""])
