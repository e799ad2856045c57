"""Plugs Quantum Loops into the base rules."""

from typing import Final

from typing_extensions import override

from anachrony_tui.content.base_game import superprojects
from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import passive
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.quantum_loops.rules import offer
from anachrony_tui.modules.quantum_loops.rules.blueprints import shuffle_bottoms
from anachrony_tui.modules.quantum_loops.rules.cards import CARDS
from anachrony_tui.modules.quantum_loops.rules.events import ReplacedSuperproject
from anachrony_tui.modules.quantum_loops.rules.state import DECK, QUANTUM, QuantumLoops
from anachrony_tui.modules.quantum_loops.rules.warp import QuantumWarp, SecondCard
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Component, Power, RuleContext, Stage
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.preparation import SUPERPROJECT_DECK
from anachrony_tui.rules.phases.schedule import ERA_START
from anachrony_tui.rules.scoring import ENDGAME_VP
from anachrony_tui.rules.vocabulary import Line, Phase

RULES: Final = "quantum-loops"
HUB: Final = "multiverse-hub"
HUB_DECK: Final = "hub-superproject"  # where it waits, if it is sure to be on the Timeline
REPLACED: Final = "replaced-superproject"


def own_conditions(ctx: RuleContext) -> tuple[str, ...]:
    return ctx.state.part(QuantumLoops).conditions[ctx.seat]


def meets(ctx: RuleContext, condition: str) -> bool:
    """Whether nobody has more than the player."""
    count = ctx.rules.endgame[condition].count
    return count(ctx) == max(map(count, ctx.everyone()))


class OwnConditions(Power):
    """Scores the Endgame Conditions that Cosmic Data Leak drew, with or without the card."""

    scores_last = True  # what pays for the Conditions won counts only the shared ones

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        won = sum([meets(ctx, condition) for condition in own_conditions(ctx)])
        return {**lines, Line.ENDGAME: lines[Line.ENDGAME] + ENDGAME_VP * won} if won else lines


def make_room_for_hub(table: RuleContext) -> None:
    state = table.state
    deck = state.decks[SUPERPROJECT_DECK]
    gone = table.roll(REPLACED, [id_ for id_ in deck.pool if id_ != HUB])
    rest = deck._replace(pool=tuple(id_ for id_ in deck.pool if id_ != gone))
    state.decks = {**state.decks, SUPERPROJECT_DECK: rest, REPLACED: Deck(REPLACED, (gone,))}
    table.announce(ReplacedSuperproject(gone))


def _add_hub(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.superprojects["future"]
    rules.add(*superprojects({HUB: passive(SecondCard())}, printed))
    rules.basis[HUB] = printed.basis
    if options.value_of("multiverse_hub") == "certain":
        rules.decks[HUB_DECK], rules.superproject_quotas[HUB_DECK] = (HUB,), 1
    else:
        rules.decks[SUPERPROJECT_DECK] += (HUB,)
    rules.insert_stages(Stage("hub", Phase.SET_UP, make_room_for_hub), before="deal")


def install(rules: RulesBuilder, options: GameOptions) -> None:
    for id_, card in CARDS.items():
        rules.add(Component(id_, Kind.CARD, powers=card.powers, effect=card.effect))
    rules.decks[offer.FIRST_DECK] = tuple(id_ for id_ in CARDS if CARDS[id_].starts_on_offer)
    rules.decks[DECK] = tuple(id_ for id_ in CARDS if not CARDS[id_].starts_on_offer)
    rules.warp_tiles[QUANTUM], rules.loans[QUANTUM] = (), QuantumWarp()
    rules.add_common(Component(RULES, Kind.CARD, powers=(OwnConditions(),)))
    rules.parts.append(Part(key=RULES, start=QuantumLoops(((),) * options.players), secret={}))
    _add_hub(rules, options)
    rules.insert_stages(Stage("quantum-deal", Phase.SET_UP, offer.deal), before="equip")
    shuffle = Stage("quantum-shuffle", Phase.WARP, shuffle_bottoms)
    rules.insert_stages(shuffle, before=ACTIONS_STAGE)
    refill = Stage("quantum-refill", Phase.PREPARATION, offer.refill)
    rules.insert_stages(refill, before=rules.stage_following(ERA_START))
