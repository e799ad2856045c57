"""The events of an automa."""

from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import Good
from anachrony_tui.modules.solo.rules.automa.reasons import Reason


class BotRolled(Payload, kind="bot-turn"):
    """It rolled a token, and will try the Action at that token's position."""

    token: int
    action: str


class BotRanOut(Payload, kind="bot-last-trip"):
    """It is out of Exosuits, and takes a last Time Travel."""


class BotPlaced(Payload, kind="bot-place"):
    """It put an Exosuit on a hex."""

    action: str
    space: str


class BotBuilt(Payload, kind="bot-take", before=("tile",)):
    """It took a building or a Superproject."""

    reason: Reason
    tile: str


class BotTookGoods(Payload, kind="bot-take", before=("goods",)):
    """It took a Worker, Resources or a Breakthrough."""

    reason: Reason
    goods: tuple[Good, ...]


class BotTravelled(Payload, kind="bot-take", before=("era",)):
    """It took back a Warp tile by Time Travel."""

    reason: Reason
    era: int


class BotRemovedAnomaly(Payload, kind="bot-take", before=("anomaly-removed", "")):
    """It removed an Anomaly."""


class BotSwitched(Payload, kind="bot-take", before=("instead",)):
    """It takes its position's second Action in place of the first."""

    reason: Reason
    action: str


class BotExplained(Payload, kind="bot-take", before=("",)):
    """Why it makes the change of goods that follows."""

    reason: Reason


class BotFailed(Payload, kind="bot-fail"):
    """It could not do its Action."""

    reason: Reason


class BotCompletedSet(Payload, kind="bot-set"):
    """It gave up a full set for VP."""


class BotAdvanced(Payload, kind="bot-advance"):
    """Its token moved on, and perhaps pushed others."""

    token: int
    pushed: tuple[int, ...]


class BotWarped(Payload, kind="bot-warp"):
    """It rolled for its Warp tiles."""

    rolled: int
    tiles: int


class BotRetrievedWarp(Payload, kind="bot-unwarp"):
    """It took back a Warp tile for an Anomaly."""

    era: int


class BotSpared(Payload, kind="bot-spared"):
    """It has all the Anomalies that it can take."""


class BotPassed(Payload, kind="bot-stop"):
    """It passed for the Era."""

    reason: Reason
