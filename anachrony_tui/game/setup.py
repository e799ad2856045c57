"""Who plays, and with which options."""

import secrets
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StrictBool,
    StrictInt,
    ValidationError,
    model_validator,
)

from anachrony_tui.content.leaders import LEADERS as BASE_LEADERS
from anachrony_tui.engine.chance import rank
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.modules import MODULES, Module, advice_on, refuse_mix
from anachrony_tui.modules.fractures.leaders import LEADERS as NEW_LEADERS
from anachrony_tui.solo.versions import CHRONOBOT, DIFFICULTIES, HARDER, NORMAL, ORIGINAL, VERSIONS

HUMAN: Final = "human"
PLAYERS: Final = (HUMAN, "random", "greedy", "easy", "normal", "hard", *VERSIONS)
FRACTURES: Final = Module.FRACTURES
LEADERS: Final = {path: (*BASE_LEADERS.get(path, ()), *new) for path, new in NEW_LEADERS.items()}
FEWEST_SEATS: Final = 2
MOST_SEATS: Final = 4
SAMPLE_NAMES: Final = ("Ada", "Ben", "Cleo", "Dev")
_DRAWN_SEEDS: Final = 1_000_000
_LARGEST_SEED: Final = 10**18

_Tidy = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Word = Annotated[str, _Tidy]


def _refuse_unknown(what: str, value: str, known: Iterable[str]) -> None:
    if value not in known:
        raise SetupError(f"there is no {what} {value!r}; choose from {', '.join(known)}")


class _Checked(BaseModel):
    """Raises SetupError, in one line, in place of pydantic's report."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    def __init__(self, /, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            problem = error.errors()[0]
            cause = problem.get("ctx", {}).get("error")
            if isinstance(cause, SetupError):
                raise cause from None
            where = ".".join(map(str, problem["loc"]))
            raise SetupError(f"{where}: {problem['msg']}") from None


class Seat(_Checked):
    """One player. A name or Path left out is filled in; a Leader is their first decision."""

    name: str | None = None
    path: Word | None = None
    leader: Word | None = None
    player: Word = HUMAN
    difficulty: Word = NORMAL  # of the original Chronobot
    harder: tuple[Word, ...] = ()  # the options of the revised one

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            name: str | None = None,
            path: str | None = None,
            leader: str | None = None,
            player: str = HUMAN,
            difficulty: str = NORMAL,
            harder: Sequence[str] = (),
        ) -> None: ...

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_unknown("player", self.player, PLAYERS)
        _refuse_unknown("difficulty", self.difficulty, DIFFICULTIES)
        for option in self.harder:
            _refuse_unknown("harder option", option, HARDER)
        if self.difficulty != NORMAL and self.player != ORIGINAL:
            raise SetupError("only the original Chronobot has a difficulty")
        if self.harder and (self.player == ORIGINAL or not self.is_chronobot):
            raise SetupError("only the revised Chronobot has harder options")
        if self.is_chronobot:
            if self.path not in (None, CHRONOBOT) or self.leader:
                raise SetupError("the Chronobot has no Path and no Leader")
            return self
        if self.path is not None:
            _refuse_unknown("Path", self.path, LEADERS)
        if self.leader is not None:
            _refuse_unknown("Leader", self.leader, [id_ for ids in LEADERS.values() for id_ in ids])
            if self.path is not None and self.leader not in LEADERS[self.path]:
                raise SetupError(
                    f"{self.leader} does not lead the Path of {self.path}; "
                    f"choose from {', '.join(LEADERS[self.path])}"
                )
        return self

    @property
    def is_chronobot(self) -> bool:
        return self.player in VERSIONS

    @property
    def chosen_path(self) -> str | None:
        """The Path named, or the one that the Leader implies."""
        if self.is_chronobot:
            return CHRONOBOT
        return self.path or next((path for path in LEADERS if self.leader in LEADERS[path]), None)


class Setup(_Checked):
    """A game's options. The First Player of Era 1 is the Chronobot, or else the first seat."""

    seats: tuple[Seat, ...]
    modules: tuple[Word, ...] = ()
    side: Annotated[Literal["a", "b"], _Tidy] = "a"
    seed: StrictInt | None = None
    undo: Literal["any", "until-roll"] = "any"
    flat_paradox: StrictBool = False
    close_council: StrictBool = False
    device_side: Annotated[Literal["a", "b"], _Tidy] = "a"
    fractures_buildings: StrictBool = False  # its replacement and Interlocking ones, without it

    if TYPE_CHECKING:  # what callers may pass is wider than what is stored

        def __init__(
            self,
            *,
            seats: Sequence[Seat],
            modules: Sequence[str] = (),
            side: str = "a",
            seed: int | None = None,
            undo: str = "any",
            flat_paradox: bool = False,
            close_council: bool = False,
            device_side: str = "a",
            fractures_buildings: bool = False,
        ) -> None: ...

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not FEWEST_SEATS <= len(self.seats) <= MOST_SEATS:
            raise SetupError(
                f"a game takes {FEWEST_SEATS} to {MOST_SEATS} players, not {len(self.seats)}"
            )
        if bots := sum(seat.is_chronobot for seat in self.seats):
            if bots > 1 or len(self.seats) != FEWEST_SEATS:
                raise SetupError("the Chronobot plays against exactly one other player")
            if self.modules or self.fractures_buildings:
                raise SetupError("the Chronobot plays the base game only, without modules")
        paths = [seat.chosen_path for seat in self.seats if seat.chosen_path]
        for path in paths:
            if paths.count(path) > 1:
                raise SetupError(f"only one player can take the Path of {path}")
        for module in self.modules:
            _refuse_unknown("module", module, MODULES)
        refuse_mix(self.modules)
        if FRACTURES not in self.modules:
            self._refuse_what_needs_fractures()
        if self.close_council and len(self.seats) != FEWEST_SEATS:
            raise SetupError("the right World Council space can be closed only with two players")
        if self.seed is not None and abs(self.seed) > _LARGEST_SEED:
            raise SetupError("the seed can have at most 18 digits")
        return self

    @property
    def warnings(self) -> list[str]:
        """What the rules allow here but advise against."""
        return advice_on(self.modules)

    def _refuse_what_needs_fractures(self) -> None:
        for seat in self.seats:
            path = seat.chosen_path
            if path in NEW_LEADERS and path not in BASE_LEADERS:
                raise SetupError(f"the Path of {path} needs the {FRACTURES} module")
            if seat.leader in NEW_LEADERS.get(path or "", ()):
                raise SetupError(f"the Leader {seat.leader} needs the {FRACTURES} module")
        if self.device_side != "a":
            raise SetupError(f"a Fracture Device needs the {FRACTURES} module")

    def completed(self) -> "Setup":
        """This set-up with a seed, and a name and Path for every seat."""
        seed = secrets.randbelow(_DRAWN_SEEDS) if self.seed is None else self.seed
        taken = {seat.chosen_path for seat in self.seats}
        paths = sorted(
            set(LEADERS if FRACTURES in self.modules else BASE_LEADERS) - taken,
            key=lambda path: rank(seed, f"path:{path}"),
        )
        names = [name for name in SAMPLE_NAMES if all(seat.name != name for seat in self.seats)]

        def named(seat: Seat) -> str:
            if seat.name and seat.name.strip():
                return seat.name
            return CHRONOBOT.capitalize() if seat.is_chronobot else names.pop(0)

        seats = tuple(
            seat.model_copy(
                update={
                    "name": named(seat),
                    "path": seat.chosen_path or paths.pop(0),
                }
            )
            for seat in self.seats
        )
        return self.model_copy(update={"seats": seats, "seed": seed})
