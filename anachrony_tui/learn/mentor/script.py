"""The mentor's words, and the game that a module offers to be guided through."""

from functools import cache

from anachrony_tui.game.challenges import rungs
from anachrony_tui.game.setup import HUMAN, Seat, Setup
from anachrony_tui.learn.coach import Tip
from anachrony_tui.learn.files import Strict, by_folder, read


class GoalWords(Strict):
    """`{fields}` are filled in by the goal's class."""

    title: str
    why: str
    how: str


class Script(Strict):
    """The base game's `mentor.toml`."""

    goal: dict[str, GoalWords]
    note: list[Tip]  # each is said once a game, and stands in for the coach's tip of its id
    say: dict[str, str]


class Guide(Strict):
    """A module's `mentor.toml`: a deal on the ladder's first rung, and words on that opponent."""

    seed: int
    path: str
    leader: str
    welcome: list[str]
    note: list[Tip]
    behind: str  # after Era 1, if the opponent leads
    won: str
    won_in_practice: str
    lost: str

    def setup(self) -> Setup:
        return rungs()[0].setup(Seat(path=self.path, leader=self.leader), seed=self.seed)

    def is_played_in(self, setup: Setup) -> bool:
        """The names aside. So a save needs no mark, and the game's code brings the mentor too."""
        return setup.seed == self.seed and _nameless(setup) == _nameless(self.setup().completed())


def _nameless(setup: Setup) -> Setup:
    seats = (s.model_copy(update={"name": None}) if s.player == HUMAN else s for s in setup.seats)
    return setup.model_copy(update={"seats": tuple(seats)})


@cache
def script() -> Script:
    return read(Script, next(iter(by_folder("mentor.toml").values())))


@cache
def guide() -> Guide | None:
    _, *modules = by_folder("mentor.toml").values()
    return read(Guide, modules[0]) if modules else None


def said(id_: str, **fields: object) -> str:
    return script().say[id_].format(**fields)
