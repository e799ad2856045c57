"""The Paradox phase: whoever has warped most into a past Era rolls for it."""

from anachrony_tui.model.goods import PARADOX
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.events import RolledExtraParadox, RolledParadox
from anachrony_tui.rules.paradox import at_limit, suffer_anomaly
from anachrony_tui.rules.vocabulary import Stat

PARADOX_DIE = "paradox"


def majorities(rules: Ruleset, state: State) -> list[tuple[int, int]]:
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
        if count == max(here.values()) and (not rules.loans or _has_warped(rules, state, era, seat))
    ]


def _has_warped(rules: Ruleset, state: State, era: int, seat: int) -> bool:
    loans = (rules.loans.get(warp.tile) for warp in state.players[seat].warps if warp.era == era)
    return any(loan is None or loan.is_warp_tile for loan in loans)


def extra_rolls(rules: Ruleset, state: State) -> list[tuple[str, int]]:
    """Each (reason, seat) that owes a roll after those for the Eras."""
    return [(why, seat) for why, who in rules.extra_paradox_rolls.items() for seat in who(state)]


async def roll_paradoxes(table: RuleContext) -> None:
    contexts = {ctx.seat: ctx for ctx in table.everyone()}
    rules = table.rules
    owed: list[tuple[int | str, int]] = [*majorities(rules, table.state)]
    owed += extra_rolls(rules, table.state)
    for why, seat in sorted(
        owed, key=lambda roll: contexts[roll[1]].abilities.stats[Stat.ROLLS_LAST]
    ):
        ctx = contexts[seat]
        if not at_limit(ctx):
            # Whoever rolls last has a die of their own, which the others' Warps cannot shift.
            die = PARADOX_DIE + "-last" * ctx.abilities.stats[Stat.ROLLS_LAST]
            count = 1 if rules.flat_paradox else ctx.roll(die, rules.dice.paradox)
            roll = (
                RolledParadox(why, count)
                if isinstance(why, int)
                else RolledExtraParadox(why, count)
            )
            ctx.emit(roll, changes=((PARADOX, count),) if count else ())
    # Only now, since an Anomaly takes a Warp tile back and would change the majorities.
    for ctx in contexts.values():
        if at_limit(ctx):
            await suffer_anomaly(ctx)
