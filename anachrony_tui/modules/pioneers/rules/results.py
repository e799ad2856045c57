"""The Effects that only Adventure cards have."""

from dataclasses import dataclass

from typing_extensions import override

from anachrony_tui.content.buildings import SecondDie
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.pioneers.rules.suits import ModulePrompt
from anachrony_tui.rules.actions.construct import build, reveal_buildings
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.core import Actor, Effect, Power, Project, RuleContext
from anachrony_tui.rules.paying import ways_to_pay
from anachrony_tui.rules.time_travel import advance
from anachrony_tui.rules.vocabulary import Line, Prompt, Purpose


@dataclass(frozen=True)
class Lose(Effect):
    """Lose as much of something as there is to lose."""

    goods: g.Goods

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        for good, count in self.goods:
            if good in ctx.stock:
                floor = 1 if good == g.MORALE else 0
                ctx.change(g.total([(good, -min(count, ctx.stock[good] - floor))]), actor.source)
            elif ways := ways_to_pay(ctx, ((good, count),), Purpose.UPKEEP):
                way = await ctx.ask(
                    ModulePrompt.LOSE, {g.code(way): way for way in ways}, about=actor.source
                )
                ctx.change(g.negated(way), actor.source)


@dataclass(frozen=True)
class SureResearch(Effect):
    """A Research in which both dice may be set."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if Research().refuse(ctx, actor) is None:
            helped = Actor(
                None, actor.training, actor.source, powers=(SecondDie(()),), optional=True
            )
            await Research().perform(ctx, helped)


@dataclass(frozen=True)
class FreeBuild(Effect):
    """A tile of one of these kinds, on its usual spot, at no price at all."""

    kinds: tuple[Kind, ...]

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        reveal_buildings(ctx)
        state = ctx.state
        ids = [id_ for stacks in state.stacks.values() for id_ in stacks.on_offer]
        ids += [
            era.superproject for era in state.timeline if era.superproject and era.builder is None
        ]
        tiles = (ctx.rules.components[id_] for id_ in ids)
        fitting = {
            t.id: Project(t, ())
            for t in tiles
            if t.kind in self.kinds and ctx.abilities.sites[t.kind]
        }
        if project := await ctx.offer(Prompt.BUILD, fitting, about=actor):
            await build(ctx, actor, project)
            reveal_buildings(ctx)


@dataclass(frozen=True)
class Advance(Effect):
    """Move up the Time Travel track."""

    steps: int

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        for _ in range(self.steps):
            await advance(ctx, actor.source)


@dataclass
class TopMoraleBonus(Power):
    vp: int

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        top = ctx.stock[g.MORALE] == len(ctx.abilities.board.morale_vp)
        return {**lines, Line.MORALE: lines[Line.MORALE] + self.vp * top}
