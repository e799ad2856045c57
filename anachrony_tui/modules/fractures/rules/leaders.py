"""The 3 Leaders of Unity, and a third for each other Path."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import OnTrigger
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import SCIENTIST, SHAPE_OF, goods
from anachrony_tui.modules.fractures.rules.blink import Perseverance
from anachrony_tui.modules.fractures.rules.events import ChoseEnvoy
from anachrony_tui.modules.fractures.rules.glitches import ClearGlitches, GlitchCheck
from anachrony_tui.modules.fractures.rules.state import Fractures, ModulePrompt
from anachrony_tui.modules.fractures.rules.track import RemoveFlux, device
from anachrony_tui.rules.core import Actor, Effect, Modifier, Power, RuleContext, nobody
from anachrony_tui.rules.effects import May, OneOf, maybe
from anachrony_tui.rules.time_travel import Travel
from anachrony_tui.rules.vocabulary import Stat, Trigger

UNITY: Final = "unity"
# A Leader whose power is different when Thalia borrows it.
ON_LOAN: Final = {"amena": ("amena-envoy", passive(Modifier(Stat.SLOTS_SPARED, 1)))}


@dataclass(frozen=True)
class AnyDeviceAction(Effect):
    """A Worker Action of the Device, at its price, whether or not its space is free."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return self._choice(ctx).refuse(ctx, actor)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await self._choice(ctx).perform(ctx, actor)

    def _choice(self, ctx: RuleContext) -> OneOf:
        abilities = ctx.rules.components[device(ctx).id].abilities
        return OneOf({each.id: each.effect for each in abilities if not each.free})


@dataclass
class ShapeBonus(Power):
    """After Research, an Effect by the shape of the Breakthrough."""

    effects: dict[str, Effect]

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        if trigger is Trigger.RESEARCH:
            await self.effects[SHAPE_OF[about]].perform(ctx, nobody(self.source))


class Diplomacy(Power):
    """Borrows the power of another Path's Leader for an Era."""

    def gather_envoys(self, ctx: RuleContext) -> None:
        """One Leader that nobody has chosen from each of the other Paths."""
        chosen = [player.leader for player in ctx.state.players]
        envoys = tuple(
            ctx.roll(f"envoy-{path.id}", [id_ for id_ in path.leaders if id_ not in chosen])
            for path in ctx.rules.paths.values()
            if path.id != UNITY
        )
        ctx.state.put(ctx.state.part(Fractures)._replace(envoys=envoys))

    async def call_envoy(self, ctx: RuleContext) -> None:
        part = ctx.state.part(Fractures)
        if envoy := await ctx.offer(ModulePrompt.ENVOY, named(part.envoys)):
            ctx.state.put(part._replace(envoys=tuple(e for e in part.envoys if e != envoy)))
            ctx.own(cards=(*ctx.player.cards, ON_LOAN[envoy][0] if envoy in ON_LOAN else envoy))
            ctx.emit(ChoseEnvoy(envoy))


_BY_SHAPE: Final[dict[str, Effect]] = {
    "triangle": May(RemoveFlux(1)),
    "circle": get("1 flux"),
    "square": get("2W"),
}

LEADERS: Final[dict[str, dict[str, Row]]] = {
    "harmony": {
        "zuriel": passive(
            OnTrigger(Trigger.SUPPLY, May(ClearGlitches(1))),
            OnTrigger(Trigger.FORCE, maybe(get("1 flux, 1 paradox"))),
        )
    },
    "dominance": {"xenara": Row(doing("1 genius, 2 vp", pay="1 operator"), free=True)},
    "progress": {"soter": passive(ShapeBonus(_BY_SHAPE))},
    "salvation": {"augurus": Row(doing(Travel(1, plant=False), GlitchCheck(1)), free=True)},
    UNITY: {
        "eldrin": Row(AnyDeviceAction(), SCIENTIST),
        "castien": passive(Perseverance(goods("1W"))),
        "thalia": passive(Diplomacy()),
    },
}
