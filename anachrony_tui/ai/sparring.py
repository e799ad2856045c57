"""What the others are taken to do between a seat's own turns, in a plan for the Era."""

from statistics import fmean
from typing import Final

from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Placement, State
from anachrony_tui.modules.solo.rules.actions import RESOURCE_ORDER, WORKER_ORDER
from anachrony_tui.modules.solo.rules.era import BOT_DIE
from anachrony_tui.modules.solo.rules.versions import Version
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.schedule import enter
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.scoring import banked
from anachrony_tui.rules.vocabulary import Phase

_RIVALS_WANT: Final = ("construct", "recruit", "mine", "construct", "research", "recruit")
# In VP, to the Chronobot, beyond what it has scored.
_PART_OF_A_SET, _PAYS_FOR_A_PROJECT, _WATER = 1.0, 1.0, 0.25


def next_own_step(
    rules: Ruleset, state: State, first: State, seat: int, count: int, seed: int
) -> tuple[State | None, float]:
    """Where the seat's next step this Era starts, and the VP that it loses by then.

    The plan began at `first`, so many turns ago.
    """
    phase, start = rules.stage[state.stage].phase, state.clone()
    if phase is Phase.POWER_UP or state.stage == PICK_STAGE:
        start.stage, start.waiting = PICK_STAGE, (seat,)
        return start, 0
    if not (phase is Phase.ACTIONS or (phase is Phase.WARP and state.era)):
        return None, 0
    if version := rules.configs.get(Version):
        return _after_the_chronobot(rules, start, version, seed)
    if phase is Phase.ACTIONS and seat not in state.waiting:
        return None, 0
    start.stage, start.waiting = ACTIONS_STAGE, (seat,)
    _get_in_the_way(rules, start, first, seat, count)
    return start, 0


def _get_in_the_way(rules: Ruleset, state: State, first: State, seat: int, count: int) -> None:
    """A rival who still has an Exosuit takes a space. After the Impact that could end the game."""
    rivals = [n for n in first.waiting if n != seat and first.stage == ACTIONS_STAGE]
    suits = sum(state.players[n].stock[g.EXOSUIT] for n in rivals)
    if count < min(suits, len(_RIVALS_WANT)) and not state.impacted:
        for space in rules.main_actions[_RIVALS_WANT[count]].open_spaces(state)[:1]:
            state.hexes[space.id] = (Placement(rivals[0], None),)


def _after_the_chronobot(
    rules: Ruleset, state: State, version: Version, seed: int
) -> tuple[State | None, float]:
    """It plays one guess at each roll, but what it gains is the mean over the whole die."""
    bot, lost = version.seat, 0.0

    def stepped(known: dict[str, str]) -> State:
        return Trial(rules, state, Chance(seed, known)).state

    if state.stage != ACTIONS_STAGE:
        if not state.players[bot].stock[g.EXOSUIT]:
            state.stage, state.waiting = "power-up", (bot, bot)
            state = stepped({})
        enter(rules, state, rules.stage[ACTIONS_STAGE])
    while state.stage == ACTIONS_STAGE and state.waiting[0] == bot:
        roll = f"{BOT_DIE}#{state.rolls.get(BOT_DIE, 0) + 1}"
        worths = {f: _worth(rules, stepped({roll: str(f)}), version) for f in set(version.die)}
        lost += fmean(worths[face] for face in version.die) - _worth(rules, state, version)
        state = stepped({})
    return state if state.stage == ACTIONS_STAGE else None, lost


def _worth(rules: Ruleset, state: State, version: Version) -> float:
    ctx = RuleContext.looking(rules, state, version.seat)
    stock = ctx.stock
    worth = banked(ctx) + _PART_OF_A_SET * sum(
        [stock[good] > 0 for good in (*WORKER_ORDER, *RESOURCE_ORDER)]
    )
    if version.revised:
        return worth + _PAYS_FOR_A_PROJECT * min(2, sum([stock[t] for t in g.BREAKTHROUGHS]))
    return worth + _WATER * stock[g.WATER]
