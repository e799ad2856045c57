"""The master's plans, with a judge that no training can change."""

from anachrony_tui.ai.beam import Beam
from anachrony_tui.ai.opponents import Opponents
from anachrony_tui.ai.search import Search
from anachrony_tui.game.trial import Trial
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, PASS
from tests.builder import position, seat

PURIFY, FACTORY = "action:purify worker:engineer", "action:202 worker:engineer"


def plans(game, judge, firsts, liked=None):
    """Each plan's later Actions. The guide offers only those that are `liked`, if any are."""

    def guide(trial, options):
        return [each for each in options if each.id in liked] or options[-1:] if liked else options

    search = Search(judge, 0, 1000)
    lines = [search.line_of(Trial.of(game), moves.split()) for moves in firsts]
    found = Beam(Opponents(game.rules), search, lambda start: guide, 0).followed(lines, 1, 0)
    return {n: [turn.line.answers[0].id for turn in plan.later] for n, plan in found.items()}


def is_acting(state):
    return state.stage == ACTIONS_STAGE and 0 in state.waiting


def test_a_plan_does_not_force_workers_for_nothing_to_put_off_a_pass():
    def judge(state):
        return state.players[0].stock["morale"] + 5 * is_acting(state)

    assert plans(position(seat("1 exosuit, 1 engineer")), judge, [PURIFY]) == {0: [PASS]}


def test_a_plan_may_pass_where_the_guide_would_not():
    def judge(state):
        return state.players[0].stock["water"]

    game = position(seat("1 exosuit, 2 engineer", tiles="202"))
    assert plans(game, judge, [PURIFY], liked=["action:202"]) == {0: [PASS]}


def test_a_turn_that_looks_hopeless_still_gets_the_best_plan_in_another_order():
    def judge(state):
        stock = state.players[0].stock
        return 5 * stock["titanium"] + stock["water"]

    game = position(seat("1W, 1 exosuit, 2 engineer", tiles="202"))
    found = plans(game, judge, [FACTORY, PURIFY], liked=["action:purify"])
    assert found == {0: ["action:purify", PASS], 1: ["action:202", PASS]}
