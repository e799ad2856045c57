"""The 18 Technologies."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import AtCleanUp, OnDeed
from anachrony_tui.engine.decision import Secret, named
from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Goods, goods
from anachrony_tui.model.spots import ROWS, Kind, spots_of
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.fractures.blink import Absorber, Charge, Detour
from anachrony_tui.modules.fractures.state import Ask, Happened, put_rig, rig
from anachrony_tui.modules.fractures.track import FreeUpgrade, RemoveFlux
from anachrony_tui.modules.fractures.valley import VALLEY
from anachrony_tui.rules import measures
from anachrony_tui.rules.actions.construct import Project, discounted, in_focus
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.components import Measure, Slot
from anachrony_tui.rules.effects import May
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.hooks import Deed, Effect, Modifier, Power, Stat
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.phases.opening import ENDGAME_DECK
from anachrony_tui.rules.phases.warp import MOST_TILES
from anachrony_tui.rules.scoring import ENDGAME_VP
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Line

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

    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        vp = self.vp * (self.measure.count(turn) // self.per)
        return _scored(lines, min(vp, self.most or vp))


@dataclass
class RowDiscount(Power):
    row: Kind
    discount: Goods

    def build_price(self, turn: Turn, kind: Kind, cost: Goods) -> Goods:
        return g.less(cost, self.discount) if kind is self.row else cost


@dataclass
class RowReward(Power):
    row: Kind
    reward: Goods

    async def after_build(self, turn: Turn, tile: Tile) -> None:
        if turn.rules.components[tile.id].kind is self.row:
            await gain(turn, self.reward, self.source)


class OnceOnly(Power):
    async def on_project(self, turn: Turn, project: Project) -> None:
        put_rig(turn, rig(turn)._replace(spent=(*rig(turn).spent, self.source)))


@dataclass
class Outpost(OnceOnly):
    cost: Goods

    def more_projects(self, turn: Turn, actor: Actor) -> list[Project]:
        tiles = (id_ for row in ROWS for id_ in turn.state.stacks[row].on_offer)
        return [
            Project(tile, discounted(turn, actor, tile.kind, self.cost), (), self, off_board=True)
            for tile in map(turn.rules.components.__getitem__, tiles)
            if self.source not in rig(turn).spent
        ]


class SecretProject(OnceOnly):
    def more_projects(self, turn: Turn, actor: Actor) -> list[Project]:
        project = in_focus(turn, actor)
        if project is None or self.source in rig(turn).spent:
            return []
        tile = project.tile
        fewer = [g.less(way, ((good, 1),)) for way in tile.breakthroughs for good, _ in way]
        science = () if () in fewer else tuple(fewer)
        cost = discounted(turn, actor, tile.kind, tile.cost)
        return [Project(tile, cost, science, self, off_board=True)]


@dataclass
class Dock(Power):
    cost: Goods

    def more_slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (Slot((self.cost,), number=len(turn.kit.board.slots)),)


@dataclass(frozen=True)
class DrawCondition(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        drawn = turn.draw_secretly(ENDGAME_DECK, 2)
        kept = await turn.ask(Ask.SECRET_CONDITION, named(drawn), secret=Secret.ANSWER)
        put_rig(turn, rig(turn)._replace(secret_condition=kept))


class CovertOps(Power):
    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        return _scored(lines, lines[Line.ENDGAME] // ENDGAME_VP)

    def secret_score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        if not (condition := rig(turn).secret_condition):
            return lines
        measure = turn.rules.endgame[condition]
        leads = measure.count(turn) == max(map(measure.count, turn.everyone()))
        return _scored(lines, ENDGAME_VP * leads)


class CompoundWarp(Power):
    """Of three tiles warped together, one lies on another."""

    async def after(self, turn: Turn, deed: Deed, about: str = "") -> None:
        player = turn.player
        new = [warp.tile for warp in player.warps if warp.era == turn.state.era]
        if deed is not Deed.WARP or len(new) <= MOST_TILES:
            return
        pairs = {f"{top}-on-{low}": (top, low) for top in new for low in new if top != low}
        top, low = await turn.ask(Ask.STACK, pairs)
        player.warps = tuple(w._replace(on=low) if w.tile == top else w for w in player.warps)
        turn.tell(Happened.STACK, top, low)


@dataclass(frozen=True)
class RetrieveMarker(Effect):
    cost: Goods

    async def perform(self, turn: Turn, actor: Actor) -> None:
        player = turn.player
        marked = tuple(
            tile.id
            for tile in player.tiles
            if tile.id in player.spaces
            and not player.spaces[tile.id].worker
            and tile.id not in player.frozen
        )
        space = await turn.offer(
            Ask.MARKER, named(marked), lambda _: refuse_cost(turn, self.cost), about=actor.source
        )
        if space:
            del player.spaces[space]
            turn.tell(Happened.RECALL, space)
            await pay(turn, self.cost, actor.source)


def _full_rows(turn: Turn) -> int:
    return sum(set(spots_of(row)).isdisjoint(turn.kit.free_spots) for row in ROWS)


FLUX_ON_DEVICE: Final = Measure("loaded-flux", lambda turn: len(rig(turn).flux))
UPGRADES: Final = Measure("upgrade", lambda turn: rig(turn).upgrades)
OWNED: Final = Measure(
    "technology", lambda turn: sum(id_ in TECHNOLOGIES for id_ in turn.player.cards)
)
_PLANTS: Final = measures.built(Kind.POWER_PLANT)
_IDLE_WORKERS: Final = Measure(
    "idle-worker",
    lambda turn: sum(turn.stock[w] + turn.stock[t] for w, t in turn.rules.tired.items()),
)


def _per_row(row: Kind) -> EndBonus:
    return EndBonus(measures.built(row))


# Each with its extra cost.
TECHNOLOGIES: Final[dict[str, tuple[Row, str]]] = {
    "501": (Row(once=get("1 morale"), powers=(OnDeed(Deed.TOP_MORALE, get("2 vp")),)), ""),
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
            powers=(Absorber(), EndBonus(Measure("glitch", lambda turn: len(rig(turn).glitches)))),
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
            powers=(EndBonus(Measure("free-spot", lambda turn: len(turn.kit.free_spots)), most=5),),
        ),
        "",
    ),
    "513": (Row(once=FreeUpgrade(), powers=(EndBonus(UPGRADES),)), ""),
    "514": (
        passive(AtCleanUp(May(RemoveFlux(1))), EndBonus(measures.workers_of(g.OPERATOR), most=5)),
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
            EndBonus(Measure("warp-tile", lambda turn: len(turn.player.warps))),
        ),
        "2W",
    ),
    "517": (
        passive(OnDeed(Deed.TRAVEL_STEP, RetrieveMarker(goods("1 flux"))), EndBonus(_PLANTS)),
        "",
    ),
    "518": (passive(Modifier(Stat.RECRUIT_BONUSES), EndBonus(_IDLE_WORKERS, per=4)), "1 core"),
}
