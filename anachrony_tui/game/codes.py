"""A set-up and its seed as a short code, which means the same in every release.

The bytes are the seed, a number for each term that is not a default, and a CRC-32. A term, such
as `side=b`, has its number in a `codes.toml`, or is spelt out. docs/challenges.md has the format.
"""

import base64
import json
import re
import tomllib
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from itertools import accumulate, islice
from typing import Any, Final, NamedTuple

from anachrony_tui.game.errors import SetupError
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.modules.registry import AUTOMAS, MODULES, data_files
from anachrony_tui.printed import Printed, shipped

_RFC_DIGITS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_DIGITS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, without I, L, O and U
_WRITTEN: Final = str.maketrans(_RFC_DIGITS, _DIGITS, "=")
_READ: Final = str.maketrans(_DIGITS, _RFC_DIGITS)
_LOOKALIKES: Final = str.maketrans("OIL", "011")
_GROUP: Final = 4
_CHECK_BYTES: Final = 4
_SHORTEST: Final = 12
_LONGEST_TEXT: Final = 600
_SPELT_OUT, _PRINTED = 0, 1  # the numbers that are followed by a length and so many bytes
_SEAT: Final = "player"  # its term begins each seat
_NOT_HERE: Final = "this code needs a module, player or option that this version does not have"


class CodeError(SetupError):
    """A code that cannot be used."""


class Deal(NamedTuple):
    """What a code holds."""

    setup: Setup  # without names
    printed: bytes  # the `fingerprint` of the values that it was made with


def code_of(setup: Setup, printed: Printed | None = None) -> str:
    """For a set-up that has its seed."""
    assert setup.seed is not None
    data = _varint(2 * setup.seed if setup.seed >= 0 else -2 * setup.seed - 1)
    if mark := fingerprint(printed or shipped()):
        data += _counted(_PRINTED, mark)
    data += _packed(_terms(setup, without=("seats", "seed")))
    for seat in setup.seats:
        implied = ("path",) if seat.leader or seat.automa else ()
        data += _packed([f"{_SEAT}={seat.player}"])
        data += _packed(_terms(seat, without=("name", _SEAT, *implied)))
    digits = _digits(data)
    return "-".join(digits[at : at + _GROUP] for at in range(0, len(digits), _GROUP))


def read_code(text: str) -> Deal:
    """The code anywhere in a text, however it is spaced or cased. CodeError says why not."""
    text = " ".join(unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES).split())
    if len(text) > _LONGEST_TEXT:
        raise CodeError("that is too much text; give only the line with the code")
    words = re.findall("[0-9A-Z]+", text)
    if not words:
        raise CodeError("there is no code here")
    runs = (run for start in range(len(words)) for run in accumulate(words[start:]))
    found = {data for run in runs if (data := _checked(run))}
    if not found:
        raise CodeError("this code has a typo or is cut short, or is not a game's code")
    if len(found) > 1:
        raise CodeError(f"there are {len(found)} different codes here; give only one")
    return _deal(iter(found.pop()))


def fingerprint(printed: Printed) -> bytes:
    """Of where these values differ from the shipped ones. Empty if they do not."""
    if printed is shipped():
        return b""
    changes = sorted(_changes(printed.model_dump(mode="json"), shipped().model_dump(mode="json")))
    return blake2b(json.dumps(changes).encode(), digest_size=3).digest() if changes else b""


@cache
def numbers() -> dict[str, int]:
    tables = (files(__package__) / "codes.toml", *data_files("codes.toml").values())
    return {
        term: int(number)
        for table in tables
        for number, term in tomllib.loads(table.read_text(encoding="utf-8")).items()
    }


def _changes(own: Any, usual: Any, path: str = "") -> Iterator[str]:
    if isinstance(own, dict) and isinstance(usual, dict):
        for key in own.keys() - {"basis"}:  # where a number comes from changes no game
            yield from _changes(own[key], usual.get(key), f"{path}.{key}")
    elif own != usual:
        yield f"{path}={json.dumps(own, sort_keys=True)}"


@cache
def _defaults(model: type[Setup] | type[Seat]) -> dict[str, Any]:
    specs = MODULES.values() if model is Setup else AUTOMAS.values()
    options = {option.key: option.default for spec in specs for option in spec.options}
    return {key: field.default for key, field in model.model_fields.items()} | options


def _terms(chosen: Setup | Seat, without: Iterable[str]) -> Iterator[str]:
    for key, default in _defaults(type(chosen)).items():
        if key not in without and (value := getattr(chosen, key, default)) != default:
            if isinstance(value, bool):
                yield key if value else f"{key}=off"
            else:
                yield from (f"{key}={v}" for v in (value if isinstance(value, tuple) else [value]))


def _values(terms: list[str], defaults: Mapping[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, _, value in (term.partition("=") for term in terms):
        if isinstance(defaults.get(key), tuple):
            values[key] = (*values.get(key, ()), value)
        else:
            values[key] = not value if isinstance(defaults.get(key), bool) else value
    return values


def _packed(terms: Iterable[str]) -> bytes:
    """Sorted, so that one set-up has one code."""
    known = numbers()
    each = {_varint(known[t]) if t in known else _counted(_SPELT_OUT, t.encode()) for t in terms}
    return b"".join(sorted(each))


def _deal(data: Iterator[int]) -> Deal:
    by_number = {number: term for term, number in numbers().items()}
    stream, mark = _numbers_in(data), b""
    half, negative = divmod(next(stream, 0), 2)
    parts: list[list[str]] = [[]]  # the terms of the set-up, and then of each seat
    for number in stream:
        if number in (_PRINTED, _SPELT_OUT):
            extra = bytes(islice(data, min(next(stream, 0), _LONGEST_TEXT)))
            if number == _PRINTED:
                mark = extra
                continue
            term = ascii(extra.decode("latin-1"))[1:-1]
        elif not (term := by_number.get(number, "")):
            raise CodeError(f"{_NOT_HERE}; it may come from a later one")
        parts += [[]] * term.startswith(f"{_SEAT}=")
        parts[-1].append(term)
    try:
        seats = [Seat(**_values(terms, _defaults(Seat))) for terms in parts[1:]]
        values = _values(parts[0], _defaults(Setup))
        values |= {"seats": seats, "seed": -half - 1 if negative else half}
        return Deal(Setup(**values), mark)
    except SetupError as error:
        raise CodeError(f"this version cannot play the game in this code: {error}") from error


def _varint(number: int) -> bytes:
    """Seven bits to a byte, the lowest first. The top bit says that more follow."""
    rest, low = divmod(number, 128)
    return bytes([low + 128]) + _varint(rest) if rest else bytes([low])


def _numbers_in(data: Iterator[int]) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number, shift = number | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield number
            number = shift = 0


def _counted(number: int, data: bytes) -> bytes:
    return _varint(number) + _varint(len(data)) + data


def _digits(data: bytes) -> str:
    check = zlib.crc32(data).to_bytes(_CHECK_BYTES, "little")
    return base64.b32encode(data + check).decode().translate(_WRITTEN)


def _checked(digits: str) -> bytes | None:
    # Base 32 never ends with one, three or six digits left over.
    if len(digits) < _SHORTEST or len(digits) % 8 in (1, 3, 6) or "U" in digits:
        return None
    data = base64.b32decode(digits.translate(_READ) + "=" * (-len(digits) % 8))[:-_CHECK_BYTES]
    return data if _digits(data) == digits else None
