"""The Fracture Device's track: Flux Cores go on from the left and come off from the right."""

from dataclasses import dataclass

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import FLUX, Goods
from anachrony_tui.modules.fractures.state import (
    Ask,
    Cannot,
    Device,
    Face,
    Happened,
    put_rig,
    rig,
    terms,
)
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.paying import pay_plain, refuse_cost
from anachrony_tui.rules.turn import Turn


def device(turn: Turn) -> Device:
    return terms(turn).devices[turn.player.path]


def visible_spaces(turn: Turn) -> range:
    return range(1, device(turn).visible + rig(turn).upgrades + 1)


def glitched_spaces(turn: Turn) -> list[int]:
    return [int(glitch.where) for glitch in rig(turn).glitches if glitch.face is Face.DEVICE]


def empty_spaces(turn: Turn) -> list[int]:
    filled = (*rig(turn).flux, *glitched_spaces(turn))
    return [space for space in visible_spaces(turn) if space not in filled]


def device_vp(turn: Turn) -> int:
    upgrades = rig(turn).upgrades
    return device(turn).upgrade_vp[upgrades - 1] if upgrades else 0


def _price(turn: Turn, space: int) -> Goods:
    return ((FLUX, 1), *device(turn).surcharges.get(space, ()))


def refuse_loading(turn: Turn) -> Refusal | None:
    spaces = empty_spaces(turn)
    return refuse_cost(turn, _price(turn, spaces[0])) if spaces else Refusal(Cannot.DEVICE_FULL)


def load(turn: Turn, cause: str) -> None:
    """Put a Flux Core on the first empty space, pay its surcharge and take its reward."""
    space, now = empty_spaces(turn)[0], rig(turn)
    pay_plain(turn, _price(turn, space), cause)
    claimed = now.claimed
    if space not in claimed and (reward := device(turn).rewards.get(space)):
        claimed += (space,)
        turn.change(reward, device(turn).id)
    put_rig(turn, now._replace(flux=tuple(sorted((*now.flux, space))), claimed=claimed))


def refuse_upgrade(turn: Turn) -> Refusal | None:
    full = rig(turn).upgrades == len(device(turn).upgrade_vp)
    return Refusal(Cannot.FULLY_UPGRADED) if full else None


def upgrade(turn: Turn, spent: tuple[str, ...] = ()) -> None:
    now = rig(turn)
    put_rig(turn, now._replace(upgrades=now.upgrades + 1, breakthroughs=now.breakthroughs + spent))
    turn.tell(Happened.UPGRADE, changes=tuple((tile, -1) for tile in spent))


@dataclass(frozen=True)
class FreeUpgrade(Effect):
    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return refuse_upgrade(turn)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        if refuse_upgrade(turn) is None:
            upgrade(turn)


@dataclass(frozen=True)
class RemoveFlux(Effect):
    up_to: int

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None if rig(turn).flux else Refusal(Cannot.NO_FLUX_ON_DEVICE)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        now = rig(turn)
        counts = {str(count): count for count in range(min(self.up_to, len(now.flux)), 0, -1)}
        count = await turn.offer(
            Ask.REMOVE_FLUX, counts, about=actor.source, optional=actor.optional
        )
        if count:
            put_rig(turn, now._replace(flux=now.flux[:-count]))
            turn.tell(Happened.FLUX_REMOVED, count, cause=actor.source)
