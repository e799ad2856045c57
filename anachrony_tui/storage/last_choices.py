"""What was last chosen in each set-up form, so that the form can offer it again."""

from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, ValidationError

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import HUMAN, Setup
from anachrony_tui.game.setup_choices import SetupChoices
from anachrony_tui.storage.files import UnreadableError, cause_of, read_text
from anachrony_tui.storage.places import saves_folder
from anachrony_tui.storage.writing import write_text

Form: TypeAlias = Literal["new-game", "solo"]


class _Stored(BaseModel):
    """The file of a form's last choices."""

    version: Literal[1] = 1
    choices: SetupChoices


class Recalled(NamedTuple):
    """With no `choices`, there were none, or `problem` says why they cannot be used."""

    choices: SetupChoices | None = None
    problem: str = ""


def remember(form: Form, choices: SetupChoices) -> str:
    """All but the seed, or each game would repeat the last. The answer is why not, or nothing."""
    setup = choices.setup.model_copy(update={"seed": None})
    stored, path = _Stored(choices=choices.model_copy(update={"setup": setup})), _file(form)
    try:
        write_text(path, stored.model_dump_json(indent=1) + "\n")
    except OSError as error:
        return f"These choices could not be written to {path}: {cause_of(error)}"
    return ""


def recall(form: Form) -> Recalled:
    path = _file(form)
    try:
        return Recalled(_Stored.model_validate_json(read_text(path)).choices)
    except UnreadableError as error:
        if not path.exists():
            return Recalled()
        cause = str(error)
    except (ValidationError, SetupError) as error:
        cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
    return Recalled(problem=f"Your last choices in {path} cannot be used: {cause}")


def with_own_name(setup: Setup) -> Setup:
    """If one nameless person plays, they get the name that was last given in the Solo form."""
    people, last = [seat for seat in setup.seats if seat.player == HUMAN], recall("solo").choices
    if not last or len(people) != 1 or people[0].name:
        return setup
    name = next((seat.name for seat in last.setup.seats if seat.player == HUMAN), None)
    named = people[0].model_copy(update={"name": name})
    seats = tuple(named if seat.player == HUMAN else seat for seat in setup.seats)
    return setup.model_copy(update={"seats": seats})


def _file(form: Form) -> Path:
    return saves_folder().with_name(f"last-{form}.json")
