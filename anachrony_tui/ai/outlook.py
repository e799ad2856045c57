"""How far the game has gone, and what one seat must know of the others to judge a position."""

from enum import IntEnum

from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import capital_unclaimed
from anachrony_tui.rules.scoring import banked
from anachrony_tui.rules.vocabulary import Phase


class Age(IntEnum):
    """Each has weights of its own, since a Factory is worth more early than late."""

    OPENING = 0
    EARLY = 1
    MIDDLE = 2
    EVE = 3  # the Impact follows this Era
    AFTERMATH = 4
    CLOSING = 5  # the rivals could end the game this Era
    LAST = 6
    DONE = 7  # passed in the last Era


class Outlook:
    """The rivals as they stand. One's own turn hardly changes this, so a search takes it once."""

    def __init__(self, ctx: RuleContext) -> None:
        self.rivals = [other for other in ctx.everyone() if other.seat != ctx.seat]
        measures = [ctx.rules.endgame[id_] for id_ in ctx.state.endgame]
        self.to_beat = [(each, max(map(each.count, self.rivals))) for each in measures]
        self.suits = sum(powered_suits(other) for other in self.rivals if is_acting(other))
        automa = (other for other in self.rivals if other.seat == ctx.rules.automa_seat)
        self.automa_score = sum(map(banked, automa))
        self.most_warps: dict[int, int] = {}
        for other in self.rivals:
            eras = [warp.era for warp in other.player.warps]
            for era in eras:
                self.most_warps[era] = max(self.most_warps.get(era, 0), eras.count(era))

    def age(self, ctx: RuleContext) -> Age:
        state, rules = ctx.state, ctx.rules
        last = state.era == rules.eras[-1] or any(ending(ctx) for ending in rules.endings)
        if state.impacted and not last:
            if left := capital_unclaimed(state):
                return Age.CLOSING if left <= self.suits else Age.AFTERMATH
            last = True
        if last:
            return Age.LAST if is_acting(ctx) else Age.DONE
        return Age(max(0, Age.EVE - (state.impact_era - state.era)))


def is_acting(ctx: RuleContext) -> bool:
    """Whether the seat has turns to come in this Era."""
    state = ctx.state
    if state.stage == ACTIONS_STAGE:
        return ctx.seat in state.waiting
    return ctx.rules.stage[state.stage].phase is not Phase.CLEAN_UP
