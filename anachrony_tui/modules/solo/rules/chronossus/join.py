"""How a module's join adds to the Chronossus."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from anachrony_tui.content.options import GameOptions
from anachrony_tui.modules.solo.printed import Tables
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.rules.chronossus.objectives import DECK, from_printed
from anachrony_tui.modules.solo.spec.chronossus import OVER_A_STEP
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Measure


def extend(rules: RulesBuilder, **more: object) -> None:
    """Add to fields of its `Config`: to a table or a list of hooks. Any other value is replaced."""
    automa: Config = rules.configs[Config]
    changes: dict[str, Any] = {}
    for field, added in more.items():
        old = getattr(automa, field)
        if isinstance(added, Mapping):
            changes[field] = {**old, **added}
        else:
            changes[field] = (*old, *added) if type(added) is tuple else added
    rules.configure(replace(automa, **changes))


def is_harder(rules: RulesBuilder, option: str) -> bool:
    return option in rules.configs[Config].harder


def add_objectives(rules: RulesBuilder, options: GameOptions, counted: dict[str, Measure]) -> None:
    """Shuffle in more Solo Objectives, each by its key in the printed values."""
    objectives = from_printed(options.printed.of(Tables).solo_objectives, counted)
    extend(rules, objectives=objectives)
    rules.decks[DECK] += tuple(objectives)


def side_on(options: GameOptions, place: str) -> str:
    """The side of the tile on a slot, by its number, or of the one over a step."""
    turned = options.value_of("b_sides")
    return "b" if isinstance(turned, tuple) and place in turned else "a"


def cover(rules: RulesBuilder, options: GameOptions, step: str, tile: str) -> None:
    """Lay a tile over a printed step."""
    extend(rules, layout={step: tile + side_on(options, OVER_A_STEP)})
