"""The keys that Guardians of the Council adds to a described position."""

from typing import Final

from pydantic import NonNegativeInt

from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    PositionError,
    refuse_unknown,
)
from anachrony_tui.modules.guardians.rules import GUARDIAN, Guardians
from anachrony_tui.rules.core import RuleContext


class SeatKeys(Keys):
    """A player's Guardians."""

    powered_guardians: NonNegativeInt = 0

    def lay_out(self, ctx: RuleContext) -> None:
        ctx.player.stock[GUARDIAN] = self.powered_guardians


class TableKeys(Keys):
    """The Guardian board."""

    guardians: list[int | None] = []  # the seat that has enlisted each, from the first

    def lay_out(self, ctx: RuleContext) -> None:
        state, owners = ctx.state, ctx.state.part(Guardians).owners
        if len(self.guardians) > len(owners):
            raise PositionError(f"there are only {len(owners)} Guardians")
        refuse_unknown("seat", self.guardians, (None, *range(len(state.players))))
        for seat, player in enumerate(state.players):
            if player.stock[GUARDIAN] > self.guardians.count(seat):
                raise PositionError(f"seat {seat} has powered more Guardians than it has enlisted")
        state.put(Guardians((*self.guardians, *owners[len(self.guardians) :])))


KEYS: Final = ModuleKeys(SeatKeys, TableKeys)
