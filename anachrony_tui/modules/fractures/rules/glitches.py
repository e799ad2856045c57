"""Rolling for Glitches, where they go, what they do there, and clearing them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.modules.fractures.rules.events import (
    ClearedGlitch,
    RolledFlux,
    RolledGlitch,
    TookGlitch,
)
from anachrony_tui.modules.fractures.rules.state import (
    Face,
    Glitch,
    ModulePrompt,
    ModuleRefusal,
    config,
    device_state,
    powers,
    put_device_state,
)
from anachrony_tui.modules.fractures.rules.track import empty_spaces
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.core import Actor, Effect, Power, RuleContext
from anachrony_tui.rules.paradox import at_limit, suffer_anomaly
from anachrony_tui.rules.phases.power_up import intact_slots, working_slots
from anachrony_tui.rules.vocabulary import Stat

MARKERS: Final = 8
GLITCH_VP: Final = -2
_ON_PARADOX_TRACK: Final = 2
_ON_ENDGAME: Final = 2


@dataclass
class Shelter(Power):
    """Takes Glitches in place of what the die shows. There they do nothing but cost VP."""

    room: int


@dataclass
class Stabilizer(Power):
    """Lowers each roll of the Flux die."""

    less: int


class Glitched(Power):
    """What every player's Glitches do."""

    @override
    def adjust(self, ctx: RuleContext, stat: Stat, value: int) -> int:
        if stat is Stat.PARADOX_LIMIT:
            return value - count_on(ctx, Face.PARADOX)
        return value + count_on(ctx, Face.TIME_TRAVEL) if stat is Stat.TRAVEL_STUCK else value

    @override
    def slots(self, ctx: RuleContext, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return tuple([slot for slot in slots if not is_glitched(ctx, slot)])

    @override
    def contends(self, ctx: RuleContext, condition: str) -> bool:
        return Glitch(Face.ENDGAME, condition) not in device_state(ctx).glitches


def count_on(ctx: RuleContext, face: Face) -> int:
    return sum([glitch.face is face for glitch in device_state(ctx).glitches])


def is_glitched(ctx: RuleContext, slot: Slot) -> bool:
    return Glitch(Face.SLOT, str(slot.number + 1)) in device_state(ctx).glitches


def result(ctx: RuleContext, face: int, extra: int = 0) -> int:
    return max(0, face + extra - sum(power.less for power in powers(ctx, Stabilizer)))


def glitch_chance(ctx: RuleContext, empty: int, extra: int = 0) -> Fraction:
    die = config(ctx).flux_die
    return Fraction(sum(result(ctx, face, extra) > empty for face in die), len(die))


async def check_for_glitch(ctx: RuleContext, extra: int = 0) -> None:
    rolled = result(ctx, ctx.roll("flux", config(ctx).flux_die), extra)
    empty = len(empty_spaces(ctx))
    ctx.emit(RolledFlux(rolled, empty))
    if rolled > empty and len(device_state(ctx).glitches) < MARKERS:
        await roll_glitch(ctx)


async def roll_glitch(ctx: RuleContext) -> None:
    die = config(ctx).glitch_die
    if not any(_targets(ctx, face) for face in die):
        return
    while not _targets(ctx, face := ctx.roll("glitch", die)):
        pass
    ctx.emit(RolledGlitch(face))
    glitch = await choose_glitch(ctx, _targets(ctx, face) + _shelters(ctx))
    for _ in range(_ON_ENDGAME - 1 if glitch.face is Face.ENDGAME else 0):
        if len(device_state(ctx).glitches) < MARKERS and (more := _targets(ctx, face)):
            await choose_glitch(ctx, more)
    if glitch.face is Face.PARADOX and at_limit(ctx):
        await suffer_anomaly(ctx)


async def choose_glitch(ctx: RuleContext, places: list[Glitch]) -> Glitch:
    glitch = await ctx.ask(ModulePrompt.GLITCH, {place.key: place for place in places})
    _set(ctx, (*device_state(ctx).glitches, glitch))
    ctx.emit(TookGlitch(*glitch))
    return glitch


def slot_targets(ctx: RuleContext, slots: list[Slot]) -> list[Glitch]:
    """One for each different kind of slot."""
    working = [slot.number for slot in working_slots(ctx)]
    kinds = {
        (slot.prices, slot.lost_in_impact, slot.number in working): slot.number
        for slot in reversed(slots)
    }
    return [Glitch(Face.SLOT, str(number + 1)) for number in sorted(kinds.values())]


def _open_to_glitches(ctx: RuleContext) -> list[Slot]:
    """After the Impact a slot that is closed counts as destroyed, whatever closed it."""
    slots = [slot for slot in intact_slots(ctx) if not is_glitched(ctx, slot)]
    if not ctx.state.impacted:
        return slots
    working = [slot.number for slot in working_slots(ctx)]
    return [slot for slot in slots if slot.number in working]


def _targets(ctx: RuleContext, face: Face) -> list[Glitch]:
    if face is Face.SLOT:
        return slot_targets(ctx, _open_to_glitches(ctx))
    if face is Face.PARADOX:
        return [Glitch(face)] if count_on(ctx, face) < _ON_PARADOX_TRACK else []
    places = [""]
    if face is Face.DEVICE:
        places = [str(space) for space in empty_spaces(ctx)[:1]]
    elif face is Face.ENDGAME:
        places = list(config(ctx).conditions(ctx.state))
    elif face is Face.BUILDING:
        usable = (tile.id for tile in ctx.player.tiles if tile.id not in ctx.abilities.covered)
        places = [id_ for id_ in usable if ctx.rules.components[id_].abilities]
    return [
        Glitch(face, where)
        for where in places
        if Glitch(face, where) not in device_state(ctx).glitches
    ]


def _shelters(ctx: RuleContext) -> list[Glitch]:
    places = ((Glitch(Face.SHELTER, power.source), power.room) for power in powers(ctx, Shelter))
    return [place for place, room in places if device_state(ctx).glitches.count(place) < room]


def _set(ctx: RuleContext, glitches: tuple[Glitch, ...]) -> None:
    put_device_state(ctx, device_state(ctx)._replace(glitches=glitches))
    ctx.player.frozen = tuple(glitch.where for glitch in glitches if glitch.face is Face.BUILDING)


@dataclass(frozen=True)
class GlitchCheck(Effect):
    """Roll the Flux die, with `extra` added, and perhaps take a Glitch."""

    extra: int = 0

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        await check_for_glitch(ctx, self.extra)


@dataclass(frozen=True)
class ClearGlitches(Effect):
    up_to: int

    @override
    def refuse(self, ctx: RuleContext, actor: Actor) -> Refusal | None:
        return None if device_state(ctx).glitches else Refusal(ModuleRefusal.NO_GLITCH)

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        for done in range(self.up_to):
            glitches = list(device_state(ctx).glitches)
            glitch = await ctx.offer(
                ModulePrompt.CLEAR_GLITCH,
                {glitch.key: glitch for glitch in glitches},
                about=actor.source,
                optional=actor.optional or done > 0,
            )
            if glitch is None:
                return
            glitches.remove(glitch)
            _set(ctx, tuple(glitches))
            ctx.emit(ClearedGlitch(*glitch), cause=actor.source)
