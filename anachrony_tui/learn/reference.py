"""The rules reference: its entries, linked to each other and to what the table shows."""

import re
from functools import cached_property, lru_cache
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.game.setup import Setup
from anachrony_tui.learn.answers import answers, refusal_answers
from anachrony_tui.learn.entries import (
    Entry,
    Link,
    components,
    link,
    rulings,
    topics,
)
from anachrony_tui.learn.search import Found, Index
from anachrony_tui.model.goods import RESOURCES
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import Printed
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.rules.events import Copied, PhaseBegan, PowerUsed, Sent, Used, UsedFreeAction
from anachrony_tui.text import targets
from anachrony_tui.text.cards import Card
from anachrony_tui.text.names import action_of, name
from anachrony_tui.text.phrase import Phrase, Span, dim, joined, plain, say
from anachrony_tui.text.targets import Target

_MY_EVACUATION: Final = "answer:what-is-my-evacuation"


class Reference:
    def __init__(self, printed: Printed) -> None:
        listed = [*topics(), *components(printed), *rulings()]
        self.entries = {entry.id: entry for entry in listed}
        self._covering = {key: entry for entry in listed for key in entry.covers}
        short = [*answers(self.find), *refusal_answers(self.find)]
        self.entries |= {entry.id: entry for entry in short}

    @cached_property
    def index(self) -> Index:
        return Index([*self.entries.values()])

    def search(self, query: str, evacuation: Card | None = None) -> Found:
        """At a table, a question about "my Evacuation" leads to the asker's own card."""
        found = self.index.search(query)
        if evacuation and found.matched and found.entries[0].id == _MY_EVACUATION:
            title = f"Your Evacuation: {plain(evacuation.title)}"
            own = Entry("own", title, evacuation.lines, "Answer", see=found.entries[0].see)
            found.entries.insert(0, own)
        return found

    def find(self, key: str) -> Entry | None:
        """By id, or by something that an entry covers, such as `prompt:warp`."""
        return self.entries.get(key) or self._covering.get(key)

    def about_target(
        self, target: Target | None, setup: Setup | None = None, rules: Ruleset | None = None
    ) -> Entry | None:
        """The rule behind a place on the table. A space needs the `rules` that lay it out."""
        match target:
            case targets.Tile(id_) | targets.Action(id_) if redone := self._redone(id_, setup):
                return redone
            case targets.Pool(good):
                return self.find(good) or self.find(
                    "resources" if good in RESOURCES else f"pool:{good}"
                )
            case targets.Tile(id_) | targets.Endgame(id_):
                return self.find(id_)
            case targets.Worker(_, good):
                return self.find(good) or self.find("target:worker")
            case targets.Action(id_):
                return self.find(f"action:{id_}") or self.find(id_)
            case targets.Space(id_) if rules:
                return self.about_target(targets.Action(action_of(rules, id_).id))
        return self.find(f"target:{target.topic}") if target else None

    def _redone(self, id_: str, setup: Setup | None) -> Entry | None:
        """A component as the edition in play has it, if that differs."""
        ids = (f"{id_}-{MODULES[module].edition}" for module in (setup.modules if setup else ()))
        return next(filter(None, map(self.entries.get, ids)), None)

    def about_event(self, event: Event) -> Entry | None:
        match event.payload:
            case Sent(id_) | Used(id_) | UsedFreeAction(id_) | PowerUsed(id_) | Copied(id_):
                return self.about_target(targets.Action(id_))
            case PhaseBegan(phase):
                return self.find(f"phase:{phase}")
        return self.find(f"event:{event.kind}")

    def text(self, entry: Entry, query: str = "") -> list[Phrase]:
        """An entry's paragraphs, then its links to others. Every link has its words.

        If a later paragraph answers the `query`, it is quoted first.
        """
        passage = self.index.passage(query, entry) if query and entry.id in self.entries else None
        quoted = [passage, say(dim("The whole entry:"))] if passage else []
        see = [link(found.id) for key in entry.see if (found := self.find(key))]
        rulings = [link(other.id) for other in self._rulings_on(entry)]
        more = [
            say(dim(label), joined(links, "; "), dim("."))
            for label, links in (("See also: ", see), ("Rulings: ", rulings))
            if links
        ]
        lines = [*quoted, *entry.paragraphs, *more]
        return [[self._titled(span) for span in line] for line in lines]

    def _titled(self, span: Span) -> Span:
        """A link to an entry that is not installed is plain words."""
        if not isinstance(span.target, Link):
            return span
        id_ = span.target.id
        wordless = span.text == link(id_).text
        if entry := self.entries.get(id_):
            return span._replace(text=entry.title.split(" · ")[0]) if wordless else span
        return Span(id_.removeprefix("about-").replace("-", " ") if wordless else span.text)

    def _rulings_on(self, entry: Entry) -> list[Entry]:
        if entry.sort in ("Answer", "Refusal"):
            return []
        every = [other for other in self.entries.values() if other.sort == "Ruling"]
        if entry.sort in ("Rule", "Ruling", "Path"):
            return [other for other in every if entry.id in other.see]
        one_word = entry.id[-1].isdigit() or entry.see[:1] == ["kind:leader"]
        called = entry.id if one_word else name(entry.id)
        named = re.compile(rf"\b{re.escape(called)}\b", re.IGNORECASE if one_word else 0)
        found = [o for o in every if named.search(f"{o.title} {plain(o.paragraphs[0])}")]
        return found if one_word or " " in called else []


@lru_cache(maxsize=2)
def reference(printed: Printed) -> Reference:
    return Reference(printed)
