"""The questions that are not worth a person's while, and the answers that are only dearer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import Final, TypeAlias

from anachrony_tui.engine.decision import Option
from anachrony_tui.engine.events import Event, OnlyChoice
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Move
from anachrony_tui.game.trial import Trial
from anachrony_tui.model import goods as g
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.rules.actions.main_board import fee_of
from anachrony_tui.rules.core import RuleContext, Space
from anachrony_tui.rules.paying import price
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.previews import Ending, endings

_AsGood: TypeAlias = Callable[[Option, Option], bool]
_MORE_IS_BETTER: Final = frozenset({g.WATER, g.CORE, g.VP, *g.RESOURCES})
_ALWAYS_ASKED: Final = [prompt for spec in MODULES.values() for prompt in spec.always_asked]
_NEVER_ALIKE: Final = (
    Prompt.ACTION,
    Prompt.EXTRA_ACTION,
    Prompt.WORKER,
    Prompt.POWER_UP,
    Prompt.LEADER,
)


def automatic_answer(game: Game, options: Sequence[Option] = ()) -> Option | None:
    """The answer to the open question, if it is the only one of the `options` worth asking."""
    if game.decision.prompt in _ALWAYS_ASKED:
        return None
    options = options or worth_asking(game)
    return options[0] if len(options) == 1 else None


def worth_asking(game: Game) -> list[Option]:
    """The options, without any that does the same as another and costs no less."""
    decision = game.decision
    if decision.prompt in _NEVER_ALIKE or decision.secret:
        return list(decision.options)
    as_good, kept = _comparison(game), list[Option]()
    for option in decision.options:
        if not any(as_good(other, option) for other in kept):
            kept = [*(other for other in kept if not as_good(option, other)), option]
    return kept


def reported(move: Move) -> tuple[Event, ...]:
    """A move's events. A Pass that was the only move gets that as its cause."""
    if move.option.id != PASS or len(move.decision.options) > 1:
        return move.events
    passed, *rest = move.events
    return (passed._replace(cause=OnlyChoice.kind), *rest)


def _comparison(game: Game) -> _AsGood:
    # A roll or a reveal usually follows these two, so no preview could compare their answers.
    if game.decision.prompt == Prompt.SPACE:
        ctx = RuleContext.looking(game.rules, game.state, game.decision.seat)
        return lambda one, other: _as_good_a_space(ctx, one.value, other.value)
    if game.decision.prompt == Prompt.PAY:
        return lambda one, other: _costs_no_more(one.value, other.value)
    trial, seat = Trial.of(game), game.decision.seat

    @cache
    def first(option: Option) -> Ending:
        return next(endings(trial, option))

    def as_good(one: Option, other: Option) -> bool:
        # Nearly every pair differs at once, so the rest is seldom previewed.
        pairs = zip_longest(endings(trial, one), endings(trial, other))
        return _no_poorer(first(one), first(other), seat) and all(
            mine and theirs and _no_poorer(mine, theirs, seat) for mine, theirs in pairs
        )

    return as_good


def _as_good_a_space(ctx: RuleContext, one: Space, other: Space) -> bool:
    state = ctx.state

    def offers(space: Space) -> tuple[object, ...]:
        return space.perk, space.optional, space.pool, space.id in state.collapsing

    # No two Collapsing Capital tiles are the same.
    alike = offers(one) == offers(other) and one.id not in state.collapsing
    fee, other_fee = fee_of(state, one), fee_of(state, other)
    # If a discount levels the fees, the dearer space keeps the cheaper one for a later turn.
    levelled = fee != other_fee and price(ctx, fee) == price(ctx, other_fee)
    return alike and not levelled and _costs_no_more(fee, other_fee)


def _costs_no_more(one: g.Goods, other: g.Goods) -> bool:
    return all(count <= dict(other).get(good, 0) for good, count in one)


def _no_poorer(one: Ending, other: Ending, seat: int) -> bool:
    """Whether the same answers end alike, but for goods that the seat has more of in the first."""
    if not (one.is_known and other.is_known and one.answers == other.answers):
        return False
    players, poorer = one.state.players.copy(), other.state.players[seat].stock
    for good, count in players[seat].stock.items():
        if count < poorer[good] or (count > poorer[good] and good not in _MORE_IS_BETTER):
            return False
    players[seat] = replace(players[seat], stock=poorer)
    return replace(one.state, players=players) == other.state
