"""The coach: it explains each thing once, and says once a game what a position calls for."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.game.history import Move
from anachrony_tui.game.view import SeatView
from anachrony_tui.learn import situation
from anachrony_tui.learn.files import Strict, by_folder, read
from anachrony_tui.learn.lessons import Words
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.events import PhaseBegan
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.time_travel import refuse_repayment
from anachrony_tui.rules.vocabulary import Phase, Prompt
from anachrony_tui.text.advice.timeline import anomaly_chance

STEPPED_BACK: Final = "stepped-back"
_A_HOARD: Final = 5  # Resources


class Tip(Strict):
    id: str
    title: str
    say: Words
    rule: str
    # `prompt:` asked, `action:` on offer, a recent `event:`, or a module or automa in the `game:`
    when: list[str] = []
    anyone: bool = False  # a rival's event counts too, and not only the player's or the table's
    before: str = ""  # the base tip that this one goes ahead of; otherwise it follows them all

    @property
    def once_ever(self) -> bool:
        return not isinstance(self, _Warning)


class _Warning(Tip):
    unpaid: list[str] = []  # a module's is given if the game may end with one of these tiles out


class _Tips(Strict):
    """The coach's file."""

    warning: list[_Warning] = []
    tip: list[Tip]


@cache
def _files() -> list[_Tips]:
    return [read(_Tips, file) for file in by_folder("coach.toml").values()]


@cache
def tips() -> _Tips:
    base, *modules = _files()
    every = list(base.tip)
    for tip in (tip for module in modules for tip in module.tip):
        ids = [each.id for each in every]
        every.insert(ids.index(tip.before) if tip.before else len(every), tip)
    return _Tips(warning=[each for file in (base, *modules) for each in file.warning], tip=every)


def introduction(view: SeatView, told: Collection[str]) -> Tip | None:
    """All that a coach who has stepped back says: that it has, and what the modules bring."""
    if STEPPED_BACK not in told:
        return next(tip for tip in tips().tip if tip.id == STEPPED_BACK)
    return first_due([tip for module in _files()[1:] for tip in module.tip], view, told)


def _eras_to_impact(ctx: RuleContext) -> int:
    """With this one."""
    return 0 if ctx.state.impacted else ctx.state.impact_era - ctx.state.era + 1


def _behind(ctx: RuleContext) -> bool:
    builds = situation.evacuation_counts(ctx) in ROWS
    return builds and 0 < _eras_to_impact(ctx) <= min(2, situation.short_of_evacuating(ctx))


def _can_repay(ctx: RuleContext) -> bool:
    actions = ctx.abilities.actions
    usable = [e for e in situation.plants(ctx) if e.id in actions and not actions[e.id].refuse(ctx)]
    return any(refuse_repayment(ctx, w) is None for w in situation.debts_in_range(ctx, usable))


def _falling_due(ctx: RuleContext) -> set[str]:
    """The tiles that would be left on the Timeline, if the game may end with this Era."""
    due = ctx.player.warps and situation.may_end(ctx)
    return {warp.tile for warp in situation.unpaid_at_the_end(ctx)} if due else set()


def _cannot_travel(ctx: RuleContext) -> bool:
    """With several Warp tiles out. Not every tile on the Timeline is one."""
    out = [warp for warp in ctx.player.warps if warp.tile in ctx.rules.warp_tiles]
    return len(out) > 1 and not situation.plants(ctx)


def _can_afford_superproject(ctx: RuleContext) -> bool:
    builders = (actor for id_, actor in ctx.abilities.actors.items() if ctx.stock[id_])
    construct = Construct(superproject_only=True)
    return ctx.stock[g.EXOSUIT] > 0 and any(not construct.refuse(ctx, each) for each in builders)


def _one_shape_short(ctx: RuleContext) -> bool:
    held = sorted(sum(ctx.stock[tile] for tile in tiles) for tiles in g.OF_SHAPE.values())
    return ctx.state.impacted and held[0] < held[1] and ctx.stock[g.EXOSUIT] > 0


def _risks_anomaly(ctx: RuleContext) -> bool:
    return anomaly_chance(ctx) > 1 / 2 and not is_last_era(ctx)


def _hoards(ctx: RuleContext) -> bool:
    hoard = sum(ctx.stock[good] for good in g.RESOURCES) >= _A_HOARD
    return hoard and is_last_era(ctx) and ctx.stock[g.EXOSUIT] > 0


def _nobody_awake(ctx: RuleContext) -> bool:
    return not situation.active(ctx) and situation.tired(ctx) > 0


# Each warning's question, and when it applies.
_DANGERS: Final[dict[str, tuple[str, Callable[[RuleContext], object]]]] = {
    "evacuate-now": (Prompt.ACTION, lambda c: situation.may_evacuate(c) and situation.may_end(c)),
    "condition-unmet": (
        Prompt.ACTION,
        lambda c: c.state.impacted and situation.short_of_evacuating(c) and situation.may_end(c),
    ),
    "unpaid-at-the-end": (Prompt.ACTION, lambda c: _falling_due(c).difference(c.rules.loans)),
    "no-plant": (Prompt.WARP, _cannot_travel),
    "idle-exosuits": (Prompt.ACTION, lambda c: c.stock[g.EXOSUIT] and _nobody_awake(c)),
    "anomaly-likely": (Prompt.ACTION, _risks_anomaly),
    "condition-behind": (Prompt.POWER_UP, _behind),
    "save-cores": (Prompt.POWER_UP, lambda c: _eras_to_impact(c) == 1),
    "ready-to-evacuate": (Prompt.POWER_UP, situation.may_evacuate),
    "low-morale": (Prompt.POWER_UP, lambda c: c.state.impacted and situation.morale_vp(c) < -2),
    "superproject-ready": (Prompt.ACTION, _can_afford_superproject),
    "repay-now": (Prompt.ACTION, _can_repay),
    "one-shape-short": (Prompt.ACTION, _one_shape_short),
    "spend-it": (Prompt.ACTION, _hoards),
}


def _danger(warning: _Warning) -> tuple[str, Callable[[RuleContext], object]]:
    if warning.unpaid:
        return Prompt.ACTION, lambda ctx: _falling_due(ctx).intersection(warning.unpaid)
    return _DANGERS[warning.id]


class Coach:
    """Picks the tip or warning that fits the decision at hand."""

    def __init__(self) -> None:
        self._warned: set[tuple[str, int]] = set()

    def catch_up(self, rules: Ruleset, history: Sequence[Move], people: Collection[int]) -> None:
        """In a game that is resumed, what its earlier positions called for has been said."""
        for number, move in enumerate(history):
            if move.checkpoint.moves == number and (seat := move.decision.seat) in people:
                ctx = RuleContext.looking(rules, move.checkpoint.state, seat)
                self._warning(ctx, move.decision.prompt)

    def advice(self, view: SeatView, told: Collection[str]) -> Tip | None:
        """A warning not yet given in this game, or else a tip that is not among those `told`."""
        decision = view.decision
        ctx = RuleContext.looking(view.rules, view.state, decision.seat)
        return self._warning(ctx, decision.prompt) or first_due(tips().tip, view, told)

    def _warning(self, ctx: RuleContext, asked: str) -> Tip | None:
        for warning in tips().warning:
            prompt, applies = _danger(warning)
            if asked == prompt and (warning.id, ctx.seat) not in self._warned and applies(ctx):
                self._warned.add((warning.id, ctx.seat))
                return warning
        return None


def first_due(among: Sequence[Tip], view: SeatView, told: Collection[str]) -> Tip | None:
    decision = view.decision
    own = {f"prompt:{decision.prompt}", *(option.id for option in decision.options)}
    events = () if view.step_moves else _recent(view.log)
    playing = (*view.setup.modules, *(each.player for each in view.setup.seats))
    own |= set() if view.step_moves else {f"game:{id_}" for id_ in playing}
    own |= {f"event:{each.kind}" for each in events if each.seat in (decision.seat, None)}
    anyones = own | {f"event:{each.kind}" for each in events}
    untold = (tip for tip in among if tip.id not in told)
    return next((t for t in untold if (anyones if t.anyone else own).intersection(t.when)), None)


def _recent(log: Sequence[Event]) -> Sequence[Event]:
    """Since the last Clean up began. What has been undone is not in the log."""
    for number in reversed(range(len(log))):
        if isinstance(began := log[number].payload, PhaseBegan) and began.phase is Phase.CLEAN_UP:
            return log[number:]
    return log
