"""What `anachrony rules` prints."""

import shutil
import textwrap

import click

from anachrony_tui.learn.reference import reference
from anachrony_tui.storage.printed import printed_in_force
from anachrony_tui.text.phrase import plain


def best_entry(query: str) -> str:
    book = reference(printed_in_force())
    (best, *others), matched = book.search(query)
    if not matched:
        nearest = "; ".join(entry.title for entry in (best, *others))
        raise click.ClickException(f"no rule matches {query[:60]!r}; the nearest are: {nearest}")
    width = min(88, shutil.get_terminal_size().columns)
    paragraphs = [plain(line) for line in book.text(best, query)]
    if others:
        paragraphs.append("Other matches: " + "; ".join(entry.title for entry in others[:4]) + ".")
    lines = [best.title, "-" * len(best.title)]
    for before, text in zip(["", *paragraphs], paragraphs, strict=False):
        item = text.startswith("- ")
        lines += [""] * (bool(before) and not (item and before.startswith("- ")))
        lines += textwrap.wrap(text, width, subsequent_indent="  " * item)
    return "\n".join(lines)
