"""The computer players, hints and the review against it."""

import pytest

from anachrony_tui.ai.advice import suggestions
from anachrony_tui.ai.module_ai import opponents_in
from anachrony_tui.ai.players import NORMAL
from anachrony_tui.text.phrase import plain
from tests.ai.support import seen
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


def test_a_hint_says_that_a_move_brings_an_objective_nearer():
    game = against(
        person="1 exosuit, 1 scientist, 13W",
        objectives=["water"],
        first=1,
        era=4,
        taken="construct-1 construct-2 research-1 research-2 council-left council-right",
    )
    reasons = {each.moves[0]: plain(each.reason) for each in suggestions(*seen(game))}
    assert "Solo Objective" in reasons["action:purify"]
