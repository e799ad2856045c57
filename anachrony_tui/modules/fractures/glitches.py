"""Rolling for Glitches, where they go, what they do there, and clearing them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.modules.fractures.state import (
    Ask,
    Cannot,
    Face,
    Glitch,
    Happened,
    powers,
    put_rig,
    rig,
    terms,
)
from anachrony_tui.modules.fractures.track import empty_spaces
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.components import Slot
from anachrony_tui.rules.hooks import Effect, Power, Stat
from anachrony_tui.rules.paradox import at_limit, suffer_anomaly
from anachrony_tui.rules.phases.power_up import intact_slots, working_slots
from anachrony_tui.rules.turn import Turn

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
    less: int


class Glitched(Power):
    """What every player's Glitches do."""

    def adjust(self, turn: Turn, stat: Stat, value: int) -> int:
        if stat is Stat.PARADOX_LIMIT:
            return value - count_on(turn, Face.PARADOX)
        return value + count_on(turn, Face.TIME_TRAVEL) if stat is Stat.TRAVEL_STUCK else value

    def slots(self, turn: Turn, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        return tuple([slot for slot in slots if not is_glitched(turn, slot)])

    def contends(self, turn: Turn, condition: str) -> bool:
        return Glitch(Face.ENDGAME, condition) not in rig(turn).glitches


def count_on(turn: Turn, face: Face) -> int:
    return sum([glitch.face is face for glitch in rig(turn).glitches])


def is_glitched(turn: Turn, slot: Slot) -> bool:
    return Glitch(Face.SLOT, str(slot.number + 1)) in rig(turn).glitches


def result(turn: Turn, face: int, extra: int = 0) -> int:
    return max(0, face + extra - sum(power.less for power in powers(turn, Stabilizer)))


def glitch_chance(turn: Turn, empty: int, extra: int = 0) -> Fraction:
    die = terms(turn).flux_die
    return Fraction(sum(result(turn, face, extra) > empty for face in die), len(die))


async def check_for_glitch(turn: Turn, extra: int = 0) -> None:
    rolled = result(turn, turn.roll("flux", terms(turn).flux_die), extra)
    empty = len(empty_spaces(turn))
    turn.tell(Happened.FLUX_ROLL, rolled, empty)
    die = terms(turn).glitch_die
    if rolled <= empty or len(rig(turn).glitches) == MARKERS:
        return
    if not any(_targets(turn, face) for face in die):
        return
    while not _targets(turn, face := turn.roll("glitch", die)):
        pass
    turn.tell(Happened.GLITCH_ROLL, face)
    glitch = await choose_glitch(turn, _targets(turn, face) + _shelters(turn))
    for _ in range(_ON_ENDGAME - 1 if glitch.face is Face.ENDGAME else 0):
        if len(rig(turn).glitches) < MARKERS and (more := _targets(turn, face)):
            await choose_glitch(turn, more)
    if glitch.face is Face.PARADOX and at_limit(turn):
        await suffer_anomaly(turn)


async def choose_glitch(turn: Turn, places: list[Glitch]) -> Glitch:
    glitch = await turn.ask(Ask.GLITCH, {place.key: place for place in places})
    _set(turn, (*rig(turn).glitches, glitch))
    turn.tell(Happened.GLITCH, *glitch)
    return glitch


def slot_targets(turn: Turn, slots: list[Slot]) -> list[Glitch]:
    """One for each different kind of slot."""
    working = [slot.number for slot in working_slots(turn)]
    kinds = {
        (slot.prices, slot.lost_in_impact, slot.number in working): slot.number
        for slot in reversed(slots)
    }
    return [Glitch(Face.SLOT, str(number + 1)) for number in sorted(kinds.values())]


def _open_to_glitches(turn: Turn) -> list[Slot]:
    """After the Impact a slot that is closed counts as destroyed, whatever closed it."""
    slots = [slot for slot in intact_slots(turn) if not is_glitched(turn, slot)]
    if not turn.state.impacted:
        return slots
    working = [slot.number for slot in working_slots(turn)]
    return [slot for slot in slots if slot.number in working]


def _targets(turn: Turn, face: Face) -> list[Glitch]:
    if face is Face.SLOT:
        return slot_targets(turn, _open_to_glitches(turn))
    if face is Face.PARADOX:
        return [Glitch(face)] if count_on(turn, face) < _ON_PARADOX_TRACK else []
    places = [""]
    if face is Face.DEVICE:
        places = [str(space) for space in empty_spaces(turn)[:1]]
    elif face is Face.ENDGAME:
        places = list(turn.state.endgame)
    elif face is Face.BUILDING:
        usable = (tile.id for tile in turn.player.tiles if tile.id not in turn.kit.covered)
        places = [id_ for id_ in usable if turn.rules.components[id_].abilities]
    return [
        Glitch(face, where) for where in places if Glitch(face, where) not in rig(turn).glitches
    ]


def _shelters(turn: Turn) -> list[Glitch]:
    places = ((Glitch(Face.SHELTER, power.source), power.room) for power in powers(turn, Shelter))
    return [place for place, room in places if rig(turn).glitches.count(place) < room]


def _set(turn: Turn, glitches: tuple[Glitch, ...]) -> None:
    put_rig(turn, rig(turn)._replace(glitches=glitches))
    turn.player.frozen = tuple(glitch.where for glitch in glitches if glitch.face is Face.BUILDING)


@dataclass(frozen=True)
class GlitchCheck(Effect):
    extra: int = 0

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await check_for_glitch(turn, self.extra)


@dataclass(frozen=True)
class ClearGlitches(Effect):
    up_to: int

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        return None if rig(turn).glitches else Refusal(Cannot.NO_GLITCH)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        for done in range(self.up_to):
            glitches = list(rig(turn).glitches)
            glitch = await turn.offer(
                Ask.CLEAR_GLITCH,
                {glitch.key: glitch for glitch in glitches},
                about=actor.source,
                optional=actor.optional or done > 0,
            )
            if glitch is None:
                return
            glitches.remove(glitch)
            _set(turn, tuple(glitches))
            turn.tell(Happened.GLITCH_CLEARED, *glitch, cause=actor.source)
