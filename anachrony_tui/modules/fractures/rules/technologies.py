"""The 18 Technologies."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import AtCleanUp, OnTrigger
from anachrony_tui.engine.decision import Secret, named
from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Goods, goods
from anachrony_tui.model.spots import ROWS, Kind, spots_of
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.fractures.rules.blink import Absorber, Charge, Detour
from anachrony_tui.modules.fractures.rules.events import FreedSpace, StackedWarps
from anachrony_tui.modules.fractures.rules.state import (
    ModulePrompt,
    device_state,
    put_device_state,
)
from anachrony_tui.modules.fractures.rules.track import FreeUpgrade, RemoveFlux
from anachrony_tui.modules.fractures.rules.valley import VALLEY
from anachrony_tui.modules.fractures.spec import OPERATOR
from anachrony_tui.rules import measures
from anachrony_tui.rules.actions.construct import discounted, in_focus
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.core import Actor, Effect, Measure, Modifier, Power, Project, RuleContext
from anachrony_tui.rules.effects import May
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.phases.opening import ENDGAME_DECK
from anachrony_tui.rules.phases.warp import MOST_TILES
from anachrony_tui.rules.scoring import ENDGAME_VP
from anachrony_tui.rules.vocabulary import Line, Stat, Trigger

TECHNOLOGY_LINE: Final = "Technologies"


def _scored(lines: dict[str, int], vp: int) -> dict[str, int]:
    return {**lines, TECHNOLOGY_LINE: lines[TECHNOLOGY_LINE] + vp}


@dataclass
class EndBonus(Power):
    """`vp` for every `per` of something, up to `most` VP if that is given."""

    measure: Measure
    vp: int = 1
    per: int = 1
    most: int = 0

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        vp = self.vp * (self.measure.count(ctx) // self.per)
        return _scored(lines, min(vp, self.most or vp))


@dataclass
class RowDiscount(Power):
    """Makes the buildings of one kind cheaper."""

    row: Kind
    discount: Goods

    @override
    def build_price(self, ctx: RuleContext, kind: Kind, cost: Goods) -> Goods:
        return g.less(cost, self.discount) if kind is self.row else cost


@dataclass
class RowReward(Power):
    """Goods gained after a building of one kind is built."""

    row: Kind
    reward: Goods

    @override
    async def after_build(self, ctx: RuleContext, tile: Tile) -> None:
        if ctx.rules.components[tile.id].kind is self.row:
            await gain(ctx, self.reward, self.source)


class OnceOnly(Power):
    """A way to build that is spent once it has been used."""

    @override
    async def on_project(self, ctx: RuleContext, project: Project) -> None:
        put_device_state(
            ctx, device_state(ctx)._replace(spent=(*device_state(ctx).spent, self.source))
        )


@dataclass
class Outpost(OnceOnly):
    """Once, build a building off the board at a fixed cost."""

    cost: Goods

    @override
    def more_projects(self, ctx: RuleContext, actor: Actor) -> list[Project]:
        tiles = (id_ for row in ROWS for id_ in ctx.state.stacks[row].on_offer)
        return [
            Project(tile, discounted(ctx, actor, tile.kind, self.cost), (), self, off_board=True)
            for tile in map(ctx.rules.components.__getitem__, tiles)
            if self.source not in device_state(ctx).spent
        ]


class SecretProject(OnceOnly):
    """Once, build the Superproject in Focus off the board, for a Breakthrough less."""

    @override
    def more_projects(self, ctx: RuleContext, actor: Actor) -> list[Project]:
        project = in_focus(ctx, actor)
        if project is None or self.source in device_state(ctx).spent:
            return []
        tile = project.tile
        fewer = [g.less(way, ((good, 1),)) for way in tile.breakthroughs for good, _ in way]
        science = () if () in fewer else tuple(fewer)
        cost = discounted(ctx, actor, tile.kind, tile.cost)
        return [Project(tile, cost, science, self, off_board=True)]


@dataclass
class Dock(Power):
    """One more Exosuit slot, at this cost."""

    cost: Goods

    @override
    def more_slots(self, ctx: RuleContext) -> tuple[Slot, ...]:
        return (Slot((self.cost,), number=len(ctx.abilities.board.slots)),)


@dataclass(frozen=True)
class DrawCondition(Effect):
    """Draw two Endgame Conditions, and keep one in secret."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        drawn = ctx.draw_secretly(ENDGAME_DECK, 2)
        if not drawn:
            return
        kept = await ctx.ask(ModulePrompt.SECRET_CONDITION, named(drawn), secret=Secret.ANSWER)
        put_device_state(ctx, device_state(ctx)._replace(secret_condition=kept))
        # Or the position would tell whether the first card or the second was kept.
        deck = ctx.state.decks[ENDGAME_DECK]
        secrets = tuple(sorted(deck.secrets, key=lambda each: each.card != kept))
        ctx.state.decks = {**ctx.state.decks, ENDGAME_DECK: deck._replace(secrets=secrets)}


class CovertOps(Power):
    """1 VP more for each Endgame Condition won, and the secret one is scored too."""

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        return _scored(lines, lines[Line.ENDGAME] // ENDGAME_VP)

    @override
    def secret_score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        if not (condition := device_state(ctx).secret_condition):
            return lines
        measure = ctx.rules.endgame[condition]
        leads = measure.count(ctx) == max(map(measure.count, ctx.everyone()))
        return _scored(lines, ENDGAME_VP * leads)


class CompoundWarp(Power):
    """Of three tiles warped together, one lies on another."""

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        player = ctx.player
        new = [warp.tile for warp in player.warps if warp.era == ctx.state.era]
        if trigger is not Trigger.WARP or len(new) <= MOST_TILES:
            return
        pairs = {f"{top}-on-{low}": (top, low) for top in new for low in new if top != low}
        top, low = await ctx.ask(ModulePrompt.STACK, pairs)
        player.warps = tuple(w._replace(on=low) if w.tile == top else w for w in player.warps)
        ctx.emit(StackedWarps(top, low))


@dataclass(frozen=True)
class RetrieveMarker(Effect):
    """Pay to take the marker off a used Free Action of a tile."""

    cost: Goods

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        player = ctx.player
        marked = tuple(
            tile.id
            for tile in player.tiles
            if tile.id in player.spaces
            and not player.spaces[tile.id].worker
            and tile.id not in player.frozen
        )
        space = await ctx.offer(
            ModulePrompt.MARKER,
            named(marked),
            lambda _: refuse_cost(ctx, self.cost),
            about=actor.source,
        )
        if space:
            del player.spaces[space]
            ctx.emit(FreedSpace(space))
            await pay(ctx, self.cost, actor.source)


def _full_rows(ctx: RuleContext) -> int:
    return sum(set(spots_of(row)).isdisjoint(ctx.abilities.free_spots) for row in ROWS)


FLUX_ON_DEVICE: Final = Measure("loaded-flux", lambda ctx: len(device_state(ctx).flux))
UPGRADES: Final = Measure("upgrade", lambda ctx: device_state(ctx).upgrades)
OWNED: Final = Measure(
    "technology", lambda ctx: sum(id_ in TECHNOLOGIES for id_ in ctx.player.cards)
)
_PLANTS: Final = measures.built(Kind.POWER_PLANT)
_IDLE_WORKERS: Final = Measure(
    "idle-worker",
    lambda ctx: sum(ctx.stock[w] + ctx.stock[t] for w, t in ctx.rules.tired.items()),
)


def _per_row(row: Kind) -> EndBonus:
    return EndBonus(measures.built(row))


# Each with its extra cost.
TECHNOLOGIES: Final[dict[str, tuple[Row, str]]] = {
    "501": (Row(once=get("1 morale"), powers=(OnTrigger(Trigger.TOP_MORALE, get("2 vp")),)), ""),
    "502": (passive(RowDiscount(Kind.POWER_PLANT, goods("1N")), EndBonus(_PLANTS)), ""),
    "503": (passive(RowReward(Kind.FACTORY, goods("2T")), _per_row(Kind.FACTORY)), "1G"),
    "504": (passive(RowReward(Kind.LIFE_SUPPORT, goods("3W")), _per_row(Kind.LIFE_SUPPORT)), ""),
    "505": (passive(RowDiscount(Kind.LAB, goods("1U, 1W")), _per_row(Kind.LAB)), ""),
    "506": (passive(Outpost(goods("2T")), EndBonus(Measure("full-row", _full_rows))), ""),
    "507": (passive(Dock(goods("2W"))), ""),
    "508": (
        Row(
            Charge(),
            free=True,
            powers=(
                Absorber(),
                EndBonus(Measure("glitch", lambda ctx: len(device_state(ctx).glitches))),
            ),
        ),
        "",
    ),
    "509": (passive(SecretProject(), EndBonus(measures.built(Kind.SUPERPROJECT), vp=2)), ""),
    "510": (passive(Modifier(Stat.SLOT_WATER), EndBonus(measures.held(g.CORE), most=5)), ""),
    "511": (Row(once=DrawCondition(), powers=(CovertOps(),)), ""),
    "512": (
        Row(
            RemoveAnomaly((goods("1 genius"), goods("1N"))),
            free=True,
            powers=(
                EndBonus(Measure("free-spot", lambda ctx: len(ctx.abilities.free_spots)), most=5),
            ),
        ),
        "",
    ),
    "513": (Row(once=FreeUpgrade(), powers=(EndBonus(UPGRADES),)), ""),
    "514": (
        passive(AtCleanUp(May(RemoveFlux(1))), EndBonus(measures.workers_of(OPERATOR), most=5)),
        "",
    ),
    "515": (
        Row(
            doing(Charge(), pay="1W"),
            free=True,
            powers=(Detour(VALLEY), EndBonus(FLUX_ON_DEVICE, per=2)),
        ),
        "",
    ),
    "516": (
        passive(
            Modifier(Stat.WARP_TILES),
            CompoundWarp(),
            EndBonus(Measure("warp-tile", lambda ctx: len(ctx.player.warps))),
        ),
        "2W",
    ),
    "517": (
        passive(OnTrigger(Trigger.TRAVEL_STEP, RetrieveMarker(goods("1 flux"))), EndBonus(_PLANTS)),
        "",
    ),
    "518": (passive(Modifier(Stat.RECRUIT_BONUSES), EndBonus(_IDLE_WORKERS, per=4)), "1 core"),
}
