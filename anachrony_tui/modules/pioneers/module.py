"""The Adventure Action, its odds, and plugging Pioneers into the base rules."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Final

from anachrony_tui.engine.decision import Refusal, Secret, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import WATER, Goods
from anachrony_tui.model.parts import DECK_1, Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import State
from anachrony_tui.modules.pioneers.cards import CARDS
from anachrony_tui.modules.pioneers.suits import (
    STYLES,
    Ask,
    Fit,
    Happened,
    Pioneers,
    Terms,
    add_board,
    fit,
    model,
    power_of,
    terms,
)
from anachrony_tui.printed import Printed
from anachrony_tui.rules.actions.main_board import MainAction, Space
from anachrony_tui.rules.actor import Actor, nobody
from anachrony_tui.rules.components import Measure
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.hooks import Effect
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.ruleset import Ruleset, Run, Stage
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Phase

ADVENTURE: Final = "adventure"
DECK_POWERS: Final = (5, 10)
FEES: Final[tuple[Goods, ...]] = (((WATER, 1),), ((WATER, 2),))
NO_SLOT_LEFT: Final = -3


def next_slot(turn: Turn) -> int:
    slots = terms(turn).power_slots[len(turn.state.part(Pioneers).markers) :]
    return slots[0] if slots else NO_SLOT_LEFT


def card_chance(turn: Turn, power: int, needed: int) -> Fraction:
    die = terms(turn).die
    return Fraction(sum(power + face >= needed for face in die), len(die))


def deck_chance(turn: Turn, index: int) -> Fraction:
    """Of success with the easiest card drawn, from what is known to be left in the deck."""
    deck, draws = _deck(turn, index), 1 + len(fit(turn).sensors)
    power = power_of(turn) + next_slot(turn)
    sure = [deck.top] if deck.top else []
    unknown = min(draws - len(sure), len(deck.pool))
    sure += deck.under[: draws - len(sure) - unknown]
    floor = max((card_chance(turn, power, CARDS[id_].power) for id_ in sure), default=Fraction(0))
    if not unknown:
        return floor
    pool = sorted(CARDS[id_].power for id_ in deck.pool)
    # The card at each place is the easiest drawn if the others all come from those after it.
    ways = (
        comb(len(pool) - place, unknown - 1) * max(floor, card_chance(turn, power, needed))
        for place, needed in enumerate(pool, 1)
    )
    return sum(ways, Fraction(0)) / comb(len(pool), unknown)


def _put_deck(turn: Turn, index: int, deck: Deck) -> None:
    part = turn.state.part(Pioneers)
    turn.state.put(part._replace(decks=(*part.decks[:index], deck, *part.decks[index + 1 :])))


def _deck(turn: Turn, index: int) -> Deck:
    return turn.state.part(Pioneers).decks[index]


async def _choose_card(turn: Turn, index: int, power: int) -> str:
    """Only the card that is kept is shown; the others go under the deck unseen."""
    count = 1 + len(fit(turn).sensors)
    deck, hand = _deck(turn, index).dealt_to(turn.driver.chance, count, turn.seat)
    _put_deck(turn, index, deck)
    kept = await turn.ask(Ask.CARD, named(hand), about=power, secret=Secret.OPTIONS)
    for other in hand:
        deck = deck if other == kept else deck.over(other)
    _put_deck(turn, index, deck.showing(kept))
    return kept


@dataclass(frozen=True)
class Adventure(Effect):
    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (self._refuse(turn, index, actor.committed) for index in range(len(FEES)))
        return turn.nearest(checks, NOTHING_ON_OFFER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        index = await turn.offer(
            Ask.DECK,
            {str(power): index for index, power in enumerate(DECK_POWERS)},
            lambda index: self._refuse(turn, index, ()),
            optional=actor.optional,
        )
        if index is None:
            return
        power, part = power_of(turn) + next_slot(turn), turn.state.part(Pioneers)
        turn.state.put(part._replace(markers=(*part.markers, turn.seat)))
        turn.tell(Happened.SET_OUT, DECK_POWERS[index], power)
        await pay(turn, FEES[index], ADVENTURE)
        id_ = await _choose_card(turn, index, power)
        roll = turn.roll(ADVENTURE, terms(turn).die)
        card = CARDS[id_]
        turn.tell(Happened.ADVENTURE, id_, power, roll, card.power)
        if power + roll < card.power:
            _put_deck(turn, index, _deck(turn, index).over(id_))
            await card.failure.perform(turn, nobody(id_))
            return
        turn.player.cards += (id_,)
        turn.refit()
        if card.success.once:
            await card.success.once.perform(turn, nobody(id_))

    def _refuse(self, turn: Turn, index: int, committed: Goods) -> Refusal | None:
        if not _deck(turn, index).size:
            return NOTHING_ON_OFFER
        return refuse_cost(turn, FEES[index], committed)


async def _equip(turn: Turn, usual: Run) -> None:
    await usual(turn)
    turn.player.cards += (model(turn).id,)


async def _clear_slots(table: Turn) -> None:
    table.state.put(table.state.part(Pioneers)._replace(markers=()))


def _on_sensors(state: State, tile: str) -> int:
    return sum([each.sensors.count(tile) for each in state.part(Pioneers).fits])


def install(rules: Ruleset, printed: Printed, players: int) -> None:
    values = printed.pioneers
    rules.terms[Terms] = Terms(tuple(values.adventure.die), tuple(values.adventure.power_slots), {})
    for path, style in STYLES.items():
        board = values.upgrades.of(path)
        add_board(rules, path, style, board.slots, board.sensor, values.upgrades.basis)
    rules.add(*(card.success.component(id_, Kind.CARD) for id_, card in CARDS.items()))
    easy = tuple(id_ for id_, card in CARDS.items() if card.power < DECK_POWERS[1])
    decks = (
        Deck("adventure-5", easy),
        Deck("adventure-10", tuple(c for c in CARDS if c not in easy)),
    )
    rules.parts.append(
        Part(
            key="pioneers",
            start=Pioneers((Fit(),) * players, decks),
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
    rules.main_actions[ADVENTURE] = MainAction(
        ADVENTURE, Adventure(), (Space(ADVENTURE, pool=True),), side_board=ADVENTURE
    )
    rules.endgame["most-adventures"] = Measure(
        ADVENTURE, lambda turn: sum(card in CARDS for card in turn.player.cards)
    )
    rules.set_aside.append(_on_sensors)
    rules.wrap_stage("equip", _equip)
    rules.insert_stages(
        Stage("power-slots", Phase.CLEAN_UP, _clear_slots, asks=False), before="impact"
    )
