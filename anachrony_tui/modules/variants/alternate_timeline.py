"""Alternate Timeline: the slot that a Warp tile lands on may help or harm."""

from typing import Final, NamedTuple

from anachrony_tui.model.goods import PARADOX, goods
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.printed import Printed
from anachrony_tui.rules.components import Component
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.hooks import Deed, Power
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.ruleset import Ruleset, Stage
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Phase

RULES: Final = "alternate-timeline"
DOUBLE_PROMPT: Final = "double"
SLOT_EVENT: Final = "warp-slot"
PLAIN: Final = "-"
_GAINS: Final = {"inspiring": "1 morale", "glorious": "1 vp", "collapsing": "1 paradox"}


class AlternateTimeline(NamedTuple):
    tiles: tuple[tuple[str, ...], ...] = ()  # the slots of each Era, from Era 1
    filled: tuple[int, int] = (0, 0)  # an Era, and how many of its slots are taken


def filled(turn: Turn) -> int:
    era, count = turn.state.part(AlternateTimeline).filled
    return count if era == turn.state.era else 0


def slots_of(turn: Turn, era: int) -> tuple[str, ...]:
    tiles = turn.state.part(AlternateTimeline).tiles
    return tiles[era - 1] if 0 < era <= len(tiles) else ()


class Slots(Power):
    async def after(self, turn: Turn, deed: Deed, about: str = "") -> None:
        if deed is not Deed.WARP_SETTLED:
            return
        era, start = turn.state.era, filled(turn)
        tiles = [warp.tile for warp in turn.player.warps if warp.era == era and not warp.on]
        turn.state.put(
            turn.state.part(AlternateTimeline)._replace(filled=(era, start + len(tiles)))
        )
        for slot in slots_of(turn, era)[start : start + len(tiles)]:
            if slot != PLAIN:
                turn.tell(SLOT_EVENT, slot)
            if slot == "parallel":  # the one slot for which the order of the tiles matters
                tile = await turn.ask(DOUBLE_PROMPT, {tile: tile for tile in tiles})
                tiles.remove(tile)
                await gain(turn, turn.rules.warp_tiles[tile], RULES)
            elif slot == "grim":
                await lose_morale(turn, RULES)
            elif slot == "stable" and turn.stock[PARADOX]:
                turn.change(((PARADOX, -1),), RULES)
            elif slot in _GAINS:
                await gain(turn, goods(_GAINS[slot]), RULES)


def install(rules: Ruleset, printed: Printed) -> None:
    tiles = [tuple(tile.lower().split()) for tile in printed.alternate_timeline.tiles]

    async def deal(table: Turn) -> None:
        drawn = tuple(tiles[int(table.draw(RULES))] for era in table.rules.eras if era)
        table.state.put(AlternateTimeline(drawn))

    rules.decks[RULES] = tuple(map(str, range(len(tiles))))
    rules.parts.append(
        Part(
            key="alternate-timeline",
            start=AlternateTimeline(),
            secret={},
            version_1=Version1("AlternateTimeline", dict.fromkeys(("tiles", "filled"))),
        )
    )
    rules.add(Component(RULES, Kind.CARD, powers=(Slots(),)))
    rules.common.append(RULES)
    rules.basis[RULES] = printed.alternate_timeline.basis
    rules.insert_stages(Stage("alternate-deal", Phase.SET_UP, deal, asks=False), before="equip")
    rules.let_ask("warp-reveal")
