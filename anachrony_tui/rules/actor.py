"""Who is acting, and with what already promised: the context of every check."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import WORKERS, Good, Goods, plus
from anachrony_tui.rules.hooks import Power
from anachrony_tui.rules.vocabulary import Why


@dataclass(frozen=True, slots=True)
class Training:
    """Whose spaces a type of Worker may enter, and whose bonuses it earns."""

    enters: frozenset[Good]
    bonuses: frozenset[Good]


@dataclass(slots=True)
class Actor:
    """A Worker on its way to a space, or nobody. Treat it as immutable."""

    worker: Good | None
    training: Training
    source: str = ""
    space: str = ""
    committed: Goods = ()  # will be spent before the Effect under check begins
    powers: tuple[Power, ...] = ()  # lent by the space, for this Action alone
    optional: bool = False  # the Effect's first question may be declined

    def earns(self, worker: Good) -> bool:
        return worker in self.training.bonuses

    def refuse_entry(self, allowed: tuple[Good, ...]) -> Refusal | None:
        """An empty `allowed` admits any Worker."""
        if allowed and self.training.enters.isdisjoint(allowed):
            return _wrong_worker(allowed)
        return None

    def promising(self, cost: Goods) -> "Actor":
        return Actor(
            self.worker,
            self.training,
            self.source,
            self.space,
            plus(self.committed, cost) if self.committed else cost,
            self.powers,
            self.optional,
        )

    def again(self, *, optional: bool = False, source: str = "") -> "Actor":
        """The same Worker starting a further Effect, without what the space lent it."""
        return Actor(
            self.worker,
            self.training,
            source or self.source,
            self.space,
            self.committed,
            optional=optional,
        )


@cache
def _wrong_worker(allowed: tuple[Good, ...]) -> Refusal:
    return Refusal(Why.WRONG_WORKER, (), allowed)


_UNRESTRICTED: Final = Training(frozenset(WORKERS), frozenset())


@cache
def nobody(source: str) -> Actor:
    """The actor of a Free Action or a card: no restriction applies, and no bonus."""
    return Actor(None, _UNRESTRICTED, source)
