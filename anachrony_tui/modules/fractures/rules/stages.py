"""What Fractures of Time adds to the set-up and to each Era."""

from typing import Final

from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.fractures.rules.glitches import (
    choose_glitch,
    slot_targets,
)
from anachrony_tui.modules.fractures.rules.leaders import Diplomacy
from anachrony_tui.modules.fractures.rules.state import (
    DeviceState,
    Face,
    Fractures,
    Glitch,
    config,
    device_state,
    powers,
    put_device_state,
)
from anachrony_tui.modules.fractures.rules.track import device
from anachrony_tui.modules.fractures.rules.valley import reveal_technology
from anachrony_tui.rules.builder import Usual
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.preparation import reveal_superproject, shift_buildings

NEW_PROJECTS: Final = "new-superproject"
NEW_ON_TIMELINE: Final = 2
_BOTTOM_SLOTS: Final = slice(3, 6)


async def deal(table: RuleContext, usual: Usual) -> None:
    await usual(table)
    reveal_superproject(table, 1)
    reveal_technology(table)
    shift_buildings(table)
    prepare_valley(table)


def prepare_valley(table: RuleContext) -> None:
    part = table.state.part(Fractures)
    shifted = part.technologies.shifted()
    table.state.put(part._replace(technologies=shifted, operators=config(table).operators))
    reveal_technology(table)


async def equip(ctx: RuleContext, usual: Usual) -> None:
    await usual(ctx)
    ctx.own(cards=(*ctx.player.cards, device(ctx).id))
    put_device_state(ctx, DeviceState(glitches=(Glitch(Face.DEVICE, "1"),)))


async def glitch_a_slot(ctx: RuleContext) -> None:
    await choose_glitch(ctx, slot_targets(ctx, list(ctx.abilities.board.slots[_BOTTOM_SLOTS])))


def gather_envoys(ctx: RuleContext) -> None:
    for power in powers(ctx, Diplomacy):
        power.gather_envoys(ctx)


async def call_envoy(ctx: RuleContext) -> None:
    for power in powers(ctx, Diplomacy):
        await power.call_envoy(ctx)


def leave_era_zero(table: RuleContext) -> None:
    table.state.era = 1


def end_era(table: RuleContext) -> None:
    """Charges lapse, and a borrowed Leader goes home."""
    for ctx in table.everyone():
        put_device_state(ctx, device_state(ctx)._replace(charged=()))
        kinds = ((card, ctx.rules.components[card].kind) for card in ctx.player.cards)
        ctx.own(cards=tuple(card for card, kind in kinds if kind is not Kind.LEADER))
