"""The Chronossus with Guardians of the Council: it enlists them, and uses their spaces."""

from typing import Final

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Placement
from anachrony_tui.modules.guardians.rules import GUARDIAN, POST, enlist, enlisted, for_hire
from anachrony_tui.modules.solo.rules.automa.actions import COUNCIL, WORKER_ORDER
from anachrony_tui.modules.solo.rules.automa.config import occupy
from anachrony_tui.modules.solo.rules.automa.events import BotExplained
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.modules.solo.rules.chronossus.config import Config, next_suit
from anachrony_tui.modules.solo.rules.chronossus.join import add_objectives, extend, is_harder
from anachrony_tui.modules.solo.rules.chronossus.tiles import tile
from anachrony_tui.rules.builder import RulesBuilder, Usual
from anachrony_tui.rules.core import Measure, RuleContext

LATE_VP_OPTION: Final = "late-guardian-vp"


class BotGaveUpWorker(Payload, kind="bot-worker"):
    """It gave up a Worker for a Guardian, since it could not go to the Council."""

    worker: g.Good


class BotUsedGuardian(Payload, kind="bot-guardian"):
    """A Guardian did a Capital Action from its own space."""


def _enlist_leftmost(ctx: RuleContext) -> None:
    enlist(ctx, min(for_hire(ctx).values()))


def _acquire(ctx: RuleContext, automa: Config) -> Failure:
    spaces = ctx.rules.main_actions[COUNCIL].open_spaces(ctx.state)
    worker = max(reversed(WORKER_ORDER), key=ctx.stock.__getitem__)
    if ctx.state.impacted:
        _instead(ctx, Reason.AFTER_IMPACT, 2 if LATE_VP_OPTION in automa.harder else 1)
    elif not for_hire(ctx):
        _instead(ctx, Reason.NONE_LEFT, 1)
    elif spaces and next_suit(ctx):
        automa.send(ctx, COUNCIL, COUNCIL, spaces[0])
        _enlist_leftmost(ctx)
    elif ctx.stock[worker]:
        ctx.emit(BotGaveUpWorker(worker), changes=((worker, -1),))
        _enlist_leftmost(ctx)
    else:
        _instead(ctx, Reason.NO_WORKER, 1)
    return None


def _instead(ctx: RuleContext, why: Reason, vp: int) -> None:
    ctx.emit(BotExplained(why))
    ctx.change(((g.VP, vp),))


def _use_own_space(ctx: RuleContext, action: str) -> bool:
    if not ctx.stock[GUARDIAN]:
        return False
    (space,) = ctx.rules.main_actions[POST].spaces
    ctx.emit(BotUsedGuardian())
    occupy(ctx, POST, space, Placement(ctx.seat, None, pilot=GUARDIAN), ((GUARDIAN, -1),))
    return True


async def _start_with_one(ctx: RuleContext, usual: Usual) -> None:
    await usual(ctx)
    if ctx.seat == ctx.rules.automa_seat:
        _enlist_leftmost(ctx)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    extend(
        rules,
        actions={"acquire-guardian": _acquire},
        tiles=tile("c11", "acquire-guardian", b="2 vp", leaps="ab"),
        ways_round=(_use_own_space,),
    )
    add_objectives(rules, options, {"guardians": Measure(GUARDIAN, enlisted)})
    if is_harder(rules, "starting-guardian"):
        rules.wrap_stage("equip", _start_with_one)
