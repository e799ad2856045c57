"""A step of a plan as two positions, and what can be said of one."""

from fractions import Fraction
from typing import NamedTuple

from anachrony_tui.engine.decision import Option
from anachrony_tui.model import goods as g
from anachrony_tui.rules.core import Ability, Action, Component, RuleContext
from anachrony_tui.text import amounts, debts
from anachrony_tui.text.names import NUMBERED, name
from anachrony_tui.text.phrase import plain


class Step(NamedTuple):
    """One of a seat's steps. If it stops at a roll, `after` is the position before that."""

    before: RuleContext
    after: RuleContext
    answers: tuple[Option, ...]
    is_whole: bool
    label: str  # its first answer, in words

    @property
    def prompt(self) -> str:
        return self.answers[0].id.partition(":")[0]

    @property
    def is_free(self) -> bool:
        return isinstance(action := self.answers[0].value, Action) and action.free

    @property
    def built(self) -> list[Component]:
        had = {tile.id for tile in self.before.player.tiles}
        ids = (tile.id for tile in self.after.player.tiles if tile.id not in had)
        return [self.before.rules.components[id_] for id_ in ids]

    @property
    def repaid(self) -> list[str]:
        left = {warp.tile for warp in self.after.player.warps}
        return [warp.tile for warp in self.before.player.warps if warp.tile not in left]

    @property
    def evacuates(self) -> bool:
        return self.before.player.evacuation_vp != self.after.player.evacuation_vp

    def change(self, good: g.Good) -> int:
        return self.after.stock[good] - self.before.stock[good]


class Fact(NamedTuple):
    """It ends a sentence that begins with "It". A cost has a weight below zero."""

    words: str
    weight: float  # roughly in VP, to choose among them
    avoided: str = ""  # of a cost: what to say of a turn that has none of its kind


def spoken(goods: g.Goods) -> str:
    return plain(amounts.spoken(goods))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or f'{one}s'}"


def percent(chance: Fraction) -> str:
    """What is not sure never rounds to 100%."""
    return f"{float(chance):.0%}" if chance == 1 or chance < Fraction(99, 100) else "over 99%"


def called(tile: Component) -> str:
    return plain(amounts.a(tile.kind)) if tile.kind in NUMBERED else name(tile.id)


def evacuation_need(ctx: RuleContext) -> str:
    condition = ctx.rules.evacuations[ctx.player.evacuation]
    good = condition.needs.id
    return "top Morale" if good == g.MORALE else spoken(((good, condition.at_least),))


def aim(step: Step) -> str:
    """What a step is for, if that is plain to see."""
    if step.built:
        return f"build {called(step.built[0])}"
    if step.evacuates:
        return "Evacuate"
    if len(step.after.player.anomalies) < len(step.before.player.anomalies):
        return "remove an Anomaly"
    if step.repaid:
        how = "travel back to repay" if step.change(g.TRAVEL) > 0 else "take back"
        return f"{how} your {warp_tile(step.before, step.repaid[0])}"
    action = step.answers[0].value
    if isinstance(action, Ability) and action.kind in NUMBERED:
        return f"use {plain(amounts.a(action.kind))}"
    return ""


def warp_tile(ctx: RuleContext, tile: str) -> str:
    lent = debts.lent(ctx.rules, tile)
    return f"{amounts.noun(lent[0][0])} tile" if tile in ctx.rules.warp_tiles else name(tile)
