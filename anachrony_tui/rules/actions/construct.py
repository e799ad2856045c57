"""Construct: a building from a stack, or the Superproject in Focus."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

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

BUILDERS: Final = (SCIENTIST, ENGINEER)
ENGINEER_SAVES: Final = ((TITANIUM, 1),)


class Project(NamedTuple):
    """A tile on offer and its price to this builder; no price if there is no room for it."""

    tile: Component
    cost: Goods | None


@dataclass(frozen=True)
class Construct(Effect):
    superproject_only: bool = False

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if refusal := actor.refuse_entry(BUILDERS):
            return refusal
        # Both stacks of a row cost the same, so one tile of each speaks for it.
        checks = (_refuse(turn, actor, project) for project in self._projects(turn, actor, 1))
        return turn.nearest(checks, NOTHING_ON_OFFER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        reveal_buildings(turn)
        project = await turn.offer(
            Prompt.BUILD,
            {project.tile.id: project for project in self._projects(turn, actor, 2)},
            lambda project: _refuse(turn, actor, project),
            about=actor,
            optional=actor.optional,
        )
        if project is not None:
            await _build(turn, actor, project)
            # Last, so that a preview or a step back can cover the whole build.
            reveal_buildings(turn)

    def _projects(self, turn: Turn, actor: Actor, per_row: int) -> Iterator[Project]:
        components = turn.rules.components
        if not self.superproject_only:
            for row in ROWS:
                for id_ in turn.state.stacks[row].on_offer[:per_row]:
                    yield quote(turn, actor, components[id_])
        era = turn.state.era_tile(turn.player.focus)
        if era.superproject and era.builder is None:
            yield quote(turn, actor, components[era.superproject])


def quote(turn: Turn, actor: Actor, tile: Component) -> Project:
    kit = turn.kit
    sites = kit.sites[tile.kind]
    if not sites:
        return Project(tile, None)
    cost = tile.cost if tile.kind is Kind.SUPERPROJECT else kit.board.spot_costs[sites[0][0]]
    if ENGINEER in actor.training.bonuses:
        cost = less(cost, ENGINEER_SAVES)
    for power in kit.build_price + actor.powers:
        cost = power.build_price(turn, tile.kind, cost)
    return Project(tile, cost)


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
    tile, cost = project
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
