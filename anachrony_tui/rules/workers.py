"""Workers: their types, where they are, and how they come back."""

from collections.abc import Iterable
from typing import Final

from anachrony_tui.model.goods import GENIUS, WORKERS, Good, Goods, tally, tired
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.rules.actor import Training
from anachrony_tui.rules.turn import Turn

TRAINING: Final[dict[Good, Training]] = {
    worker: Training(types, types)
    for worker in WORKERS
    for types in [frozenset(WORKERS if worker == GENIUS else [worker])]
}


def placements(turn: Turn) -> list[Placement]:
    """All that the player has on the Main board and their own."""
    sent = [each for hex_ in turn.state.hexes.values() for each in hex_ if each.seat == turn.seat]
    return [*sent, *turn.player.spaces.values()]


def busy(turn: Turn) -> Goods:
    return tally(each.worker for each in placements(turn) if each.worker)


def owned(turn: Turn, worker: Good) -> int:
    """Workers of one real type: Active, Tired and busy."""
    placed = sum([each.worker == worker for each in placements(turn)])
    return turn.stock[worker] + turn.stock[tired(worker)] + placed


def returning(placed: Iterable[Placement]) -> Goods:
    """What these placements add to the two columns when they are retrieved."""
    return tally(
        each.worker if each.fate is Fate.MOTIVATED else tired(each.worker)
        for each in placed
        if each.worker and each.fate is not Fate.DIES
    )


def wake(turn: Turn, cause: str) -> None:
    """Move every Tired Worker to the Active column."""
    moves: Goods = ()
    for worker, resting in turn.rules.tired.items():
        if count := turn.stock[resting]:
            moves += ((resting, -count), (worker, count))
    turn.change(moves, cause)
