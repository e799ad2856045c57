"""Writes docs/rulings*.md from the rulings that the rules reference shows: `make docs`."""

from pathlib import Path

from anachrony_tui.learn.entries import Page, ruling_pages

FOLDER = Path(__file__).parent.parent / "docs"


def markdown(page: Page) -> str:
    blocks = ["<!-- Written by `make docs` from anachrony_tui/learn/data/rulings.toml. -->"]
    blocks += [f"# {page.title}", page.intro]
    for section in page.section:
        rulings = "\n".join(f"- **{title}** {text}" for title, text in section.rulings.items())
        blocks += filter(None, [f"## {section.title}", section.note, rulings])
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for each in ruling_pages():
        (FOLDER / each.file).write_text(markdown(each), encoding="utf-8")
