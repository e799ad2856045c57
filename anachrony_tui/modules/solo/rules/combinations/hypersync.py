"""The Chronossus with Hypersync: it borrows an Action with no space, and takes the tile back."""

from typing import Final, NamedTuple

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import VP
from anachrony_tui.model.parts import Part
from anachrony_tui.model.state import Warp
from anachrony_tui.modules.hypersync.rules import (
    RETURN_VP,
    TILES,
    free_spaces,
    pending,
    refuse_placing,
)
from anachrony_tui.modules.solo.rules.automa.actions import time_travel
from anachrony_tui.modules.solo.rules.automa.config import occupy
from anachrony_tui.modules.solo.rules.automa.events import BotSwitched
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.rules.chronossus.join import cover, extend
from anachrony_tui.modules.solo.rules.chronossus.tiles import tile
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.time_travel import lift

SPACE_DIE: Final = "bot-hypersync"
_TILES: Final = {
    **tile("c12", "hypersync", a="1 core", leaps="b"),
    **tile("c13", "hypersync", b="1 vp"),
}


class LastTile(NamedTuple):
    """When it last placed a tile. The Timeline cannot say, since it may have taken that back."""

    placed_in: int | None = None


class BotBorrowed(Payload, kind="bot-hypersync"):
    """It put a Hypersync tile on the present Era, since its Action had no space."""


class BotTookBack(Payload, kind="bot-hypersync-return"):
    """It took back its oldest Hypersync tile."""

    era: int


def _borrow(ctx: RuleContext, action: str) -> bool:
    """Its three tiles are alike, so any that is in hand will do."""
    able = [id_ for id_ in TILES if refuse_placing(ctx, id_) is None]
    if not able or ctx.state.part(LastTile).placed_in == ctx.state.era:
        return False
    ctx.player.warps += (Warp(ctx.state.era, able[0]),)
    ctx.state.put(LastTile(ctx.state.era))
    ctx.emit(BotBorrowed())
    return True


def _space(ctx: RuleContext, automa: Config, free: list[str]) -> str:
    wanted = [TILES[warp.tile].space for warp in pending(ctx.state.players[1 - ctx.seat])[:1]]
    if "block-hypersync" in automa.harder and wanted and wanted[0] in free:
        return wanted[0]
    return ctx.roll(SPACE_DIE, free) if free[1:] else free[0]


def _hypersync(ctx: RuleContext, automa: Config) -> Failure:
    out, free = pending(ctx.player), free_spaces(ctx.state)
    if not out:
        why = Reason.NONE_PENDING
    elif not free:
        why = Reason.NO_SPACE
    elif found := automa.find_suit(ctx):
        place = _space(ctx, automa, free)
        occupy(ctx, place, ctx.rules.main_actions[place].spaces[0], *found)
        lift(ctx, out[0])
        ctx.emit(BotTookBack(out[0].era), changes=((VP, RETURN_VP),))
        return None
    else:
        why = Reason.NEEDS_EXOSUIT
    ctx.emit(BotSwitched(why, "time-travel"))
    return time_travel(ctx, automa)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    extend(rules, actions={"hypersync": _hypersync}, tiles=_TILES, ways_round=(_borrow,))
    cover(rules, options, "time-travel", "c13")
    rules.parts.append(Part(key="chronossus-hypersync", start=LastTile(), secret={}))
