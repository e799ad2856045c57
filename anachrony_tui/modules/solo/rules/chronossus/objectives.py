"""The Solo Objectives, which only the person scores."""

from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.solo.printed import SoloObjectives
from anachrony_tui.modules.solo.rules.chronossus.config import Objective, config
from anachrony_tui.modules.solo.rules.chronossus.events import ObjectiveRevealed
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.rules import measures
from anachrony_tui.rules.core import Measure, Power, RuleContext

DECK: Final = "objective"
COMPONENT: Final = "solo-objectives"
OBJECTIVES_LINE: Final = "Solo Objectives"
_MEASURES: Final = {
    "workers": measures.ALL_WORKERS,
    "breakthroughs": measures.ALL_BREAKTHROUGHS,
    "water": measures.held(g.WATER),
    "occupied-spots": measures.FILLED_SPOTS,
    "total-range": measures.RANGE_SUM,
    "superprojects": measures.built(Kind.SUPERPROJECT),
    "time-travels": measures.held(g.TRAVEL),
}


class Progress(NamedTuple):
    """How one Objective stands."""

    id: str
    have: int
    levels: tuple[tuple[int, int], ...]
    barred: bool  # something keeps it from scoring

    @property
    def vp(self) -> int:
        reached = (vp for need, vp in self.levels if self.have >= need and not self.barred)
        return max(reached, default=0)

    @property
    def next_level(self) -> tuple[int, int] | None:
        return next((level for level in self.levels if self.have < level[0]), None)


def objective_id(key: str) -> str:
    return f"objective-{key}"


def from_printed(printed: SoloObjectives, counted: dict[str, Measure]) -> dict[str, Objective]:
    return {
        objective_id(key): Objective(each, printed.levels(key)) for key, each in counted.items()
    }


def base_objectives(printed: SoloObjectives, top_morale: int) -> dict[str, Objective]:
    morale = Objective(measures.MORALE_STEP, ((top_morale, printed.top_morale_vp),))
    return {**from_printed(printed, _MEASURES), objective_id("morale"): morale}


def add_objective(ctx: RuleContext, id_: str) -> None:
    part = ctx.state.part(Chronossus)
    ctx.state.put(part._replace(objectives=(*part.objectives, id_)))
    ctx.announce(ObjectiveRevealed(id_))


def draw_objectives(ctx: RuleContext, count: int) -> list[str]:
    """So many unused ones, or all that are left."""
    return [ctx.draw(DECK) for _ in range(min(count, ctx.state.decks[DECK].size))]


def progress_in(ctx: RuleContext, id_: str) -> Progress:
    measure, levels = config(ctx).objectives[id_]
    barred = not all(power.contends(ctx, id_) for power in ctx.abilities.powers)
    return Progress(id_, measure.count(ctx), levels, barred)


def progress(ctx: RuleContext) -> list[Progress]:
    return [progress_in(ctx, id_) for id_ in ctx.state.part(Chronossus).objectives]


class ScoresObjectives(Power):
    """Each Solo Objective scores the highest level reached."""

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        return {**lines, OBJECTIVES_LINE: sum([each.vp for each in progress(ctx)])}
