"""The Actions of the Fracture Device: side A and the five B sides."""

from dataclasses import dataclass, field
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import doing
from anachrony_tui.engine.decision import Refusal, named
from anachrony_tui.model.goods import BREAKTHROUGHS, ENGINEER, GENIUS, ICON_OF, WORKER, goods
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.fractures.printed import Tables
from anachrony_tui.modules.fractures.rules.events import FreedSpace
from anachrony_tui.modules.fractures.rules.glitches import ClearGlitches, check_for_glitch
from anachrony_tui.modules.fractures.rules.state import (
    Device,
    ModulePrompt,
    ModuleRefusal,
    device_state,
)
from anachrony_tui.modules.fractures.rules.track import (
    RemoveFlux,
    load,
    refuse_loading,
    refuse_upgrade,
    upgrade,
)
from anachrony_tui.modules.fractures.spec import OPERATOR
from anachrony_tui.printed import Printed
from anachrony_tui.rules.actions.own_board import OwnAction
from anachrony_tui.rules.actions.research import RollBreakthrough
from anachrony_tui.rules.core import Ability, Actor, Component, Effect, RuleContext
from anachrony_tui.rules.effects import May, OneOf
from anachrony_tui.rules.workers import bring_home

RECALL: Final = "recall"
RECALL_FLUX: Final = 2
RECALL_PIECES: Final = 3
_RECALLED_FROM: Final = (Kind.FACTORY, Kind.LIFE_SUPPORT, Kind.LAB, Kind.BOARD)


@dataclass(frozen=True)
class Upgrade(Effect):
    """Spend a Breakthrough whose icon is not on the Device yet."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        checks = (_refuse_icon(ctx, tile) for tile in _held(ctx))
        return refuse_upgrade(ctx) or ctx.nearest(checks, Refusal(ModuleRefusal.NO_NEW_ICON))

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        tile = await ctx.ask(
            ModulePrompt.UPGRADE,
            named(_held(ctx)),
            lambda tile: _refuse_icon(ctx, tile),
            about=actor.source,
        )
        upgrade(ctx, (tile,))


def _held(ctx: RuleContext) -> tuple[str, ...]:
    return tuple([tile for tile in BREAKTHROUGHS if ctx.stock[tile]])


def _refuse_icon(ctx: RuleContext, tile: str) -> Refusal | None:
    icons = [ICON_OF[spent] for spent in device_state(ctx).breakthroughs]
    return Refusal(ModuleRefusal.NO_NEW_ICON) if ICON_OF[tile] in icons else None


@dataclass(frozen=True)
class Retrieve(Effect):
    """Bring pieces back from the player's own board early, which frees their spaces."""

    up_to: int
    markers: bool

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        for _ in range(self.up_to):
            spaces = self.spaces(ctx)
            space = await ctx.offer(ModulePrompt.RECALL, named(spaces), about=actor.source)
            if space is None:
                return
            ctx.emit(FreedSpace(space))
            bring_home(ctx, [ctx.player.spaces.pop(space)])

    def spaces(self, ctx: RuleContext) -> tuple[str, ...]:
        player = ctx.player
        off_board = [tile.id for tile in player.tiles if not tile.spots]
        return tuple(
            space
            for space, piece in player.spaces.items()
            if space in ctx.abilities.own_actions
            and ctx.abilities.own_actions[space].kind in _RECALLED_FROM
            and space not in (*player.frozen, *off_board)
            and (piece.worker or self.markers)
        )


_RECALLING: Final = Retrieve(RECALL_PIECES, markers=True)


@dataclass(frozen=True)
class Recall(Effect):
    """Load Flux Cores to take Workers or markers back, and then roll for a Glitch."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        if refusal := refuse_loading(ctx):
            return refusal
        # The first Flux Core's reward may pay for the second.
        trial = RuleContext.looking(ctx.rules, ctx.state.clone(), ctx.seat)
        for _ in range(RECALL_FLUX - 1):
            load(trial, actor.source)
        return refuse_loading(trial)

    @override
    def is_idle(self, ctx: RuleContext) -> bool:
        return not _RECALLING.spaces(ctx)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        for _ in range(RECALL_FLUX):
            load(ctx, actor.source)
        await _RECALLING.perform(ctx, actor)
        await check_for_glitch(ctx)


def _worked(id_: str, effect: Effect, who: str = OPERATOR, *, motivated: bool = False) -> Ability:
    return OwnAction(id_, Kind.CARD, effect, (who,), WORKER if motivated else None, side_board=True)


def _free(id_: str, effect: Effect) -> Ability:
    return OwnAction(id_, Kind.CARD, effect, free=True, side_board=True)


_FLUX: Final = _worked("remove-flux", RemoveFlux(2))
_GLITCHES: Final = _worked("remove-glitches", doing(ClearGlitches(2), pay="2W"))
_RECALL: Final = _free(RECALL, Recall())
_UPGRADE: Final = _free("upgrade", Upgrade())
_PAID: Final = _worked("paid-upgrade", doing(Upgrade(), "2 vp", pay="2W"))
_EITHER: Final = OneOf({"flux": RemoveFlux(3), "glitches": ClearGlitches(3)})


@dataclass(frozen=True)
class Side:
    """What a side of a Fracture Device has in place of the usual."""

    abilities: tuple[Ability, ...] = (_FLUX, _GLITCHES, _RECALL, _UPGRADE, _PAID)
    surcharges: dict[int, str] = field(default_factory=dict)
    rewards: dict[int, str] = field(default_factory=dict)


SIDES: Final[dict[str, Side]] = {
    "a": Side(),
    "harmony": Side(
        (
            _worked("remove-either", doing(_EITHER, pay="2W")),
            _RECALL,
            _UPGRADE,
            _worked(_PAID.id, doing(Upgrade(), "2 vp", May(RemoveFlux(1)), pay="2W")),
        ),
        rewards=dict.fromkeys(range(6, 10), "2W"),
    ),
    "dominance": Side(
        (
            *(_FLUX, _GLITCHES, _RECALL, _PAID),
            _worked("genius-upgrade", doing(Upgrade(), "1 vp", pay="2W"), GENIUS, motivated=True),
        ),
        surcharges={3: "2W"},
        rewards={5: "1T", 8: "1T"},
    ),
    "progress": Side(
        (
            _free(_FLUX.id, doing(RemoveFlux(2), pay="1W")),
            *(_GLITCHES, _RECALL, _UPGRADE),
            _worked(_PAID.id, doing(Upgrade(), "3 vp", pay="3W")),
        )
    ),
    "salvation": Side(
        (
            _FLUX,
            _worked(_GLITCHES.id, ClearGlitches(1), ENGINEER, motivated=True),
            *(_RECALL, _UPGRADE, _PAID),
        ),
        surcharges={4: "1U"},
        rewards={3: "1 flux", 7: "2 vp", 8: "1 flux", 9: "1 flux"},
    ),
    "unity": Side(
        (
            *(_FLUX, _GLITCHES, _RECALL),
            _free(_UPGRADE.id, doing(Upgrade(), RollBreakthrough(), pay="1N")),
            _PAID,
        ),
        surcharges={3: "1W", 5: "1W"},
        rewards={4: "1 genius", 6: "2 flux"},
    ),
}


def device_of(side: str, printed: Printed) -> tuple[Device, Component]:
    spec, values, id_ = SIDES[side], printed.of(Tables).device[side], f"device-{side}"
    surcharges = {space: goods(text) for space, text in spec.surcharges.items()}
    rewards = {space: goods(text) for space, text in spec.rewards.items()}
    numbers = Device(id_, values.visible, tuple(values.upgrade_vp), surcharges, rewards)
    return numbers, Component(id_, Kind.CARD, spec.abilities)
