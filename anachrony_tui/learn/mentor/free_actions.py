"""The Free Actions on the player's own tiles that are still to be taken in this Era."""

from collections.abc import Mapping
from typing import NamedTuple

from anachrony_tui.engine.decision import Option
from anachrony_tui.game.game import Game
from anachrony_tui.learn.mentor.script import said
from anachrony_tui.model import goods as g
from anachrony_tui.model.state import State
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.advice.step import spoken


class Unused(NamedTuple):
    gifts: str  # a sentence on those that only give, or nothing
    others: str  # and on those with a price or a choice
    then: State  # with the gifts taken


def unused(game: Game, keys: Mapping[str, str]) -> Unused:
    """`keys` has the key of each Action."""
    if game.over or game.decision.prompt != Prompt.ACTION:
        return Unused("", "", game.state)
    own = {tile.id for tile in game.state.players[game.decision.seat].tiles}
    free = {o: _gift(game, o) for o in game.decision.options if o.key in own and o.value.free}
    gifts, others = [o for o in free if free[o]], [o for o in free if not free[o]]
    then = game.fork() if gifts else game
    for option in gifts:
        then.play(option.id)

    def told(id_: str, options: list[Option], **fields: str) -> str:
        pressed = ", ".join(f"`{keys[option.key]}`" for option in options)
        return said(id_ + "s" * (len(options) > 1), keys=pressed, **fields) if options else ""

    goods = spoken(g.total(lot for option in gifts for lot in free[option]))
    return Unused(told("gift", gifts, goods=goods), told("free-action", others), then.state)


def _gift(game: Game, option: Option) -> g.Goods:
    """What it gives, if it asks nothing and costs nothing."""
    ahead = game.look_ahead(option.id)
    changes = [lot for event in ahead.events for lot in event.changes]
    done = ahead.decision is not None and ahead.decision.prompt == Prompt.ACTION
    only_gains = all(count > 0 and good != g.PARADOX for good, count in changes)
    return g.total(changes) if done and only_gains else ()
