"""Costly turns that a player keeps from a review. Each is a save with a `turn` besides."""

import hashlib
from pathlib import Path
from typing import Final, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from anachrony_tui.game.errors import IllegalMove, SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.storage.document import read_document
from anachrony_tui.storage.files import UnreadableError, cause_of
from anachrony_tui.storage.places import json_files, puzzles_folder
from anachrony_tui.storage.saves import game_in, save_text
from anachrony_tui.storage.writing import write_text

_TURN: Final = "turn"


class Turn(BaseModel):
    """What was played, and the better turn that the review found."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    era: int
    loss: float
    played: list[str] = Field(min_length=1)
    better: list[str] = Field(min_length=1)
    reason: str


class KeptTurn(NamedTuple):
    """A file that cannot be read has no `turn`, and a `problem`."""

    path: Path
    turn: Turn | None
    problem: str = ""

    @property
    def id(self) -> str:
        return self.path.stem

    def open(self) -> tuple[Game, Turn]:
        """The game as the turn began, or SaveError with the cause."""
        if self.turn is None:
            raise SaveError(self.problem)
        try:
            content = read_document(self.path)
            game = game_in({key: value for key, value in content.items() if key != _TURN})
            for moves in (self.turn.played, self.turn.better):
                trial = game.fork()
                for move in moves:
                    trial.play(move)
        except (UnreadableError, IllegalMove) as error:
            raise SaveError(f"cannot open {self.path}: {error}") from error
        return game, self.turn

    def delete(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(f"cannot delete {self.path}: {cause_of(error)}") from error


def keep(game: Game, turn: Turn) -> list[str]:
    """The file is named after its position, so a turn is kept only once. Gives any warnings."""
    name = hashlib.sha256(save_text(game).encode()).hexdigest()[:12]
    path = puzzles_folder() / f"turn-{name}.json"
    try:
        return write_text(path, save_text(game, **{_TURN: turn.model_dump()}))
    except OSError as error:
        raise SaveError(f"cannot save to {path}: {cause_of(error)}") from error


def kept_turns() -> list[KeptTurn]:
    """The costliest first."""
    every = map(_read, sorted(json_files(puzzles_folder())))
    return sorted(every, key=lambda each: -each.turn.loss if each.turn else 0)


def _read(path: Path) -> KeptTurn:
    try:
        return KeptTurn(path, Turn.model_validate(read_document(path).get(_TURN)))
    except UnreadableError as error:
        return KeptTurn(path, None, f"cannot open {path}: {error}")
    except ValidationError:
        return KeptTurn(path, None, f"cannot open {path}: it is a save, but no kept turn")
