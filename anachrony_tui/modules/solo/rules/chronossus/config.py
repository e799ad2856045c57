"""The Chronossus's numbers and options, and the tables that a module's join adds to."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from typing_extensions import override

from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Placement
from anachrony_tui.modules.solo.rules.automa.actions import tried_out
from anachrony_tui.modules.solo.rules.automa.config import AutomaConfig, Deed, occupy
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.modules.solo.rules.chronossus.tiles import ActionTile
from anachrony_tui.modules.solo.spec.chronossus import Harder
from anachrony_tui.rules.core import Measure, RuleContext, Space

BotAction: TypeAlias = Callable[[RuleContext, "Config"], Failure]


class Objective(NamedTuple):
    """A Solo Objective: what it counts, and what each level needs and scores."""

    measure: Measure
    levels: tuple[tuple[int, int], ...]


class Lift(NamedTuple):
    """A draw that may let it move an Exosuit that is out, unless that is at the Actions given."""

    ready: Callable[[RuleContext, Collection[str]], bool]  # it has one to move, and so will draw
    chance: Callable[[RuleContext], Fraction]
    draw: Callable[[RuleContext], bool]
    take_off: Callable[[RuleContext, Collection[str]], None]
    put_back: Callable[[RuleContext], None]  # what it drew, when there is nowhere to move to


def _impact_is_due(ctx: RuleContext) -> Fraction:
    return Fraction(ctx.state.era == ctx.state.impact_era)


@dataclass(frozen=True, eq=False, kw_only=True)
class Config(AutomaConfig):
    """A join replaces it with one that has more in its tables and hooks."""

    loops: Mapping[int, tuple[str, ...]]  # by token
    layout: Mapping[str, str]  # the side of a tile that lies on a step
    harder: frozenset[str]
    modules: frozenset[str]
    starting_goods: g.Goods
    actions: Mapping[str, BotAction]
    tiles: Mapping[str, ActionTile]
    objectives: Mapping[str, Objective]
    warps_late: bool = False  # it rolls as the tiles are placed, after the person has picked
    lift: Lift | None = None
    # Each may find another way to do a Capital Action that has no space. The first that does wins.
    ways_round: tuple[Callable[[RuleContext, str], bool], ...] = ()
    after_warp: tuple[Callable[[RuleContext, int], None], ...] = ()  # told how many tiles
    after_worker_set: tuple[Callable[[RuleContext], None], ...] = ()
    scores: tuple[Callable[[RuleContext], dict[str, int]], ...] = ()  # lines of the score pad
    picks_anomaly: Callable[[RuleContext], bool | None] | None = None  # None: the plain tile
    impact_chance: Callable[[RuleContext], Fraction] = _impact_is_due  # at the end of this Era

    def find_suit(
        self, ctx: RuleContext, avoid: Collection[str] = ()
    ) -> tuple[Placement, g.Goods] | None:
        """The Exosuit that it must now put on a space, and what that takes from its stock."""
        if self.lift and self.lift.ready(ctx, avoid) and self.lift.draw(ctx):
            self.lift.take_off(ctx, avoid)
            return Placement(ctx.seat, None, moved=True), ()
        if suit := next_suit(ctx):
            return Placement(ctx.seat, None, pilot="" if suit == g.EXOSUIT else suit), ((suit, -1),)
        return None

    @override
    def send(self, ctx: RuleContext, action: str, place: str, space: Space) -> Failure:
        if not (found := self.find_suit(ctx, (action, place))):
            return Reason.NEEDS_EXOSUIT
        occupy(ctx, place, space, *found)
        return None

    @override
    def crowded_out(self, ctx: RuleContext, action: str, deed: Deed | None = None) -> Failure:
        if self.lift and self.lift.ready(ctx, (action,)) and self.lift.draw(ctx):
            self.lift.put_back(ctx)
        if not next_suit(ctx):
            return Reason.NEEDS_EXOSUIT
        can_be_done = self.ways_round and deed and not tried_out(ctx, deed)
        if can_be_done and any(way(ctx, action) for way in self.ways_round):
            return None
        return Reason.NO_SPACE

    @override
    def shapes(self, ctx: RuleContext) -> tuple[Sequence[str], Reason]:
        faces, rolled = super().shapes(ctx)
        new = [face for face in faces if not any(ctx.stock[tile] for tile in g.OF_SHAPE[face])]
        return (
            (new, Reason.NEW_SHAPE) if new and Harder.NEW_SHAPES in self.harder else (faces, rolled)
        )

    @override
    def take_anomaly(self, ctx: RuleContext) -> bool:
        returns = self.picks_anomaly(ctx) if self.picks_anomaly else None
        return super().take_anomaly(ctx) if returns is None else returns

    @override
    def traded_workers(self, ctx: RuleContext) -> None:
        for hook in self.after_worker_set:
            hook(ctx)


def config(ctx: RuleContext) -> Config:
    return ctx.rules.config(Config)


def next_suit(ctx: RuleContext) -> g.Good:
    """The kind of powered suit that it would use, if it has any: the ordinary ones go first."""
    return next((suit for suit in ctx.rules.suits if ctx.stock[suit]), "")
