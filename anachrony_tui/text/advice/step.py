"""A step of a plan as two positions, and what can be said of one."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from anachrony_tui.engine.decision import Option
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules import scoring
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.actions.main_board import collapsing_tile
from anachrony_tui.rules.core import Ability, Action, Component, MainAction, RuleContext, Space
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.vocabulary import Line, Prompt
from anachrony_tui.rules.workers import placements, returning
from anachrony_tui.text import amounts, debts
from anachrony_tui.text.names import NUMBERED, name
from anachrony_tui.text.phrase import Phrase, plain


class Step(NamedTuple):
    """One of a seat's steps. If it stops at a roll, `after` is the position before that."""

    before: RuleContext
    after: RuleContext
    answers: tuple[Option, ...]
    is_whole: bool
    label: str  # its first answer, in words
    outcome: RuleContext  # once it is over, with any roll as the search guessed it
    later: tuple["Step", ...] = ()  # the seat's other steps of the Era, in the search's plan

    @property
    def prompt(self) -> str:
        return self.answers[0].id.partition(":")[0]

    @property
    def is_free(self) -> bool:
        return isinstance(action := self.answers[0].value, Action) and action.free

    @property
    def used(self) -> str:
        """Such as "a Lab", if it starts at one of the player's buildings."""
        action = self.answers[0].value
        is_building = isinstance(action, Ability) and action.kind in NUMBERED
        return plain(amounts.a(action.kind)) if is_building else ""

    @property
    def is_at_council(self) -> bool:
        taken = self.answers[0].value
        return isinstance(taken, MainAction) and isinstance(taken.effect, CapitalAction)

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
    def sent(self) -> list[g.Good]:
        """The Workers whom it places."""
        new = Counter(placements(self.after)) - Counter(placements(self.before))
        return [each.worker for each in new.elements() if each.worker]

    @property
    def actions(self) -> list[str]:
        """The first, and any that it is used to take."""
        return [answer.id for answer in self.answers if isinstance(answer.value, Action)]

    @property
    def spaces(self) -> list[Space]:
        """Those of the Main board that it fills."""
        new = self.after.state.hexes.keys() - self.before.state.hexes
        actions = self.before.rules.main_actions.values()
        return [space for action in actions for space in action.spaces if space.id in new]

    @property
    def collapsing(self) -> list[Component]:
        return [tile for space in self.spaces if (tile := collapsing_tile(self.after, space))]

    @property
    def is_contested(self) -> bool:
        """Whether a rival can still reach the Main board this Era."""
        ctx = self.before
        rivals = (ctx.of(seat) for seat in ctx.state.waiting if seat != ctx.seat)
        return ctx.state.stage == ACTIONS_STAGE and any(map(powered_suits, rivals))

    @property
    def evacuates(self) -> bool:
        return self.before.player.evacuation_vp != self.after.player.evacuation_vp

    @property
    def suffers_anomaly(self) -> bool:
        return len(self.after.player.anomalies) > len(self.before.player.anomalies)

    @property
    def is_gamble(self) -> bool:
        """Whether a roll decides what it brings. With the shape set, Research is sure enough."""
        return not self.is_whole and not self.answers[-1].id.startswith(f"{Prompt.RESEARCH}:")

    @property
    def has_next_era(self) -> bool:
        """Not if this is the last, nor if the plan makes it so."""
        return not any(is_last_era(each.after) for each in (self, *self.later))

    @property
    def foreseen(self) -> tuple["Step", ...]:
        """The later steps, as far as they rest on no roll and on no tile that is still hidden."""
        seen = {id_ for stacks in self.before.state.stacks.values() for id_ in stacks.on_offer}
        rolled = False
        for number, (last, then) in enumerate(pairwise((self, *self.later))):
            rolled = rolled or not last.is_whole
            hidden = any(tile.kind in ROWS and tile.id not in seen for tile in last.built)
            lucky = rolled and any(tile.kind is Kind.SUPERPROJECT for tile in then.built)
            if last.is_gamble or (number and hidden) or lucky:
                return self.later[:number]
        return self.later

    @property
    def end(self) -> RuleContext | None:
        """Where the plan leaves the player, unless luck has a say in that."""
        last = (self, *self.later)[-1]
        is_sure = len(self.foreseen) == len(self.later) and not last.is_gamble
        return last.outcome if is_sure else None

    def change(self, good: g.Good) -> int:
        return self.after.stock[good] - self.before.stock[good]


class Fact(NamedTuple):
    """It ends a sentence that begins with "It". A cost has a weight below zero."""

    words: str
    weight: float  # roughly in VP, to choose among them
    avoided: str = ""  # of a cost: what to say of a turn that has none of its kind
    is_aside: bool = False  # a gain that is no reason by itself
    is_price: bool = False
    line: str = ""  # of the score pad, if it tells all that the turn does there


def spoken(goods: g.Goods) -> str:
    return plain(amounts.spoken(goods))


def quoted(faces: Sequence[Phrase]) -> str:
    return f"“{plain(faces[len(faces) // 2]).rstrip('.')}”"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or f'{one}s'}"


def percent(chance: Fraction) -> str:
    """What is not sure never rounds to 100%."""
    return f"{float(chance):.0%}" if chance == 1 or chance < Fraction(99, 100) else "over 99%"


def called(tile: Component) -> str:
    return plain(amounts.a(tile.kind)) if tile.kind in NUMBERED else name(tile.id)


def kind_or_name(tile: Component) -> str:
    return amounts.noun(tile.kind) if tile.kind in NUMBERED else name(tile.id)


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
    if step.suffers_anomaly:
        back = (f" but returns your {warp_tile(step.before, tile)}" for tile in step.repaid[:1])
        return f"use {step.used or step.label}, which brings {_anomaly(step)}{''.join(back)}"
    if step.repaid:
        how = "travel back to repay" if step.change(g.TRAVEL) > 0 else "take back"
        return f"{how} your {' and '.join(warp_tile(step.before, tile) for tile in step.repaid)}"
    return f"use {step.used}" if step.used else ""


def _anomaly(step: Step) -> str:
    was, now = (scoring.banked_lines(ctx)[Line.ANOMALIES] for ctx in (step.before, step.after))
    player = step.before.player
    is_to_come = player.evacuation and player.evacuation_vp is None
    helps = is_to_come and prospect(step.before).have < prospect(step.after).have
    told = f" ({amounts.number(now - was, signed=True)} VP)" * (now < was)
    return f"an Anomaly{told}" + " for your Evacuation" * bool(helps)


def purpose(step: Step) -> str:
    """It follows the goods that a step needs: "to build a Lab", or "for Supply"."""
    changes = ((good, step.change(good)) for good in (*stocked(step.before), g.VP))
    made = tuple((good, count) for good, count in changes if count > 0)
    if made and step.used and not step.repaid:
        return f"to get {spoken(made)} from {step.used}"
    if aim(step):
        return f"to {aim(step)}"
    trades = any(answer.id.startswith(f"{Prompt.TRADE}:") for answer in step.answers)
    return f"to trade for {spoken(made)}" if made and trades else f"for {step.label}"


def stocked(ctx: RuleContext) -> tuple[g.Good, ...]:
    return (g.WATER, g.CORE, *g.RESOURCES, *ctx.rules.goods)


def active(ctx: RuleContext) -> int:
    return sum(ctx.stock[worker] for worker in ctx.rules.workers)


def ready(ctx: RuleContext) -> int:
    """How many Workers will be Active once they have all come home."""
    back = dict(returning(ctx, placements(ctx)))
    return active(ctx) + sum(back.get(worker, 0) for worker in ctx.rules.workers)


def holding(ctx: RuleContext, goods: g.Goods) -> RuleContext:
    """A copy with so many more of each."""
    copy = RuleContext.looking(ctx.rules, ctx.state.clone(), ctx.seat)
    for good, count in goods:
        copy.stock[good] += count
    return copy


def lead(ctx: RuleContext) -> int:
    """Over the best of the rivals."""
    totals = [score.total for score in scoring.scores(ctx.rules, ctx.state, secrets=False)]
    return totals.pop(ctx.seat) - max(totals)


def warp_tile(ctx: RuleContext, tile: str) -> str:
    lent = debts.lent(ctx.rules, tile)
    return f"{amounts.noun(lent[0][0])} tile" if tile in ctx.rules.warp_tiles else name(tile)
