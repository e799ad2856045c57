"""The Interlocking buildings, whose arrows fire when they get a neighbour."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.rows import get
from anachrony_tui.model.goods import ADMINISTRATOR, ENGINEER, Good
from anachrony_tui.model.spots import COLUMNS, SPOTS, column_of
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.fractures.rules.events import FiredArrow
from anachrony_tui.modules.fractures.rules.state import ModulePrompt
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.actions.recruit import Recruit
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.core import Actor, Effect, Power, RuleContext, nobody
from anachrony_tui.rules.effects import Gain, May
from anachrony_tui.rules.time_travel import RetrieveWarps, Travel
from anachrony_tui.rules.vocabulary import Trigger

STEPS: Final = {"left": -1, "up": -COLUMNS, "down": COLUMNS, "right": 1}


class Arrow(NamedTuple):
    """One side of an Interlocking building that points at a neighbour."""

    tile: str
    direction: str


class Interlocks(NamedTuple):
    """The Interlocking buildings' state."""

    fired: tuple[Arrow, ...] = ()  # only to be shown: an arrow may fire again after a rebuild


@dataclass(frozen=True)
class AsWorker(Effect):
    """An Action done as if by a Worker of some type, though none is placed."""

    worker: Good
    effect: Effect

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        stand_in = Actor(None, ctx.rules.workers[self.worker], actor.source)
        await May(self.effect).perform(ctx, stand_in)


ARROWS: Final[dict[str, dict[str, tuple[Effect, ...]]]] = {
    "118": {"left": (Travel(4),), "down": (RetrieveWarps(),), "right": (Travel(4), get("1 vp"))},
    "218": {
        "left": (get("1T"),),
        "up": (get("1N"),),
        "down": (get("2U"),),
        "right": (get("2G, 1 vp"),),
    },
    "318": {
        "left": (get("3W"),),
        "up": (get("4W"),),
        "down": (get("4W"),),
        "right": (get("3W, 1 vp"),),
    },
    "418": {
        "left": (Research(),),
        "up": (AsWorker(ADMINISTRATOR, Recruit()),),
        "right": (AsWorker(ENGINEER, Construct()), get("1 vp")),
    },
}


@dataclass
class Interlock(Power):
    """Carries the arrows of a tile, for its text; `FiresArrows` fires them."""

    arrows: dict[str, tuple[Effect, ...]]


class FiresArrows(Power):
    """Fires the arrows that a new tile completes: plain gains first, then as the owner likes."""

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        new = [tile for tile in ctx.player.tiles if trigger is Trigger.BUILD and tile.id == about]
        pending = {f"{a.tile}-{a.direction}": a for tile in new for a in _completed(ctx, tile)}
        while pending:
            plain = [
                key
                for key, a in pending.items()
                if isinstance(ARROWS[a.tile][a.direction][0], Gain)
            ]
            arrow = pending[plain[0]] if plain else await ctx.offer(ModulePrompt.ARROW, pending)
            if arrow is None:
                return
            pending = {key: other for key, other in pending.items() if other != arrow}
            await _fire(ctx, arrow)


def _completed(ctx: RuleContext, new: Tile) -> list[Arrow]:
    # A tile that the new one's own effect built has fired its arrows already.
    earlier = ctx.player.tiles[: ctx.player.tiles.index(new) + 1]
    tiles = [tile for tile in earlier if tile.id not in ctx.abilities.covered]
    filled = [spot for tile in tiles for spot in tile.spots]
    return [
        Arrow(tile.id, direction)
        for tile in tiles
        for direction in (ARROWS.get(tile.id, ()) if tile.spots else ())
        if neighbour(tile.spots[0], direction) in (filled if tile == new else new.spots)
    ]


def neighbour(spot: int, direction: str) -> int | None:
    step = STEPS[direction]
    inside = abs(step) == COLUMNS or column_of(spot) + step in range(COLUMNS)
    return spot + step if inside and spot + step in SPOTS else None


async def _fire(ctx: RuleContext, arrow: Arrow) -> None:
    ctx.state.put(Interlocks((*ctx.state.part(Interlocks).fired, arrow)))
    ctx.emit(FiredArrow(*arrow))
    actor = nobody(arrow.tile)
    for effect in ARROWS[arrow.tile][arrow.direction]:
        if effect.refuse(ctx, actor) is None:
            await effect.perform(ctx, actor)
