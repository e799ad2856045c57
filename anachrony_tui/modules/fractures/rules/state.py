"""What Fractures of Time adds to a position, and the names of its questions and events."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple, TypeVar

from anachrony_tui.model.goods import Goods
from anachrony_tui.model.state import Stacks, State
from anachrony_tui.rules.core import Power, RuleContext

P = TypeVar("P", bound=Power)


class Face(StrEnum):
    """Where a Glitch sits: the faces of the Glitch die, and a shelter."""

    TIME_TRAVEL = "time-travel"
    PARADOX = "paradox"
    BUILDING = "building"
    DEVICE = "device"
    SLOT = "exosuit-slot"
    ENDGAME = "endgame"
    SHELTER = "shelter"


class Glitch(NamedTuple):
    face: Face
    where: str = ""  # a tile, a condition, or the number of a slot or a Device space, from 1

    @property
    def key(self) -> str:
        return f"{self.face}-{self.where}" if self.where else str(self.face)


class DeviceState(NamedTuple):
    """One player's Fracture Device and Glitches. Spaces count from 1."""

    flux: tuple[int, ...] = ()  # the spaces that hold a Flux Core
    claimed: tuple[int, ...] = ()  # the spaces whose reward is gone
    upgrades: int = 0
    breakthroughs: tuple[str, ...] = ()  # spent on upgrades
    glitches: tuple[Glitch, ...] = ()
    charged: tuple[str, ...] = ()  # Technologies that wait for the next Blink
    spent: tuple[str, ...] = ()  # Technologies that work once a game
    secret_condition: str = ""


class Fractures(NamedTuple):
    """The expansion's state: the Devices, and what the Valley offers."""

    devices: tuple[DeviceState, ...]
    technologies: Stacks
    operators: int = 0
    envoys: tuple[str, ...] = ()  # the Leaders that Thalia has still to call on
    digging: str = ""  # the row whose stack the current Construct has looked under


@dataclass(frozen=True, eq=False)
class Device:
    """The fixed numbers of one side of a Fracture Device."""

    id: str
    visible: int
    upgrade_vp: tuple[int, ...]
    surcharges: Mapping[int, Goods]
    rewards: Mapping[int, Goods]


@dataclass(frozen=True, eq=False)
class Config:
    """The printed values that the rules read."""

    flux_die: tuple[int, ...]
    glitch_die: tuple[Face, ...]
    devices: Mapping[str, Device]  # by Path
    operators: int
    conditions: Callable[[State], tuple[str, ...]] = attrgetter("endgame")  # those open to Glitches
    in_place_of_conditions: str = ""  # the id of what those are, if not Endgame Conditions


class ModulePrompt(StrEnum):
    BLINK = "blink"
    LANDING = "landing"
    GLITCH = "glitch"
    CLEAR_GLITCH = "clear-glitch"
    REMOVE_FLUX = "remove-flux"
    RECALL = "recall"
    UPGRADE = "upgrade"
    ASSIMILATE = "assimilate"
    BENEFIT = "benefit"
    EXTRACT = "extract"
    TECHNOLOGY = "technology"
    SECRET_CONDITION = "secret-condition"
    STACK = "stack"
    MARKER = "marker"
    ARROW = "arrow"
    ENVOY = "envoy"
    REENTER = "reenter"
    DIG = "dig"


class ModuleRefusal(StrEnum):
    DEVICE_FULL = "device-full"
    NO_MANNED_EXOSUIT = "no-manned-exosuit"
    NO_EMPTY_EXOSUIT = "no-empty-exosuit"
    SIDE_BOARD = "side-board"
    SAME_ACTION = "same-action"
    NOWHERE_TO_LAND = "nowhere-to-land"
    NO_FLUX_ON_DEVICE = "no-flux-on-device"
    NO_GLITCH = "no-glitch"
    FULLY_UPGRADED = "fully-upgraded"
    NO_NEW_ICON = "no-new-icon"
    NO_OPERATOR_LEFT = "no-operator-left"


def config(ctx: RuleContext) -> Config:
    return ctx.rules.config(Config)


def device_state(ctx: RuleContext) -> DeviceState:
    return ctx.state.part(Fractures).devices[ctx.seat]


def put_device_state(ctx: RuleContext, new: DeviceState) -> None:
    part = ctx.state.part(Fractures)
    devices = (*part.devices[: ctx.seat], new, *part.devices[ctx.seat + 1 :])
    ctx.state.put(part._replace(devices=devices))


def powers(ctx: RuleContext, kind: type[P]) -> list[P]:
    return [power for power in ctx.abilities.powers if isinstance(power, kind)]
