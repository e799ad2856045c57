"""Builds a game in a position that is described rather than played."""

from anachrony_tui.game.positions.keys import PositionError
from anachrony_tui.game.positions.position import START, Position, quiet_move
from anachrony_tui.game.positions.seat import SeatPosition

__all__ = ["START", "Position", "PositionError", "SeatPosition", "quiet_move"]
