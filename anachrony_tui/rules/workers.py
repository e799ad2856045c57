"""Workers: their types, where they are, and how they come back."""

from collections.abc import Iterable, Sequence
from typing import Final

from anachrony_tui.model.goods import GENIUS, WORKERS, Good, Goods, tally, tired
from anachrony_tui.model.state import Fate, Placement
from anachrony_tui.rules.actor import Training
from anachrony_tui.rules.hooks import Stat
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did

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


def returning(turn: Turn, placed: Iterable[Placement]) -> Goods:
    """What these placements add to the two columns when they are retrieved."""
    motivated = None if turn.stat(Stat.NEVER_MOTIVATED) else Fate.MOTIVATED
    return tally(
        [
            each.worker if each.fate is motivated else tired(each.worker)
            for each in placed
            if each.worker and each.fate is not Fate.DIES
        ]
    )


def bring_home(turn: Turn, placed: Sequence[Placement]) -> None:
    """Report the return of Workers that have been lifted from their spaces."""
    if workers := [each for each in placed if each.worker]:
        dead = [each.worker or "" for each in workers if each.fate is Fate.DIES]
        turn.tell(Did.RETRIEVE_WORKERS, *dead, changes=returning(turn, workers))


def retrieve_all(turn: Turn) -> None:
    """Clear the player's own board too, apart from frozen tiles. The caller clears the hexes."""
    spaces = turn.player.spaces
    stuck = {space: spaces.pop(space) for space in turn.player.frozen if space in spaces}
    bring_home(turn, placements(turn))
    turn.player.spaces = stuck


def wake(turn: Turn, cause: str, but_one: Good = "") -> None:
    """Move every Tired Worker to the Active column."""
    moves: Goods = ()
    for worker, resting in turn.rules.tired.items():
        if count := turn.stock[resting] - (worker == but_one):
            moves += ((resting, -count), (worker, count))
    turn.change(moves, cause)
