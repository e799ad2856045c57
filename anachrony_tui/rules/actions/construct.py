"""Construct: a building from a stack, or the Superproject in Focus."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import ENGINEER, SCIENTIST, TITANIUM, Goods, less, total
from anachrony_tui.model.spots import ROWS, Kind, spot_key
from anachrony_tui.model.state import Stacks, Tile
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.components import Component
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.paying import pay, pay_any, refuse_all, refuse_cost
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Prompt, Why

ENGINEER_SAVES: Final = ((TITANIUM, 1),)


@dataclass(slots=True)
class Project:
    """A tile on offer and its price to this builder; no price if there is no room for it."""

    tile: Component
    cost: Goods | None


@dataclass(frozen=True)
class Construct(Effect):
    workers = (SCIENTIST, ENGINEER)
    superproject_only: bool = False

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if refusal := actor.refuse_entry(self.workers):
            return refusal
        if not turn.driver.explaining and not self.superproject_only:
            # Most turns end here, without a Project made for each tile.
            for row in ROWS:
                stacks = turn.state.stacks[row]
                cost = _price(turn, actor, row, ())
                on_offer = stacks.secondary or stacks.primary.top
                if on_offer and cost is not None and not refuse_cost(turn, cost, actor.committed):
                    return None
            project = _in_focus(turn, actor)
            return _refuse(turn, actor, project) if project else NOTHING_ON_OFFER
        checks = (_refuse(turn, actor, project) for project in self._projects(turn, actor))
        return turn.nearest(checks, NOTHING_ON_OFFER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        reveal_buildings(turn)
        project = await turn.offer(
            Prompt.BUILD,
            {project.tile.id: project for project in self._projects(turn, actor)},
            lambda project: _refuse(turn, actor, project),
            about=actor,
            optional=actor.optional,
        )
        if project is not None:
            await _build(turn, actor, project)
            # Last, so that a preview or a step back can cover the whole build.
            reveal_buildings(turn)

    def _projects(self, turn: Turn, actor: Actor) -> Iterator[Project]:
        for row in () if self.superproject_only else ROWS:
            cost = _price(turn, actor, row, ())
            for id_ in turn.state.stacks[row].on_offer:
                yield Project(turn.rules.components[id_], cost)
        if project := _in_focus(turn, actor):
            yield project


def _in_focus(turn: Turn, actor: Actor) -> Project | None:
    era = turn.state.era_tile(turn.player.focus)
    if era.superproject is None or era.builder is not None:
        return None
    tile = turn.rules.components[era.superproject]
    return Project(tile, _price(turn, actor, tile.kind, tile.cost))


def _price(turn: Turn, actor: Actor, kind: Kind, own_cost: Goods) -> Goods | None:
    """A building costs what its spot shows, and a Superproject its own cost."""
    kit = turn.kit
    sites = kit.sites[kind]
    if not sites:
        return None
    cost = kit.board.spot_costs[sites[0][0]] if kind in ROWS else own_cost
    if ENGINEER in actor.training.bonuses:
        cost = less(cost, ENGINEER_SAVES)
    for power in kit.build_price + actor.powers:
        cost = power.build_price(turn, kind, cost)
    return cost


def reveal_buildings(turn: Turn) -> None:
    for row, stacks in turn.state.stacks.items():
        if stacks.primary.top is None and stacks.primary.size:
            set_stacks(turn, row, stacks.primary.revealed(turn.driver.chance), stacks.secondary)


def set_stacks(turn: Turn, row: str, primary: Deck, secondary: tuple[str, ...]) -> None:
    turn.state.stacks = {**turn.state.stacks, row: Stacks(primary, secondary)}


def take_from_offer(turn: Turn, tile: Component) -> None:
    if tile.kind is Kind.SUPERPROJECT:
        era = next(era for era in turn.state.timeline if era.superproject == tile.id)
        turn.state.replace_era_tile(era._replace(builder=turn.seat))
        return
    primary, secondary = turn.state.stacks[tile.kind]
    if primary.top == tile.id:
        set_stacks(turn, tile.kind, primary.without_top(), secondary)
    else:
        set_stacks(turn, tile.kind, primary, secondary[:-1])


def _refuse(turn: Turn, actor: Actor, project: Project) -> Refusal | None:
    tile, cost = project.tile, project.cost
    if cost is None:
        return Refusal(Why.NO_PAIR_OF_SPOTS if tile.kind is Kind.SUPERPROJECT else Why.ROW_FULL)
    goods = refuse_cost(turn, cost, actor.committed)
    if not tile.breakthroughs or (goods and not turn.driver.explaining):
        return goods
    science = refuse_all(turn, tile.breakthroughs)
    if goods and science:
        return Refusal(Why.CANNOT_PAY, total(goods.shortfall + science.shortfall))
    return goods or science


async def _build(turn: Turn, actor: Actor, project: Project) -> None:
    tile = project.tile
    sites = {spot_key(site[0]): site for site in turn.kit.sites[tile.kind]}
    placed = Tile(tile.id, await turn.ask(Prompt.SITE, sites, about=tile.id))
    turn.tell(Did.BUILD, tile.id)
    await pay(turn, project.cost or (), tile.id)
    if tile.breakthroughs:
        await pay_any(turn, tile.breakthroughs, tile.id)
    take_from_offer(turn, tile)
    turn.player.tiles += (placed,)
    turn.refit()
    for power in turn.kit.powers + actor.powers:
        await power.after_build(turn, placed)
    if tile.effect:
        await tile.effect.perform(turn, nobody(tile.id))
