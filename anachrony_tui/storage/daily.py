"""How each daily game went. A day has a file of its own, in which a result is written once."""

import os
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import Final, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from anachrony_tui.game import daily
from anachrony_tui.game.errors import SaveError
from anachrony_tui.game.game import Game
from anachrony_tui.storage.files import UnreadableError, cause_of, read_text
from anachrony_tui.storage.listing import summaries
from anachrony_tui.storage.places import daily_folder, json_files
from anachrony_tui.storage.records import roll_undone
from anachrony_tui.storage.saves import load
from anachrony_tui.storage.writing import write_text

A_DAY: Final = timedelta(days=1)


class Result(BaseModel):
    """Of the seat that is not the automa's."""

    score: int
    against: int
    won: bool
    player: str  # `human`, or for par the computer's level
    roll_undone: bool = False

    @classmethod
    def of(cls, game: Game) -> "Result":
        own = next(index for index, seat in enumerate(game.setup.seats) if not seat.automa)
        totals = [score.total for score in game.scores()]
        return cls(
            score=totals[own],
            against=totals[1 - own],
            won=own in game.winners,
            player=game.setup.seats[own].player,
            roll_undone=roll_undone(game),
        )


class Day(BaseModel):
    """One date's game, as its file holds it."""

    version: Literal[1] = 1
    day: date
    begun: date
    result: Result | None = None  # of the first finish
    par: Result | None = None

    @property
    def late(self) -> bool:
        return self.begun > self.day


class Days(NamedTuple):
    """The days that could be read, and what is wrong with the rest."""

    days: dict[date, Day]
    problems: list[str]


def read_days() -> Days:
    found = Days({}, [])
    for path in sorted(json_files(daily_folder()), key=str):
        try:
            entry = _read(path)
        except UnreadableError as error:
            found.problems.append(f"{path}: {error}")
        else:
            if path == _file(entry.day):  # and not a sync client's copy
                found.days[entry.day] = entry
    return found


def note_daily(game: Game) -> str:
    """That a daily game is begun, or how it ended. The answer is why that failed, or nothing."""
    day = daily.day_played(game)
    return _add(day, result=Result.of(game) if game.over else None) if day else ""


def keep_par(day: date, par: Result) -> str:
    return _add(day, par=par)


def save_under_way(day: date) -> Path | None:
    """The newest unfinished save of a day's game."""
    seats = [(seat.chosen_path, seat.player) for seat in daily.daily_setup(day).seats]
    for each in summaries():
        alike = each.seed == daily.seed_of(day) and [seat[1:] for seat in each.seats] == seats
        if alike and not each.over and not each.branched and _may_hold(each.path, day):
            return each.path
    return None


def _may_hold(save: Path, day: date) -> bool:
    try:
        return daily.day_played(load(save)) == day
    except SaveError:  # opening it names the cause, and offers its copy
        return True


def streak(days: Mapping[date, Day], on: date) -> int:
    """The days in a row, up to this one, whose game was begun in time and has been finished."""
    count = 0
    while _counts(days.get(on - count * A_DAY)):
        count += 1
    return count


def current_streak(days: Mapping[date, Day], today: date) -> int:
    """Today's game can still be played, and the clock may have gone back since a later one."""
    last = today if _counts(days.get(today)) else today - A_DAY
    while _counts(days.get(last + A_DAY)):
        last += A_DAY
    return streak(days, last)


def best_streak(days: Mapping[date, Day]) -> int:
    ends = (day for day in days if not _counts(days.get(day + A_DAY)))
    return max((streak(days, day) for day in ends), default=0)


def _counts(entry: Day | None) -> bool:
    return entry is not None and entry.result is not None and not entry.late


def _add(day: date, *, result: Result | None = None, par: Result | None = None) -> str:
    path = _file(day)
    try:
        old = _read(path) if os.path.lexists(path) else None
        new = old or Day(day=day, begun=daily.today())
        new = new.model_copy(update={"result": new.result or result, "par": new.par or par})
        if new != old:
            write_text(path, new.model_dump_json(indent=1) + "\n")
    except UnreadableError as error:
        return f"This daily game is not noted, since {path} cannot be read: {error}."
    except OSError as error:
        return f"This daily game could not be noted in {path}: {cause_of(error)}."
    return ""


def _read(path: Path) -> Day:
    try:
        return Day.model_validate_json(read_text(path))
    except ValidationError as error:
        newer = error.errors()[0]["loc"] == ("version",)
        raise UnreadableError("it has an unknown version" if newer else "it is damaged") from error


def _file(day: date) -> Path:
    return daily_folder() / f"{day.isoformat()}.json"
