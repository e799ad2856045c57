"""The strongest level: it judges by its network, and plans the rest of each Era."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Final

from anachrony_tui.ai.beam import Beam, Choice
from anachrony_tui.ai.learnt import NetworkGuide, NetworkJudge
from anachrony_tui.ai.module_ai import opponents_in
from anachrony_tui.ai.network import Network, trained
from anachrony_tui.ai.outlook import Age
from anachrony_tui.ai.planning import best_by_start, varied
from anachrony_tui.ai.search import Search, by_value, moves_of
from anachrony_tui.ai.value import fitted
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.game.view import SeatView
from anachrony_tui.rules.phases.action_rounds import PASS
from anachrony_tui.rules.vocabulary import Phase, Prompt

_FIRST_TURN: Final = 400  # positions
_PLANNED: Final = (Phase.POWER_UP, Phase.WARP, Phase.ACTIONS)
_TRUST_AT_THE_END: Final = 0.97  # where a plan ends in a score, and not in a guess
_FUTURES: Final = 3  # against an automa, whose die makes one a poor guide


@dataclass(frozen=True)
class Master:
    """The `game` that its methods take is a fork of a seat's view."""

    budget: int = 1500  # positions; after that, each first turn has only one plan
    breadth: int = 6  # how many first turns it follows
    width: int = 10  # how many plans it keeps
    least: float = 0.12  # the likelihood of a later turn that it tries
    trust: float = 0.7  # in what the later turns bring, since the rivals may spoil it
    starts: int = 1  # how many first answers it follows, however poor they look
    network: Network | None = None

    def __call__(self, view: SeatView, seed: int) -> list[str]:
        game = view.fork(seed)
        if game.decision.prompt == Prompt.LEADER:  # none is plainly best, and variety is fun
            return [random.Random(seed).choice(game.decision.options).id]
        return moves_of(game, self.choices(game)[0].line)

    def judge(self, game: Game, seat: int) -> NetworkJudge:
        return NetworkJudge(game.rules, game.state, seat, fitted(), self.network or trained())

    def choices(self, game: Game, played: Sequence[str] = ()) -> list[Choice]:
        """The best first. A turn that was `played` is among them, however poor."""
        judge, trial, given = (
            self.judge(game, game.decision.seat),
            Trial.of(game),
            len(game.step_moves),
        )
        search = Search(judge, judge.seat, min(_FIRST_TURN, self.budget))
        own = [search.line_of(trial.fork(), played)] if played else []
        found = search.lines(trial)
        sure = [*own, *best_by_start(found, given)[: self.starts]]
        # A Pass that looks best must not hide the turns that a plan could show to be better.
        acting = [line for line in found if line.answers[given].id != PASS]
        hopeful = varied(acting, self.breadth, given)
        lines = [*sure, *(line for line in hopeful if line not in sure)]
        lines += [line for line in varied(found, self.breadth, given) if line not in lines][:1]
        if len(lines) == 1 or game.rules.stage[trial.start.stage].phase not in _PLANNED:
            return [Choice(line.value, line) for line in sorted(lines, key=by_value, reverse=True)]
        opponents = opponents_in(game.rules, game.state)
        futures = _FUTURES if opponents.die else 1
        guide, outcomes = partial(NetworkGuide, judge, least=self.least), []
        for future in range(futures):
            search = Search(judge, judge.seat, self.budget // futures)
            beam = Beam(opponents, search, guide, trial.seed + future)
            outcomes.append(beam.followed(lines, self.width // futures, len(sure)))
        trust = _TRUST_AT_THE_END if judge.age is Age.LAST else self.trust
        choices = [
            Choice(
                line.value + trust * (fmean(each[n].value for each in outcomes) - line.value),
                line,
                outcomes[0][n].later,
            )
            for n, line in enumerate(lines)
            if all(n in each for each in outcomes)
        ]
        return sorted(choices, key=lambda choice: -choice.value)


ADVISER: Final = Master(budget=3000, width=12, least=0.06, starts=3)
REVIEWER: Final = Master(budget=400, breadth=3, width=4)
