"""The Morale track and its two ends."""

from anachrony_tui.model.goods import MORALE, VP, WORKER
from anachrony_tui.rules.hooks import Deed, Stat
from anachrony_tui.rules.paying import pay_any, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Prompt, Purpose


def at_top(turn: Turn) -> bool:
    return turn.stock[MORALE] >= len(turn.kit.board.morale_vp)


async def gain_morale(turn: Turn, cause: str) -> None:
    board = turn.kit.board
    if not at_top(turn):
        turn.change(((MORALE, 1),), cause)
        return
    if board.top_morale_vp:
        turn.change(((VP, board.top_morale_vp),), cause)
    await turn.did(Deed.TOP_MORALE)


async def lose_morale(turn: Turn, cause: str) -> None:
    desertion = ((WORKER, 1),)
    if turn.stock[MORALE] > 1:
        turn.change(((MORALE, -1),), cause)
    elif not turn.stat(Stat.WORKERS_STAY) and refuse_cost(turn, desertion) is None:
        await pay_any(turn, [desertion], cause, Purpose.UPKEEP, Prompt.LOSE_WORKER)
