"""The Exosuit Upgrade boards: Power and Sensors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Final, NamedTuple

from anachrony_tui.content.rows import doing
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model import goods as g
from anachrony_tui.model.parts import SavedAs
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.actions.own_board import Ability
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.components import Component
from anachrony_tui.rules.hooks import Effect, Power
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.rules.turn import Turn


class Ask(StrEnum):
    POWER = "power-upgrade"
    SENSOR = "sensor-upgrade"
    DECK = "adventure-deck"
    CARD = "adventure-card"
    LOSE = "lose"


class Happened(StrEnum):
    POWER = "power-upgraded"
    SENSOR = "sensor-upgraded"
    SET_OUT = "set-out"
    ADVENTURE = "adventure"


class Cannot(StrEnum):
    SLOTS_FULL = "power-slots-full"
    NO_NEW_SHAPE = "no-new-shape"


class Fit(NamedTuple):
    """What a player has put on their Upgrade board."""

    slots: tuple[int, ...] = ()
    sensors: tuple[str, ...] = ()


class Pioneers(NamedTuple):
    fits: Annotated[tuple[Fit, ...], SavedAs("upgrades")]
    decks: tuple[Deck, ...]
    markers: tuple[int, ...] = ()  # the seats on the Power slots this Era


class Model(NamedTuple):
    """A Path's Upgrade board."""

    id: str
    slots: tuple[tuple[g.Good, int], ...]  # what each takes, and the Power that it gives
    power: int
    power_per_sensor: int


@dataclass(frozen=True, eq=False)
class Terms:
    die: tuple[int, ...]
    power_slots: tuple[int, ...]
    models: dict[str, Model]


class Style(NamedTuple):
    """How a Path's board differs."""

    power: int = 0
    mechanic: tuple[g.Good, ...] = ()
    power_fee: str = ""  # if there is one, Power Upgrade is a Free Action
    surveyor: tuple[g.Good, ...] = (g.SCIENTIST,)
    sensor_reward: str = "2 vp"
    power_per_sensor: int = 0


STYLES: Final[Mapping[str, Style]] = {
    "harmony": Style(sensor_reward="", power_per_sensor=2),
    "dominance": Style(power=2, mechanic=(g.ENGINEER,)),
    "progress": Style(),
    "salvation": Style(power_fee="1W", surveyor=()),
}


@dataclass
class Might(Power):
    power: int


def terms(turn: Turn) -> Terms:
    found: Terms = turn.rules.terms[Terms]
    return found


def model(turn: Turn) -> Model:
    return terms(turn).models[turn.player.path]


def fit(turn: Turn) -> Fit:
    return turn.state.part(Pioneers).fits[turn.seat]


def _refit(turn: Turn, new: Fit) -> None:
    part = turn.state.part(Pioneers)
    turn.state.put(part._replace(fits=(*part.fits[: turn.seat], new, *part.fits[turn.seat + 1 :])))


def power_of(turn: Turn) -> int:
    board, (slots, sensors) = model(turn), fit(turn)
    cards = sum(each.power for each in turn.kit.powers if isinstance(each, Might))
    upgrades = sum(board.slots[slot][1] for slot in slots)
    return board.power + upgrades + board.power_per_sensor * len(sensors) + cards


@dataclass(frozen=True)
class PowerUpgrade(Effect):
    only: tuple[g.Good, ...] = ()  # if not every slot may be filled

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (self._refuse(turn, slot, actor.committed) for slot in self._open(turn).values())
        return turn.nearest(checks, Refusal(Cannot.SLOTS_FULL))

    async def perform(self, turn: Turn, actor: Actor) -> None:
        slot = await turn.offer(
            Ask.POWER,
            self._open(turn),
            lambda n: self._refuse(turn, n, ()),
            optional=actor.optional,
        )
        if slot is not None:
            good, power = model(turn).slots[slot]
            _refit(turn, fit(turn)._replace(slots=(*fit(turn).slots, slot)))
            turn.tell(Happened.POWER, power)
            await pay(turn, ((good, 1),), actor.source)

    def _open(self, turn: Turn) -> dict[str, int]:
        slots: dict[str, int] = {}
        for slot, (good, power) in enumerate(model(turn).slots):
            if slot not in fit(turn).slots and good in (self.only or (good,)):
                slots.setdefault(f"{g.code(((good, 1),))}-for-{power}", slot)
        return slots

    def _refuse(self, turn: Turn, slot: int, committed: g.Goods) -> Refusal | None:
        return refuse_cost(turn, ((model(turn).slots[slot][0], 1),), committed)


@dataclass(frozen=True)
class SensorUpgrade(Effect):
    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None if self._fitting(turn) else Refusal(Cannot.NO_NEW_SHAPE)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        tile = await turn.ask(Ask.SENSOR, named(self._fitting(turn)))
        _refit(turn, fit(turn)._replace(sensors=(*fit(turn).sensors, tile)))
        turn.tell(Happened.SENSOR, changes=((tile, -1),))

    def _fitting(self, turn: Turn) -> tuple[str, ...]:
        unused = (
            tiles for tiles in g.OF_SHAPE.values() if set(tiles).isdisjoint(fit(turn).sensors)
        )
        return tuple(tile for tiles in unused for tile in tiles if turn.stock[tile])


def add_board(
    rules: Ruleset,
    path: str,
    style: Style,
    slots: Sequence[tuple[str, int]],
    sensor: str,
    basis: str,
) -> None:
    id_ = f"upgrades-{path}"
    power = doing(PowerUpgrade(), pay=style.power_fee)
    sensors = doing(SensorUpgrade(), *filter(None, [style.sensor_reward]), pay=sensor)
    free = bool(style.power_fee)
    abilities = (
        Ability(str(Ask.POWER), Kind.CARD, power, style.mechanic, free=free, side_board=True),
        Ability(str(Ask.SENSOR), Kind.CARD, sensors, style.surveyor, side_board=True),
    )
    rules.add(Component(id_, Kind.CARD, abilities))
    rules.basis[id_] = basis
    takes = tuple((g.parse_good(good), gives) for good, gives in slots)
    rules.terms[Terms].models[path] = Model(id_, takes, style.power, style.power_per_sensor)
