"""Why an automa does what it does."""

from enum import StrEnum
from typing import TypeAlias


class Reason(StrEnum):
    """Why it took what it took, or failed."""

    MOST_VP = "most-vp"
    ONLY_ONE = "only-one"
    SECONDARY = "secondary"
    OLDEST = "oldest"
    LACKS = "lacks"
    PRIORITY = "priority"
    GENIUS = "genius"
    NO_GENIUS = "no-genius"
    ROLLED = "rolled"
    MOST_TILES = "most-tiles"
    BEFORE_IMPACT = "before-impact"
    CAN_SUPPLY = "can-supply"
    TOP_MORALE = "top-morale"
    NO_WATER = "no-water"
    NO_SPACE = "no-space"
    NONE_LEFT = "none-left"
    HAS_ENOUGH = "has-enough"
    NO_BREAKTHROUGH = "no-breakthrough"
    NO_WARP_TILE = "no-warp-tile"
    NO_ANOMALY = "no-anomaly"
    NO_RESOURCES = "no-resources"
    NO_EXOSUIT = "no-exosuit"
    PERSON_PASSED = "person-passed"
    NEEDS_EXOSUIT = "needs-exosuit"
    NEW_SHAPE = "new-shape"
    WASTED_CORES = "wasted-cores"
    REWARD = "reward"
    AFTER_IMPACT = "after-impact"
    NO_WORKER = "no-worker"
    NONE_PENDING = "none-pending"


Failure: TypeAlias = Reason | None
"""What an Action returns: why it could not be done, if it could not."""
