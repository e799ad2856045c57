"""The entries of the rules reference: topics, rulings, and components told from their data."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Final

from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.learn.files import Strict, by_folder, read
from anachrony_tui.learn.passages import in_force
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import Printed
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.scoring import ENDGAME_VP
from anachrony_tui.text import amounts, glyphs
from anachrony_tui.text.abilities import tile_called
from anachrony_tui.text.cards import Card, basis_note, card, evacuation_faces, tile_card
from anachrony_tui.text.names import LEADERS, NUMBERED, name, short_name
from anachrony_tui.text.phrase import Phrase, Span, joined, plain, say, strong
from anachrony_tui.text.targets import Target

LINK: Final = "link"
_LINKS: Final = re.compile(r"\[\[([^]|]+)\|?([^]]*)]]")


@dataclass(frozen=True)
class Link(Target):
    """Another entry of the reference."""

    id: str


@dataclass
class Entry:
    """One page of the reference."""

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
    """An entry of the reference as it is written in a file."""

    id: str
    title: str
    text: str
    example: str = ""
    module: str = ""
    terms: list[str] = []
    questions: list[str] = []
    covers: list[str] = []


class _Addition(Strict):
    """What a module adds to an entry that is not in its own folder."""

    to: str
    text: str
    questions: list[str] = []


class TopicFile(Strict):
    """A `reference.toml`."""

    entry: list[_Topic] = []
    addition: list[_Addition] = []


def topic_files() -> dict[str, TopicFile]:
    return {folder: read(TopicFile, file) for folder, file in by_folder("reference.toml").items()}


def _lines(texts: Iterable[str]) -> list[str]:
    lines = (line.strip() for text in texts for line in in_force(text).splitlines())
    return [line for line in lines if line]


def topics() -> Iterator[Entry]:
    files = topic_files().values()
    for topic in (topic for file in files for topic in file.entry):
        added = [each for file in files for each in file.addition if each.to == topic.id]
        # List items first, so that those of several modules make one list.
        more = sorted(_lines(each.text for each in added), key=lambda line: line[:2] != "- ")
        paragraphs = [linked(line) for line in (*_lines([topic.text]), *more)]
        if example := in_force(topic.example):
            paragraphs.append(say(strong("Example. "), linked(example)))
        asked = [question for each in added for question in each.questions]
        yield Entry(
            paragraphs=paragraphs,
            questions=_lines([*topic.questions, *asked]),
            **topic.model_dump(exclude={"text", "example", "questions"}),
        )


class Section(Strict):
    """The rulings that belong to one entry: each one's text, by its title."""

    title: str
    see: str
    note: str = ""
    rulings: dict[str, str]


class Page(Strict):
    """A `rulings.toml`."""

    title: str
    intro: str
    section: list[Section]


def ruling_pages() -> dict[str, Page]:
    return {folder: read(Page, file) for folder, file in by_folder("rulings.toml").items()}


def slug(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title.lower().replace("'", "")))


def ruling_id(title: str) -> str:
    return f"ruling:{slug(title)}"


def rulings() -> Iterator[Entry]:
    for page in ruling_pages().values():
        for section in page.section:
            for title, written in section.rulings.items():
                if text := in_force(written):
                    heading = title.removesuffix(".")
                    yield Entry(ruling_id(title), heading, [say(text)], "Ruling", see=[section.see])


def _setups() -> Iterator[tuple[str, str, Setup]]:
    """Games that show every component between them, each after its module and edition."""
    seats = [Seat()] * 2
    yield "", "", Setup(seats=seats)
    for spec in MODULES.values():
        partners = [[each.id] for each in MODULES.values() if spec.id in each.combinations]
        choices = [
            {option.key: choice}
            for option in spec.options
            if isinstance(option.default, str)
            for choice in option.choices
        ]
        for partner, options in product(partners or [[]], choices or [{}]):
            values: dict[str, Any] = {"modules": (*spec.needs, *partner, spec.id), **options}
            yield spec.id, spec.edition, Setup(seats=seats, **values)


def components(printed: Printed) -> Iterator[Entry]:
    """Each belongs to the first module that has it. An edition that changes it tells it again."""
    seen: dict[str, Card] = {}
    for module, edition, setup in _setups():
        for id_, sort, topic, text in _cards(assemble(setup, printed), () if edition else seen):
            redone = bool(edition) and seen.get(id_) != text
            if id_ in seen and not redone:
                continue
            seen[id_] = text
            terms = [name(id_), short_name(id_), id_, *LEADERS.get(id_, ())]
            yield Entry(
                f"{id_}-{edition}" if redone else id_,
                plain(text.title) + f" ({edition})" * redone,
                text.lines,
                sort,
                module,
                [f"{term} {edition}" for term in terms] if redone else terms,
                see=[*filter(None, [topic, module and f"about-{module}"])],
            )


def _cards(rules: Ruleset, told: Container[str]) -> Iterator[tuple[str, str, str, Card]]:
    for id_, component in rules.components.items():
        if id_ in told:  # wording a tile is slow
            continue
        kind = component.kind
        sort = "Card" if kind in (Kind.CARD, Kind.LEADER) else "Tile"
        text = tile_card(rules, id_)
        if kind in NUMBERED and name(id_) != amounts.noun(kind):
            title = say(tile_called(component), f" {glyphs.DOT} ", amounts.vp(component.vp))
            text = text._replace(title=title)
        yield id_, sort, "" if kind is Kind.CARD else f"kind:{kind}", text
    for id_, condition in rules.evacuations.items():
        yield id_, "Card", "target:evacuation", card(name(id_), evacuation_faces(condition)[0])
    for id_ in rules.endgame:
        rule = f"An Endgame Condition: {ENDGAME_VP} VP for whoever leads in this, ties included."
        yield id_, "Card", "target:endgame", card(name(id_), rule)
    for id_, path in rules.paths.items():
        tired = say(" Tired: ", amounts.long(path.tired), ".") if path.tired else ""
        needs = (
            say(link(each), ": ", evacuation_faces(rules.evacuations[each])[0])
            for each in path.evacuations
        )
        lines = (
            say("It starts with ", amounts.long(path.goods), "."),
            say("Active: ", amounts.long(path.active), ".", tired),
            say("Leaders: ", joined(map(link, path.leaders), ", "), "."),
            say("To Evacuate it has one of these. ", joined(needs, " ")),
            say("Its own board: ", link(f"board-{id_}"), "."),
        )
        yield id_, "Path", "paths", card(f"The Path of {name(id_)}", *lines, basis_note(rules, id_))
