"""What Doomsday keeps track of, and its fixed numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from anachrony_tui.rules.core import (
    RuleContext,
)

FACE_DOWN: Final = "?"


class Doomsday(NamedTuple):
    """The module's state: the Experiments on offer, and the two markers."""

    cards: tuple[str, ...]  # under each Era; empty where it has been claimed
    save: int = 0  # the steps that each marker has moved
    seal: int = 0
    planned: str = ""  # with Planned Experiments, the Level 2 card that comes next


@dataclass(frozen=True, eq=False)
class Config:
    """The printed values that the rules read, and whether Experiments are planned."""

    track_vp: Mapping[str, tuple[int, ...]]
    save_earth: tuple[int, ...]
    seal_fate: tuple[int, ...]
    die: tuple[int, ...]
    planned: bool = False


def config(ctx: RuleContext) -> Config:
    return ctx.rules.config(Config)
