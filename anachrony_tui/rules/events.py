"""The events of the base game."""

from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import Good
from anachrony_tui.rules.vocabulary import Phase, RefusalKind


class Changed(Payload, kind="change"):
    """A player gained or paid; the event's `changes` say what."""


class Started(Payload, kind="start"):
    """A player took their Path's board."""

    path: str


class GotSeatWater(Payload, kind="seat-water"):
    """A player got Water for being later in turn order."""


class ChoseLeader(Payload, kind="leader"):
    """A player chose their Leader."""

    leader: str


class PhaseBegan(Payload, kind="phase"):
    """A phase began."""

    phase: Phase
    era: int


class SuperprojectRevealed(Payload, kind="superproject-revealed"):
    """An Era's Superproject was turned face up."""

    superproject: str
    era: int


class RolledParadox(Payload, kind="paradox-roll"):
    """A player rolled for having the most Warp tiles on an Era."""

    era: int
    paradoxes: int


class RolledExtraParadox(Payload, kind="extra-paradox-roll"):
    """A player rolled once more, after the rolls for the Eras."""

    reason: str
    paradoxes: int


class SufferedAnomaly(Payload, kind="anomaly"):
    """A player's Paradoxes reached the limit."""


class RemovedAnomaly(Payload, kind="anomaly-removed"):
    """An Anomaly left a player's board."""

    lost_worker: Good  # empty if none was lost


class LostBuilding(Payload, kind="building-lost"):
    """A player gave up a building in place of taking an Anomaly."""

    tile: str


class PoweredUp(Payload, kind="power-up"):
    """A player powered up Exosuits."""

    exosuits: int


class Warped(Payload, kind="warp"):
    """A player's Warp tiles were revealed."""

    tiles: tuple[str, ...]


class Sent(Payload, kind="send"):
    """A Worker went to a hex in an Exosuit."""

    action: str
    worker: Good
    space: str


class Used(Payload, kind="use"):
    """A Worker went to one of the player's own spaces."""

    action: str
    worker: Good


class UsedFreeAction(Payload, kind="use"):
    """A player took a Free Action."""

    action: str


class Passed(Payload, kind="pass"):
    """A player passed for the Era."""


class Copied(Payload, kind="copy"):
    """A player did one Action by way of another."""

    action: str


class TookFirstPlayer(Payload, kind="first-player"):
    """A player will go first in the next Era."""


class Built(Payload, kind="build"):
    """A player built a building or a Superproject."""

    tile: str


class RolledResearch(Payload, kind="research-roll"):
    """One Research die was rolled, and the other held."""

    held: str
    rolled: str


class Discovered(Payload, kind="discover"):
    """A player took the Breakthrough that the dice showed."""

    breakthrough: Good


class Focused(Payload, kind="focus"):
    """A player moved their Focus to a past Era."""

    era: int


class RepaidWarp(Payload, kind="repay"):
    """A player paid back a Warp tile by Time Travel."""

    tile: str
    era: int


class RetrievedWarp(Payload, kind="retrieve-warp"):
    """A player took a Warp tile back without paying."""

    tile: str
    era: int


class Evacuated(Payload, kind="evacuate"):
    """A player Evacuated."""

    sets: int
    penalty: int


class Discounted(Payload, kind="discount"):
    """The event's `cause` lowered a payment."""


class GainLapsed(Payload, kind="lapse"):
    """A reward could not be taken."""

    reason: RefusalKind


class PowerUsed(Payload, kind="power"):
    """A tile's or a Leader's passive power took effect."""

    source: str


class RetrievedWorkers(Payload, kind="retrieve-workers"):
    """Workers came home, but for those `lost`."""

    lost: tuple[Good, ...]


class Collapsed(Payload, kind="collapse"):
    """A hex of the Capital closed for good."""

    space: str


class ImpactStruck(Payload, kind="impact"):
    """The asteroid struck."""

    tiles: tuple[str, ...]  # the Collapsing Capital tiles on show


class Untangled(Payload, kind="untangle", after=("paid",)):
    """A Warp tile was repaid at the end of the game."""

    tile: str


class LeftUnpaid(Payload, kind="untangle", after=("unpaid",)):
    """A Warp tile could not be repaid at the end of the game."""

    tile: str


class GameEnded(Payload, kind="game-end"):
    """The game ended."""

    how: str


class TakenBack(Payload, kind="taken-back"):
    """A player undid a roll or a reveal."""
