"""The Chronobot's Era: what it does in each stage in place of a player."""

from collections.abc import Callable
from typing import Final

from typing_extensions import override

from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Tile, Warp
from anachrony_tui.modules.solo.rules.actions import ACTIONS, time_travel, unwarp
from anachrony_tui.modules.solo.rules.board import (
    REBOOT,
    Chronobot,
    Reason,
    advanced,
    next_position,
    only_reboots,
)
from anachrony_tui.modules.solo.rules.events import (
    BotAdvanced,
    BotFailed,
    BotPassed,
    BotRanOut,
    BotRetrievedWarp,
    BotRolled,
    BotSpared,
    BotWarped,
)
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.modules.solo.spec import CHRONOBOT
from anachrony_tui.rules.core import Power, RuleContext
from anachrony_tui.rules.events import PoweredUp, Started
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.warp import PICK_STAGE

BOT_DIE: Final = "chronobot"
WARP_DIE: Final = "bot-warp"
WARP_TILES: Final = tuple(f"blank-{number}" for number in range(1, 9))
EXOSUITS: Final = 6
EXOSUITS_AFTER_IMPACT: Final = 4
MOST_ANOMALIES: Final = 3


class BotRules(Power):
    """It takes Anomalies beside its board, and no more than three."""

    @override
    def warp_tiles(self, ctx: RuleContext, tiles: tuple[str, ...]) -> tuple[str, ...]:
        return ()  # it rolls for blank ones

    @override
    async def avert_anomaly(self, ctx: RuleContext) -> bool:
        if len(ctx.player.anomalies) >= MOST_ANOMALIES:
            ctx.emit(BotSpared())
            return True
        ctx.own(anomalies=(*ctx.player.anomalies, Tile(ctx.rules.anomalies.id, ())))
        if (era := unwarp(ctx)) is not None:
            ctx.emit(BotRetrievedWarp(era))
        return True


def _equip(ctx: RuleContext, version: Version) -> None:
    ctx.emit(Started(CHRONOBOT), changes=((g.MORALE, 1),))


def _power_up(ctx: RuleContext, version: Version) -> None:
    count = EXOSUITS_AFTER_IMPACT if ctx.state.impacted else EXOSUITS
    ctx.emit(PoweredUp(count), changes=((g.EXOSUIT, count),))
    ctx.state.put(Chronobot(ctx.state.part(Chronobot).tokens))


def _warp(ctx: RuleContext, version: Version) -> None:
    rolled = ctx.roll(WARP_DIE, ctx.rules.dice.paradox)
    out = {warp.tile for warp in ctx.player.warps}
    tiles = [tile for tile in WARP_TILES if tile not in out][:rolled]
    ctx.player.warps += tuple(Warp(ctx.state.era, tile) for tile in tiles)
    ctx.emit(BotWarped(rolled, len(tiles)))


def stops(ctx: RuleContext, version: Version) -> Reason | None:
    """Why it will take no more turns this Era, if that is so."""
    bot = ctx.state.part(Chronobot)
    if bot.done:
        return Reason.NO_EXOSUIT
    return Reason.PERSON_PASSED if _alone(ctx) and not turns_owed(bot, version) else None


def turns_owed(bot: Chronobot, version: Version) -> int:
    """The fewest turns that it would still take if the person passed now, Exosuits allowing."""
    return _actions_owed(bot, version) + (version.extra_turn and not bot.overtime)


def _actions_owed(bot: Chronobot, version: Version) -> int:
    missing = version.least_actions - bot.actions
    return missing if missing > 0 and not only_reboots(version, dict(bot.tokens)) else 0


def _alone(ctx: RuleContext) -> bool:
    return ctx.state.stage == ACTIONS_STAGE and set(ctx.state.waiting) == {ctx.seat}


def _act(ctx: RuleContext, version: Version) -> None:
    state = ctx.state
    bot = state.part(Chronobot)
    if why := stops(ctx, version):
        ctx.emit(BotPassed(why))
        return
    if not ctx.stock[g.EXOSUIT]:
        if any(warp.era < state.era for warp in ctx.player.warps):
            ctx.emit(BotRanOut())
            time_travel(ctx, version)
        state.put(bot._replace(done=True))
        state.waiting = (ctx.seat, *state.waiting)
        return
    token = ctx.roll(BOT_DIE, version.die)
    tokens = dict(bot.tokens)
    action = version.positions[tokens[token]][0]
    ctx.emit(BotRolled(token, action))
    if failure := ACTIONS[action](ctx, version):
        ctx.emit(BotFailed(failure), changes=version.consolation)
    moved = advanced(version, tokens, token)
    expected = {**tokens, token: next_position(version, tokens[token])}
    pushed = tuple(each for each in moved if moved[each] != expected[each])
    ctx.emit(BotAdvanced(token, pushed))
    overtime = _alone(ctx) and not _actions_owed(bot, version)
    state.put(Chronobot(tuple(moved.items()), bot.actions + (action != REBOOT), overtime))
    state.waiting += (ctx.seat,)


def _nothing(ctx: RuleContext, version: Version) -> None:
    """It has no Leader to choose, and its Warp tiles are never secret."""


OWN_STAGES: Final[dict[str, Callable[[RuleContext, Version], None]]] = {
    "equip": _equip,
    "leaders": _nothing,
    "power-up": _power_up,
    PICK_STAGE: _warp,
    "warp-reveal": _nothing,
    ACTIONS_STAGE: _act,
}
