"""The Paradox phase: whoever has warped most into a past Era rolls for it."""

from anachrony_tui.model.goods import PARADOX
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import RolledParadox
from anachrony_tui.rules.paradox import at_limit, suffer_anomaly
from anachrony_tui.rules.vocabulary import Stat

PARADOX_DIE = "paradox"


def majorities(state: State) -> list[tuple[int, int]]:
    """Each (Era, seat) that owes a roll as the Timeline stands, oldest first."""
    counts: dict[int, dict[int, int]] = {}
    for seat in state.turn_order():
        for warp in state.players[seat].warps:
            here = counts.setdefault(warp.era, {})
            here[seat] = here.get(seat, 0) + (not warp.on)
    return [
        (era, seat)
        for era, here in sorted(counts.items())
        for seat, count in here.items()
        if count == max(here.values())
    ]


async def roll_paradoxes(table: RuleContext) -> None:
    contexts = {ctx.seat: ctx for ctx in table.everyone()}
    rules = table.rules
    owed = majorities(table.state)
    for era, seat in sorted(
        owed, key=lambda roll: contexts[roll[1]].abilities.stats[Stat.ROLLS_LAST]
    ):
        ctx = contexts[seat]
        if not at_limit(ctx):
            # Whoever rolls last has a die of their own, which the others' Warps cannot shift.
            die = PARADOX_DIE + "-last" * ctx.abilities.stats[Stat.ROLLS_LAST]
            count = 1 if rules.flat_paradox else ctx.roll(die, rules.dice.paradox)
            ctx.emit(RolledParadox(era, count), changes=((PARADOX, count),) if count else ())
    # Only now, since an Anomaly takes a Warp tile back and would change the majorities.
    for ctx in contexts.values():
        if at_limit(ctx):
            await suffer_anomaly(ctx)
