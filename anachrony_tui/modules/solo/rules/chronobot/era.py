"""The Chronobot's Era: what it does in each stage in place of a player."""

from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.automa.actions import time_travel
from anachrony_tui.modules.solo.rules.automa.events import (
    BotAdvanced,
    BotFailed,
    BotPassed,
    BotRanOut,
    BotRolled,
)
from anachrony_tui.modules.solo.rules.automa.reasons import Reason
from anachrony_tui.modules.solo.rules.automa.seat import OwnStage, most_exosuits, warp
from anachrony_tui.modules.solo.rules.chronobot.actions import ACTIONS
from anachrony_tui.modules.solo.rules.chronobot.board import (
    REBOOT,
    Chronobot,
    advanced,
    next_position,
    only_reboots,
)
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.spec import CHRONOBOT
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import PoweredUp, Started
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.warp import PICK_STAGE

BOT_DIE: Final = "chronobot"


def _equip(ctx: RuleContext) -> None:
    ctx.emit(Started(CHRONOBOT), changes=((g.MORALE, 1),))


def _power_up(ctx: RuleContext) -> None:
    count = most_exosuits(impacted=ctx.state.impacted)
    ctx.emit(PoweredUp(count), changes=((g.EXOSUIT, count),))
    ctx.state.put(Chronobot(ctx.state.part(Chronobot).tokens))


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


def _act(ctx: RuleContext) -> None:
    state, version = ctx.state, ctx.rules.config(Version)
    bot = state.part(Chronobot)
    if why := stops(ctx, version):
        ctx.emit(BotPassed(why))
        return
    if not ctx.stock[g.EXOSUIT]:
        if any(each.era < state.era for each in ctx.player.warps):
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


OWN_STAGES: Final[dict[str, OwnStage]] = {
    "equip": _equip,
    "power-up": _power_up,
    PICK_STAGE: warp,  # its tiles are never secret
    ACTIONS_STAGE: _act,
}
