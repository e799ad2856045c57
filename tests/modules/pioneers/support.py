"""Positions with Pioneers, and short ways to play in them."""

from anachrony_tui.engine.deck import Deck
from anachrony_tui.modules.pioneers.rules.suits import Pioneers, UpgradeState
from anachrony_tui.rules.core import RuleContext
from tests.builder import held, position


def pioneers(*seats, slots=(), sensors=(), cards="", decks=None, markers=0, more=(), **keywords):
    """Seat 0 has these upgrades and cards. decks: {5 or 10: ids, or a Deck}."""

    def edit(state):
        for player in state.players:
            player.cards += (f"upgrades-{player.path}",)
        state.players[0].cards += tuple(cards.split())
        part = state.part(Pioneers)
        piles = dict(zip((5, 10), part.decks, strict=True))
        for power, deck in (decks or {}).items():
            name = piles[power].name
            piles[power] = Deck(name, tuple(deck.split())) if isinstance(deck, str) else deck
        upgrades = (UpgradeState(tuple(slots), tuple(sensors)), *part.upgrades[1:])
        state.put(Pioneers(upgrades, tuple(piles.values()), (1,) * markers))

    return position(*seats, modules=["pioneers", *more], edit=edit, **keywords)


def looking(game, seat=0):
    return RuleContext.looking(game.rules, game.state, seat)


def change(before, game):
    after = held(game)
    moved = {good: after.get(good, 0) - before.get(good, 0) for good in {*before, *after}}
    return {good: count for good, count in moved.items() if count}
