"""What follows an error of ours: the game is saved, and a report is written."""

import platform
import traceback
from datetime import datetime
from importlib.metadata import version

from textual.worker import WorkerFailed

from anachrony_tui.session.saved import SavedSession
from anachrony_tui.storage.files import cause_of
from anachrony_tui.storage.places import reports_folder
from anachrony_tui.storage.writing import write_text
from anachrony_tui.text.phrase import printable


def report(fault: BaseException, session: SavedSession | None) -> str:
    fault = fault.error if isinstance(fault, WorkerFailed) else fault
    lines = [f"Sorry, anachrony has met an error of its own: {printable(repr(fault))[:200]}"]
    if session:
        lines.append(session.last_words(after_fault=True))
    versions = [f"{name} {version(name)}" for name in ("anachrony-tui", "textual", "pydantic")]
    about = ", ".join([*versions, f"Python {platform.python_version()}", platform.platform()])
    text = "\n".join([about, "", "".join(traceback.format_exception(fault))])
    path = reports_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    try:
        write_text(path, text.encode(errors="backslashreplace").decode())
    except OSError as error:
        return "\n".join([text, *lines, f"No report could be written to {path}: {cause_of(error)}"])
    return "\n".join([*lines, f"A report is in {path}"])
