"""What must always be true against the Chronossus. See `tests.invariants`."""

from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.rules.chronossus.objectives import DECK
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.spec.combinations import TILES_BY_MIX

FEWER_GAMES = {"chronossus": 2 * len(TILES_BY_MIX)}


def check(game):
    state = game.state
    if Chronossus not in state.parts:
        return
    automa, part, deck = game.rules.config(Config), state.part(Chronossus), state.decks[DECK]
    own = state.players[automa.seat]
    assert 1 <= part.exhausted <= 5
    assert all(0 <= index < len(automa.loops[token]) for token, index in part.tokens)
    drawn = [option.key for option in game.decision.options] if _choosing(game) else []
    cards = [*part.objectives, *drawn, *deck.pool, *deck.under, *filter(None, [deck.top])]
    assert sorted(cards) == sorted(automa.objectives)
    assert len(own.anomalies) <= 3
    assert not all(own.stock[good] for good in g.WORKERS)
    assert not all(own.stock[good] for good in g.RESOURCES)
    assert (own.stock[g.WATER], own.stock[g.MORALE], own.leader, own.spaces) == (0, 1, None, {})
    for bag in (each for each in state.parts.values() if hasattr(each, "casings")):
        assert bag.casings + bag.casings_out == 3


def _choosing(game):
    return not game.over and game.decision.prompt == "objective"


def to_reach(ids):
    tiles = [f"c{number:02}{side}" for number in range(1, 15) for side in "ab"]
    return set(tiles) if "solo-objectives" in ids else set()


def reached(event, before):
    if event.kind in ("bot-turn", "bot-leap"):
        yield event.about[1]
        yield before.players[event.seat].board
