"""Interdimensional Espionage: an unused Superproject, kept to be built with any Construct."""

from dataclasses import dataclass, replace
from typing import Final

from typing_extensions import override

from anachrony_tui.engine.decision import Secret, named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.goods import ENGINEER
from anachrony_tui.modules.quantum_loops.rules.events import Spied
from anachrony_tui.modules.quantum_loops.rules.state import ModulePrompt, QuantumLoops
from anachrony_tui.rules.actions.construct import price_on_board
from anachrony_tui.rules.core import Actor, Effect, Power, Project, RuleContext
from anachrony_tui.rules.phases.preparation import SUPERPROJECT_DECK, face_down_superprojects

_DECK_DIE: Final = "unused-superproject"


def spied(ctx: RuleContext) -> str:
    return ctx.state.part(QuantumLoops).spied


def _keep(ctx: RuleContext, superproject: str) -> None:
    ctx.state.put(ctx.state.part(QuantumLoops)._replace(spied=superproject))


def _put_deck(ctx: RuleContext, deck: Deck) -> None:
    ctx.state.decks = {**ctx.state.decks, deck.name: deck}


def _deck_of(ctx: RuleContext, superproject: str) -> Deck:
    name = next(name for name, cards in ctx.rules.decks.items() if superproject in cards)
    return ctx.state.decks[name]


def _look(ctx: RuleContext, count: int) -> list[str]:
    """The Timeline is drawn from the tops of the decks, so what lies at the bottom is unused."""
    names, due = [SUPERPROJECT_DECK, *ctx.rules.superproject_quotas], face_down_superprojects(ctx)
    unused = [name for name in names for _ in range(ctx.state.decks[name].size - due.count(name))]
    drawn = []
    for _ in range(min(count, len(unused))):
        drawn.append(ctx.roll(_DECK_DIE, unused) if len(set(unused)) > 1 else unused[0])
        unused.remove(drawn[-1])
    seen: list[str] = []
    for name in dict.fromkeys(drawn):
        deck = ctx.state.decks[name].seen_from_below(ctx.driver.chance, drawn.count(name), ctx.seat)
        _put_deck(ctx, deck)
        seen += deck.under[-drawn.count(name) :]
    return sorted(seen)


@dataclass(frozen=True)
class Spy(Effect):
    """Look at unused Superprojects, and keep one on the card."""

    look: int

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if seen := _look(ctx, self.look):
            id_ = await ctx.ask(ModulePrompt.SPY, named(tuple(seen)), secret=Secret.OPTIONS)
            _put_deck(ctx, _deck_of(ctx, id_).without(id_))
            _keep(ctx, id_)
            ctx.emit(Spied(id_))


class StolenPlans(Power):
    """Any Construct may build the kept Superproject too, at an Engineer's price."""

    @override
    def more_projects(self, ctx: RuleContext, actor: Actor) -> list[Project]:
        if not spied(ctx):
            return []
        tile = ctx.rules.components[spied(ctx)]
        engineer = replace(actor, training=ctx.rules.workers[ENGINEER])
        cost = price_on_board(ctx, engineer, tile.kind, tile.cost)
        return [Project(tile, cost, tile.breakthroughs, self, extra=True)]

    @override
    async def on_project(self, ctx: RuleContext, project: Project) -> None:
        _keep(ctx, "")


def put_back(ctx: RuleContext) -> None:
    """The kept Superproject, if it has not been built, is unused again."""
    if id_ := spied(ctx):
        deck = _deck_of(ctx, id_)
        _put_deck(ctx, deck._replace(under=(*deck.under, id_)))
        _keep(ctx, "")
