"""Finished games. Each has a file of its own, so that a damaged one loses no other."""

import hashlib
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import AwareDatetime, BaseModel, ValidationError, model_validator

from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN, StoredSetup
from anachrony_tui.rules.events import TakenBack
from anachrony_tui.storage.files import UnreadableError, cause_of, read_text
from anachrony_tui.storage.places import json_files, records_folder
from anachrony_tui.storage.writing import contents, write_text


class Finished(BaseModel):
    version: Literal[1] = 1
    date: AwareDatetime
    setup: StoredSetup
    scores: list[int]
    winners: list[int]
    roll_undone: bool

    @model_validator(mode="after")
    def _check(self) -> Self:
        seats = range(len(self.setup.seats))
        if len(self.scores) != len(seats) or not set(self.winners) <= set(seats):
            raise ValueError("its scores do not match its seats")
        return self

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.setup.seats) if seat.player == HUMAN]


class Records(NamedTuple):
    games: list[Finished]  # oldest first
    problems: list[str]


class Tally(NamedTuple):
    """How people have done in one group of games."""

    label: str
    wins: int
    scores: list[int]  # oldest first


def keep(game: Game, save: Path) -> str:
    """Record a finished game. The answer is why that failed, or nothing.

    The file is named after the save, so undoing and finishing again counts once.
    """
    record = Finished(
        date=datetime.now().astimezone().replace(microsecond=0),
        setup=game.setup,
        scores=[score.total for score in game.scores()],
        winners=game.winners,
        roll_undone=any(isinstance(event.payload, TakenBack) for event in game.log),
    )
    path = _record_file(game, save)
    try:
        write_text(path, record.model_dump_json(indent=1) + "\n")
    except OSError as error:
        return f"The record of this game could not be written to {path}: {cause_of(error)}"
    return ""


def kept(game: Game, save: Path) -> bytes | None:
    """The record of this save as it stands, if it has one."""
    return contents(_record_file(game, save))


def move_record(game: Game, old_save: Path, new_save: Path) -> str:
    """So that a game that goes on in a new file still counts once. The answer is as for `keep`."""
    path = _record_file(game, new_save)
    try:
        _record_file(game, old_save).replace(path)
    except OSError as error:
        return f"The record of this game could not be moved to {path}: {cause_of(error)}"
    return ""


def _record_file(game: Game, save: Path) -> Path:
    key = hashlib.sha256(f"{save.name}:{game.setup.model_dump_json()}".encode(errors="replace"))
    return records_folder() / f"{key.hexdigest()[:16]}.json"


def any_kept() -> bool:
    return bool(json_files(records_folder()))


def read_records() -> Records:
    games, problems = [], []
    for path in sorted(json_files(records_folder())):
        try:
            games.append(Finished.model_validate_json(read_text(path)))
        except UnreadableError as error:
            problems.append(f"{path.name}: {error}")
        except ValidationError as error:
            first = error.errors()[0]
            cause = "it has an unknown version" if first["loc"] == ("version",) else "it is damaged"
            cause = "it is cut short or damaged" if first["type"] == "json_invalid" else cause
            problems.append(f"{path.name}: {cause}")
    return Records(sorted(games, key=lambda game: game.date), problems)


def tallies(games: Iterable[Finished], label: Callable[[Finished, int], str]) -> list[Tally]:
    """Every person's results, grouped by a label of the game and their seat."""
    groups: dict[str, list[tuple[bool, int]]] = {}
    for game in games:
        for seat in game.people:
            groups.setdefault(label(game, seat), []).append(
                (seat in game.winners, game.scores[seat])
            )
    return [
        Tally(name, sum(won for won, _ in results), [score for _, score in results])
        for name, results in sorted(groups.items())
    ]
