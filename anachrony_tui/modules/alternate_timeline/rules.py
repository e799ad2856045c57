"""Alternate Timeline: the slot that a Warp tile lands on may help or harm."""

from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import PARADOX, goods
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.alternate_timeline.printed import Tables
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Component, Power, RuleContext, Stage
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.morale import lose_morale
from anachrony_tui.rules.vocabulary import Phase, Trigger

RULES: Final = "alternate-timeline"
DOUBLE_PROMPT: Final = "double"
PLAIN: Final = "-"
BONUS_SLOTS: Final = ("inspiring", "glorious", "parallel", "stable")
_GAINS: Final = {"inspiring": "1 morale", "glorious": "1 vp", "collapsing": "1 paradox"}


class CoveredSlot(Payload, kind="warp-slot"):
    """A Warp tile landed on a slot with a reward or a penalty."""

    slot: str


class AlternateTimeline(NamedTuple):
    """The module's state: each Era's slots, and how many of them are filled."""

    tiles: tuple[tuple[str, ...], ...] = ()  # the slots of each Era, from Era 1
    filled: tuple[int, int] = (0, 0)  # an Era, and how many of its slots are taken


def filled(ctx: RuleContext) -> int:
    era, count = ctx.state.part(AlternateTimeline).filled
    return count if era == ctx.state.era else 0


def slots_of(ctx: RuleContext, era: int) -> tuple[str, ...]:
    tiles = ctx.state.part(AlternateTimeline).tiles
    return tiles[era - 1] if 0 < era <= len(tiles) else ()


def fill(ctx: RuleContext, count: int) -> tuple[str, ...]:
    """Cover so many more slots of this Era, and give them."""
    era, start = ctx.state.era, filled(ctx)
    ctx.state.put(ctx.state.part(AlternateTimeline)._replace(filled=(era, start + count)))
    return slots_of(ctx, era)[start : start + count]


class Slots(Power):
    """Applies the reward or penalty of each slot that a new Warp tile covers."""

    @override
    async def after(self, ctx: RuleContext, trigger: Trigger, about: str = "") -> None:
        if trigger is not Trigger.WARP_SETTLED:
            return
        stacked = [warp.tile for warp in ctx.player.warps if warp.on]
        tiles = [tile for tile in about.split() if tile not in stacked]
        for slot in fill(ctx, len(tiles)):
            if slot != PLAIN:
                ctx.emit(CoveredSlot(slot))
            if slot == "parallel":  # the one slot for which the order of the tiles matters
                if lending := {tile: tile for tile in tiles if ctx.rules.warp_tiles[tile]}:
                    tile = await ctx.ask(DOUBLE_PROMPT, lending)
                    tiles.remove(tile)
                    await gain(ctx, ctx.rules.warp_tiles[tile], RULES)
            elif slot == "grim":
                await lose_morale(ctx, RULES)
            elif slot == "stable" and ctx.stock[PARADOX]:
                ctx.change(((PARADOX, -1),), RULES)
            elif slot in _GAINS:
                await gain(ctx, goods(_GAINS[slot]), RULES)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.of(Tables).alternate_timeline
    tiles = [tuple(tile.lower().split()) for tile in printed.tiles]

    def deal(table: RuleContext) -> None:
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
    rules.add_common(Component(RULES, Kind.CARD, powers=(Slots(),)))
    rules.basis[RULES], rules.reveals_in_turn = printed.basis, True
    rules.insert_stages(Stage("alternate-deal", Phase.SET_UP, deal), before="equip")
