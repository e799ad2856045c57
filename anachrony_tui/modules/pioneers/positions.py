"""The keys that Pioneers of New Earth adds to a described position."""

from typing import Final

from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    refuse_twice,
    refuse_unknown,
    without,
)
from anachrony_tui.model.goods import BREAKTHROUGHS
from anachrony_tui.modules.pioneers.rules.adventure import DECK_POWERS
from anachrony_tui.modules.pioneers.rules.cards import CARDS
from anachrony_tui.modules.pioneers.rules.suits import Config, Pioneers, UpgradeState
from anachrony_tui.rules.core import RuleContext


class SeatKeys(Keys):
    """A player's Upgrade board. The Adventures that they have won are among their `cards`."""

    slots: list[int] = []  # those that are filled, from 0
    sensors: list[str] = []

    def lay_out(self, ctx: RuleContext) -> None:
        player, part = ctx.player, ctx.state.part(Pioneers)
        refuse_unknown("Path with an Upgrade board", [player.path], ctx.rules.paths)
        model = ctx.rules.config(Config).models[player.path]
        refuse_unknown("slot of the Upgrade board", self.slots, range(len(model.slots)))
        refuse_twice(self.slots)
        refuse_unknown("Breakthrough", self.sensors, BREAKTHROUGHS)
        if model.id not in player.cards:
            player.cards = (model.id, *player.cards)
        own = UpgradeState(tuple(self.slots), tuple(self.sensors))
        upgrades = (*part.upgrades[: ctx.seat], own, *part.upgrades[ctx.seat + 1 :])
        ctx.state.put(part._replace(upgrades=upgrades))


class TableKeys(Keys):
    """The Adventure board."""

    adventures: dict[int, list[str]] = {}  # all that is left of the deck for 5 or for 10 Power
    power_slots: list[int] = []  # the seats that have taken one this Era

    def lay_out(self, ctx: RuleContext) -> None:
        state, part = ctx.state, ctx.state.part(Pioneers)
        listed = [id_ for ids in self.adventures.values() for id_ in ids]
        owned = [id_ for player in state.players for id_ in player.cards if id_ in CARDS]
        refuse_unknown("Adventure deck", self.adventures, DECK_POWERS)
        refuse_unknown("Adventure", listed, CARDS)
        refuse_twice([*listed, *owned])
        refuse_unknown("seat", self.power_slots, range(len(state.players)))
        decks = tuple(
            Deck(deck.name, tuple(self.adventures[power]))
            if power in self.adventures
            else without(deck, [*listed, *owned])
            for power, deck in zip(DECK_POWERS, part.decks, strict=True)
        )
        state.put(part._replace(decks=decks, markers=tuple(self.power_slots)))


KEYS: Final = ModuleKeys(SeatKeys, TableKeys)
