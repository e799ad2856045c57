"""The numbers of one automa, and the points at which automas differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from anachrony_tui.model.goods import EXOSUIT, VP, Goods
from anachrony_tui.model.state import Placement, Tile
from anachrony_tui.modules.solo.rules.automa.events import BotPlaced
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.rules.core import RuleContext, Space

Deed: TypeAlias = Callable[[RuleContext], Failure]
"""What an Action does once it has a space."""


@dataclass(frozen=True, eq=False, kw_only=True)
class AutomaConfig:
    """The shared Actions are given one. Its methods are the Chronobots' ways."""

    seat: int
    die: tuple[int, ...]
    time_travel_vp: tuple[int, ...]
    consolation: Goods  # for an Action that fails
    revised: bool  # it follows the Solo Opponents book
    closes_council: bool

    @property
    def most_superprojects(self) -> int:
        return 3 if self.revised else 2

    @property
    def anomaly_water(self) -> int:
        return 0 if self.revised else 2

    @property
    def recruit_reward(self) -> Goods:
        return ((VP, 1),) if self.revised else ()

    def send(self, ctx: RuleContext, action: str, place: str, space: Space) -> Failure:
        """Put an Exosuit on a space of `place`, to do `action`."""
        occupy(ctx, place, space, Placement(ctx.seat, None), ((EXOSUIT, -1),))
        return None

    def crowded_out(self, ctx: RuleContext, action: str, deed: Deed | None = None) -> Failure:
        """What comes of an Action that has no space. Only a Capital Action gives its `deed`."""
        return Reason.NO_SPACE

    def shapes(self, ctx: RuleContext) -> tuple[Sequence[str], Reason]:
        """The faces that its Research rolls among."""
        return ctx.rules.dice.shape, Reason.ROLLED

    def take_anomaly(self, ctx: RuleContext) -> bool:
        """Take the tile, and say whether it brings a Warp tile back."""
        ctx.own(anomalies=(*ctx.player.anomalies, Tile(ctx.rules.anomalies.id, ())))
        return True

    def traded_workers(self, ctx: RuleContext) -> None:
        """It has given up a set of Workers."""


def occupy(ctx: RuleContext, place: str, space: Space, suit: Placement, spent: Goods) -> None:
    ctx.rules.main_actions[place].occupy(ctx, space, suit)
    ctx.emit(BotPlaced(place, space.id), changes=spent)
    if space.optional:
        ctx.state.banner = ctx.seat
