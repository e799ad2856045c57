"""What the others are taken to do between a seat's own turns, in a plan for the Era."""

from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar, Final, NamedTuple

from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import Placement, State
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.schedule import enter
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.scoring import banked
from anachrony_tui.rules.vocabulary import Phase

_RIVALS_WANT: Final = ("construct", "recruit", "mine", "construct", "research", "recruit")


class Die(NamedTuple):
    """The die that picks an automa's Action."""

    name: str
    faces: Sequence[int]


class Opponents:
    """Other players, who are taken to do no more than fill spaces."""

    by_lead: ClassVar[bool] = False  # whether a position's worth already allows for them
    die: Die | None = None

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    def facts(self, state: State) -> dict[str, float]:
        """What the master's networks are told of them, where features would not describe them."""
        return {}

    def next_own_step(
        self, state: State, first: State, seat: int, count: int, seed: int
    ) -> tuple[State | None, float]:
        """Where the seat's next step this Era starts, and the VP that it loses by then.

        The plan began at `first`, so many turns ago.
        """
        phase, start = self.rules.stage[state.stage].phase, state.clone()
        if phase is Phase.POWER_UP or state.stage == PICK_STAGE:
            start.stage, start.waiting = PICK_STAGE, (seat,)
            return start, 0
        if not (phase is Phase.ACTIONS or (phase is Phase.WARP and state.era)):
            return None, 0
        return self._act(start, first, seat, count, seed)

    def _act(
        self, state: State, first: State, seat: int, count: int, seed: int
    ) -> tuple[State | None, float]:
        """A rival with an Exosuit takes a space, but not where that could end the game."""
        if self.rules.stage[state.stage].phase is Phase.ACTIONS and seat not in state.waiting:
            return None, 0
        state.stage, state.waiting = ACTIONS_STAGE, (seat,)
        rivals = [n for n in first.waiting if n != seat and first.stage == ACTIONS_STAGE]
        suits = sum(state.players[n].stock[g.EXOSUIT] for n in rivals)
        if count < min(suits, len(_RIVALS_WANT)) and not state.impacted:
            for space in self.rules.main_actions[_RIVALS_WANT[count]].open_spaces(state)[:1]:
                state.hexes[space.id] = (Placement(rivals[0], None),)
        return state, 0


class Automa(Opponents):
    """It is a rule, so a plan plays its turns. A module's subclass gives its `die` and `worth`."""

    by_lead = True

    def __init__(self, rules: Ruleset, seat: int) -> None:
        super().__init__(rules)
        self.seat = seat

    def worth(self, ctx: RuleContext) -> float:
        """What its position is worth to it, in VP."""
        return banked(ctx)

    def facts(self, state: State) -> dict[str, float]:
        ctx = RuleContext.looking(self.rules, state, self.seat)
        player, stock = ctx.player, ctx.stock
        return {
            "automa:to come": self.worth(ctx) - banked(ctx),
            "automa:exosuits": stock[g.EXOSUIT],
            "automa:breakthroughs": sum([stock[tile] for tile in g.BREAKTHROUGHS]),
            "automa:tiles": len(player.tiles),
            "automa:warps": len(player.warps),
            "automa:paradoxes": stock[g.PARADOX],
            "automa:anomalies": len(player.anomalies),
        }

    def _act(
        self, state: State, first: State, seat: int, count: int, seed: int
    ) -> tuple[State | None, float]:
        """It plays one guess at each roll, but what it gains is the mean over the whole die."""
        rules, lost = self.rules, 0.0
        if state.stage != ACTIONS_STAGE:
            if not state.players[self.seat].stock[g.EXOSUIT]:
                state.stage, state.waiting = "power-up", (self.seat, self.seat)
                state = Trial(rules, state, Chance(seed, {})).state
            enter(rules, state, rules.stage[ACTIONS_STAGE])
        while state.stage == ACTIONS_STAGE and state.waiting[0] == self.seat:
            turn = Trial(rules, state, Chance(seed, {}))
            if turn.decision:  # a plan cannot go on from the middle of a step
                return None, lost
            after = self._mean_worth(state, self.die, seed) if self.die else self._worth(turn.state)
            lost += after - self._worth(state)
            state = turn.state
        return state if state.stage == ACTIONS_STAGE else None, lost

    def _mean_worth(self, state: State, die: Die, seed: int) -> float:
        roll = f"{die.name}#{state.rolls.get(die.name, 0) + 1}"
        worths = {
            face: self._worth(Trial(self.rules, state, Chance(seed, {roll: str(face)})).state)
            for face in set(die.faces)
        }
        return fmean(worths[face] for face in die.faces)

    def _worth(self, state: State) -> float:
        return self.worth(RuleContext.looking(self.rules, state, self.seat))
