"""The small drawings that several panels share."""

from collections.abc import Sequence

from anachrony_tui.model import goods as g
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.gaining import idle_exosuits
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.rules.workers import busy
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Part, Phrase, Span, capitalised, dim, joined, pointing_at, say
from anachrony_tui.ui.drawing import centred
from anachrony_tui.ui.module_view import marks

SUPPLIES = (g.WATER, g.CORE, g.TITANIUM, g.URANIUM, g.GOLD, g.NEUTRONIUM)


def initial(cast: Cast, seat: int) -> Span:
    badge = cast.badge(seat)
    return badge._replace(text=badge.text[0])


def supplies(ctx: RuleContext, *, spelled: bool, gap: str = "") -> Phrase:
    def one(good: str) -> Span:
        count = ctx.stock[good]
        if good in ctx.rules.goods:
            word = amounts.abbreviation(good)
            text = f"{word} {count}" if spelled else f"{count}{word[0]}"
        elif spelled:
            text = f"{'Cores' if good == g.CORE else amounts.noun(good)} {count}"
        else:
            text = f"{count}{g.LETTERS.get(good) or ' Core' + 's' * (count != 1)}"
        return Span(text, good if count else "dim")

    return joined(map(one, (*SUPPLIES, *ctx.rules.goods)), gap or ("  " if spelled else " "))


def exosuits(ctx: RuleContext, *, idle: bool = True) -> Phrase:
    powered = Span(glyphs.POWERED * ctx.stock[g.EXOSUIT], "core")
    others = [Span(amounts.noun(suit)[0] * ctx.stock[suit], "gold") for suit in ctx.rules.suits[1:]]
    rest = say(others, dim(glyphs.IDLE * idle_exosuits(ctx) if idle else ""))
    marked = marks(ctx, targets.Exosuits(ctx.seat)) if idle else []
    return joined([pointing_at(targets.Exosuits(ctx.seat), powered, rest), marked])


def paradoxes(ctx: RuleContext) -> Phrase:
    count = ctx.stock[g.PARADOX]
    track = say(
        Span(glyphs.FULL * count, "paradox"), dim(glyphs.EMPTY * (paradox_limit(ctx) - count))
    )
    return pointing_at(targets.Paradox(ctx.seat), track) + marks(ctx, targets.Paradox(ctx.seat))


def crew(worker: str, count: int) -> Span:
    token = amounts.token(worker)
    return token._replace(text=f"{count}{token.text}") if count > 1 else token


def active_workers(ctx: RuleContext) -> Phrase:
    crews = (
        pointing_at(targets.Worker(ctx.seat, worker), crew(worker, ctx.stock[worker]))
        for worker in ctx.rules.workers
        if ctx.stock[worker]
    )
    return joined(crews) or dim("none")


def tired_workers(ctx: RuleContext) -> Phrase:
    counts = ((worker, ctx.stock[tired]) for worker, tired in ctx.rules.tired.items())
    return joined(crew(worker, count) for worker, count in counts if count) or dim("none")


def busy_workers(ctx: RuleContext) -> Phrase:
    return joined(crew(worker, count) for worker, count in busy(ctx))


def breakthroughs(ctx: RuleContext, *, icons: bool = True) -> Phrase:
    held = [tile for tile in g.BREAKTHROUGHS for _ in range(ctx.stock[tile])]
    tokens = [amounts.token(tile) for tile in held]
    return joined(tokens) if icons else [token._replace(text=token.text[0]) for token in tokens]


def evacuation(ctx: RuleContext) -> Phrase:
    """How far a player is from evacuating."""
    condition, now = ctx.rules.evacuations[ctx.player.evacuation], prospect(ctx)
    if ctx.player.evacuation_vp is not None:
        progress = say(Span(f"{glyphs.TICK} done, ", "good"), amounts.vp(ctx.player.evacuation_vp))
    else:
        needs = capitalised(
            amounts.noun(condition.needs.id, 2).removeprefix("filled ").removeprefix("building ")
        )
        count = Span(f"{now.have}/{condition.at_least}", "good" if now.met else "")
        progress = say(needs, " ", count, dim(", worth "), amounts.vp(now.vp))
    return pointing_at(targets.Evacuation(ctx.seat), progress)


def warp_tile(ctx: RuleContext, tile: str, *, tight: bool = False) -> Phrase:
    if not ctx.rules.debt(tile):
        return dim(glyphs.IDLE)
    label = say("Exo") if tight and tile == g.EXOSUIT else amounts.short(ctx.rules.warp_tiles[tile])
    stacked = any(warp.tile == tile and warp.on for warp in ctx.player.warps)
    return pointing_at(targets.Warp(ctx.seat, tile), dim(glyphs.UP * stacked), label)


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
