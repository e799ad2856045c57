"""Construct: a building from a stack, or the Superproject in Focus."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal, Secret
from anachrony_tui.model.goods import ENGINEER, SCIENTIST, TITANIUM, Goods, less, total
from anachrony_tui.model.spots import ROWS, Kind, spot_key
from anachrony_tui.model.state import Stacks, Tile
from anachrony_tui.rules.core import Actor, Component, Effect, Project, RuleContext, nobody
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.events import Built
from anachrony_tui.rules.obstacles import lacking
from anachrony_tui.rules.paying import pay_any, refuse_all, refuse_cost
from anachrony_tui.rules.vocabulary import Prompt, RefusalKind, Trigger

ENGINEER_SAVES: Final = ((TITANIUM, 1),)


class Purchase(NamedTuple):
    """What was built, and which of its prices was paid."""

    project: Project
    price: Goods


@dataclass(frozen=True)
class Construct(Effect):
    workers = (SCIENTIST, ENGINEER)
    superproject_only: bool = False

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if refusal := actor.refuse_entry(self.workers):
            return refusal
        if not (ctx.driver.explaining or self.superproject_only or ctx.abilities.building):
            # Most turns end here, without a Project made for each tile.
            for row in ROWS:
                stacks = ctx.state.stacks[row]
                cost = price_on_board(ctx, actor, row, ())
                on_offer = stacks.secondary or stacks.primary.top
                if on_offer and cost is not None and not refuse_cost(ctx, cost, actor.committed):
                    return None
            project = in_focus(ctx, actor)
            return _refuse(ctx, actor, project) if project else NOTHING_ON_OFFER
        checks = (_refuse(ctx, actor, project) for project in self._projects(ctx, actor))
        subjects = (subject_of(project.tile) for project in self._projects(ctx, actor))
        return ctx.nearest(checks, NOTHING_ON_OFFER, subjects)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        reveal_buildings(ctx)
        bought = await offer_projects(ctx, actor, self._projects(ctx, actor))
        used_up = swapped = False
        while bought and (bought.project.extra or ctx.abilities.building):
            used_up = used_up or not bought.project.extra
            swapped = swapped or bought.price != bought.project.cost  # once for each Construct
            left = [
                replace(each, fixed_price=swapped)
                for each in self._projects(ctx, actor)
                if each.extra or not used_up
            ]
            more = replace(actor, optional=True)
            bought = await offer_projects(ctx, more, left) if left else None

    def _projects(self, ctx: RuleContext, actor: Actor) -> Iterator[Project]:
        for row in () if self.superproject_only else ROWS:
            cost = price_on_board(ctx, actor, row, ())
            for id_ in ctx.state.stacks[row].on_offer:
                yield Project(ctx.rules.components[id_], cost)
        if project := in_focus(ctx, actor):
            yield project
        for power in ctx.abilities.building + actor.powers:
            for more in power.more_projects(ctx, actor):
                if more.tile.kind is Kind.SUPERPROJECT or not self.superproject_only:
                    yield more


async def offer_projects(
    ctx: RuleContext, actor: Actor, projects: Iterable[Project]
) -> Purchase | None:
    """Have the player build one of these."""
    choices = {project.key: project for project in projects}
    unseen = any(project.secret for project in choices.values())
    project = await ctx.offer(
        Prompt.BUILD,
        choices,
        lambda project: _refuse(ctx, actor, project),
        about=actor,
        optional=actor.optional,
        secret=Secret.OPTIONS if unseen else Secret.NOTHING,
    )
    if project is None:
        return None
    price = await build(ctx, actor, project)
    # Last, so that a preview or a step back can cover the whole build.
    reveal_buildings(ctx)
    return Purchase(project, price)


def subject_of(tile: Component) -> str:
    """All buildings of a type cost the same, so a refusal is about the type."""
    return tile.kind if tile.kind in ROWS else tile.id


def in_focus(ctx: RuleContext, actor: Actor) -> Project | None:
    era = ctx.state.era_tile(ctx.player.focus)
    if era.superproject is None or era.builder is not None:
        return None
    tile = ctx.rules.components[era.superproject]
    return Project(tile, price_on_board(ctx, actor, tile.kind, tile.cost), tile.breakthroughs)


def price_on_board(ctx: RuleContext, actor: Actor, kind: Kind, own_cost: Goods) -> Goods | None:
    """A building costs what its spot shows, and a Superproject its own cost."""
    abilities = ctx.abilities
    sites = abilities.sites[kind]
    if not sites:
        return None
    cost = abilities.board.spot_costs[sites[0][0]] if kind in ROWS else own_cost
    return discounted(ctx, actor, kind, cost)


def discounted(ctx: RuleContext, actor: Actor, kind: Kind, cost: Goods) -> Goods:
    if ENGINEER in actor.training.bonuses:
        cost = less(cost, ENGINEER_SAVES)
    for power in ctx.abilities.build_price + actor.powers:
        cost = power.build_price(ctx, kind, cost)
    return cost


def _prices(ctx: RuleContext, project: Project) -> list[Goods]:
    cost, powers = project.cost or (), () if project.fixed_price else ctx.abilities.building
    return [cost, *(other for power in powers for other in power.other_prices(cost))]


def reveal_buildings(ctx: RuleContext) -> None:
    for row, stacks in ctx.state.stacks.items():
        if stacks.primary.top is None and stacks.primary.size:
            set_stacks(ctx, row, stacks.revealed(ctx.driver.chance))


def set_stacks(ctx: RuleContext, row: str, stacks: Stacks) -> None:
    ctx.state.stacks = {**ctx.state.stacks, row: stacks}


def take_from_offer(ctx: RuleContext, tile: Component) -> None:
    if tile.kind is Kind.SUPERPROJECT:
        for era in ctx.state.timeline:  # a power may offer one that is on none
            if era.superproject == tile.id:
                ctx.state.replace_era_tile(era._replace(builder=ctx.seat))
        return
    set_stacks(ctx, tile.kind, ctx.state.stacks[tile.kind].without(tile.id))


def _refuse(ctx: RuleContext, actor: Actor, project: Project) -> Refusal | None:
    tile, cost = project.tile, project.cost
    if cost is None:
        return Refusal(
            RefusalKind.NO_PAIR_OF_SPOTS if tile.kind is Kind.SUPERPROJECT else RefusalKind.ROW_FULL
        )
    goods = refuse_cost(ctx, cost, actor.committed)
    if goods and ctx.abilities.building:
        goods = refuse_all(ctx, _prices(ctx, project), actor.committed)
    if not project.breakthroughs or (goods and not ctx.driver.explaining):
        return goods
    science = refuse_all(ctx, project.breakthroughs)
    if goods and science:
        both = product(goods.shortfalls, science.shortfalls)
        return lacking((total(one + other) for one, other in both), goods)
    return goods or science


async def build(ctx: RuleContext, actor: Actor, project: Project) -> Goods:
    """The result is the price that was paid."""
    tile = project.tile
    if project.secret:
        primary, secondary = ctx.state.stacks[tile.kind]
        set_stacks(ctx, tile.kind, Stacks(primary.showing(tile.id), secondary))
    sites = {spot_key(site[0]): site for site in ctx.abilities.sites[tile.kind]}
    spots = () if project.off_board else await ctx.ask(Prompt.SITE, sites, about=tile.id)
    placed = Tile(tile.id, spots)
    ctx.emit(Built(tile.id), cause=project.via.source if project.via else "")
    price = await pay_any(ctx, _prices(ctx, project), tile.id)
    if project.breakthroughs:
        await pay_any(ctx, project.breakthroughs, tile.id)
    if project.via:
        await project.via.on_project(ctx, project)
    take_from_offer(ctx, tile)
    ctx.own(tiles=(*ctx.player.tiles, placed))
    for power in ctx.abilities.powers + actor.powers:
        await power.after_build(ctx, placed)
    if tile.effect:
        await tile.effect.perform(ctx, nobody(tile.id))
    await ctx.trigger(Trigger.BUILD, tile.id)
    return price
