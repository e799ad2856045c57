"""What a module's join adds to the Chronossus's words. Each is `JOIN` in `combinations/`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from anachrony_tui.modules import registry
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.spec.combinations import JOINS
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text.phrase import Part
from anachrony_tui.text.words import Words


class ActionWords(NamedTuple):
    title: str
    short: str
    rule: str
    can_fail: bool = True
    can_lack_space: bool = True  # and fail for that


class ObjectiveWords(NamedTuple):
    title: str
    short: str
    counts: str


@dataclass(frozen=True, kw_only=True)
class JoinWords:
    """The contexts are the Chronossus's."""

    rule: str | Callable[[Config], str]  # what it does in the module, apart from its Actions
    barred: str = ""  # why a Solo Objective scores nothing, if the module can cause that
    words: Words = field(default_factory=Words)
    actions: Mapping[str, ActionWords] = field(default_factory=dict)
    objectives: Mapping[str, ObjectiveWords] = field(default_factory=dict)  # by printed key
    # Lines for its board, each in several wordings.
    holdings: Callable[[RuleContext], Sequence[Sequence[Part]]] = lambda ctx: ()
    on_era: Callable[[RuleContext, int], Sequence[Part]] = lambda ctx, era: ()  # in wordings


@cache
def all_joins() -> dict[str, JoinWords]:
    """By module, for those that are installed."""
    return {
        id_: registry.provided("solo", f"text.combinations.{id_.replace('-', '_')}", "JOIN")
        for id_ in JOINS
        if id_ in registry.MODULES
    }


def joins_in(rules: Ruleset) -> dict[str, JoinWords]:
    return {id_: each for id_, each in all_joins().items() if id_ in rules.config(Config).modules}
