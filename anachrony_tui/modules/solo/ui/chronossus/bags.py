"""The Chronossus's bags, and what else it has in each module."""

from collections.abc import Iterator

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.chronossus.energy import next_power_odds
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.text import table as words
from anachrony_tui.modules.solo.text.chronossus import Holdings
from anachrony_tui.modules.solo.text.join import joins_in
from anachrony_tui.modules.solo.ui.automa import context
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.ui.kit.block import Block
from anachrony_tui.ui.kit.cards import Box
from anachrony_tui.ui.kit.texts import Text, line
from anachrony_tui.ui.kit.wrapping import unbroken
from anachrony_tui.ui.table.view import View


def holdings(view: View) -> Iterator[Block]:
    ctx = context(view)
    yield Box(Text(*_energy_bag(ctx)), fill=None, target=Holdings())
    if not view.state.over and (odds := _power_odds(ctx)):
        yield Box(Text(*each_filled(words.WILL_POWER, "dim", odds=odds)), fill=None)
    for module, join in joins_in(view.rules).items():
        for wordings in join.holdings(ctx):
            yield Box(Text(*wordings), fill=None, target=Holdings(module))


def briefly(view: View) -> Iterator[Block]:
    """For its card: the first line of each, where there is room."""
    ctx = context(view)
    firsts = (
        wordings for join in joins_in(view.rules).values() for wordings in join.holdings(ctx)[:1]
    )
    return (line(*wordings, "") for wordings in (_energy_bag(ctx), *firsts))


def _energy_bag(ctx: RuleContext) -> list[Phrase]:
    live, exhausted = ctx.stock[g.CORE], ctx.state.part(Chronossus).exhausted
    tokens = say(Span(glyphs.FULL * live, g.CORE), dim(glyphs.EMPTY * exhausted))
    count = Span(str(live), g.CORE)
    return each_filled(words.ENERGY_BAG, "dim", tokens=tokens, live=count, all=live + exhausted)


def _power_odds(ctx: RuleContext) -> Phrase:
    return joined(
        (
            unbroken(
                filled(
                    words.POWER_CHANCE, "dim", count=Span(str(count)), percent=round(100 * chance)
                )
            )
            for count, chance in next_power_odds(ctx).items()
        ),
        ", ",
    )
