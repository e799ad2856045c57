"""What a finished game has to teach one player, from its log and its score pad."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.rules import events, scoring
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.time_travel import debt
from anachrony_tui.rules.vocabulary import Line, Phase
from anachrony_tui.text.advice.step import counted, evacuation_need, spoken

LESSONS: Final = 3
_REPAY: Final = "Repay with a Power Plant, or hold what repays each tile when the game ends."
_TAKE_BACK: Final = "Such a tile is not repaid at the end, so take it back in time."
_A_TRIP: Final = 1.5  # VP, roughly
_A_CROWD: Final = 2  # Active Workers at a Pass
_FEW_BUILDINGS: Final = 5
_A_HOARD: Final = 5  # Resources


class _Lesson(NamedTuple):
    vp: float  # roughly what was lost, to rank them by
    words: str


def lessons(ctx: RuleContext, log: Sequence[Event]) -> list[str]:
    """The costliest habits first; what went best makes up the number."""
    lines = scoring.scores(ctx.rules, ctx.state)[ctx.seat].lines
    own = [event for event in log if event.seat == ctx.seat]
    faults = sorted(
        (*_waste(ctx, own), *_losses(ctx, lines), *_missed(ctx, own, lines)), reverse=True
    )
    best = sorted(lines, key=lines.__getitem__, reverse=True)
    praise = [
        f"Keep this up: {lines[line]} VP came from {line}." for line in best if lines[line] > 0
    ]
    return [*(fault.words for fault in faults), *praise][:LESSONS]


def idle_exosuits(ctx: RuleContext, own: Sequence[Event]) -> int:
    """Those that were powered, and then powered down unused."""
    cleared = (change for event in own if event.cause == Phase.CLEAN_UP for change in event.changes)
    return -sum(count for good, count in cleared if good in ctx.rules.suits)


def _waste(ctx: RuleContext, own: Sequence[Event]) -> Iterator[_Lesson]:
    passes = list(_at_each_pass(ctx, own))
    if idle := idle_exosuits(ctx, own) + sum(ctx.stock[suit] for suit in ctx.rules.suits):
        if 2 * sum(min(each) for each in passes) > idle:
            how = "You passed with Workers who could have gone, and an Exosuit lasts only one Era."
        else:
            how = "Power only as many as you will have Workers for: an empty slot gives Water."
        yield _Lesson(_A_TRIP * idle, f"{counted(idle, 'powered Exosuit')} never went out. {how}")
    if (waited := sum(workers for workers, _ in passes)) > _A_CROWD * len(passes):
        yield _Lesson(
            (waited - len(passes)) / 4,
            f"About {round(waited / len(passes))} Active Workers were left each time you passed: "
            "more than you had work for. Buildings give them work that needs no Exosuit.",
        )
    left = tuple((good, ctx.stock[good]) for good in g.RESOURCES if ctx.stock[good])
    if (count := sum(n for _, n in left)) >= _A_HOARD and ctx.player.evacuation_vp is None:
        yield _Lesson(
            count / 2,
            f"You ended with {spoken(left)}, which only break ties. Build with them while you can.",
        )


def _at_each_pass(ctx: RuleContext, own: Sequence[Event]) -> Iterator[tuple[int, int]]:
    """The Active Workers and the powered Exosuits. The stock is worked back from the end."""
    stock = Counter(ctx.stock)
    for event in reversed(own):
        if event.kind == events.Passed.kind:
            yield sum(stock[n] for n in ctx.rules.workers), sum(stock[n] for n in ctx.rules.suits)
        for good, count in event.changes:
            stock[good] -= count


def _losses(ctx: RuleContext, lines: dict[str, int]) -> Iterator[_Lesson]:
    if (vp := -lines[Line.WARP_TILES]) > 0:
        yield _Lesson(
            vp,
            f"You left {counted(len(ctx.player.warps), 'debt')} on the Timeline, for −{vp} VP. "
            + (_REPAY if any(debt(ctx, warp.tile) for warp in ctx.player.warps) else _TAKE_BACK),
        )
    if (vp := -lines[Line.ANOMALIES]) > 0:
        yield _Lesson(
            vp,
            f"Anomalies left on your board cost you {vp} VP. Only whoever has most Warp tiles on "
            "an Era rolls for Paradox, so warp fewer than a rival, or repay sooner.",
        )
    if (vp := -lines[Line.MORALE]) > 1:
        yield _Lesson(
            vp * 0.8,
            f"Low Morale cost you {vp} VP. Force Workers lowers it and Supply raises it, so save "
            "Water for Supply in the last Eras.",
        )


def _missed(ctx: RuleContext, own: Sequence[Event], lines: dict[str, int]) -> Iterator[_Lesson]:
    if ctx.state.impacted and ctx.player.evacuation and ctx.player.evacuation_vp is None:
        now = prospect(ctx)
        worth = f"With what you ended with, it is worth {now.vp} VP. " * (now.vp > 0)
        if not now.met:
            how = f"It needs {evacuation_need(ctx)}: plan for that from Era 1."
        elif now.vp > 0:
            how = "Go as soon as the game could end."
        else:
            how = "Gather what it scores for, and go while you hold that."
        yield _Lesson(now.vp, f"You never Evacuated. {worth}{how}")
    warped = sum(len(each.tiles) for e in own if isinstance(each := e.payload, events.Warped))
    if not ctx.stock[g.TRAVEL]:
        had = f"You warped {counted(warped, 'tile')} but" if warped else "You warped nothing and"
        vp = ctx.abilities.board.time_travel_vp[1]
        yield _Lesson(
            5,
            f"{had} took no Time Travel step. A Warp tile lends goods at once, and the first "
            f"one repaid with a Power Plant scores {vp} VP.",
        )
    built = sum(ctx.rules.components[tile.id].kind in ROWS for tile in ctx.player.tiles)
    if built < _FEW_BUILDINGS:
        yield _Lesson(
            1.5 * (_FEW_BUILDINGS - built),
            f"You ended with {counted(built, 'building')}. Each scores, and one built early also "
            "pays in every Era after.",
        )
