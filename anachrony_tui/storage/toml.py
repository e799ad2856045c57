"""Reading the TOML files that people edit, and saying which line is wrong."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

import tomli  # unlike tomllib, it limits the parts of a dotted key

from anachrony_tui.storage.files import UnreadableError, read_text

LARGEST: Final = 100_000
_MOST_TRIES: Final = 60


class _SyntaxError(UnreadableError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(cause)
        self.number = number


def read_lines(path: Path) -> list[str]:
    # Every key and value is ASCII, so an accent in any encoding can stay the byte that it is.
    text = read_text(path, largest=LARGEST, errors="surrogateescape")
    if "\0" in text:
        raise UnreadableError("it is not plain text; save it as UTF-8")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # pasted from a page, and invisible
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def parsed(lines: list[str]) -> dict[str, Any]:
    try:
        return _parse(lines)
    except _SyntaxError as error:
        start = _start_of(error, lines, iter(range(_MOST_TRIES)))
        raise UnreadableError(_quoted(error, lines, start)) from error


def salvaged(lines: list[str]) -> tuple[dict[str, Any], list[str]]:
    """What the lines that are TOML hold, and what is wrong with each of the others."""
    problems: list[str] = []
    lines, tries = list(lines), iter(range(_MOST_TRIES))
    for _ in tries:
        try:
            return _parse(lines), problems
        except _SyntaxError as error:
            start = _start_of(error, lines, tries)
            problems.append(_quoted(error, lines, start))
            lines[start - 1] = ""
    raise UnreadableError(f"much of it is not TOML, from {problems[0]}")


def entries(table: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Every key at every depth, with those of the tables above it, outermost first."""
    found: list[tuple[tuple[str, ...], Any]] = [((key,), value) for key, value in table.items()]
    for keys, value in found:
        yield keys, value
        if isinstance(value, dict):
            found += [((*keys, key), inner) for key, inner in value.items()]


def shown(text: str) -> str:
    """A piece of a file, fit for one line of a message."""
    text = " ".join(text.split())
    short = text if len(text) <= 70 else f"{text[:67]}..."
    return "".join(each if each.isprintable() else "?" for each in short)


def _parse(lines: list[str]) -> dict[str, Any]:
    try:
        return tomli.loads("\n".join(lines) + "\n")
    except tomli.TOMLDecodeError as error:
        last = max(number for number, line in enumerate(lines, 1) if line)
        raise _SyntaxError(min(error.lineno, last), error.msg) from error
    except RecursionError as error:
        raise UnreadableError("it is nested too deeply") from error
    except ValueError as error:
        raise UnreadableError("a number in it is far too long") from error


def _start_of(error: _SyntaxError, lines: list[str], tries: Iterator[int]) -> int:
    """The line on which the faulty entry begins: an unclosed list is noticed only further down."""
    above = (number for number in range(error.number - 1, 0, -1) if "=" in lines[number - 1])
    for number, _ in zip((error.number, *above), tries, strict=False):
        try:
            _parse(lines[: number - 1])
        except _SyntaxError:
            continue
        return number
    return error.number


def _quoted(error: _SyntaxError, lines: list[str], start: int) -> str:
    def line(number: int) -> str:
        return f"line {number}, `{shown(lines[number - 1])}`"

    cause = shown(str(error))
    cause = cause[:1].lower() + cause[1:]
    if start != error.number:
        return f"{line(start)}: it is not closed, or goes wrong at {line(error.number)}: {cause}"
    if cause == "invalid value":
        cause += '; write words in plain "quotes", and true or false in lower case'
    return f"{line(start)}: {cause.replace('cannot overwrite a value', 'this key is set twice')}"
