"""The 18 Superprojects."""

from dataclasses import dataclass
from typing import Final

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
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.extra import ExtraAction
from anachrony_tui.rules.actions.own_board import Ability
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.effects import May, OneOf
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.hooks import Deed, Effect, Modifier, Power, Stat
from anachrony_tui.rules.measures import built
from anachrony_tui.rules.time_travel import RetrieveWarps, Travel
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Line, Phase, Purpose, Why

MIMIC_PROMPT: Final = "mimic"


@dataclass
class BuildDiscount(Power):
    """A negative T/U/G is a discount of the builder's choice."""

    discount: Goods

    def build_price(self, turn: Turn, kind: Kind, cost: Goods) -> Goods:
        if self.discount[0][1] < 0:
            return plus(cost, self.discount)
        return less(cost, self.discount)


class Archive(Power):
    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        return {**lines, Line.TIME_TRAVEL: lines[Line.TIME_TRAVEL] + turn.stock[TRAVEL]}


@dataclass(frozen=True)
class Clone(Effect):
    async def perform(self, turn: Turn, actor: Actor) -> None:
        await gain(turn, ((tired(actor.worker or ""), 1),), actor.source)


class Reservoir(Power):
    """One Water off the first Water cost of each turn."""

    def price(self, turn: Turn, cost: Goods, purpose: Purpose) -> Goods:
        state = turn.state
        in_rounds = turn.rules.stage[state.stage].phase is Phase.ACTIONS
        if in_rounds and purpose is Purpose.ACTION and self.source not in state.used_this_turn:
            return less(cost, ((WATER, 1),))
        return cost

    def on_discount(self, turn: Turn) -> None:
        turn.state.used_this_turn += (self.source,)


@dataclass(frozen=True)
class Mimic(Effect):
    """Quantum Chameleon: the Worker Action of anybody's building or Superproject."""

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (ability.refuse_work(turn, actor) for ability in self._models(turn).values())
        return turn.nearest(checks, Refusal(Why.NOTHING_TO_COPY))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        ability = await turn.ask(
            MIMIC_PROMPT, self._models(turn), lambda ability: ability.refuse_work(turn, actor)
        )
        turn.tell(Did.COPY, ability.id)
        await ability.work(turn, actor)

    def _models(self, turn: Turn) -> dict[str, Ability]:
        return {
            ability.id: ability
            for owner in turn.everyone()
            for tile in owner.player.tiles
            if tile.id not in owner.kit.covered + owner.player.frozen
            for ability in turn.rules.components[tile.id].abilities
            if not ability.free and ability.effect is not self
        }


class Endorphins(Power):
    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        return {**lines, Line.MORALE: max(0, lines[Line.MORALE])}


@dataclass
class MineBonus(Power):
    reward: Goods

    async def after(self, turn: Turn, deed: Deed, about: str = "") -> None:
        if deed is Deed.MINE:
            await gain(turn, self.reward, self.source)


@dataclass
class SuperprojectBonus(Power):
    vp: int

    def score(self, turn: Turn, lines: dict[str, int]) -> dict[str, int]:
        bonus = self.vp * built(Kind.SUPERPROJECT).count(turn)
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
