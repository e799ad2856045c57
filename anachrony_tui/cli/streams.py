"""The standard streams, any of which may be redirected, closed or full."""

import os
import sys
from typing import TextIO

import click


def fill_closed() -> None:
    """Or the next file opened, such as a save, would take a closed stream's descriptor."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115


def not_a_terminal() -> str | None:
    """The first of the two streams that the game needs which is not on a terminal."""
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not (stream and _on_a_terminal(stream)):
            return f"standard {name}"
    return None


def _on_a_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32":  # where NUL passes for a tty
        from textual.drivers.win32 import get_console_mode

        return bool(get_console_mode(stream))
    return stream.isatty()


def echo(text: str) -> None:
    """In ASCII, if the output's encoding lacks any of the symbols."""
    from anachrony_tui.text import glyphs

    encoding = sys.stdout.encoding or "ascii"
    if text.encode(encoding, "replace").decode(encoding) != text:
        text = text.replace(glyphs.STAR, " VP").translate(glyphs.ASCII)
    click.echo(text.encode(encoding, "replace").decode(encoding))


def complain(line: str) -> None:
    from anachrony_tui.text.phrase import printable

    try:
        click.echo(f"anachrony: {printable(line)}", err=True)
    except OSError:  # there is nowhere left to say it, and the exit status must still be ours
        give_up(sys.stderr)


def give_up(stream: TextIO) -> None:
    """Or Python would fail again as it flushes on the way out, and change the exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
