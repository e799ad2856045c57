"""A player's goods, Workers and tracks, as they are drawn wherever they appear."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Warp
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.gaining import EXOSUITS, powered_suits
from anachrony_tui.rules.paradox import paradox_limit
from anachrony_tui.text import amounts, glyphs, targets
from anachrony_tui.text import table as words
from anachrony_tui.text.cards import evacuation_rewards
from anachrony_tui.text.debts import owed as owed_for
from anachrony_tui.text.names import short_name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    dim,
    filled,
    joined,
    pointing_at,
    say,
    strong,
)
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View

_SUPPLIES: Final = (g.WATER, *g.RESOURCES, g.CORE)
APART: Final = "  "


def counted(templates: tuple[str, str], count: int, **fields: Part) -> Phrase:
    """The first template for one, and the second for any other number."""
    return filled(templates[count != 1], "", count=count, **fields)


def bare(good: str, count: int) -> Phrase:
    """A chip, or else a noun with no article, for a list."""
    if amounts.NOUNS[good].chip:
        return amounts.short(((good, count),))
    name = amounts.named(good, count) if good != g.EXOSUIT else Span(words.EXOSUIT)
    return say(name._replace(text=f"{count} {name.text}" if count > 1 else name.text))


def supplies(view: View, seat: int, *, spelled: bool, between: str = " ") -> Phrase:
    """Spelled out, every good is listed, which is what explains the chips."""
    stock, parts = view.contexts[seat].stock, []
    for good in (*_SUPPLIES, *view.rules.goods):
        chip = amounts.short(((good, stock[good]),))
        name = f" {amounts.noun(good, stock[good])}" * spelled
        if stock[good] or spelled:
            shown = say(chip, name) if stock[good] else dim(chip, name)
            parts.append(view.piece(targets.Good(seat, good), shown))
    return joined(parts, between)


def workers(view: View, seat: int, *, tired: bool = False) -> Phrase:
    stock, parts = view.contexts[seat].stock, []
    pilots = () if tired else view.rules.pilots
    for worker in (*view.rules.workers, *pilots):
        if count := stock[g.tired(worker) if tired else worker]:
            shown = bare(worker, count)
            piece = view.piece(targets.Worker(seat, worker), shown)
            parts.append(unbroken(shown) if tired else piece)
    return joined(parts, ", ") or dim(words.NOBODY)


def active_count(view: View, seat: int) -> int:
    return sum(view.contexts[seat].stock[worker] for worker in view.rules.workers)


def exosuits(view: View, seat: int, *, drawn: bool = True) -> Phrase:
    count, target = powered_suits(view.contexts[seat]), targets.Exosuits(seat)
    pieces = say(Span(glyphs.POWERED * count, "core"), dim(glyphs.IDLE * (EXOSUITS - count)))
    shown = say(counted(words.EXOSUITS, count), " ", pieces) if drawn else pieces[:1]
    return say(view.piece(target, shown), view.marks(seat, target))


def exosuit_count(view: View, seat: int) -> Phrase:
    count = counted(words.EXOSUITS, powered_suits(view.contexts[seat]))
    return view.piece(targets.Exosuits(seat), count)


@cache
def _track(label: str, at: int, steps: int, role: str, *, filling: bool = False) -> Phrase:
    lit = (step == at or (filling and step < at) for step in range(steps))
    dots = (Span(glyphs.FULL, role) if each else Span(glyphs.EMPTY, "dim") for each in lit)
    return say(dim(label, " "), *dots)


def paradoxes(view: View, seat: int) -> Phrase:
    ctx, target = view.contexts[seat], targets.Paradox(seat)
    have, limit = ctx.stock[g.PARADOX], paradox_limit(ctx)
    track = _track(amounts.noun(g.PARADOX), have - 1, limit, "paradox", filling=True)
    return say(view.piece(target, track), view.marks(seat, target))


def morale(view: View, seat: int) -> Phrase:
    ctx = view.contexts[seat]
    step, points = ctx.stock[g.MORALE] - 1, ctx.abilities.board.morale_vp
    track = _track(amounts.noun(g.MORALE), step, len(points), "good")
    return view.piece(targets.Morale(seat), track, " ", amounts.vp(points[step]))


def time_travel(view: View, seat: int) -> Phrase:
    ctx, target = view.contexts[seat], targets.Travel(seat)
    step, points = ctx.stock[g.TRAVEL], ctx.abilities.board.time_travel_vp
    track = _track(words.TIME_TRAVEL, step, len(points), "good")
    return say(view.piece(target, track, " ", amounts.vp(points[step])), view.marks(seat, target))


def breakthroughs(view: View, seat: int) -> Phrase:
    stock = view.contexts[seat].stock
    held = (tile for tile in g.BREAKTHROUGHS if stock[tile])
    return joined(
        (
            view.piece(targets.Good(seat, t), f"{stock[t]} " * (stock[t] > 1), amounts.named(t))
            for t in held
        ),
        ", ",
    )


def owed(view: View, seat: int, warps: Iterable[Warp], *, brief: bool = False) -> Phrase:
    """If `brief`, a tile with terms of its own goes by its short name, whatever repays it."""
    ctx = view.contexts[seat]
    pieces = []
    for warp in warps:
        target = targets.Warp(seat, warp.tile)
        debt = joined(bare(*each) for each in owed_for(ctx, warp.tile))
        wordy = warp.tile in view.rules.loans  # so it may run over two lines
        debt = strong(short_name(warp.tile)) if wordy and brief else debt
        pieces.append(
            pointing_at(target, view.keyed(target, debt)) if wordy else view.piece(target, debt)
        )
    return joined(pieces, ", ")


def all_warped(view: View, warps: Iterable[Warp]) -> bool:
    """Whether these tiles on the Timeline are all Warp tiles."""
    loans = view.rules.loans
    return all(loans[warp.tile].is_warp_tile for warp in warps if warp.tile in loans)


def debts(view: View, seat: int) -> Phrase:
    warps = view.state.players[seat].warps
    eras = sorted({warp.era for warp in warps})
    lots = (owed(view, seat, [warp for warp in warps if warp.era == era]) for era in eras)
    return joined(
        (filled(words.DEBT, goods=lot, era=era) for lot, era in zip(lots, eras, strict=True)), "; "
    )


def evacuation(view: View, seat: int) -> list[Phrase]:
    """How a player's Evacuation stands, in several wordings."""
    ctx, own = view.contexts[seat], seat == view.seat
    if ctx.player.evacuation_vp is not None:
        wordings = [filled(words.HAS_EVACUATED, "good", vp=amounts.vp(ctx.player.evacuation_vp))]
    else:
        condition, now = view.rules.evacuations[ctx.player.evacuation], prospect(ctx)
        need = amounts.long(((condition.needs.id, condition.at_least),))
        waiting = words.YOUR_EVACUATION_NEEDS if own else words.EVACUATION_NEEDS
        template, role = (words.EVACUATION_WORTH, "good") if now.met else (waiting, "dim")
        state = filled(template, role, need=need, have=now.have, vp=amounts.vp(now.vp))
        told = zip(words.EVACUATION_SCORES, evacuation_rewards(condition), strict=True)
        wordings = [filled(each, "dim", state=state, reward=vp) for each, vp in told]
        reward = evacuation_rewards(condition)[-1]
        terse = filled(words.EVACUATION_SO_FAR, "dim", have=now.have, need=need, reward=reward)
        wordings += [*[terse] * (not now.met), state]
    return [pointing_at(targets.Evacuation(seat), each) for each in wordings]


def score(view: View, seat: int) -> Phrase:
    return pointing_at(targets.Score(seat), amounts.vp(view.earned(seat)))
