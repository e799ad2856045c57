"""The events that only the Chronossus has."""

from anachrony_tui.engine.events import Payload


class BotDrewCores(Payload, kind="bot-energy"):
    """It drew from its bag to power up."""

    live: int
    exhausted: int


class BotLeapt(Payload, kind="bot-leap"):
    """Its token moved onto an Autoleap tile, which it resolves at once."""

    token: int
    tile: str


class BotScrapped(Payload, kind="bot-scrap"):
    """It discarded a powered Exosuit, for want of a space."""


class ObjectiveRevealed(Payload, kind="objective"):
    """A Solo Objective came into play."""

    objective: str
