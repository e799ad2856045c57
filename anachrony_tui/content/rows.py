"""The shorthand that the tables of tiles are written in."""

from dataclasses import dataclass

from anachrony_tui.model.goods import Good, Goods, goods
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.actions.own_board import OwnAction
from anachrony_tui.rules.core import Component, Effect, Power
from anachrony_tui.rules.effects import Gain, Paid, Steps


def get(reward: str) -> Gain:
    return Gain(goods(reward))


def doing(*effects: Effect | str, pay: str = "") -> Effect:
    """Effects in order, after a price. A string is a gain."""
    steps = tuple(get(effect) if isinstance(effect, str) else effect for effect in effects)
    effect = steps[0] if len(steps) == 1 else Steps(steps)
    return Paid(goods(pay), effect) if pay else effect


@dataclass(frozen=True)
class Row:
    """What a component does, before it has an id and its printed numbers."""

    effect: Effect | None = None
    who: Good | None = None
    motivated: Good | None = None
    dies: bool = False
    free: bool = False
    once: Effect | None = None  # when it is built
    powers: tuple[Power, ...] = ()
    range: int = 0

    def component(
        self,
        id_: str,
        kind: Kind,
        vp: int = 0,
        cost: Goods = (),
        breakthroughs: tuple[Goods, ...] = (),
    ) -> Component:
        workers = (self.who,) if self.who else ()
        abilities = tuple(
            OwnAction(id_, kind, effect, workers, self.motivated, self.dies, self.free)
            for effect in [self.effect]
            if effect
        )
        return Component(
            id_, kind, abilities, self.powers, self.once, self.range, vp, cost, breakthroughs
        )


def passive(*powers: Power, range: int = 0) -> Row:  # noqa: A002
    return Row(powers=powers, range=range)
