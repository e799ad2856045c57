"""The Fracture Device's track: Flux Cores go on from the left and come off from the right."""

from dataclasses import dataclass

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import Goods
from anachrony_tui.modules.fractures.rules.events import RemovedFlux, UpgradedDevice
from anachrony_tui.modules.fractures.rules.state import (
    Device,
    Face,
    ModulePrompt,
    ModuleRefusal,
    config,
    device_state,
    put_device_state,
)
from anachrony_tui.modules.fractures.spec import FLUX
from anachrony_tui.rules.core import Actor, Effect, RuleContext
from anachrony_tui.rules.paying import pay_plain, refuse_cost


def device(ctx: RuleContext) -> Device:
    return config(ctx).devices[ctx.player.path]


def visible_spaces(ctx: RuleContext) -> range:
    return range(1, device(ctx).visible + device_state(ctx).upgrades + 1)


def glitched_spaces(ctx: RuleContext) -> list[int]:
    return [
        int(glitch.where) for glitch in device_state(ctx).glitches if glitch.face is Face.DEVICE
    ]


def empty_spaces(ctx: RuleContext) -> list[int]:
    filled = (*device_state(ctx).flux, *glitched_spaces(ctx))
    return [space for space in visible_spaces(ctx) if space not in filled]


def device_vp(ctx: RuleContext) -> int:
    upgrades = device_state(ctx).upgrades
    return device(ctx).upgrade_vp[upgrades - 1] if upgrades else 0


def _price(ctx: RuleContext, space: int) -> Goods:
    return ((FLUX, 1), *device(ctx).surcharges.get(space, ()))


def refuse_loading(ctx: RuleContext) -> Refusal | None:
    spaces = empty_spaces(ctx)
    return (
        refuse_cost(ctx, _price(ctx, spaces[0])) if spaces else Refusal(ModuleRefusal.DEVICE_FULL)
    )


def load(ctx: RuleContext, cause: str) -> None:
    """Put a Flux Core on the first empty space, pay its surcharge and take its reward."""
    space, now = empty_spaces(ctx)[0], device_state(ctx)
    pay_plain(ctx, _price(ctx, space), cause)
    claimed = now.claimed
    if space not in claimed and (reward := device(ctx).rewards.get(space)):
        claimed += (space,)
        ctx.change(reward, device(ctx).id)
    put_device_state(ctx, now._replace(flux=tuple(sorted((*now.flux, space))), claimed=claimed))


def refuse_upgrade(ctx: RuleContext) -> Refusal | None:
    full = device_state(ctx).upgrades == len(device(ctx).upgrade_vp)
    return Refusal(ModuleRefusal.FULLY_UPGRADED) if full else None


def upgrade(ctx: RuleContext, spent: tuple[str, ...] = ()) -> None:
    now = device_state(ctx)
    put_device_state(
        ctx, now._replace(upgrades=now.upgrades + 1, breakthroughs=now.breakthroughs + spent)
    )
    ctx.emit(UpgradedDevice(), changes=tuple((tile, -1) for tile in spent))


@dataclass(frozen=True)
class FreeUpgrade(Effect):
    """Upgrades the Fracture Device at no cost."""

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return refuse_upgrade(ctx)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if refuse_upgrade(ctx) is None:
            upgrade(ctx)


@dataclass(frozen=True)
class RemoveFlux(Effect):
    up_to: int

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if device_state(ctx).flux else Refusal(ModuleRefusal.NO_FLUX_ON_DEVICE)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        now = device_state(ctx)
        counts = {str(count): count for count in range(min(self.up_to, len(now.flux)), 0, -1)}
        count = await ctx.offer(
            ModulePrompt.REMOVE_FLUX, counts, about=actor.source, optional=actor.optional
        )
        if count:
            put_device_state(ctx, now._replace(flux=now.flux[:-count]))
            ctx.emit(RemovedFlux(count), cause=actor.source)
