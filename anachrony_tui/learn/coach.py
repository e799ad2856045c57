"""The coach: it explains each thing once, when it first matters, and warns of classic mistakes."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.game.view import SeatView
from anachrony_tui.learn.files import Strict, by_folder, read
from anachrony_tui.learn.lessons import Words
from anachrony_tui.model.goods import EXOSUIT
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.clean_up import capital_unclaimed
from anachrony_tui.rules.time_travel import refuse_repayment
from anachrony_tui.rules.vocabulary import Prompt


class Tip(Strict):
    id: str
    title: str
    say: Words
    rule: str
    when: list[str] = []  # `prompt:` asked, `action:` on offer, or `event:` just seen
    before: str = ""  # the base tip that this one goes ahead of; otherwise it follows them all


class _Tips(Strict):
    """The coach's file."""

    warning: list[Tip] = []
    tip: list[Tip]


@cache
def tips() -> _Tips:
    base, *modules = (read(_Tips, file) for file in by_folder("coach.toml").values())
    every = list(base.tip)
    for tip in (tip for module in modules for tip in module.tip):
        ids = [each.id for each in every]
        every.insert(ids.index(tip.before) if tip.before else len(every), tip)
    return _Tips(warning=[each for file in (base, *modules) for each in file.warning], tip=every)


def _may_end_now(ctx: RuleContext) -> bool:
    state = ctx.state
    suits = sum(powered_suits(ctx.of(seat)) for seat in set(state.waiting))
    falling = state.impacted and capital_unclaimed(state) <= suits
    return falling or state.era == ctx.rules.eras[-1]


def _still_here(ctx: RuleContext) -> bool:
    return ctx.state.impacted and ctx.player.evacuation_vp is None and _may_end_now(ctx)


def _has_plant(ctx: RuleContext) -> bool:
    return any(ctx.rules.components[tile.id].range for tile in ctx.player.tiles)


def _cannot_repay(ctx: RuleContext) -> bool:
    return any(refuse_repayment(ctx, warp) for warp in ctx.player.warps)


def _nobody_awake(ctx: RuleContext) -> bool:
    tired = ctx.rules.tired
    return not any(ctx.stock[w] for w in tired) and any(ctx.stock[t] for t in tired.values())


# Each warning's question, and when it applies.
_DANGERS: Final[dict[str, tuple[str, Callable[[RuleContext], bool]]]] = {
    "evacuate-now": (Prompt.ACTION, lambda ctx: _still_here(ctx) and prospect(ctx).met),
    "condition-unmet": (Prompt.ACTION, lambda ctx: _still_here(ctx) and not prospect(ctx).met),
    "unpaid-at-the-end": (Prompt.ACTION, lambda ctx: _may_end_now(ctx) and _cannot_repay(ctx)),
    "no-plant": (Prompt.WARP, lambda ctx: len(ctx.player.warps) > 1 and not _has_plant(ctx)),
    "idle-exosuits": (Prompt.ACTION, lambda ctx: ctx.stock[EXOSUIT] > 0 and _nobody_awake(ctx)),
}


class Coach:
    """Picks the tip or warning that fits the decision at hand."""

    def __init__(self) -> None:
        self._warned: set[tuple[str, int, int]] = set()
        self._seen: set[str] = set()

    def notice(self, happened: Sequence[Event]) -> None:
        self._seen |= {f"event:{event.kind}" for event in happened}

    def advice(self, view: SeatView, told: Collection[str]) -> Tip | None:
        """A warning not yet given this Era, or else a tip that is not among those `told`."""
        decision = view.decision
        ctx = RuleContext.looking(view.rules, view.state, decision.seat)
        for warning in tips().warning:
            prompt, applies = _DANGERS[warning.id]
            given = (warning.id, decision.seat, view.state.era)
            if decision.prompt == prompt and given not in self._warned and applies(ctx):
                self._warned.add(given)
                return warning
        now = {f"prompt:{decision.prompt}", *(option.id for option in decision.options)}
        now |= set() if view.step_moves else self._seen
        return next((t for t in tips().tip if t.id not in told and now.intersection(t.when)), None)
