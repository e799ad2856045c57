"""What `anachrony printed` prints."""

import tomli_w

from anachrony_tui.printed import shipped
from anachrony_tui.storage.places import printed_file
from anachrony_tui.storage.printed import printed_in_force


def dumped() -> str:
    return tomli_w.dumps(printed_in_force().model_dump(exclude_none=True))


def report() -> str:
    tables, original = dict(printed_in_force().tables()), dict(shipped().tables())
    lines = []
    for basis, meaning in (
        ("stand-in", "Stand-in values, our own for want of the printed ones"),
        ("inferred", "Values inferred from the rulebooks"),
    ):
        names = [name for name, table in tables.items() if table.basis == basis]
        lines.append(f"{meaning}: {'' if names else 'none'}".rstrip())
        lines += [f"  [{name}]" for name in names]
    changed = [f"  [{name}]" for name, table in tables.items() if table != original[name]]
    lines += ["Changed by your file:", *changed] if changed else []
    lines += [
        "",
        "To correct any value, put its table and key in",
        f"  {printed_file()}",
        "`anachrony printed --dump` prints every value in that form. Games under way keep theirs.",
    ]
    return "\n".join(lines) + "\n"
