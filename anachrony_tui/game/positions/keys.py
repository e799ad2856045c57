"""How a module adds keys to a position, and the checks that all keys share."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import Stacks
from anachrony_tui.rules.core import RuleContext


class PositionError(ValueError):
    """A position that cannot be laid out. The message names what is wrong."""


class Keys(BaseModel):
    """Some keys of a position. One that is left out changes nothing."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    def lay_out(self, ctx: RuleContext) -> None:
        """Change the state to match. The base game's keys have been laid out."""


class ModuleKeys(NamedTuple):
    """The `KEYS` of a module's `positions.py`. Each seat's are laid out before the table's."""

    seat: type[Keys] = Keys
    table: type[Keys] = Keys


def refuse_unknown(noun: str, names: Iterable[object], known: Collection[object]) -> None:
    for name in names:
        if name not in known:
            raise PositionError(f"{name!r} is no {noun} of this game")


def refuse_twice(names: Iterable[object]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise PositionError(f"{name!r} is in two places")


def without(deck: Deck, cards: Collection[str]) -> Deck:
    pool = tuple(card for card in deck.pool if card not in cards)
    return deck._replace(pool=pool, top=None if deck.top in cards else deck.top)


def offering(stacks: Stacks, listed: Sequence[str], owned: Collection[str]) -> Stacks:
    """These stacks with the first listed on top of the primary, and the rest on the secondary."""
    refuse_twice([*listed, *owned])
    out = {*listed, *owned}
    primary = without(stacks.primary, out)
    if listed:
        primary = primary._replace(top=listed[0])
    return Stacks(primary, (*(id_ for id_ in stacks.secondary if id_ not in out), *listed[1:]))


def first_face_up(stacks: Stacks) -> Stacks:
    """These stacks with something on top of the primary, and nothing left to chance."""
    deck = stacks.primary
    if deck.top or not deck.pool:
        return stacks
    return stacks._replace(primary=deck._replace(top=deck.pool[0], pool=deck.pool[1:]))
