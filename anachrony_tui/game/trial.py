"""One step played on a copy, for searches: no history, no checkpoint and no next question."""

from collections.abc import Mapping, Sequence

from anachrony_tui.engine.chance import Chance, PeekError
from anachrony_tui.engine.decision import Decision, Option
from anachrony_tui.engine.driver import Driver
from anachrony_tui.game.game import Game
from anachrony_tui.model.state import State
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.phases.schedule import step


class Trial:
    """`decision` is None once the step is over. `start` is never changed."""

    __slots__ = ("_before", "_driver", "_step", "answers", "decision", "rules", "start", "state")

    def __init__(
        self,
        rules: Ruleset,
        start: State,
        chance: Chance,
        answers: Sequence[Option] = (),
        recalled: Sequence[Decision] = (),
    ) -> None:
        self.rules, self.start, self.state = rules, start, start.clone()
        self._driver = Driver(chance)
        self._driver.recalled = recalled
        self._step = step(rules, self.state, self._driver)
        self.answers: list[Option] = []
        self.decision: Decision | None = None
        self._send(None)
        for answer in answers:
            self.play(answer)

    @classmethod
    def of(cls, game: Game) -> "Trial":
        chance = Chance(game.setup.seed or 0, game.outcomes())
        answers = [move.option for move in game.step_moves]
        return cls(game.rules, game.checkpoint.state, chance, answers)

    @property
    def question(self) -> Decision:
        if self.decision is None:
            raise LookupError("the step is over")
        return self.decision

    @property
    def seed(self) -> int:
        return self._driver.chance.seed

    @property
    def asked(self) -> list[Decision]:
        """The step's questions so far, with those that had one answer and so were not put."""
        return self._driver.asked

    @property
    def met_chance(self) -> bool:
        """Whether the last answer led to a roll or a reveal."""
        return len(self._driver.chance.seen) > self._before[0]

    def play(self, answer: Option) -> None:
        self.answers.append(answer)
        self._send(answer)

    def play_blind(self, answer: Option) -> bool:
        """False if it stopped short of a roll or a reveal. Then only `state` is of any use."""
        self._driver.chance.blind = True
        try:
            self.play(answer)
        except PeekError:
            return False
        finally:
            self._driver.chance.blind = False
        return True

    def fork(self) -> "Trial":
        driver = self._driver
        chance = Chance(driver.chance.seed, driver.chance.known)
        return Trial(self.rules, self.start, chance, self.answers, driver.asked.copy())

    def rerolled(self, seed: int) -> "Trial":
        """The same answers, with what followed the last one dealt from another seed."""
        seen, asked = self._before
        known: Mapping[str, str] = dict(self._driver.chance.seen[:seen])
        recalled = self._driver.asked[:asked]
        return Trial(self.rules, self.start, Chance(seed, known), self.answers, recalled)

    def _send(self, answer: Option | None) -> None:
        self._before = len(self._driver.chance.seen), len(self._driver.asked)
        try:
            self.decision = self._step.send(answer)
        except StopIteration:
            self.decision = None
