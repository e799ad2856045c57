"""The events of Doomsday."""

from anachrony_tui.engine.events import Payload


class CompletedExperiment(Payload, kind="experiment"):
    """A player claimed an Experiment."""

    card: str


class MovedTrack(Payload, kind="doomsday-track"):
    """A player moved a marker of the Doomsday track."""

    marker: str  # "save" or "seal"
    step: int


class RolledTrajectory(Payload, kind="trajectory"):
    """The Trajectory dice were rolled."""

    first_die: int
    second_die: int
    lean: int  # what the track adds to the dice
    old_impact_era: int
    new_impact_era: int
