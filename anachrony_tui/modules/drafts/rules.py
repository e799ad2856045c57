"""The Starting Asset draft and the Endgame Condition draft. Hands and picks are secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from typing import Final, NamedTuple, TypeAlias

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.decision import Secret, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.events import Payload
from anachrony_tui.engine.mask import Mask
from anachrony_tui.model.goods import Goods, goods
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.state import State
from anachrony_tui.modules.drafts.printed import Tables
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext, Stage
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.phases.opening import ENDGAME_DECK
from anachrony_tui.rules.vocabulary import Phase

Hands: TypeAlias = tuple[tuple[str, ...], ...]

ASSETS: Final = "asset-draft"
_HAND: Final = {2: 8, 3: 5, 4: 4}
ASSET_PICKS: Final = 4
_CONDITIONS: Final = 5


class DraftedAssets(Payload, kind="assets-drafted"):
    """A player's Starting Asset cards were revealed."""

    total: int  # of the cards' numbers
    goes_first: bool


class DraftedConditions(Payload, kind="conditions-drafted"):
    """A player's Endgame Conditions were revealed."""

    conditions: tuple[str, ...]


class ModulePrompt(StrEnum):
    ASSET = "asset"
    CONDITIONS = "conditions"


class Draft(NamedTuple):
    """The draft under way, if there is one."""

    deck: str = ""
    hands: Hands = ()
    picks: Hands = ()


@dataclass(frozen=True, eq=False)
class Assets:
    """What each Starting Asset card gives."""

    cards: dict[str, Goods]  # by number


def _deal(table: RuleContext, deck: str, size: int) -> None:
    hands = tuple(tuple(table.draw(deck) for _ in range(size)) for _ in table.state.players)
    ordered = tuple(tuple(sorted(hand, key=lambda card: (len(card), card))) for hand in hands)
    table.state.put(Draft(deck, ordered, ((),) * len(hands)))


def _keep(ctx: RuleContext, cards: tuple[str, ...]) -> None:
    draft, seat = ctx.state.part(Draft), ctx.seat
    hands, picks = list(draft.hands), list(draft.picks)
    hands[seat] = tuple(card for card in hands[seat] if card not in cards)
    picks[seat] += cards
    ctx.state.put(Draft(draft.deck, tuple(hands), tuple(picks)))


def _pile(state: State, seat: int | None, holder: int, passes: int) -> str:
    """A hand between two of the seat's looks at it. All that it never saw is one with the deck."""
    draft = state.part(Draft)
    seats, deck = len(draft.hands), state.decks[draft.deck].name
    hand = (holder + passes) % seats
    looks = 0 if seat is None else sum((seat + n) % seats == hand for n in range(passes + 1))
    return f"{deck}/{hand}/{looks}" if looks else deck


def _passes(draft: Draft) -> int:
    return min(map(len, draft.picks), default=0) if draft.deck == ASSETS else 0


def _hidden_hands(state: State, mask: Mask) -> Hands:
    draft = state.part(Draft)
    return tuple(
        hand
        if holder == mask.seat
        else tuple(mask.hide(_pile(state, mask.seat, holder, _passes(draft)), c) for c in hand)
        for holder, hand in enumerate(draft.hands)
    )


def _hidden_picks(state: State, mask: Mask) -> Hands:
    draft = state.part(Draft)
    return tuple(
        picks
        if holder == mask.seat
        else tuple(
            mask.hide(_pile(state, mask.seat, holder, min(number, _passes(draft))), card)
            for number, card in enumerate(picks)
        )
        for holder, picks in enumerate(draft.picks)
    )


_PART: Final = Part(
    key="draft",
    start=Draft(),
    secret={"hands": _hidden_hands, "picks": _hidden_picks},
    version_1=Version1("Draft", dict.fromkeys(("deck", "hands", "picks"))),
)


def _share_state(rules: RulesBuilder) -> None:
    if _PART not in rules.parts:
        rules.parts.append(_PART)


def _deal_assets(table: RuleContext) -> None:
    _deal(table, ASSETS, _HAND[len(table.state.players)])


async def _pick_asset(ctx: RuleContext) -> None:
    hand = ctx.state.part(Draft).hands[ctx.seat]
    _keep(ctx, (await ctx.ask(ModulePrompt.ASSET, named(hand), secret=Secret.ANSWER),))


def _pass_right(table: RuleContext) -> None:
    draft = table.state.part(Draft)
    table.driver.chance.reveal(f"{ASSETS}-passed#{len(draft.picks[0])}", "seen")
    table.state.put(draft._replace(hands=(*draft.hands[1:], draft.hands[0])))


async def _reveal_assets(table: RuleContext) -> None:
    table.driver.chance.reveal(ASSETS, "revealed")
    state, picks = table.state, table.state.part(Draft).picks
    numbers = [sorted(map(int, cards)) for cards in picks]
    state.first = state.banner = numbers.index(min(numbers, key=lambda own: (sum(own), own[0])))
    state.put(Draft())
    for ctx in table.everyone():
        ctx.emit(DraftedAssets(sum(numbers[ctx.seat]), ctx.seat == state.first))
        for card in picks[ctx.seat]:
            await gain(ctx, ctx.rules.config(Assets).cards[card], ASSETS)


def add_assets(rules: RulesBuilder, cards: Sequence[str], supplies: str, tired: str = "") -> None:
    """Everyone starts with the `supplies`, three Active Workers and any `tired`, then drafts."""
    every = [*rules.configs[Assets].cards.values(), *map(goods, cards)]
    rules.configure(Assets({str(number): card for number, card in enumerate(every, 1)}))
    rules.decks[ASSETS] = tuple(rules.configs[Assets].cards)
    active = goods("2 scientist, 1 engineer")
    for id_, path in rules.paths.items():
        rules.paths[id_] = replace(path, goods=goods(supplies), active=active, tired=goods(tired))


def install_assets(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.of(Tables).starting_assets.base
    rules.configure(Assets({}))
    add_assets(rules, printed.cards, supplies="2 core, 2W")
    rules.basis[ASSETS] = printed.basis
    _share_state(rules)
    stages = [Stage("assets-deal", Phase.SET_UP, _deal_assets)]
    for number in range(1, ASSET_PICKS + 1):
        stages.append(Stage(f"assets-pick-{number}", Phase.SET_UP, _pick_asset, each_player=True))
        stages.append(Stage(f"assets-pass-{number}", Phase.SET_UP, _pass_right))
    stages[-1] = Stage("assets-reveal", Phase.SET_UP, _reveal_assets)
    rules.insert_stages(*stages, before="seat-water")


def _conditions_each(ctx: RuleContext) -> int:
    return 2 if len(ctx.state.players) == 2 else 1


def _deal_conditions(table: RuleContext) -> None:
    _deal(table, ENDGAME_DECK, 2 * _conditions_each(table))


async def _pick_conditions(ctx: RuleContext) -> None:
    hand = ctx.state.part(Draft).hands[ctx.seat]
    choices = {"+".join(cards): cards for cards in combinations(hand, _conditions_each(ctx))}
    _keep(ctx, await ctx.ask(ModulePrompt.CONDITIONS, choices, secret=Secret.ANSWER))


def _reveal_conditions(table: RuleContext) -> None:
    """The rest come from the cards never dealt, and from the rejected ones if those run short."""
    table.driver.chance.reveal(DraftedConditions.kind, "revealed")
    state, draft = table.state, table.state.part(Draft)
    state.put(Draft())
    for ctx in table.everyone():
        ctx.emit(DraftedConditions(draft.picks[ctx.seat]))
        state.endgame += draft.picks[ctx.seat]
    while len(state.endgame) < _CONDITIONS and state.decks[ENDGAME_DECK].size:
        state.endgame += (table.draw(ENDGAME_DECK),)
    spare = tuple(id_ for id_ in table.rules.endgame if id_ not in state.endgame)
    # A new name, so that later draws are not taken for the earlier ones.
    state.decks = {**state.decks, ENDGAME_DECK: Deck(f"{ENDGAME_DECK}+", spare)}
    while len(state.endgame) < _CONDITIONS:
        state.endgame += (table.draw(ENDGAME_DECK),)


def install_conditions(rules: RulesBuilder, options: GameOptions) -> None:
    rules.endgame_cards = 0
    _share_state(rules)
    rules.insert_stages(
        Stage("conditions-deal", Phase.SET_UP, _deal_conditions),
        Stage("conditions-pick", Phase.SET_UP, _pick_conditions, each_player=True),
        Stage("conditions-reveal", Phase.SET_UP, _reveal_conditions),
        before="seat-water",
    )
