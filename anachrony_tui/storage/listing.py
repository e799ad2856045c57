"""What is in the saves folder. It reads only the start of each file, and needs no rules."""

import json
import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, Final, NamedTuple

from anachrony_tui.storage.document import FORMAT, READABLE, read_document, summary_of
from anachrony_tui.storage.files import UnreadableError
from anachrony_tui.storage.places import json_files, progress_file, saves_folder

_OPENINGS: Final = tuple(
    f'{{"format":"{FORMAT}","version":{version},"summary":'.encode() for version in READABLE
)
_HEAD: Final = 2048
_ENDING: Final = b"}}\n"
# A file can bear any date, but Windows converts only those from 1970 to 3000.
_EARLIEST: Final = 2 * 86_400
_LATEST: Final = 32_500_000_000


class Summary(NamedTuple):
    """What a list of saves shows. A file that cannot be read has only a `problem`."""

    path: Path
    modified: datetime
    seats: tuple[tuple[str, str, str], ...] = ()  # name, Path and player
    era: int = 0
    over: bool = False
    seed: int = 0
    modules: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()  # none in a save of version 1
    branched: bool = False
    problem: str = ""


def summaries() -> Iterator[Summary]:
    """Newest first."""
    dated = []
    for path in json_files(saves_folder()):
        try:
            dated.append((path.stat().st_mtime, path))
        except OSError:  # a dangling link, or a file that has just gone
            continue
    for time, path in sorted(dated, key=lambda each: (each[0], each[1].name), reverse=True):
        yield _summary(path, datetime.fromtimestamp(min(max(time, _EARLIEST), _LATEST)))


def to_continue() -> Summary | None:
    """The newest unfinished game. A damaged one counts, so that it is never passed over unseen."""
    return next((each for each in summaries() if not each.over), None)


def is_newcomer() -> bool:
    return not os.path.lexists(progress_file()) and not json_files(saves_folder())


def _summary(path: Path, modified: datetime) -> Summary:
    try:
        seats, era, over, seed, modules, *later = _from_head(path) or summary_of(
            read_document(path)
        )
        scores, branched = later or ((), False)
        cast = tuple((str(name), str(own), str(player)) for name, own, player in seats)
        return Summary(
            path,
            modified,
            cast,
            int(era),
            bool(over),
            int(seed),
            (*map(str, modules),),
            tuple(map(int, scores)),
            bool(branched),
        )
    except UnreadableError as error:
        return Summary(path, modified, problem=str(error))
    except (LookupError, TypeError, ValueError, OverflowError):
        return Summary(path, modified, problem="it does not hold a game")


def _from_head(path: Path) -> Any:
    """The summary of a file that begins and ends as we wrote it. For any other, None."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head = file.read(_HEAD)
            file.seek(-len(_ENDING), os.SEEK_END)
            if not head.startswith(_OPENINGS) or file.read() != _ENDING:
                return None
        return json.JSONDecoder().raw_decode(head.decode("latin-1"), len(_OPENINGS[0]))[0]
    except (OSError, ValueError, RecursionError):  # reading it whole will name the cause
        return None
