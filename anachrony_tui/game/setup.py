"""Who plays, and with which options."""

import marshal
import secrets
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StrictBool,
    StrictInt,
    ValidationError,
)

from anachrony_tui.content.leaders import LEADERS as BASE_LEADERS
from anachrony_tui.engine.chance import rank
from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.mixing import advice_on, refuse_against, refuse_mix, refuse_module
from anachrony_tui.game.setup_options import checked, refuse_unknown, without_absent_options
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.modules.spec import AutomaSpec, Value


def leaders_with(modules: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Each Path of a game with these modules, and its Leaders."""
    leaders = {path: tuple(ids) for path, ids in BASE_LEADERS.items()}
    for module in modules:
        for path, ids in MODULES[module].leaders.items():
            leaders[path] = (*leaders.get(path, ()), *ids)
    return leaders


HUMAN: Final = "human"
PLAYERS: Final = (HUMAN, "random", "greedy", "easy", "normal", "hard", "master", *AUTOMAS)
LEADERS: Final = leaders_with(MODULES)
FEWEST_SEATS: Final = 2
MOST_SEATS: Final = 4
SAMPLE_NAMES: Final = ("Ada", "Ben", "Cleo", "Dev")
_DRAWN_SEEDS: Final = 1_000_000
_LARGEST_SEED: Final = 10**18

_Tidy = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Word = Annotated[str, _Tidy]


class _Checked(BaseModel):
    """Raises SetupError in place of pydantic's report. Its extra fields are the specs' options."""

    model_config = ConfigDict(extra="allow", frozen=True)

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

    if TYPE_CHECKING:  # pydantic has it, for the extra fields

        def __getattr__(self, option: str) -> Any: ...

    @property
    def options(self) -> dict[str, Value]:
        return dict(self.model_extra or {})

    def _take_options(self, values: dict[str, Value]) -> None:
        object.__setattr__(self, "__pydantic_extra__", values)


class Seat(_Checked):
    """One player. A name or Path left out is filled in; a Leader is their first decision."""

    name: str | None = None
    path: Word | None = None
    leader: Word | None = None
    player: Word = HUMAN

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            name: str | None = None,
            path: str | None = None,
            leader: str | None = None,
            player: str = HUMAN,
            **options: object,
        ) -> None: ...

    def model_post_init(self, context: Any, /) -> None:
        refuse_unknown("player", self.player, PLAYERS)
        self._take_options(checked(self.options, AUTOMAS.values(), [self.player]))
        if automa := self.automa:
            if self.path not in (None, automa.path) or self.leader:
                raise SetupError(f"the {automa.name} has no Path and no Leader")
            return
        if self.path is not None:
            refuse_unknown("Path", self.path, LEADERS)
        if self.leader is not None:
            refuse_unknown("Leader", self.leader, [id_ for ids in LEADERS.values() for id_ in ids])
            if self.path is not None and self.leader not in LEADERS[self.path]:
                raise SetupError(
                    f"{self.leader} does not lead the Path of {self.path}; "
                    f"choose from {', '.join(LEADERS[self.path])}"
                )

    @property
    def automa(self) -> AutomaSpec | None:
        return AUTOMAS.get(self.player)

    @property
    def chosen_path(self) -> str | None:
        """The Path named, or the one that the Leader implies."""
        if self.automa:
            return self.automa.path
        return self.path or next((path for path in LEADERS if self.leader in LEADERS[path]), None)


class Setup(_Checked):
    """A game's options. The First Player of Era 1 is the automa, or else the first seat."""

    seats: tuple[Seat, ...]
    modules: tuple[Word, ...] = ()
    side: Annotated[Literal["a", "b"], _Tidy] = "a"
    seed: StrictInt | None = None
    undo: Literal["any", "until-roll"] = "any"
    flat_paradox: StrictBool = False
    close_council: StrictBool = False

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
            **options: object,
        ) -> None: ...

    def model_post_init(self, context: Any, /) -> None:
        if not FEWEST_SEATS <= len(self.seats) <= MOST_SEATS:
            raise SetupError(
                f"a game takes {FEWEST_SEATS} to {MOST_SEATS} players, not {len(self.seats)}"
            )
        for module in self.modules:
            refuse_unknown("module", module, MODULES)
        for seat in self.seats:
            if seat.automa:
                self._refuse_against(seat.automa, seat.options)
        paths = [path for seat in self.seats if (path := seat.chosen_path)]
        for path in paths:
            if paths.count(path) > 1:
                raise SetupError(f"only one player can take the Path of {path}")
        refuse_mix(self.modules)
        self._refuse_absent_leaders()
        self._take_options(checked(self.options, MODULES.values(), self.modules))
        if self.close_council and len(self.seats) != FEWEST_SEATS:
            raise SetupError("the right World Council space can be closed only with two players")
        if self.seed is not None and abs(self.seed) > _LARGEST_SEED:
            raise SetupError("the seed can have at most 18 digits")

    @property
    def warnings(self) -> list[str]:
        """What the rules allow here but advise against."""
        return advice_on(self.modules)

    def _refuse_against(self, automa: AutomaSpec, options: dict[str, Value]) -> None:
        if len(self.seats) != FEWEST_SEATS or all(seat.automa for seat in self.seats):
            raise SetupError(f"the {automa.name} plays against exactly one other player")
        switched_on = (
            spec.id
            for spec in MODULES.values()
            if any(each.installs and self.options.get(each.key) for each in spec.options)
        )
        for module in switched_on:
            refuse_module(automa, module)
        refuse_against(automa, self.modules, options)

    def _refuse_absent_leaders(self) -> None:
        absent = [spec for spec in MODULES.values() if spec.leaders and spec.id not in self.modules]
        for seat, spec in product(self.seats, absent):
            path = seat.chosen_path
            if path in spec.leaders and path not in BASE_LEADERS:
                raise SetupError(f"the Path of {path} needs the {spec.id} module")
            if seat.leader in spec.leaders.get(path or "", ()):
                raise SetupError(f"the Leader {seat.leader} needs the {spec.id} module")

    def completed(self) -> "Setup":
        """This set-up with a seed, and a name and Path for every seat."""
        seed = secrets.randbelow(_DRAWN_SEEDS) if self.seed is None else self.seed
        taken = {seat.chosen_path for seat in self.seats}
        paths = sorted(
            set(leaders_with(self.modules)) - taken,
            key=lambda path: rank(seed, f"path:{path}"),
        )
        names = [name for name in SAMPLE_NAMES if all(seat.name != name for seat in self.seats)]

        def named(seat: Seat) -> str:
            if seat.name and seat.name.strip():
                return seat.name
            return seat.automa.name if seat.automa else names.pop(0)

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


@lru_cache(maxsize=1024)
def _stored_seat(frozen: bytes) -> Seat:
    """The same few seats recur in a thousand records."""
    return Seat(
        **without_absent_options(marshal.loads(frozen), Seat.model_fields, AUTOMAS.values())
    )


def _as_stored(setup: object) -> object:
    if not isinstance(setup, dict) or not isinstance(setup.get("seats"), list):
        return setup
    seats = [
        _stored_seat(marshal.dumps(seat, 2)) if isinstance(seat, dict) else seat
        for seat in setup["seats"]
    ]
    return without_absent_options(setup, Setup.model_fields, MODULES.values()) | {"seats": seats}


StoredSetup = Annotated[Setup, BeforeValidator(_as_stored)]
"""One read from a file, which also holds the options of modules that its game does not use."""
