"""Enlisting Guardians at the Council, powering them, and the spaces that are theirs alone."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Refusal
from anachrony_tui.model.goods import EXOSUIT, GENIUS, WATER, Goods, goods
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.printed import Printed
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.main_board import Gate, MainAction, Space
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.components import Component, Measure, Pilot
from anachrony_tui.rules.effects import NOTHING_ON_OFFER
from anachrony_tui.rules.hooks import Effect, Power
from anachrony_tui.rules.paying import pay, refuse_cost
from anachrony_tui.rules.ruleset import Ruleset
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Why

GUARDIAN: Final = "guardian"
POST: Final = "post"
RULES: Final = "guardians"
ENLISTED: Final = "enlisted"
NO_POST: Final = "no-post"


class Ask(StrEnum):
    ENLIST = "enlist"
    POWER = "power-guardians"


class Guardians(NamedTuple):
    owners: tuple[int | None, ...]


@dataclass(frozen=True, eq=False)
class Terms:
    prices: tuple[Goods, ...]


def price_of(turn: Turn, index: int) -> Goods:
    found: Terms = turn.rules.terms[Terms]
    return found.prices[index]


def enlisted(turn: Turn) -> int:
    return turn.state.part(Guardians).owners.count(turn.seat)


def _for_hire(turn: Turn) -> dict[str, int]:
    owners = turn.state.part(Guardians).owners
    return {str(index + 1): index for index, owner in enumerate(owners) if owner is None}


@dataclass(frozen=True)
class Council(Effect):
    """Copy an Action, enlist a Guardian, or both. Only the left space may do neither."""

    copy: Effect

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        checks = (self.copy.refuse(turn, actor), self._refuse_enlisting(turn, actor.committed))
        return turn.nearest(checks, NOTHING_ON_OFFER)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        may_decline = actor.optional or self._refuse_enlisting(turn, ()) is None
        before = turn.state.clone()  # to tell whether an Action was copied
        await self.copy.perform(turn, actor.again(optional=may_decline))
        index = await turn.offer(
            Ask.ENLIST,
            _for_hire(turn),
            lambda index: refuse_cost(turn, price_of(turn, index)),
            optional=actor.optional or turn.state != before,
        )
        if index is not None:
            owners = turn.state.part(Guardians).owners
            turn.state.put(Guardians((*owners[:index], turn.seat, *owners[index + 1 :])))
            turn.tell(ENLISTED, index)
            await pay(turn, price_of(turn, index), RULES)

    def _refuse_enlisting(self, turn: Turn, committed: Goods) -> Refusal | None:
        prices = (price_of(turn, index) for index in _for_hire(turn).values())
        return turn.nearest(
            (refuse_cost(turn, each, committed) for each in prices), NOTHING_ON_OFFER
        )


class OwnPost(Gate):
    """A player's posts are all alike, so they are one Hex Pool with a place for each."""

    def refuse(self, turn: Turn) -> Refusal | None:
        used = sum(each.seat == turn.seat for each in turn.state.hexes.get(POST, ()))
        if used < enlisted(turn):
            return None
        return Refusal(Why.NO_SPACE if used else NO_POST)


@dataclass(frozen=True)
class GuardiansOnly(Effect):
    effect: Effect

    def refuse(self, turn: Turn, actor: Actor) -> Refusal | None:
        if actor.worker != GUARDIAN:
            return Refusal(Why.WRONG_WORKER, (), (GUARDIAN,))
        return self.effect.refuse(turn, actor)

    async def perform(self, turn: Turn, actor: Actor) -> None:
        await self.effect.perform(turn, actor)


class Garrison(Power):
    """Guardians power up in the same slots, at the same price."""

    async def after_power_up(self, turn: Turn) -> None:
        most = min(enlisted(turn), turn.stock[EXOSUIT])
        if count := await turn.ask(Ask.POWER, {str(n): n for n in range(most, -1, -1)}):
            turn.change(((EXOSUIT, -count), (GUARDIAN, count)), RULES)


def install(rules: Ruleset, printed: Printed, players: int) -> None:
    prices = tuple(map(goods, printed.guardians.enlist))
    rules.terms[Terms] = Terms(prices)
    rules.parts.append(
        Part(
            key="guardians",
            start=Guardians((None,) * len(prices)),
            secret={},
            version_1=Version1("Guardians", {"owners": None}),
        )
    )
    rules.pilots[GUARDIAN] = Pilot(rules.workers[GENIUS], enlisted)
    council = rules.main_actions["council"]
    spaces = council.spaces[:1] if players == 2 else council.spaces
    rules.main_actions[council.id] = replace(council, effect=Council(council.effect), spaces=spaces)
    post = Space(POST, ((WATER, 1),), pool=True)
    rules.main_actions[POST] = MainAction(
        POST, GuardiansOnly(CapitalAction()), (post,), side_board=RULES, gate=OwnPost()
    )
    rules.add(Component(RULES, Kind.CARD, powers=(Garrison(),)))
    rules.common.append(RULES)
    rules.basis[RULES] = printed.guardians.basis
    rules.endgame["most-guardians"] = Measure(GUARDIAN, enlisted)
    rules.let_ask("warp-reveal")
