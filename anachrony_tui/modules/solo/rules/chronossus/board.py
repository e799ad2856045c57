"""Where the Chronossus's tokens stand, and what lies on each step."""

from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.rules.chronossus.tiles import ActionTile
from anachrony_tui.rules.core import RuleContext


def layout(ctx: RuleContext) -> dict[str, str]:
    """The side of a tile on each step that has one."""
    return {**config(ctx).layout, **dict(ctx.state.part(Chronossus).tiles)}


def loop_of(ctx: RuleContext, token: int) -> list[str]:
    """Each step of a token's loop: the side of a tile, or else the printed Action."""
    tiles = layout(ctx)
    return [tiles.get(step, step) for step in config(ctx).loops[token]]


def index_of(ctx: RuleContext, token: int) -> int:
    return dict(ctx.state.part(Chronossus).tokens)[token]


def step_of(ctx: RuleContext, token: int) -> str:
    return loop_of(ctx, token)[index_of(ctx, token)]


def as_tile(ctx: RuleContext, step: str) -> ActionTile:
    """A printed step is like a tile with an Action and no more."""
    return config(ctx).tiles.get(step) or ActionTile(step, (), leaps=False)


def move_on(ctx: RuleContext, token: int) -> str:
    """Move a token one step, and say what is there."""
    part = ctx.state.part(Chronossus)
    index = (index_of(ctx, token) + 1) % len(config(ctx).loops[token])
    ctx.state.put(part._replace(tokens=tuple({**dict(part.tokens), token: index}.items())))
    return step_of(ctx, token)
