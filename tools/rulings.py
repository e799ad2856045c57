"""Writes docs/rulings/ from the rulings that the rules reference shows: `make docs`."""

from pathlib import Path

from anachrony_tui.learn.entries import Page, ruling_pages
from anachrony_tui.learn.passages import in_full

FOLDER = Path(__file__).parent.parent / "docs" / "rulings"


def markdown(page: Page) -> str:
    blocks = ["<!-- Written by `make docs` from a rulings.toml in anachrony_tui/. -->"]
    blocks += [f"# {page.title}", page.intro]
    for section in page.section:
        texts = section.rulings.items()
        rulings = "\n".join(f"- **{title}** {in_full(text)}" for title, text in texts)
        blocks += filter(None, [f"## {section.title}", section.note, rulings])
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for folder, each in ruling_pages().items():
        (FOLDER / f"{folder}.md").write_text(markdown(each), encoding="utf-8")
