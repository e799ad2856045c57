import pytest

from anachrony_tui.ai.module_ai import opponents_in
from anachrony_tui.ai.players import HARD
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from tests.ai.support import seen
from tests.modules.solo.support import REVISED, solo


def test_a_plan_counts_the_chronobots_turn_at_its_mean_over_the_die():
    # Tokens 2 and 3 (faces 2, 3, 3) fail for 1 VP each; tokens 4 and 5 stand on Reboot.
    game = solo(REVISED, tokens={2: 2, 3: 4, 4: 9, 5: 9}, person_first=True)
    state = game.state.clone()
    state.waiting = (0, 1)
    start, lost = opponents_in(game.rules, state).next_own_step(state, state, 1, 0, seed=1)
    assert (start.waiting, lost) == ((1, 0), pytest.approx(0.5))


def test_hard_passes_rather_than_give_the_chronobot_a_turn_for_a_little_water():
    def after_three_actions(state):
        state.put(state.part(Chronobot)._replace(actions=3))

    game = solo(
        REVISED,
        person="1 scientist, 1 exosuit, 25W",
        person_first=True,
        edit=after_three_actions,
        taken="construct-1 construct-2 recruit-1 recruit-2 research-1 research-2",
        era=7,
    )
    assert "action:purify" in [option.id for option in game.decision.options]
    assert HARD(*seen(game)) == ["action:pass"]


def test_the_master_is_told_what_the_chronobot_may_roll():
    # Faces 2, 3, 3 pick a token on Mine, faces 4, 4 one on Factory, and face 5 one on Research.
    game = solo(REVISED, exosuits=4, tokens={2: 5, 3: 5, 4: 8, 5: 12}, person_first=True)
    facts = opponents_in(game.rules, game.state).facts(game.state)
    rolls = {name.split()[-1]: share for name, share in facts.items() if "may roll" in name}
    assert rolls == pytest.approx({"mine": 3 / 6, "factory": 2 / 6, "research": 1 / 6})
    assert (facts["chronobot:owed"], facts["automa:exosuits"]) == (3, 4)
