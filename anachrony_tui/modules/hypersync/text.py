"""The words of Hypersync."""

from functools import partial
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.model.goods import CORE, TITANIUM
from anachrony_tui.modules.hypersync.rules import (
    COPY,
    COPY_FEE,
    MOST_TILES,
    RETURN_VP,
    TILES,
    UNPAID_VP,
    Borrowed,
    HasTiles,
    HypersyncTile,
    ModuleRefusal,
    TookBack,
    pending,
)
from anachrony_tui.rules.core import Ruleset
from anachrony_tui.text import amounts
from anachrony_tui.text.amounts import Noun
from anachrony_tui.text.cards import Card, Cards, card
from anachrony_tui.text.effects import Wording, chip
from anachrony_tui.text.log import Did, Line, Then
from anachrony_tui.text.phrase import Part, dim, filled, say
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.words import Words

# On the Hypersync board. The longest wording is first.
TITLE: Final = "Hypersync"
BORROW: Final = ("Hypersync: borrow an Action", "Borrow an Action")
NO_WORKER: Final = "no Worker"
ON_ERA: Final = ("is on Era {era}", "Era {era}")
ONE_AN_ERA: Final = (
    "One an Era. Each that is left on the Timeline scores {vp}.",
    "One an Era; {vp} if left.",
)
TAKE_BACK: Final = ("Take back a tile in Focus", "Take one back")
COPY_SPACE: Final = ("Copy a taken space, {fee}", "Copy, {fee}")
SUPERCHARGE: Final = ("{space} +{reward}", "\u00a0\u00a0\u00a0gives {reward}")
SUPERCHARGE_LATER: Final = (
    "After the Impact, Construct also gives {construct}, Recruit {recruit}, and Research "
    "{research}.",
    "After the Impact also, in order: {construct}; {recruit}; {research}",
)
EXTRA_ROLL: Final = ("Most tiles, so one more Paradox roll: {names}", "Extra Paradox roll: {names}")
TILE_ON: Final = "{action} on Era {era}"
RIVAL_TILES: Final = "Hypersync: {tiles}"
A_DEBT: Final = "among debts: a Hypersync tile, to be taken back on the Hypersync board"

# By Capital Action.
BORROWED_AS: Final[dict[str, tuple[Part, ...]]] = {
    "construct": (say("Construct, ", chip(TITANIUM), " off"), "Construct"),
    "recruit": ("Recruit from the supply", "Recruit"),
    "research": ("Research",),
}
SUPERCHARGES: Final[dict[str, tuple[Part, Part]]] = {
    "construct": (chip(TITANIUM), chip(TITANIUM)),
    "recruit": ("a Genius or an Exosuit", "Genius/Exosuit"),
    "research": (say(chip(CORE), " or a Warp tile back"), say(chip(CORE), "/Warp tile")),
}
_IN_FULL: Final = {
    "construct": "Construct for 1 Titanium less",
    "recruit": "Recruit any type on this Era's Recruit card from the supply, with its bonus",
    "research": "Research",
}
_SUPERCHARGES_IN_FULL: Final = {
    "construct": "1 Titanium",
    "recruit": "a Genius, or one more powered Exosuit",
    "research": "an Energy Core, or one ordinary Warp tile back for nothing",
}


def action_name(tile: HypersyncTile) -> str:
    return tile.capital_action.capitalize()


def _noun(tile: HypersyncTile) -> str:
    return f"Hypersync {action_name(tile)}"


def _how_to_return(tile: HypersyncTile) -> Part:
    return filled(
        "With your Focus on this tile's Era, send {worker} in an Exosuit to take it back and "
        "gain {vp} VP. It is no Time Travel step.",
        worker=amounts.a(tile.worker),
        vp=RETURN_VP,
    )


def _borrowing_rules(tile: HypersyncTile) -> list[Part]:
    return [
        f"With no Worker and no Exosuit, {_IN_FULL[tile.capital_action]}.",
        "Your tile goes on the present Era, one an Era at most. Until you take it back it counts "
        f"towards Paradox rolls, and at the end it costs {-UNPAID_VP} VP.",
    ]


def _returning_rules(tile: HypersyncTile) -> list[Part]:
    reward = _SUPERCHARGES_IN_FULL[tile.capital_action]
    return [_how_to_return(tile), f"After the Impact it also gives {reward}."]


def _returning_faces(tile: HypersyncTile) -> tuple[Part, ...]:
    who, vp = amounts.named(tile.worker), amounts.vp(RETURN_VP, signed=True)
    return say(who, f": take back your {action_name(tile)} tile, ", vp), say(who, ": ", vp)


def _tile_card(tile: HypersyncTile, cards: Cards, seat: int) -> Card:
    eras = [warp.era for warp in pending(cards.state.players[seat]) if warp.tile == tile.id]
    return card(
        _noun(tile),
        *(filled("{name} put it on Era {era}.", name=cards.cast.name(seat), era=e) for e in eras),
        _how_to_return(tile),
        dim(
            "A Power Plant moves your Focus there, but cannot repay it. Left at the end, it "
            f"costs {-UNPAID_VP} VP."
        ),
    )


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case Borrowed(id_):
            words = f"borrowed a {action_name(TILES[id_])} by Hypersync"
            return Did(words, f"borrowed a {action_name(TILES[id_])}", action=TILES[id_].borrowing)
        case TookBack(id_, era):
            words = f"took back the {_noun(TILES[id_])} from Era {era}"
            return Then(words, "took back a Hypersync tile", True, instead_of=TILES[id_].space)
    return None


_EACH: Final = TILES.values()
WORDS: Final = Words(
    effects={
        HasTiles: Wording(
            "borrow a Capital Action",
            "once an Era you may put a tile on the Timeline to Construct, Recruit or Research "
            "with no Worker; fetch it from a later Era, or lose 4 VP",
        )
    },
    refusals={
        ModuleRefusal.ONE_AN_ERA: Reason(
            "one an Era", "you have already put a Hypersync tile on this Era"
        ),
        ModuleRefusal.NOT_OUT: Reason(
            "no tile to take back", "you have no Hypersync tile on the Timeline for this space"
        ),
        ModuleRefusal.NOT_IN_FOCUS: Reason(
            "not in your Focus",
            "your Focus must be on the tile's Era, so travel there in a later Era first",
        ),
    },
    action_rules={
        **{tile.borrowing: _borrowing_rules(tile) for tile in _EACH},
        **{tile.space: _returning_rules(tile) for tile in _EACH},
        COPY: [
            say(
                "Pay ",
                amounts.long(COPY_FEE),
                " to use a Hypersync space that is taken, with the Worker that it needs.",
            ),
            "It gives no reward after the Impact.",
        ],
    },
    action_faces={
        **{tile.borrowing: BORROWED_AS[tile.capital_action] for tile in _EACH},
        **{tile.space: _returning_faces(tile) for tile in _EACH},
        COPY: ("Use a Hypersync space that is taken", "Copy a taken space"),
    },
    action_verbs=dict.fromkeys((*(tile.space for tile in _EACH), COPY), "went to Hypersync"),
    names={
        **{tile.borrowing: f"Borrow a {action_name(tile)}" for tile in _EACH},
        **{tile.space: f"Return a {action_name(tile)}" for tile in _EACH},
        **{tile.id: _noun(tile) for tile in _EACH},
        COPY: "Fourth Hypersync Space",
        MOST_TILES: "the most Hypersync tiles",
    },
    short_names={
        **{tile.space: f"{action_name(tile)} Hypersync" for tile in _EACH},
        **{tile.id: f"{action_name(tile)} tile" for tile in _EACH},
        COPY: "fourth Hypersync",
    },
    goods={tile.id: Noun(_noun(tile), f"{_noun(tile)}s", "strong") for tile in _EACH},
    loans={tile.id: partial(_tile_card, tile) for tile in _EACH},
    log=(_line,),
)
