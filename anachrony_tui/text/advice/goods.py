"""Facts about a turn: the goods that it brings and spends, and what they are for."""

from collections.abc import Iterator, Sequence
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.rules import scoring
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text import amounts
from anachrony_tui.text.advice.step import Fact, Step, aim, spoken, warp_tile
from anachrony_tui.text.phrase import plain

_SUPPLIES: Final = (g.WATER, g.CORE, *g.RESOURCES)


def supplies(step: Step, later: Sequence[Step]) -> Iterator[Fact]:
    changes = {good: step.change(good) for good in stocked(step.before)}
    gained = {good: count for good, count in changes.items() if count > 0}
    if gained:
        use = use_of(step, later, gained)
        words = f"brings {spoken(tuple(gained.items()))}"
        yield Fact(f"{words}, {use}", 4.8) if use else Fact(words, 1 + _rough_vp(gained) / 2)
    if spent := {good: -count for good, count in changes.items() if count < 0}:
        lasting = [good for good in (g.WATER, g.CORE) if not is_last_era(step.after)]
        gone = [good for good in lasting if good in spent and not step.after.stock[good]]
        left = f", which leaves you no {' or '.join(amounts.noun(good, 2) for good in gone)}"
        kept = f"keeps your {amounts.noun(g.CORE, 2)} for later Eras"
        yield Fact(
            f"spends {spoken(tuple(spent.items()))}{left * bool(gone)}",
            -0.3 - _rough_vp(spent) / 2,
            kept
            if step.prompt == Prompt.POWER_UP and g.CORE in spent and lasting
            else "spends nothing",
        )


def use_of(step: Step, later: Sequence[Step], gained: dict[g.Good, int]) -> str:
    """The first later step of the plan that could not be paid for without these goods."""
    for number, then in enumerate(later):
        needed = [n for n in gained if then.change(n) < 0 and then.after.stock[n] < gained[n]]
        if needed:
            soon = step.prompt == Prompt.ACTION and all(each.is_free for each in later[:number])
            nouns = " and ".join(plain(amounts.named(good, gained[good])) for good in needed)
            what = f"to {aim(then)}" if aim(then) else f"for {then.label}"
            return f"and you need the {nouns} {what} {'next' if soon else 'this Era'}"
    return ""


def for_debts(step: Step) -> Iterator[Fact]:
    """Whatever can be is repaid at the end, so holding the goods is worth the penalty."""
    if not step.is_whole or not step.after.player.warps:
        return
    was, now = (_unpaid(ctx) for ctx in (step.before, step.after))
    weight = 4.5 if is_last_era(step.after) else 2.5 if step.after.state.impacted else 0.8
    for warp in step.after.player.warps:
        tile, vp = warp_tile(step.after, warp.tile), -scoring.unpaid_vp(step.after.rules, warp.tile)
        if warp.tile in was - now:
            yield Fact(f"gives you what repays your {tile}, which saves {vp} VP at the end", weight)
        elif warp.tile in now - was and warp in step.before.player.warps:
            lost = f"leaves you unable to repay your {tile} ({vp} VP if it stays so)"
            yield Fact(lost, -weight, f"keeps what repays your {tile}")


def stocked(ctx: RuleContext) -> tuple[g.Good, ...]:
    return (*_SUPPLIES, *ctx.rules.goods)


def _unpaid(ctx: RuleContext) -> set[str]:
    return {warp.tile for warp in scoring.as_if_ended(ctx.rules, ctx.state)[ctx.seat].player.warps}


def _rough_vp(goods: dict[g.Good, int]) -> float:
    return sum(count / 3 if good == g.WATER else count for good, count in goods.items())
