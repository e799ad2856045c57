"""How the plans behind two turns differ by the end of the Era."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.measures import ALL_BREAKTHROUGHS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.rules.workers import placements, returning
from anachrony_tui.text import amounts
from anachrony_tui.text.advice.goods import final_score, rough_vp
from anachrony_tui.text.advice.own_board import settled_lines
from anachrony_tui.text.advice.step import Fact, Step, ready, stocked

_PLANNED: Final = (Phase.POWER_UP, Phase.WARP, Phase.ACTIONS)
_LEEWAY: Final = 1.5  # VP
_NAMED: Final = 2  # on each side
_PLAIN: Final = 0.8  # the least that the gains must weigh against the losses, to be a reason


class _Holding(NamedTuple):
    one: str
    many: str
    held: int
    worth: float  # of each, roughly in VP


def compared(step: Step, other: Step, called: str, gap: float) -> str:
    """Nothing, if luck has a say or if no count shows why the first is `gap` VP the better."""
    ours, theirs, ctx = step.end, other.end, step.before
    if not ours or not theirs or ctx.rules.stage[ctx.state.stage].phase not in _PLANNED:
        return ""
    if is_last_era(step.after) and is_last_era(other.after):
        lead = final_score(ours) - final_score(theirs)
        # A lead far beyond the search's own figure is one plan's luck.
        is_borne_out = 0 < lead <= gap + _LEEWAY
        return f"Its plan should end the game with {lead} more VP than {called}." * is_borne_out
    if is_last_era(other.after) and not is_last_era(ours):
        return f"Unlike {called}, it does not end the game with this Era."
    if is_last_era(ours) > max(is_last_era(theirs), is_last_era(step.after)):
        return f"Unlike {called}, its plan ends the game with this Era."
    # An Evacuation that is put off is not lost, so its VP would mislead.
    gone = {each.player.evacuation_vp is None for each in (ours, theirs)}
    if is_last_era(step.after) or len(gone) > 1:
        return ""
    found = sorted(_differences(ours, theirs), key=lambda fact: -abs(fact.weight))
    ups = [fact for fact in found if fact.weight > 0][:_NAMED]
    downs = [fact for fact in found if fact.weight < 0][:_NAMED]
    if sum(fact.weight for fact in ups) <= -_PLAIN * sum(fact.weight for fact in downs):
        return ""
    more, less = (" and ".join(fact.words for fact in side) for side in (ups, downs))
    return f"Its plan should end the Era with {more} than {called}{f', but {less}' * bool(less)}."


def _differences(ours: RuleContext, theirs: RuleContext) -> Iterator[Fact]:
    for own, other in zip(_holdings(ours), _holdings(theirs), strict=True):
        if gap := own.held - other.held:
            way = "more" if gap > 0 else "less" if own.one == own.many != "VP" else "fewer"
            noun = own.one if abs(gap) == 1 else own.many
            yield Fact(f"{abs(gap)} {way} {noun}", gap * own.worth)


def _holdings(ctx: RuleContext) -> Iterator[_Holding]:
    kinds = [ctx.rules.components[tile.id].kind for tile in ctx.player.tiles]
    back = dict(returning(ctx, placements(ctx)))
    tired = sum(ctx.stock[good] + back.get(good, 0) for good in ctx.rules.tired.values())
    yield _Holding("VP", "VP", sum(settled_lines(ctx).values()), 1)
    yield _Holding("debt", "debts", len(ctx.player.warps), -1.5)
    yield _Holding("building", "buildings", sum(kind in ROWS for kind in kinds), 2.5)
    yield _Holding("Superproject", "Superprojects", kinds.count(Kind.SUPERPROJECT), 3)
    yield _Holding("Breakthrough", "Breakthroughs", ALL_BREAKTHROUGHS.count(ctx), 0.9)
    yield _Holding("Worker", "Workers", ready(ctx) + tired, 1.5)
    yield _Holding("Active Worker", "Active Workers", ready(ctx), 0.4)
    yield _Holding("Paradox", "Paradoxes", ctx.stock[g.PARADOX], -1)
    yield _Holding("Resource", "Resources", sum(ctx.stock[good] for good in g.RESOURCES), 0.8)
    for good in stocked(ctx):
        if good not in g.RESOURCES:
            worth = rough_vp({good: 1})
            yield _Holding(amounts.noun(good), amounts.noun(good, 2), ctx.stock[good], worth)
