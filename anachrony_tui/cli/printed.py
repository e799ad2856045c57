"""What `anachrony printed` prints."""

import textwrap

import tomli_w

from anachrony_tui.printed import shipped
from anachrony_tui.storage.places import printed_file
from anachrony_tui.storage.printed import printed_in_force, read_printed


def dumped() -> str:
    return tomli_w.dumps(printed_in_force().model_dump(exclude_none=True))


def report() -> str:
    printed, absent = read_printed()
    tables, original = dict(printed.tables()), dict(shipped().tables())
    lines = []
    for basis, meaning in (
        ("stand-in", "Stand-in values, our own for want of the printed ones"),
        ("inferred", "Values inferred from the rulebooks"),
    ):
        listed = {n: t for n, t in tables.items() if t.basis == basis and t == original[n]}
        lines.append(f"{meaning}: {'' if listed else 'none'}".rstrip())
        for name, table in listed.items():
            keys = ", ".join(key for key in table.model_dump(exclude_none=True) if key != "basis")
            lines.append("  " + textwrap.shorten(f"[{name}] {keys}", 96, placeholder=" ..."))
    changed = [f"  [{name}]" for name, table in tables.items() if table != original[name]]
    lines += ["Changed by your file:", *changed] if changed else []
    if absent:
        lines += ["In your file, but of no installed module:", *(f"  [{name}]" for name in absent)]
    starts = shipped().start
    path = max(starts, key=lambda path: starts[path].basis == "stand-in")
    lines += [
        "",
        "To correct any value, put its table and key in",
        f"  {printed_file()}",
        "like this:",
        f"  [start.{path}]",
        f'  goods = "{starts[path].goods}"',
        "`anachrony printed --dump` prints every value in that form. Games under way keep theirs.",
    ]
    return "\n".join(lines) + "\n"
