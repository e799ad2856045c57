"""Workers: their types, where they are, and how they come back."""

from collections.abc import Iterable, Sequence
from typing import Final

from anachrony_tui.model.goods import GENIUS, WORKERS, Good, Goods, tally, tired
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.rules.components import Training
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import RetrievedWorkers
from anachrony_tui.rules.vocabulary import Stat

TRAINING: Final[dict[Good, Training]] = {
    worker: Training(types, types)
    for worker in WORKERS
    for types in [frozenset(WORKERS if worker == GENIUS else [worker])]
}


def placements(ctx: RuleContext) -> list[Placement]:
    """All that the player has on the Main board and their own."""
    sent = [each for hex_ in ctx.state.hexes.values() for each in hex_ if each.seat == ctx.seat]
    return [*sent, *ctx.player.spaces.values()]


def busy(ctx: RuleContext) -> Goods:
    return tally(each.worker for each in placements(ctx) if each.worker)


def tired_count(ctx: RuleContext) -> int:
    return sum(ctx.stock[good] for good in ctx.rules.tired.values())


def owned(ctx: RuleContext, worker: Good) -> int:
    """Workers of one real type: Active, Tired and busy."""
    placed = sum([each.worker == worker for each in placements(ctx)])
    return ctx.stock[worker] + ctx.stock[tired(worker)] + placed


def returning(ctx: RuleContext, placed: Iterable[Placement]) -> Goods:
    """What these placements add to the two columns when they are retrieved."""
    motivated = None if ctx.stat(Stat.NEVER_MOTIVATED) else Fate.MOTIVATED
    return tally(
        [
            each.worker if each.fate is motivated else tired(each.worker)
            for each in placed
            if each.worker and each.fate is not Fate.DIES
        ]
    )


def bring_home(ctx: RuleContext, placed: Sequence[Placement]) -> None:
    """Report the return of Workers that have been lifted from their spaces."""
    if workers := [each for each in placed if each.worker]:
        dead = [each.worker or "" for each in workers if each.fate is Fate.DIES]
        ctx.emit(RetrievedWorkers(tuple(dead)), changes=returning(ctx, workers))


def retrieve_all(ctx: RuleContext) -> None:
    """Clear the player's own board too, apart from frozen tiles. The caller clears the hexes."""
    spaces = ctx.player.spaces
    stuck = {space: spaces.pop(space) for space in ctx.player.frozen if space in spaces}
    bring_home(ctx, placements(ctx))
    ctx.player.spaces = stuck


def wake(ctx: RuleContext, cause: str, but_one: Good = "") -> None:
    """Move every Tired Worker to the Active column."""
    moves: Goods = ()
    for worker, resting in ctx.rules.tired.items():
        if count := ctx.stock[resting] - (worker == but_one):
            moves += ((resting, -count), (worker, count))
    ctx.change(moves, cause)
