"""The events of Pioneers of New Earth."""

from anachrony_tui.engine.events import Payload


class UpgradedPower(Payload, kind="power-upgraded"):
    """A player's Exosuits gained Power."""

    power: int


class UpgradedSensor(Payload, kind="sensor-upgraded"):
    """A player fitted a Breakthrough as a Sensor."""


class SetOut(Payload, kind="set-out"):
    """A player chose an Adventure deck."""

    deck_power: int
    power: int


class RolledAdventure(Payload, kind="adventure"):
    """An Adventure was tried: `power` and `roll` against what the card `needed`."""

    card: str
    power: int
    roll: int
    needed: int
