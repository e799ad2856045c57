"""The Exosuit Upgrade boards: Power and Sensors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.rows import doing
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import State
from anachrony_tui.modules.pioneers.rules.events import UpgradedPower, UpgradedSensor
from anachrony_tui.rules.actions.own_board import OwnAction
from anachrony_tui.rules.builder import RulesBuilder, Usual
from anachrony_tui.rules.core import Actor, Component, Effect, Power, RuleContext
from anachrony_tui.rules.paying import pay, refuse_cost


class ModulePrompt(StrEnum):
    POWER = "power-upgrade"
    SENSOR = "sensor-upgrade"
    DECK = "adventure-deck"
    CARD = "adventure-card"
    LOSE = "lose"


class ModuleRefusal(StrEnum):
    SLOTS_FULL = "power-slots-full"
    NO_NEW_SHAPE = "no-new-shape"


class UpgradeState(NamedTuple):
    """What a player has put on their Upgrade board."""

    slots: tuple[int, ...] = ()
    sensors: tuple[str, ...] = ()


class Pioneers(NamedTuple):
    """The module's state: the Upgrade boards, the decks, and who is on the Power slots."""

    upgrades: tuple[UpgradeState, ...]
    decks: tuple[Deck, ...]
    markers: tuple[int, ...] = ()  # the seats on the Power slots this Era


class UpgradeBoard(NamedTuple):
    """A Path's Upgrade board."""

    id: str
    slots: tuple[tuple[g.Good, int], ...]  # what each takes, and the Power that it gives
    power: int
    power_per_sensor: int


@dataclass(frozen=True, eq=False)
class Config:
    """The printed values that the rules read."""

    die: tuple[int, ...]
    power_slots: tuple[int, ...]
    models: dict[str, UpgradeBoard]


class BoardTraits(NamedTuple):
    """How a Path's board differs."""

    power: int = 0
    mechanic: tuple[g.Good, ...] = ()
    power_fee: str = ""  # if there is one, Power Upgrade is a Free Action
    surveyor: tuple[g.Good, ...] = (g.SCIENTIST,)
    sensor_reward: str = "2 vp"
    power_per_sensor: int = 0


BOARD_TRAITS: Final[Mapping[str, BoardTraits]] = {
    "harmony": BoardTraits(sensor_reward="", power_per_sensor=2),
    "dominance": BoardTraits(power=2, mechanic=(g.ENGINEER,)),
    "progress": BoardTraits(),
    "salvation": BoardTraits(power_fee="1W", surveyor=()),
}


@dataclass
class ExtraPower(Power):
    """Adds to the Power of the player's Exosuits."""

    power: int


def config(ctx: RuleContext) -> Config:
    return ctx.rules.config(Config)


def upgrade_board(ctx: RuleContext) -> UpgradeBoard:
    return config(ctx).models[ctx.player.path]


def upgrade_state(ctx: RuleContext) -> UpgradeState:
    return ctx.state.part(Pioneers).upgrades[ctx.seat]


def _put_upgrades(ctx: RuleContext, new: UpgradeState) -> None:
    part = ctx.state.part(Pioneers)
    ctx.state.put(
        part._replace(upgrades=(*part.upgrades[: ctx.seat], new, *part.upgrades[ctx.seat + 1 :]))
    )


def power_of(ctx: RuleContext) -> int:
    board, (slots, sensors) = upgrade_board(ctx), upgrade_state(ctx)
    cards = sum(each.power for each in ctx.abilities.powers if isinstance(each, ExtraPower))
    upgrades = sum(board.slots[slot][1] for slot in slots)
    return board.power + upgrades + board.power_per_sensor * len(sensors) + cards


@dataclass(frozen=True)
class PowerUpgrade(Effect):
    only: tuple[g.Good, ...] = ()  # if not every slot may be filled

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (self._refuse(ctx, slot, actor.committed) for slot in self._open(ctx).values())
        return ctx.nearest(checks, Refusal(ModuleRefusal.SLOTS_FULL))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        slot = await ctx.offer(
            ModulePrompt.POWER,
            self._open(ctx),
            lambda n: self._refuse(ctx, n, ()),
            optional=actor.optional,
        )
        if slot is not None:
            good, power = upgrade_board(ctx).slots[slot]
            _put_upgrades(ctx, upgrade_state(ctx)._replace(slots=(*upgrade_state(ctx).slots, slot)))
            ctx.emit(UpgradedPower(power))
            await pay(ctx, ((good, 1),), actor.source)

    def _open(self, ctx: RuleContext) -> dict[str, int]:
        slots: dict[str, int] = {}
        for slot, (good, power) in enumerate(upgrade_board(ctx).slots):
            if slot not in upgrade_state(ctx).slots and good in (self.only or (good,)):
                slots.setdefault(f"{g.code(((good, 1),))}-for-{power}", slot)
        return slots

    def _refuse(self, ctx: RuleContext, slot: int, committed: g.Goods) -> Refusal | None:
        return refuse_cost(ctx, ((upgrade_board(ctx).slots[slot][0], 1),), committed)


@dataclass(frozen=True)
class SensorUpgrade(Effect):
    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if self._fitting(ctx) else Refusal(ModuleRefusal.NO_NEW_SHAPE)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        tile = await ctx.ask(ModulePrompt.SENSOR, named(self._fitting(ctx)))
        _put_upgrades(ctx, upgrade_state(ctx)._replace(sensors=(*upgrade_state(ctx).sensors, tile)))
        ctx.emit(UpgradedSensor(), changes=((tile, -1),))

    def _fitting(self, ctx: RuleContext) -> tuple[str, ...]:
        unused = (
            tiles
            for tiles in g.OF_SHAPE.values()
            if set(tiles).isdisjoint(upgrade_state(ctx).sensors)
        )
        return tuple(tile for tiles in unused for tile in tiles if ctx.stock[tile])


def add_board(
    rules: RulesBuilder,
    path: str,
    traits: BoardTraits,
    slots: Sequence[tuple[str, int]],
    sensor: str,
    basis: str,
) -> None:
    id_ = f"upgrades-{path}"
    power = doing(PowerUpgrade(), pay=traits.power_fee)
    sensors = doing(SensorUpgrade(), *filter(None, [traits.sensor_reward]), pay=sensor)
    free = bool(traits.power_fee)
    abilities = (
        OwnAction(
            str(ModulePrompt.POWER), Kind.CARD, power, traits.mechanic, free=free, side_board=True
        ),
        OwnAction(str(ModulePrompt.SENSOR), Kind.CARD, sensors, traits.surveyor, side_board=True),
    )
    rules.add(Component(id_, Kind.CARD, abilities))
    rules.basis[id_] = basis
    takes = tuple((g.parse_good(good), gives) for good, gives in slots)
    rules.configs[Config].models[path] = UpgradeBoard(
        id_, takes, traits.power, traits.power_per_sensor
    )


async def give_upgrade_board(ctx: RuleContext, usual: Usual) -> None:
    await usual(ctx)
    ctx.own(cards=(*ctx.player.cards, upgrade_board(ctx).id))


def on_sensors(state: State, tile: str) -> int:
    return sum([each.sensors.count(tile) for each in state.part(Pioneers).upgrades])
