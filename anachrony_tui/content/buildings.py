"""The 60 buildings."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import (
    ADMINISTRATOR,
    CUBE,
    ENGINEER,
    SCIENTIST,
    VP,
    WATER,
    WORKER,
    Goods,
    goods,
)
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.core import Actor, Effect, Modifier, Power, RuleContext
from anachrony_tui.rules.effects import OneOf, Wake
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.paradox import RemoveParadoxes
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.time_travel import (
    NO_PAST,
    RetrieveWarps,
    Travel,
    choose_era,
    past_eras,
    plant_range,
    refuse_distance,
    travel_to,
)
from anachrony_tui.rules.vocabulary import Line, Stat

FUEL_PROMPT: Final = "fuel"


@dataclass(frozen=True)
class WaterDrive(Effect):
    """112: one Water for each Era back, less what Labs add, and at least one."""

    def cost(self, ctx: RuleContext, era: int) -> Goods:
        water = 1
        while plant_range(ctx, water) < ctx.state.era - era:
            water += 1
        return ((WATER, water),)

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return refuse_cost(ctx, ((WATER, 1),), actor.committed) if past_eras(ctx) else NO_PAST

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        era = await choose_era(ctx, lambda era: refuse_cost(ctx, self.cost(ctx, era)), actor.source)
        await pay(ctx, self.cost(ctx, era), actor.source)
        await travel_to(ctx, era, actor.source)


@dataclass(frozen=True)
class CubeDrive(Effect):
    """113: x cubes go back exactly x Eras for x VP. Labs may lengthen the trip."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return refuse_cost(ctx, ((CUBE, 1),), actor.committed) if past_eras(ctx) else NO_PAST

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        most = past_eras(ctx) - min(0, ctx.stat(Stat.RANGE))
        cubes = await ctx.ask(
            FUEL_PROMPT,
            {str(count): count for count in range(1, most + 1)},
            lambda count: refuse_cost(ctx, ((CUBE, count),)),
        )
        await pay(ctx, ((CUBE, cubes),), actor.source)
        await gain(ctx, ((VP, cubes),), actor.source)
        farthest = plant_range(ctx, cubes)
        nearest = min(cubes, farthest)
        era = await choose_era(
            ctx, lambda era: refuse_distance(ctx, era, nearest, farthest), actor.source
        )
        await travel_to(ctx, era, actor.source)


class HalfSupply(Power):
    """311 and 312: one halves the cost of Supply, and both make it free."""

    @override
    def supply_water(self, ctx: RuleContext, water: int) -> int:
        both = sum(isinstance(power, HalfSupply) for power in ctx.abilities.powers) > 1
        return 0 if both else -(-water // 2)


@dataclass
class AnomalyRebate(Power):
    """Each Anomaly costs this many VP less."""

    vp: int

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        rebate = self.vp * len(ctx.player.anomalies)
        return {**lines, Line.ANOMALIES: lines[Line.ANOMALIES] + rebate}


@dataclass
class SecondDie(Power):
    """The second Research die may be set, at this cost."""

    cost: Goods

    @override
    def second_die_price(self, ctx: RuleContext, cost: Goods | None) -> Goods | None:
        return () if cost == () else self.cost


BUILDINGS: Final[dict[Kind, dict[str, Row]]] = {
    Kind.POWER_PLANT: {
        "101": Row(Travel(1), range=1),
        "102": Row(Travel(2), range=2),
        "103": Row(Travel(2), range=2),
        "104": Row(Travel(2), SCIENTIST, range=2),
        "105": Row(Travel(3), range=3),
        "106": Row(Travel(3), range=3),
        "107": Row(doing(Travel(3), "1 vp", pay="1U"), range=3),
        "108": Row(Travel(2), SCIENTIST, motivated=WORKER, range=2),
        "109": Row(doing(Travel(3), "2 vp", pay="1N"), SCIENTIST, range=3),
        "110": Row(doing(Travel(4), pay="1W"), range=4),
        "111": Row(Travel(3), once=RetrieveWarps(up_to=1), range=3),
        "112": Row(doing(WaterDrive(), "1 vp"), range=1),
        "113": Row(CubeDrive(), range=1),
        "114": Row(doing(Travel(3), Travel(3), pay="1W"), SCIENTIST, range=3),
        "115": Row(doing(Travel(3), "1 vp", pay="1G"), range=3),
    },
    Kind.FACTORY: {
        "201": Row(get("2T"), motivated=WORKER),
        "202": Row(doing("3T", pay="1W")),
        "203": Row(doing("1 T/U/G", pay="1W"), motivated=WORKER),
        "204": Row(get("1G"), motivated=WORKER),
        "205": Row(doing("2G", pay="1W")),
        "206": Row(get("1U"), motivated=WORKER),
        "207": Row(doing("2U", pay="1W")),
        "208": Row(doing("1N, 1 vp", pay="1G, 1W")),
        "209": Row(doing("1N, 1 vp", pay="1U, 1W")),
        "210": Row(doing(OneOf({"3cube": get("3 T/U/G"), "1N": get("1N")}), pay="3W"), ENGINEER),
        "211": Row(doing("1 core", pay="1T"), ENGINEER, motivated=WORKER),
        "212": Row(get("1 core"), ENGINEER),
        "213": Row(doing("2 core", pay="2 T/U/G"), ENGINEER),
        "214": Row(doing("2 core", pay="3W"), ENGINEER),
        "215": Row(doing("1 T/U/G", pay="1W"), free=True),
    },
    Kind.LIFE_SUPPORT: {
        "301": Row(get("1W"), free=True, once=get("3W")),
        "302": Row(get("1W"), free=True, once=get("3W")),
        "303": Row(get("2W"), free=True),
        "304": Row(get("2W"), free=True),
        "305": Row(get("3W"), motivated=WORKER),
        "306": Row(get("3W"), motivated=WORKER),
        "307": Row(get("5W"), ADMINISTRATOR),
        "308": Row(get("5W"), ADMINISTRATOR),
        "309": Row(doing("8W", pay="1N")),
        "310": Row(get("7W"), dies=True),
        "311": passive(HalfSupply()),
        "312": passive(HalfSupply()),
        "313": Row(doing("6W, 1 vp", pay="1U"), motivated=WORKER),
        "314": Row(doing("6W, 1 vp", pay="1G"), motivated=WORKER),
        "315": Row(once=get("8W")),
    },
    Kind.LAB: {
        "401": passive(Modifier(Stat.RANGE, 1), range=1),
        "402": passive(Modifier(Stat.RANGE, 2), range=2),
        "403": Row(doing("1 exosuit", pay="1 core"), motivated=WORKER),
        "404": Row(RemoveParadoxes(), SCIENTIST),
        "405": passive(Modifier(Stat.PARADOX_LIMIT, 1)),
        "406": passive(AnomalyRebate(2)),
        "407": Row(RetrieveWarps(), SCIENTIST),
        "408": Row(Wake(), motivated=ADMINISTRATOR),
        "409": Row(
            doing(OneOf({SCIENTIST: get("1 scientist"), ENGINEER: get("1 engineer")}), pay="2W"),
            ADMINISTRATOR,
            motivated=WORKER,
        ),
        "410": Row(doing("1 genius", pay="2W"), ADMINISTRATOR, motivated=WORKER),
        "411": passive(SecondDie(goods("1W"))),
        "412": Row(doing("2 vp", pay="1 T/U/G")),
        "413": Row(get("1W, 1 vp")),
        "414": Row(get("2 vp, 1 paradox"), free=True),
        "415": Row(get("2W, 2 vp"), SCIENTIST, dies=True),
    },
}
