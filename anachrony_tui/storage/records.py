"""Finished games. Each has a file of its own, so that a damaged one loses no other."""

import hashlib
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import AwareDatetime, BaseModel, Field, ValidationError, model_validator

from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.game.setup import HUMAN, Setup, StoredSetup
from anachrony_tui.rules.events import TakenBack
from anachrony_tui.storage.files import UnreadableError, cause_of, read_text
from anachrony_tui.storage.places import json_files, records_folder, saves_folder
from anachrony_tui.storage.saves import load, save_text
from anachrony_tui.storage.writing import contents, write_text


class Finished(BaseModel):
    """The result of a finished game, as its file holds it."""

    version: Literal[1] = 1
    date: AwareDatetime
    setup: StoredSetup
    scores: list[int]
    winners: list[int]
    roll_undone: bool
    branched: bool = False  # it went on from a replay or a review of another game
    file: Path | None = Field(None, exclude=True)  # that it was read from

    @model_validator(mode="after")
    def _check(self) -> Self:
        seats = range(len(self.setup.seats))
        if len(self.scores) != len(seats) or not set(self.winners) <= set(seats):
            raise ValueError("its scores do not match its seats")
        return self

    @cached_property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.setup.seats) if seat.player == HUMAN]


class Records(NamedTuple):
    """The finished games that could be read, and what is wrong with the rest."""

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
        roll_undone=roll_undone(game),
        branched=game.branched,
        file=None,
    )
    path = _record_file(game.setup, save)
    try:
        write_text(path, record.model_dump_json(indent=1) + "\n")
        write_text(_game_file(path), save_text(game))
    except OSError as error:
        return f"The record of this game could not be written to {path}: {cause_of(error)}"
    return ""


def roll_undone(game: Game) -> bool:
    return any(isinstance(event.payload, TakenBack) for event in game.log)


def kept(game: Game, save: Path) -> bytes | None:
    """The record of this save as it stands, if it has one."""
    return contents(_record_file(game.setup, save))


def move_record(game: Game, old_save: Path, new_save: Path) -> str:
    """So that a game that goes on in a new file still counts once. The answer is as for `keep`."""
    path = _record_file(game.setup, new_save)
    try:
        old = _record_file(game.setup, old_save)
        old.replace(path)
        if _game_file(old).exists():
            _game_file(old).replace(_game_file(path))
    except OSError as error:
        return f"The record of this game could not be moved to {path}: {cause_of(error)}"
    return ""


def finished_game(record: Finished) -> Game:
    """For its score pad, review and replay. SaveError if it is no longer to be had."""
    if record.file and _game_file(record.file).exists():
        return load(_game_file(record.file))
    # The first release kept no copy, but named each record after its save.
    for save in json_files(saves_folder()):
        if _record_file(record.setup, save) == record.file and (game := load(save)).over:
            return game
    raise SaveError(f"the save of this game, as it ended, is no longer in {saves_folder()}")


def _game_file(record: Path) -> Path:
    """A copy of the save as the game ended, which outlasts an undo or a tidying of the saves."""
    return record.parent / "games" / record.name


def _record_file(setup: Setup, save: Path) -> Path:
    key = hashlib.sha256(f"{save.name}:{setup.model_dump_json()}".encode(errors="replace"))
    return records_folder() / f"{key.hexdigest()[:16]}.json"


def any_kept() -> bool:
    return bool(json_files(records_folder()))


def read_records() -> Records:
    games, problems = [], []
    for path in sorted(json_files(records_folder()), key=str):
        try:
            games.append(_parsed(path, read_text(path)))
        except UnreadableError as error:
            problems.append(f"{path.name}: {error}")
        except ValidationError as error:
            first = error.errors()[0]
            cause = "it has an unknown version" if first["loc"] == ("version",) else "it is damaged"
            cause = "it is cut short or damaged" if first["type"] == "json_invalid" else cause
            problems.append(f"{path.name}: {cause}")
    return Records(sorted(games, key=lambda game: game.date), problems)


@lru_cache(maxsize=10_000)
def _parsed(path: Path, text: str) -> Finished:
    """Several screens need every record, and checking one is most of the cost of reading it."""
    record = Finished.model_validate_json(text)
    record.file = path
    return record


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
