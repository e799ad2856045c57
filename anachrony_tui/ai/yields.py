"""What a tile yields in an Era, in rough VP, read from the same data that the rules run."""

from functools import cache, lru_cache
from typing import Final

from anachrony_tui.ai.module_ai import by_part
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.core import Ability, Component, Effect
from anachrony_tui.rules.effects import Gain, May, OneOf, Paid, Steps
from anachrony_tui.rules.time_travel import Travel

_PRICES: Final = {
    g.WATER: 0.45,
    g.VP: 1.15,
    g.PARADOX: -0.8,
    g.NEUTRONIUM: 1.4,
    g.GENIUS: 2.4,
    **dict.fromkeys((*g.CUBES, g.CUBE), 0.75),
    **dict.fromkeys((g.CORE, g.MORALE, g.BREAKTHROUGH), 1.3),
}
_OTHER_GOOD: Final = 1.9  # a Worker or an Exosuit
_OTHER_EFFECT: Final = 1.5
_POWER: Final = 0.7
_TIRING, _DYING, _TRAINING = 0.4, 1.6, 0.25  # what the Worker's part costs


@cache
def _prices() -> dict[g.Good, float]:
    return _PRICES | {good: vp for each in by_part().values() for good, vp in each.prices.items()}


def of_goods(goods: g.Goods) -> float:
    return sum(count * _prices().get(good, _OTHER_GOOD) for good, count in goods)


def _of_effect(effect: Effect) -> float:
    match effect:
        case Gain(reward):
            return of_goods(reward)
        case Paid(cost, then):
            return _of_effect(then) - of_goods(cost)
        case Steps(effects):
            return sum(map(_of_effect, effects))
        case OneOf(choices):
            return max(map(_of_effect, choices.values()))
        case May(then):
            return _of_effect(then)
        case Travel():
            return 0  # it depends on the Warp tiles, so other features count it
    return _OTHER_EFFECT


@lru_cache(maxsize=1024)
def of_ability(ability: Ability) -> float:
    labour = _DYING if ability.dies else _TIRING * (not ability.motivated and not ability.free)
    net = _of_effect(ability.effect) - labour - _TRAINING * bool(ability.workers)
    return net if ability.kind is Kind.POWER_PLANT else max(0.1, net)


def of_powers(component: Component) -> float:
    return _POWER * bool(component.powers)
