"""Where a check has a quick form for speed, it gives the answer of the plain one."""

import random

import pytest

from anachrony_tui.model.goods import goods, plus
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.core import Actor, RuleContext
from anachrony_tui.rules.paying import price, refuse_cost, ways_to_pay
from anachrony_tui.rules.phases import warp
from anachrony_tui.rules.vocabulary import Prompt, Purpose
from tests.invariants import positions

GAMES = [("base", seed) for seed in (0, 4, 7, 11)] + [("pairs", seed) for seed in range(0, 48, 3)]
COSTS = ["1W", "4W", "2T", "1U", "1G", "1N", "1 core", "2 T/U/G", "1 worker", "1 engineer"]
COSTS += ["1 breakthrough", "1 exosuit"]
DISCOUNT = (("cube", -1),)


def usable(ctx, actors):
    return [actor for worker, actor in actors.items() if ctx.stock[worker]]


def check_main_board(ctx):
    """Every Worker is tried on every open space, one space at a time."""
    for action in ctx.rules.main_actions.values():
        if isinstance(action, ExosuitAction) and not (action.gate and action.gate.refuse(ctx)):
            spaces, possible = action.open_spaces(ctx.state), False
            for actor in usable(ctx, ctx.abilities.crew) if spaces else ():
                somewhere = any(not action._refuse_worker(ctx, actor, [at]) for at in spaces)
                assert (not action._refuse_worker(ctx, actor, spaces)) == somewhere, action.id
                possible |= somewhere
            assert (not action.refuse(ctx)) == possible, action.id


def check_own_board(ctx):
    """Every Worker is tried, though the Effect claims not to care which."""
    barred = {*ctx.abilities.covered, *ctx.player.frozen, *ctx.player.spaces}
    for id_, ability in ctx.abilities.own_actions.items():
        if not ability.free and id_ not in barred:
            placed = [
                Actor(actor.worker, actor.training, id_, committed=((actor.worker, 1),))
                for actor in usable(ctx, ctx.abilities.actors)
            ]
            possible = any(not ability.refuse_work(ctx, actor) for actor in placed)
            assert (not ability.refuse(ctx)) == possible, id_


def check_explaining(ctx):
    """A check that must give its reason skips the quick forms."""

    def answers():
        builders = [not Construct().refuse(ctx, actor) for actor in ctx.abilities.crew.values()]
        return builders, {id_: not each.refuse(ctx) for id_, each in ctx.abilities.actions.items()}

    quick = answers()
    ctx.driver.explaining = True
    assert answers() == quick


def check_costs(ctx, dice):
    """A cost is allowed just when there is a way to pay it."""
    for purpose in Purpose:
        cost = goods(", ".join(dice.sample(COSTS, dice.randint(1, 3))))
        if "cube" not in dict(cost) and dice.random() < 0.3:
            cost = plus(cost, DISCOUNT)
        ways = ways_to_pay(ctx, price(ctx, cost, purpose), purpose)
        assert (not refuse_cost(ctx, cost, purpose=purpose)) == bool(ways), cost


@pytest.mark.parametrize(("kind", "seed"), GAMES)
def test_the_quick_checks_agree_with_the_plain_ones(kind, seed):
    dice, asked = random.Random(seed), set()
    for game in positions(seed, kind):
        decision = game.decision
        asked.add(decision.prompt)
        ctx = RuleContext.looking(game.rules, game.state, decision.seat)
        ctx.driver.explaining = False
        if decision.prompt == Prompt.WARP:
            legal = [key for key, pick in warp._picks(ctx).items() if not warp._refuse(ctx, pick)]
            assert [option.key for option in decision.options] == legal
        elif decision.prompt == Prompt.ACTION:
            check_main_board(ctx)
            check_own_board(ctx)
            check_costs(ctx, dice)
            check_explaining(ctx)
    assert {Prompt.WARP, Prompt.ACTION} <= asked
