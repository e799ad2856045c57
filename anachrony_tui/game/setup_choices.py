"""A set-up with some of it left to chance."""

from pydantic import BaseModel, ConfigDict

from anachrony_tui.engine.chance import rank
from anachrony_tui.game.setup import Setup, leaders_with


class SetupChoices(BaseModel):
    """What a set-up form asks for."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    setup: Setup
    random_leaders: tuple[int, ...] = ()  # indices into `setup.seats`
    random_first_player: bool = False

    def resolved(self) -> Setup:
        """An ordinary, completed set-up. The same seed gives the same one."""
        setup = self.setup.completed()
        seed, seats = setup.seed or 0, list(setup.seats)
        for index, seat in enumerate(seats):
            if index in self.random_leaders and not seat.automa:
                leaders = leaders_with(setup.modules)[seat.path or ""]
                leader = leaders[rank(seed, f"leader:{seat.path}") % len(leaders)]
                seats[index] = seat.model_copy(update={"leader": leader})
        # An automa goes first by its rules. The others keep their places round the table.
        if self.random_first_player and not any(seat.automa for seat in seats):
            first = rank(seed, "first-player") % len(seats)
            seats = seats[first:] + seats[:first]
        return setup.model_copy(update={"seats": tuple(seats)})


def same_setup_with_new_seed(setup: Setup) -> Setup:
    """The same players, Paths, Leaders and options."""
    unseeded = setup.model_copy(update={"seed": None})
    while (again := unseeded.completed()).seed == setup.seed:
        continue
    return again
