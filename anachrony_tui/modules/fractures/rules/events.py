"""The events of Fractures of Time."""

from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import Good
from anachrony_tui.modules.fractures.rules.state import Face


class Blinked(Payload, kind="blink"):
    """An Exosuit left its hex."""

    worker: Good
    space: str


class Landed(Payload, kind="land"):
    """An Exosuit that had Blinked arrived."""

    action: str
    worker: Good
    space: str


class RolledFlux(Payload, kind="flux-roll"):
    """The Flux die was rolled against the Device."""

    result: int
    empty_spaces: int


class RolledGlitch(Payload, kind="glitch-roll"):
    """The Glitch die was rolled."""

    face: Face


class TookGlitch(Payload, kind="glitch"):
    """A Glitch marker was placed; the fields are those of a `Glitch`."""

    face: Face
    where: str


class ClearedGlitch(Payload, kind="glitch-cleared"):
    """A Glitch marker was removed; the fields are those of a `Glitch`."""

    face: Face
    where: str


class RemovedFlux(Payload, kind="flux-removed"):
    """Flux Cores came off the Device."""

    count: int


class FreedSpace(Payload, kind="recall"):
    """One of the player's used spaces may be used again."""

    space: str


class UpgradedDevice(Payload, kind="upgrade"):
    """The Fracture Device was upgraded."""


class GainedTechnology(Payload, kind="technology"):
    """A player took a Technology card."""

    card: str


class StackedWarps(Payload, kind="stack"):
    """One Warp tile was put on another."""

    top: str
    bottom: str


class FiredArrow(Payload, kind="arrow"):
    """An arrow of an interlocking building took effect."""

    tile: str
    direction: str


class ChoseEnvoy(Payload, kind="envoy"):
    """A Leader borrowed a power."""

    envoy: str


class Reentered(Payload, kind="reenter"):
    """A Worker boarded an Exosuit that was already out."""

    action: str
    worker: Good
    space: str
