"""The entries of the rules reference: topics, rulings, and components told from their data."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.learn.files import DATA, Strict, in_folder, read
from anachrony_tui.model.spots import Kind
from anachrony_tui.printed import Printed
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.scoring import ENDGAME_VP
from anachrony_tui.text import amounts
from anachrony_tui.text.cards import Card, basis_note, card, evacuation_text, tile_card
from anachrony_tui.text.names import LEADERS, name, short_name
from anachrony_tui.text.phrase import Phrase, Span, joined, plain, say, strong
from anachrony_tui.text.targets import Target

LINK: Final = "link"
FIRST_EDITION: Final = "-2017"
_LINKS: Final = re.compile(r"\[\[([^]|]+)\|?([^]]*)]]")


@dataclass(frozen=True)
class Link(Target):
    """Another entry of the reference."""

    id: str


@dataclass
class Entry:
    id: str
    title: str
    paragraphs: list[Phrase]
    sort: str = "Rule"
    module: str = ""
    terms: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    covers: list[str] = field(default_factory=list)
    see: list[str] = field(default_factory=list)  # ids, or keys that an entry covers

    @property
    def links(self) -> list[str]:
        return links_in(self.paragraphs)


def link(id_: str, words: str = "") -> Span:
    """Without words, the reference fills in the title."""
    return Span(words or f"[[{id_}]]", LINK, Link(id_))


def links_in(lines: list[Phrase]) -> list[str]:
    return [span.target.id for line in lines for span in line if isinstance(span.target, Link)]


def linked(text: str) -> Phrase:
    pieces = _LINKS.split(text)
    links = (link(id_, words) for id_, words in zip(pieces[1::3], pieces[2::3], strict=True))
    return say(*(say(before, next(links, "")) for before in pieces[::3]))


class _Topic(Strict):
    id: str
    title: str
    text: str
    example: str = ""
    module: str = ""
    terms: list[str] = []
    questions: list[str] = []
    covers: list[str] = []


class _Topics(Strict):
    entry: list[_Topic]


def topics() -> Iterator[Entry]:
    for file in in_folder("reference"):
        for topic in read(_Topics, file).entry:
            paragraphs = [linked(line) for line in topic.text.splitlines() if line.strip()]
            if topic.example:
                paragraphs.append(say(strong("Example. "), linked(topic.example.strip())))
            yield Entry(paragraphs=paragraphs, **topic.model_dump(exclude={"text", "example"}))


class Section(Strict):
    title: str
    see: str
    note: str = ""
    rulings: dict[str, str]


class Page(Strict):
    file: str
    title: str
    intro: str
    section: list[Section]


class _Pages(Strict):
    page: list[Page]


def ruling_pages() -> list[Page]:
    return read(_Pages, DATA / "rulings.toml").page


def ruling_id(title: str) -> str:
    return "ruling:" + "-".join(re.findall(r"[^\W_]+", title.lower().replace("'", "")))


def rulings() -> Iterator[Entry]:
    for page in ruling_pages():
        for section in page.section:
            for title, text in section.rulings.items():
                heading = title.removesuffix(".")
                yield Entry(ruling_id(title), heading, [say(text)], "Ruling", see=[section.see])


# Each component belongs to the first of these that has it.
_BOXES: Final[tuple[tuple[tuple[str, ...], str], ...]] = (
    ((), "a"),
    (("fractures",), "a"),
    (("fractures",), "b"),
    (("fractures", "variable-anomalies"), "a"),
    (("fractures", "pioneers"), "a"),
    (("doomsday",), "a"),
    (("guardians",), "a"),
    (("alternate-timeline",), "a"),
    (("first-edition",), "a"),
)


def components(printed: Printed) -> Iterator[Entry]:
    seen: dict[str, Card] = {}
    for modules, device in _BOXES:
        rules = assemble(Setup(seats=[Seat()] * 2, modules=modules, device_side=device), printed)
        module = str(modules[-1]) if modules else ""
        for id_, sort, topic, text in _cards(rules):
            redone = module == "first-edition" and seen.get(id_) != text
            if id_ in seen and not redone:
                continue
            seen[id_] = text
            terms = [name(id_), short_name(id_), id_, *LEADERS.get(id_, ())]
            yield Entry(
                id_ + FIRST_EDITION * redone,
                plain(text.title) + " (2017)" * redone,
                text.lines,
                sort,
                module,
                [f"{term} 2017" for term in terms] if redone else terms,
                see=[*filter(None, [topic, module and f"about-{module}"])],
            )


def _cards(rules: Ruleset) -> Iterator[tuple[str, str, str, Card]]:
    for id_, component in rules.components.items():
        kind = component.kind
        sort = "Card" if kind in (Kind.CARD, Kind.LEADER) else "Tile"
        yield id_, sort, "" if kind is Kind.CARD else f"kind:{kind}", tile_card(rules, id_)
    for id_, condition in rules.evacuations.items():
        text = say(evacuation_text(condition), ".")
        yield id_, "Card", "target:evacuation", card(name(id_), text)
    for id_ in rules.endgame:
        rule = f"An Endgame Condition: {ENDGAME_VP} VP for whoever leads in this, ties included."
        yield id_, "Card", "target:endgame", card(name(id_), rule)
    for id_, path in rules.paths.items():
        tired = say(" Tired: ", amounts.long(path.tired), ".") if path.tired else ""
        lines = (
            say("It starts with ", amounts.long(path.goods), "."),
            say("Active: ", amounts.long(path.active), ".", tired),
            say("Leaders: ", joined(map(link, path.leaders), ", "), "."),
            say("Evacuations: ", joined(map(link, path.evacuations), ", "), "."),
            say("Its own board: ", link(f"board-{id_}"), "."),
        )
        yield id_, "Path", "paths", card(f"The Path of {name(id_)}", *lines, basis_note(rules, id_))
