"""Construct: a building from a stack, or the Superproject in Focus."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal, Secret
from anachrony_tui.model.goods import ENGINEER, SCIENTIST, TITANIUM, Goods, less, total
from anachrony_tui.model.spots import ROWS, Kind, spot_key
from anachrony_tui.model.state import Stacks, Tile
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.components import Component
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.hooks import Deed, Effect, Power
from anachrony_tui.rules.paying import pay_any, refuse_all, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

ENGINEER_SAVES: Final = ((TITANIUM, 1),)


@dataclass(slots=True)
class Project:
    """A tile that might be built, and its price to this builder; none if it has no room."""

    tile: Component
    cost: Goods | None
    breakthroughs: tuple[Goods, ...] = ()  # any one of these, besides the cost
    via: Power | None = None  # the power that offers it, if it is not simply on offer
    off_board: bool = False
    secret: bool = False  # only the builder has seen the tile

    @property
    def key(self) -> str:
        return f"{self.tile.id}-via-{self.via.source}" if self.via else self.tile.id


@dataclass(frozen=True)
class Construct(Effect):
    workers = (SCIENTIST, ENGINEER)
    superproject_only: bool = False

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if refusal := actor.refuse_entry(self.workers):
            return refusal
        if not (turn.driver.explaining or self.superproject_only or turn.kit.building):
            # Most turns end here, without a Project made for each tile.
            for row in ROWS:
                stacks = turn.state.stacks[row]
                cost = price_on_board(turn, actor, row, ())
                on_offer = stacks.secondary or stacks.primary.top
                if on_offer and cost is not None and not refuse_cost(turn, cost, actor.committed):
                    return None
            project = in_focus(turn, actor)
            return _refuse(turn, actor, project) if project else NOTHING_ON_OFFER
        checks = (_refuse(turn, actor, project) for project in self._projects(turn, actor))
        return turn.nearest(checks, NOTHING_ON_OFFER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        reveal_buildings(turn)
        projects = {project.key: project for project in self._projects(turn, actor)}
        unseen = any(project.secret for project in projects.values())
        project = await turn.offer(
            Prompt.BUILD,
            projects,
            lambda project: _refuse(turn, actor, project),
            about=actor,
            optional=actor.optional,
            secret=Secret.OPTIONS if unseen else Secret.NOTHING,
        )
        if project is not None:
            await build(turn, actor, project)
            # Last, so that a preview or a step back can cover the whole build.
            reveal_buildings(turn)

    def _projects(self, turn: Turn, actor: Actor) -> Iterator[Project]:
        for row in () if self.superproject_only else ROWS:
            cost = price_on_board(turn, actor, row, ())
            for id_ in turn.state.stacks[row].on_offer:
                yield Project(turn.rules.components[id_], cost)
        if project := in_focus(turn, actor):
            yield project
        for power in turn.kit.building + actor.powers:
            for more in power.more_projects(turn, actor):
                if more.tile.kind is Kind.SUPERPROJECT or not self.superproject_only:
                    yield more


def in_focus(turn: Turn, actor: Actor) -> Project | None:
    era = turn.state.era_tile(turn.player.focus)
    if era.superproject is None or era.builder is not None:
        return None
    tile = turn.rules.components[era.superproject]
    return Project(tile, price_on_board(turn, actor, tile.kind, tile.cost), tile.breakthroughs)


def price_on_board(turn: Turn, actor: Actor, kind: Kind, own_cost: Goods) -> Goods | None:
    """A building costs what its spot shows, and a Superproject its own cost."""
    kit = turn.kit
    sites = kit.sites[kind]
    if not sites:
        return None
    cost = kit.board.spot_costs[sites[0][0]] if kind in ROWS else own_cost
    return discounted(turn, actor, kind, cost)


def discounted(turn: Turn, actor: Actor, kind: Kind, cost: Goods) -> Goods:
    if ENGINEER in actor.training.bonuses:
        cost = less(cost, ENGINEER_SAVES)
    for power in turn.kit.build_price + actor.powers:
        cost = power.build_price(turn, kind, cost)
    return cost


def _prices(turn: Turn, cost: Goods) -> list[Goods]:
    return [cost, *(other for power in turn.kit.building for other in power.other_prices(cost))]


def reveal_buildings(turn: Turn) -> None:
    for row, stacks in turn.state.stacks.items():
        if stacks.primary.top is None and stacks.primary.size:
            set_stacks(turn, row, stacks.revealed(turn.driver.chance))


def set_stacks(turn: Turn, row: str, stacks: Stacks) -> None:
    turn.state.stacks = {**turn.state.stacks, row: stacks}


def take_from_offer(turn: Turn, tile: Component) -> None:
    if tile.kind is Kind.SUPERPROJECT:
        era = next(era for era in turn.state.timeline if era.superproject == tile.id)
        turn.state.replace_era_tile(era._replace(builder=turn.seat))
        return
    set_stacks(turn, tile.kind, turn.state.stacks[tile.kind].without(tile.id))


def _refuse(turn: Turn, actor: Actor, project: Project) -> Refusal | None:
    tile, cost = project.tile, project.cost
    if cost is None:
        return Refusal(Why.NO_PAIR_OF_SPOTS if tile.kind is Kind.SUPERPROJECT else Why.ROW_FULL)
    goods = refuse_cost(turn, cost, actor.committed)
    if goods and turn.kit.building:
        goods = refuse_all(turn, _prices(turn, cost), actor.committed)
    if not project.breakthroughs or (goods and not turn.driver.explaining):
        return goods
    science = refuse_all(turn, project.breakthroughs)
    if goods and science:
        return Refusal(Why.CANNOT_PAY, total(goods.shortfall + science.shortfall))
    return goods or science


async def build(turn: Turn, actor: Actor, project: Project) -> None:
    tile = project.tile
    if project.secret:
        primary, secondary = turn.state.stacks[tile.kind]
        set_stacks(turn, tile.kind, Stacks(primary.showing(tile.id), secondary))
    sites = {spot_key(site[0]): site for site in turn.kit.sites[tile.kind]}
    spots = () if project.off_board else await turn.ask(Prompt.SITE, sites, about=tile.id)
    placed = Tile(tile.id, spots)
    turn.tell(Did.BUILD, tile.id, cause=project.via.source if project.via else "")
    await pay_any(turn, _prices(turn, project.cost or ()), tile.id)
    if project.breakthroughs:
        await pay_any(turn, project.breakthroughs, tile.id)
    if project.via:
        await project.via.on_project(turn, project)
    take_from_offer(turn, tile)
    turn.player.tiles += (placed,)
    turn.refit()
    for power in turn.kit.powers + actor.powers:
        await power.after_build(turn, placed)
    if tile.effect:
        await tile.effect.perform(turn, nobody(tile.id))
    await turn.did(Deed.BUILD, tile.id)
