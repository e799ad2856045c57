"""The 18 Superprojects."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import (
    ADMINISTRATOR,
    CUBE,
    GENIUS,
    TRAVEL,
    WATER,
    Goods,
    goods,
    less,
    plus,
    tired,
)
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.extra import ExtraAction
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.core import Ability, Actor, Effect, Modifier, Power, RuleContext
from anachrony_tui.rules.effects import May, OneOf
from anachrony_tui.rules.events import Copied
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.measures import built
from anachrony_tui.rules.time_travel import RetrieveWarps, Travel
from anachrony_tui.rules.vocabulary import (
    Line,
    Phase,
    Purpose,
    RefusalKind,
    Stat,
    Trigger,
)

MIMIC_PROMPT: Final = "mimic"


@dataclass
class BuildDiscount(Power):
    """A negative T/U/G is a discount of the builder's choice."""

    discount: Goods

    @override
    def build_price(self, ctx: RuleContext, kind: Kind, cost: Goods) -> Goods:
        if self.discount[0][1] < 0:
            return plus(cost, self.discount)
        return less(cost, self.discount)


class Archive(Power):
    """Each step on the Time Travel track scores 1 VP more."""

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        return {**lines, Line.TIME_TRAVEL: lines[Line.TIME_TRAVEL] + ctx.stock[TRAVEL]}


@dataclass(frozen=True)
class Clone(Effect):
    """Gain a Tired Worker of the type that was placed."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await gain(ctx, ((tired(actor.worker or ""), 1),), actor.source)


class Reservoir(Power):
    """One Water off the first Water cost of each turn."""

    @override
    def price(self, ctx: RuleContext, cost: Goods, purpose: Purpose) -> Goods:
        state = ctx.state
        in_rounds = ctx.rules.stage[state.stage].phase is Phase.ACTIONS
        if in_rounds and purpose is Purpose.ACTION and self.source not in state.used_this_turn:
            return less(cost, ((WATER, 1),))
        return cost

    @override
    def on_discount(self, ctx: RuleContext) -> None:
        ctx.state.used_this_turn += (self.source,)


@dataclass(frozen=True)
class Mimic(Effect):
    """Quantum Chameleon: the Worker Action of anybody's building or Superproject."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        models = self._models(ctx).values()
        checks = (ability.refuse_work(ctx, actor) for ability in models)
        subjects = (each.kind if each.kind in ROWS else each.id for each in models)
        return ctx.nearest(checks, Refusal(RefusalKind.NOTHING_TO_COPY), subjects)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        ability = await ctx.ask(
            MIMIC_PROMPT, self._models(ctx), lambda ability: ability.refuse_work(ctx, actor)
        )
        ctx.emit(Copied(ability.id))
        await ability.work(ctx, actor)

    def _models(self, ctx: RuleContext) -> dict[str, Ability]:
        return {
            ability.id: ability
            for owner in ctx.everyone()
            for tile in owner.player.tiles
            if tile.id not in owner.abilities.covered + owner.player.frozen
            for ability in ctx.rules.components[tile.id].abilities
            if not ability.free and ability.effect is not self
        }


class Endorphins(Power):
    """Low Morale costs no VP."""

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        return {**lines, Line.MORALE: max(0, lines[Line.MORALE])}


@dataclass
class MineBonus(Power):
    """Goods gained after each Mine Action."""

    reward: Goods

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        if trigger is Trigger.MINE:
            await gain(ctx, self.reward, self.source)


@dataclass
class SuperprojectBonus(Power):
    """VP at the end for each Superproject built."""

    vp: int

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        bonus = self.vp * built(Kind.SUPERPROJECT).count(ctx)
        return {**lines, Line.SUPERPROJECTS: lines[Line.SUPERPROJECTS] + bonus}


ANY_CUBE_OFF: Final[Goods] = ((CUBE, -1),)
_CONVERSIONS: Final = OneOf({GENIUS: get("1 genius"), "1N": get("1N"), "1core": get("1 core")})
_COLLISIONS: Final = OneOf(
    {"2cube-for-1N": doing("1N", pay="2 T/U/G"), "1N-for-2cube": doing("2 T/U/G", pay="1N")}
)

SUPERPROJECTS: Final[dict[str, Row]] = {
    "anti-gravity-field": passive(BuildDiscount(ANY_CUBE_OFF)),
    "archive-of-the-eras": passive(Archive()),
    "cloning-vat": Row(Clone()),
    "continuum-stabilizer": Row(once=RetrieveWarps(up_to=3)),
    "dark-matter-converter": Row(doing(_CONVERSIONS, pay="1 worker"), free=True),
    "exocrawler": Row(ExtraAction(main_board=True), free=True),
    "grand-reservoir": passive(Reservoir()),
    "neutronium-research-center": Row(once=doing(May(Research()), May(Research()))),
    "outback-conditioner": Row(doing(CapitalAction(), pay="2W")),
    "particle-collider": Row(_COLLISIONS, free=True),
    "quantum-chameleon": Row(Mimic(), GENIUS),
    "rescue-pods": passive(Modifier(Stat.EVACUATION_WAIVED)),
    "synthetic-endorphins": passive(Endorphins(), Modifier(Stat.WORKERS_STAY)),
    "tectonic-drill": passive(MineBonus(goods("1 T/U/G"))),
    "temporal-tourism": Row(Travel(3, plant=False), free=True, range=3),
    "the-ultimate-plan": passive(SuperprojectBonus(3)),
    "uranium-cores": Row(get("1 exosuit"), free=True),
    "welfare-society": Row(doing("1 morale", pay="1W"), ADMINISTRATOR),
}
