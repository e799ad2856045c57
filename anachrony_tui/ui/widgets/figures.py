"""The small drawings that several panels share."""

from collections.abc import Sequence

from anachrony_tui.model import goods as g
from anachrony_tui.modules.fractures.state import Face
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.gaining import idle_exosuits
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.workers import busy
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Part, Phrase, Span, capitalised, dim, joined, pointing_at, say
from anachrony_tui.ui.drawing import centred
from anachrony_tui.ui.modules.fractures_marks import glitch_marks

SUPPLIES = (g.WATER, g.CORE, g.TITANIUM, g.URANIUM, g.GOLD, g.NEUTRONIUM)


def initial(cast: Cast, seat: int) -> Span:
    badge = cast.badge(seat)
    return badge._replace(text=badge.text[0])


def supplies(turn: Turn, *, spelled: bool, gap: str = "") -> Phrase:
    def one(good: str) -> Span:
        count = turn.stock[good]
        if good == g.FLUX:
            text = f"Flux {count}" if spelled else f"{count}F"
        elif spelled:
            text = f"{'Cores' if good == g.CORE else amounts.noun(good)} {count}"
        else:
            text = f"{count}{g.LETTERS.get(good) or ' Core' + 's' * (count != 1)}"
        return Span(text, good if count else "dim")

    return joined(map(one, (*SUPPLIES, *turn.rules.goods)), gap or ("  " if spelled else " "))


def exosuits(turn: Turn, *, idle: bool = True) -> Phrase:
    powered = Span(glyphs.POWERED * turn.stock[g.EXOSUIT], "core")
    others = [
        Span(amounts.noun(suit)[0] * turn.stock[suit], "gold") for suit in turn.rules.suits[1:]
    ]
    rest = say(others, dim(glyphs.IDLE * idle_exosuits(turn) if idle else ""))
    glitches = glitch_marks(turn, Face.SLOT) if idle else []
    return joined([pointing_at(targets.own("exosuits", turn.seat), powered, rest), glitches])


def paradoxes(turn: Turn) -> Phrase:
    count = turn.stock[g.PARADOX]
    track = say(
        Span(glyphs.FULL * count, "paradox"), dim(glyphs.EMPTY * (paradox_limit(turn) - count))
    )
    return pointing_at(targets.own("paradox", turn.seat), track) + glitch_marks(turn, Face.PARADOX)


def crew(worker: str, count: int) -> Span:
    token = amounts.token(worker)
    return token._replace(text=f"{count}{token.text}") if count > 1 else token


def active_workers(turn: Turn) -> Phrase:
    crews = (
        pointing_at(targets.worker(turn.seat, worker), crew(worker, turn.stock[worker]))
        for worker in turn.rules.workers
        if turn.stock[worker]
    )
    return joined(crews) or dim("none")


def tired_workers(turn: Turn) -> Phrase:
    counts = ((worker, turn.stock[tired]) for worker, tired in turn.rules.tired.items())
    return joined(crew(worker, count) for worker, count in counts if count) or dim("none")


def busy_workers(turn: Turn) -> Phrase:
    return joined(crew(worker, count) for worker, count in busy(turn))


def breakthroughs(turn: Turn, *, icons: bool = True) -> Phrase:
    held = [tile for tile in g.BREAKTHROUGHS for _ in range(turn.stock[tile])]
    tokens = [amounts.token(tile) for tile in held]
    return joined(tokens) if icons else [token._replace(text=token.text[0]) for token in tokens]


def evacuation(turn: Turn) -> Phrase:
    """How far a player is from evacuating."""
    condition, now = turn.rules.evacuations[turn.player.evacuation], prospect(turn)
    if turn.player.evacuation_vp is not None:
        progress = say(Span(f"{glyphs.TICK} done, ", "good"), amounts.vp(turn.player.evacuation_vp))
    else:
        needs = capitalised(
            amounts.noun(condition.needs.id, 2).removeprefix("filled ").removeprefix("building ")
        )
        count = Span(f"{now.have}/{condition.at_least}", "good" if now.met else "")
        progress = say(needs, " ", count, dim(", worth "), amounts.vp(now.vp))
    return pointing_at(targets.own("evacuation", turn.seat), progress)


def warp_tile(turn: Turn, tile: str, *, tight: bool = False) -> Phrase:
    if not turn.rules.debt(tile):
        return dim(glyphs.IDLE)
    label = (
        say("Exo") if tight and tile == g.EXOSUIT else amounts.short(turn.rules.warp_tiles[tile])
    )
    stacked = any(warp.tile == tile and warp.on for warp in turn.player.warps)
    return pointing_at(targets.warp(turn.seat, tile), dim(glyphs.UP * stacked), label)


def die(face: Part, width: int) -> list[Phrase]:
    (top_left, top_right), (low_left, low_right) = glyphs.TOP_CORNERS, glyphs.BOTTOM_CORNERS
    rule = glyphs.RULE * width
    return [
        dim(top_left + rule + top_right),
        say(dim(glyphs.BAR), centred(face, width), dim(glyphs.BAR)),
        dim(low_left + rule + low_right),
    ]


def track(label: str, values: Sequence[int], at: int) -> Phrase:
    steps = (
        Span(amounts.number(value), "marker" if step == at else "dim")
        for step, value in enumerate(values)
    )
    return say(dim(f"{label} "), joined(steps))
