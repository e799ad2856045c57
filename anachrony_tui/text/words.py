"""What a module adds to the game's words, and the tables that hold the base game's and theirs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from typing_extensions import override

from anachrony_tui.modules import registry

if TYPE_CHECKING:
    from anachrony_tui.engine.decision import Decision
    from anachrony_tui.engine.events import Event
    from anachrony_tui.rules.core import Component, RuleContext, Ruleset
    from anachrony_tui.text.advice.step import Fact, Step
    from anachrony_tui.text.amounts import Noun
    from anachrony_tui.text.answers import Answer
    from anachrony_tui.text.cards import Card, Cards
    from anachrony_tui.text.effects import Wording
    from anachrony_tui.text.log import Line
    from anachrony_tui.text.names import Leader
    from anachrony_tui.text.phrase import Part
    from anachrony_tui.text.questions import Question
    from anachrony_tui.text.refusals import Reason
    from anachrony_tui.text.targets import Target

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class Words:
    """A module's `text` file defines one as `WORDS`. What it leaves out is worded from its id.

    While that file is being imported it may look up only the base game's words.
    """

    # By prompt. An answer is made from the value of its option.
    questions: Mapping[str, Question] = field(default_factory=dict)
    answers: Mapping[str, Callable[[RuleContext, Decision, Any], Answer]] = field(
        default_factory=dict
    )
    refusals: Mapping[str, Reason] = field(default_factory=dict)  # may reword a base one
    # Each gives None for an event that is not its own.
    log: tuple[Callable[[Ruleset, Event], Line | None], ...] = ()
    endings: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    short_names: Mapping[str, str] = field(default_factory=dict)
    leaders: Mapping[str, Leader] = field(default_factory=dict)
    goods: Mapping[str, Noun] = field(default_factory=dict)  # and whatever else is counted
    pools: Mapping[str, str] = field(default_factory=dict)  # the Action that takes a good
    action_rules: Mapping[str, list[Part]] = field(default_factory=dict)
    action_faces: Mapping[str, tuple[Part, ...]] = field(default_factory=dict)  # longest first
    action_verbs: Mapping[str, str] = field(default_factory=dict)
    # By the class of an Effect or a Power.
    effects: Mapping[type, Wording | Callable[[Any], Wording]] = field(default_factory=dict)
    # By component, for one whose effects do not tell it, or not briefly enough.
    faces: Mapping[str, Callable[[Component], tuple[Part, ...]]] = field(default_factory=dict)
    shortest_faces: Mapping[str, Part] = field(default_factory=dict)
    targets: tuple[type[Target], ...] = ()  # those that data files may name
    cards: Mapping[type[Target], Callable[[Cards, Any], Card]] = field(default_factory=dict)
    loans: Mapping[str, Callable[[Cards, int], Card]] = field(default_factory=dict)  # and a seat
    notes: tuple[Callable[[Ruleset, str], Part], ...] = ()  # a line more on a component's card
    facts: tuple[Callable[[Step], Iterable[Fact]], ...] = ()  # for a hint's reason
    uses: Mapping[str, str] = field(default_factory=dict)  # follows a good or a Worker in a hint


def merged(several: Iterable[Words]) -> Words:
    total = vars(Words())
    for words in several:
        for each in fields(Words):
            known, more = total[each.name], getattr(words, each.name)
            if isinstance(more, tuple):
                total[each.name] = known + more
            elif twice := known.keys() & more.keys():
                raise ValueError(f"two sets of words both have {each.name} for {twice}")
            else:
                total[each.name] = {**known, **more}
    return Words(**total)


@cache
def of_modules() -> Words:
    return merged(registry.provided_by_all("text", "WORDS"))


class Table(Mapping[K, V]):
    """The base game's words of one sort, then the modules', which load when first needed.

    Indexing gives the `default` for a key that has no words; `in` and `get` do not.
    """

    def __init__(
        self,
        base: Mapping[K, V],
        added: Callable[[Words], Mapping[K, V]],
        default: Callable[[K], V] | None = None,
    ) -> None:
        self._base, self._added, self._default = base, added, default

    @override
    def __getitem__(self, key: K) -> V:
        if key in self._base:
            return self._base[key]
        added = self._added(of_modules())
        return self._default(key) if self._default and key not in added else added[key]

    @override
    def __contains__(self, key: object) -> bool:
        return key in self._base or key in self._added(of_modules())

    @override
    def __iter__(self) -> Iterator[K]:
        return iter({**self._base, **self._added(of_modules())})

    @override
    def __len__(self) -> int:
        return sum(1 for _ in self)

    if not TYPE_CHECKING:  # Mapping's overloads are the signature

        def get(self, key, default=None):
            return self[key] if key in self else default  # noqa: SIM401


def spelt_out(id_: str) -> str:
    """An id as plain words."""
    return id_.replace("-", " ")
