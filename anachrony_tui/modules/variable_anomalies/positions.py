"""The keys that Variable Anomalies adds to a described position."""

from typing import Final

from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    first_face_up,
    offering,
    refuse_unknown,
)
from anachrony_tui.modules.variable_anomalies.rules.tiles import ANOMALIES, VariableAnomalies
from anachrony_tui.rules.core import RuleContext


class TableKeys(Keys):
    """The stacks. A player's own are among their `anomalies`, as in `x01@lab-2`."""

    anomaly_offer: list[str] = []  # the top of the primary stack, then the secondary stack
    closed_slot: int | None = None  # from 1, for whoever has the Anomaly that closes one

    def lay_out(self, ctx: RuleContext) -> None:
        part = ctx.state.part(VariableAnomalies)
        refuse_unknown("Anomaly", self.anomaly_offer, ANOMALIES)
        owned = [t.id for each in ctx.state.players for t in each.anomalies if t.id in ANOMALIES]
        stacks = first_face_up(offering(part.stacks, self.anomaly_offer, owned))
        if self.closed_slot is not None:
            slots = range(1, len(ctx.abilities.board.slots) + 1)
            refuse_unknown("Exosuit slot", [self.closed_slot], slots)
            part = part._replace(closed_slot=self.closed_slot - 1)
        ctx.state.put(part._replace(stacks=stacks))


KEYS: Final = ModuleKeys(table=TableKeys)
