"""What a person should know before a move: that it can only cost, or what a Pass gives up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Option
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.learn.situation import may_evacuate, unpaid_at_the_end
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import State
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.core import Ability, Action, RuleContext, Ruleset, nobody
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.phases.clean_up import capital_unclaimed, is_last_era
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.previews import Ending, endings
from anachrony_tui.text import session as words

_NEVER_DEFAULT: Final = (PASS, f"{Prompt.ACTION}:force")


class PassWarnings(NamedTuple):
    """What passing now would leave unused, and whether the game would end first."""

    exosuits: int = 0
    free_actions: tuple[str, ...] = ()  # the names of those that only gain
    last_turn: bool = False
    may_be_last_turn: bool = False  # the others could still bring the Capital down this Era
    returnable: tuple[str, ...] = ()  # tiles in Focus that an Action on offer would take back
    unpaid: tuple[tuple[str, int], ...] = ()  # on a last turn, tiles with own terms, and their VP
    evacuation: int = 0  # on a last turn, the VP of an Evacuation that could still be made

    @property
    def sentences(self) -> list[str]:
        return words.pass_warnings(*self)


def pass_warnings(game: Game) -> PassWarnings:
    """For the question that opens a turn."""
    trial, state = Trial.of(game), game.state
    ctx = RuleContext.looking(game.rules, state, game.decision.seat)
    gifts = (
        words.free_action_name(game.rules, option.key)
        for option in game.decision.options
        if option.value.free and any(_only_gains(ctx, each) for each in endings(trial, option))
    )
    rivals = sum(_trips(ctx.of(seat)) for seat in set(state.waiting) - {ctx.seat})
    last = is_last_era(ctx)
    maybe = not last and state.impacted and capital_unclaimed(state) <= rivals
    returnable, unpaid = _returnable(game, ctx), _unpaid(ctx) if last or maybe else ()
    suits = powered_suits(ctx)
    forgone = prospect(ctx).vp if (last or maybe) and suits and may_evacuate(ctx) else 0
    return PassWarnings(suits, tuple(gifts), last, maybe, returnable, unpaid, forgone)


def _returnable(game: Game, ctx: RuleContext) -> tuple[str, ...]:
    on_offer, loans = {option.key for option in game.decision.options}, game.rules.loans
    in_focus = (warp.tile for warp in ctx.player.warps if warp.era == ctx.player.focus)
    return tuple(t for t in in_focus if t in loans and on_offer.intersection(loans[t].actions()))


def _unpaid(ctx: RuleContext) -> tuple[tuple[str, int], ...]:
    left, loans = unpaid_at_the_end(ctx), ctx.rules.loans
    return tuple((warp.tile, loans[warp.tile].unpaid_vp) for warp in left if warp.tile in loans)


def _trips(ctx: RuleContext) -> int:
    further = (action.further_trips(ctx) for action in ctx.abilities.actions.values())
    return powered_suits(ctx) + sum(further)


def only_costs(game: Game, option: Option) -> str:
    """Why an Action, or a trip to an Era, can gain nothing however it goes on; or nothing."""
    action, decision = option.value, game.decision
    if option.id == PASS or not (isinstance(action, Action) or decision.prompt == Prompt.FOCUS):
        return ""
    ctx = RuleContext.looking(game.rules, game.state, decision.seat)
    idle = isinstance(action, Ability) and action.effect.is_idle(ctx)
    travels = decision.prompt == Prompt.FOCUS
    for ending in endings(Trial.of(game), option):
        after = ending.state
        if _has_gained(ctx, after):
            return ""
        if not idle and (not ending.is_known or _changes_more(ctx, after)):
            return ""
        if after.players[ctx.seat].focus != ctx.player.focus:
            travels = True
            if _focus_opens_something(ctx, after):
                return ""
    if idle:
        return words.NOTHING_TO_WORK_ON
    return words.NOTHING_TO_REPAY if travels else words.GAINS_NOTHING


def default_move(game: Game, options: Sequence[Option]) -> str | None:
    """Of those worth asking, an answer that is safe to have under Enter, if there is one."""
    if game.decision.prompt == Prompt.POWER_UP:
        free = (option for option in options if not option.value.cost)
        return max(free, key=lambda option: option.value.exosuits).id
    if game.decision.prompt == Prompt.FOCUS:  # a trip is usually made to repay
        owed = {warp.era for warp in game.state.players[game.decision.seat].warps}
        options = sorted(options, key=lambda option: option.value not in owed)
    safe = (o.id for o in options if o.id not in _NEVER_DEFAULT and not only_costs(game, o))
    return next(safe, None)


def _only_gains(ctx: RuleContext, ending: Ending) -> bool:
    after = ending.state
    if not ending.is_known or _changes_more(ctx, after) or _placed(ctx, after):
        return False
    return _has_gained(ctx, after) and min(_shifts(ctx, after)) >= 0


def _has_gained(ctx: RuleContext, after: State) -> bool:
    player = after.players[ctx.seat]
    return max(_shifts(ctx, after)) > 0 or len(player.warps) < len(ctx.player.warps)


def _placed(ctx: RuleContext, after: State) -> list[g.Good]:
    """The Workers that have gone to the seat's own spaces."""
    spaces = after.players[ctx.seat].spaces
    return [
        each.worker for at, each in spaces.items() if each.worker and at not in ctx.player.spaces
    ]


def _shifts(ctx: RuleContext, after: State) -> list[int]:
    """How the stock has changed, with each gain above zero and each loss below."""
    change = {good: n - ctx.stock[good] for good, n in after.players[ctx.seat].stock.items()}
    change[g.PARADOX] *= -1
    for worker in _placed(ctx, after):  # or it would cancel out one that it brought or woke
        change[worker] += 1
    for worker, tired in ctx.rules.tired.items():  # waking a Worker loses none
        change[tired] += change[worker]
    return list(change.values())


def _changes_more(ctx: RuleContext, after: State) -> bool:
    """Whether anything differs but the seat's stock, Focus, Warp tiles and newly used spaces.

    A hex taken counts, since it keeps a rival out.
    """
    before, was, player = ctx.state, ctx.player, after.players[ctx.seat]
    if not (was.spaces.keys() <= player.spaces.keys() and set(player.warps) <= set(was.warps)):
        return True
    players = after.players.copy()
    players[ctx.seat] = replace(
        player, stock=was.stock, spaces=was.spaces, focus=was.focus, warps=was.warps
    )
    return before != replace(
        after, players=players, waiting=before.waiting, used_this_turn=before.used_this_turn
    )


def _focus_opens_something(ctx: RuleContext, after: State) -> bool:
    """Whether the new Focus allows a Superproject or an Action that the old one does not."""
    stayed = after.clone()
    stayed.players[ctx.seat].focus = ctx.player.focus
    there = RuleContext.looking(ctx.rules, after, ctx.seat)
    builders = (nobody(""), *there.abilities.actors.values())
    if any(Construct(superproject_only=True).refuse(there, each) is None for each in builders):
        return True
    return not _open_actions(ctx.rules, after, ctx.seat) <= _open_actions(
        ctx.rules, stayed, ctx.seat
    )


def _open_actions(rules: Ruleset, state: State, seat: int) -> set[str]:
    ctx = RuleContext.looking(rules, state, seat)
    return {id_ for id_, action in ctx.abilities.actions.items() if action.refuse(ctx) is None}
