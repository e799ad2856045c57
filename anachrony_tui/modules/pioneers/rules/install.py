"""Plugs Pioneers of New Earth into the base rules."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.parts import DECK_1, Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.pioneers.printed import Tables
from anachrony_tui.modules.pioneers.rules.adventure import (
    ADVENTURE,
    DECK_POWERS,
    Adventure,
    clear_slots,
)
from anachrony_tui.modules.pioneers.rules.cards import CARDS, SUCCEEDED
from anachrony_tui.modules.pioneers.rules.suits import (
    BOARD_TRAITS,
    Config,
    Pioneers,
    UpgradeState,
    add_board,
    give_upgrade_board,
    on_sensors,
)
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import (
    Space,
    Stage,
)
from anachrony_tui.rules.vocabulary import Phase


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed, players = options.printed, options.players
    values = printed.of(Tables).pioneers
    rules.configure(Config(tuple(values.adventure.die), tuple(values.adventure.power_slots), {}))
    for path, traits in BOARD_TRAITS.items():
        board = values.upgrades.of(path)
        add_board(rules, path, traits, board.slots, board.sensor, values.upgrades.basis)
    rules.add(*(card.success.component(id_, Kind.CARD) for id_, card in CARDS.items()))
    easy = tuple(id_ for id_, card in CARDS.items() if card.power < DECK_POWERS[1])
    decks = (
        Deck("adventure-5", easy),
        Deck("adventure-10", tuple(c for c in CARDS if c not in easy)),
    )
    rules.parts.append(
        Part(
            key="pioneers",
            start=Pioneers((UpgradeState(),) * players, decks),
            secret={},
            version_1=Version1(
                "Pioneers",
                {
                    "upgrades": [dict.fromkeys(("slots", "sensors"))],
                    "decks": [DECK_1],
                    "markers": None,
                },
            ),
        )
    )
    rules.main_actions[ADVENTURE] = ExosuitAction(
        ADVENTURE, Adventure(), (Space(ADVENTURE, pool=True),), side_board=ADVENTURE
    )
    rules.endgame["most-adventures"] = SUCCEEDED
    rules.set_aside.append(on_sensors)
    rules.wrap_stage("equip", give_upgrade_board)
    rules.insert_stages(Stage("power-slots", Phase.CLEAN_UP, clear_slots), before="impact")
