"""The computer players, hints and the review against it."""

import pytest

from anachrony_tui.ai.master import REVIEWER
from anachrony_tui.ai.module_ai import opponents_in
from anachrony_tui.ai.players import NORMAL
from anachrony_tui.ai.review import review
from anachrony_tui.ai.worker import hints
from tests.ai.support import seen
from tests.ai.test_advice import PURIFY, reason
from tests.modules.solo.chronossus.support import against

LAST_TURN = {"first": 1, "era": 7, "exosuits": 0}


def test_a_plan_counts_its_turn_at_the_mean_over_the_die():
    # A roll of 3, on two faces, gives it 2 VP, and the other tokens stand on C01.
    game = against(first=1, tokens={2: 3, 3: 3, 4: 2, 5: 4}, action_tiles={"slot-3": "c01a"})
    state = game.state.clone()
    state.waiting = (0, 1)
    _, lost = opponents_in(game.rules, state).next_own_step(state, state, 1, 0, seed=1)
    assert lost == pytest.approx(2 / 3)


@pytest.mark.parametrize(("objective", "purifies"), [("water", True), ("superprojects", False)])
def test_normal_purifies_with_its_last_worker_only_for_the_water_objective(objective, purifies):
    person = "1 exosuit, 1 engineer, 15W"
    game = against(person=person, objectives=[objective], mine={"morale": 1}, **LAST_TURN)
    assert (NORMAL(*seen(game))[0] == "action:purify") is purifies


@pytest.mark.parametrize(
    ("water", "words"),
    [(13, "brings the Water Objective to 16 of 18"), (15, "the 4 VP level of the Water Objective")],
)
def test_a_hint_says_what_a_move_does_for_an_objective(water, words):
    game = against(person=f"1 exosuit, 1 engineer, {water}W", objectives=["water"], **LAST_TURN)
    assert words in reason(game, PURIFY)
    assert "Solo Objectives" not in reason(game, PURIFY)  # which would tell one gain twice


def test_a_hint_does_not_count_what_is_owed_toward_an_objective():
    mine = {"warps": {2: "water"}}
    game = against(
        person="1 exosuit, 1 engineer, 15W", objectives=["water"], mine=mine, **LAST_TURN
    )
    assert "brings the Water Objective to 16 of 18" in reason(game, PURIFY)


def test_the_hint_and_the_review_find_a_level_that_a_pass_leaves_unscored():
    person = "1 exosuit, 1 engineer, 15W"
    full = "recruit-1 recruit-2 council-left council-right"  # or Recruit and Supply do as well
    game = against(person=person, objectives=["water"], mine={"morale": 1}, taken=full, **LAST_TURN)
    assert hints(*seen(game))[0].moves[0] == "action:purify"
    game.play("action:pass")
    missed, end = review(game, REVIEWER)
    assert missed.better.moves[0] == "action:purify"
    assert end.outlook[1] == end.scores[1] - end.scores[0]
