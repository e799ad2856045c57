"""The 3 Leaders of Unity, and a third for each other Path."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.content.triggers import OnDeed
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import SCIENTIST, goods
from anachrony_tui.modules.fractures.blink import Perseverance
from anachrony_tui.modules.fractures.glitches import ClearGlitches, GlitchCheck
from anachrony_tui.modules.fractures.state import Ask, Fractures, Happened
from anachrony_tui.modules.fractures.track import RemoveFlux, device
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.effects import May, OneOf, maybe
from anachrony_tui.rules.hooks import Deed, Effect, Modifier, Power, Stat
from anachrony_tui.rules.time_travel import Travel
from anachrony_tui.rules.turn import Turn

UNITY: Final = "unity"
# A Leader whose power is different when Thalia borrows it.
ON_LOAN: Final = {"amena": ("amena-envoy", passive(Modifier(Stat.SLOTS_SPARED, 1)))}


@dataclass(frozen=True)
class AnyDeviceAction(Effect):
    """A Worker Action of the Device, at its price, whether or not its space is free."""

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return self._choice(turn).refuse(turn, actor)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await self._choice(turn).perform(turn, actor)

    def _choice(self, turn: Turn) -> OneOf:
        abilities = turn.rules.components[device(turn).id].abilities
        return OneOf({each.id: each.effect for each in abilities if not each.free})


@dataclass
class ShapeBonus(Power):
    effects: dict[str, Effect]

    async def after(self, turn: Turn, deed: Deed, about: str = "") -> None:
        if deed is Deed.RESEARCH:
            await self.effects[about.partition("-")[0]].perform(turn, nobody(self.source))


class Diplomacy(Power):
    async def gather_envoys(self, turn: Turn) -> None:
        """One Leader that nobody has chosen from each of the other Paths."""
        chosen = [player.leader for player in turn.state.players]
        envoys = tuple(
            turn.roll(f"envoy-{path.id}", [id_ for id_ in path.leaders if id_ not in chosen])
            for path in turn.rules.paths.values()
            if path.id != UNITY
        )
        turn.state.put(turn.state.part(Fractures)._replace(envoys=envoys))

    async def call_envoy(self, turn: Turn) -> None:
        part = turn.state.part(Fractures)
        if envoy := await turn.offer(Ask.ENVOY, named(part.envoys)):
            turn.state.put(part._replace(envoys=tuple(e for e in part.envoys if e != envoy)))
            turn.player.cards += (ON_LOAN[envoy][0] if envoy in ON_LOAN else envoy,)
            turn.tell(Happened.ENVOY, envoy)


_BY_SHAPE: Final[dict[str, Effect]] = {
    "triangle": May(RemoveFlux(1)),
    "circle": get("1 flux"),
    "square": get("2W"),
}

LEADERS: Final[dict[str, dict[str, Row]]] = {
    "harmony": {
        "zuriel": passive(
            OnDeed(Deed.SUPPLY, May(ClearGlitches(1))),
            OnDeed(Deed.FORCE, maybe(get("1 flux, 1 paradox"))),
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
