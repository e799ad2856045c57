"""The Chronossus with Pioneers of New Earth: its Adventures and its Upgrade board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model import goods as g
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.pioneers.rules import adventure, suits
from anachrony_tui.modules.pioneers.rules.cards import CARDS, SUCCEEDED, AnotherAdventure
from anachrony_tui.modules.pioneers.rules.results import Advance, FreeBuild, SureResearch
from anachrony_tui.modules.solo.printed import Tables
from anachrony_tui.modules.solo.rules.automa import actions
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.modules.solo.rules.automa.seat import retrieve_warp
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.rules.chronossus.join import (
    add_objectives,
    cover,
    extend,
    is_harder,
)
from anachrony_tui.modules.solo.rules.chronossus.tiles import tile
from anachrony_tui.rules.actions.council import CapitalAction
from anachrony_tui.rules.actions.recruit import Recruit
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Component, Effect, Power, RuleContext
from anachrony_tui.rules.effects import Gain, May, OneOf, Steps
from anachrony_tui.rules.paradox import RemoveAnomaly
from anachrony_tui.rules.time_travel import RetrieveWarps

HARD_DECK_POWER: Final = 9
LASTING: Final = g.goods("3 vp, 1 core")  # in place of a card with a lasting effect
TOKENS_LINE: Final = "Upgrade tokens"
_TIME_CAPSULE: Final = "forgotten-time-capsule"
_DRAWS: Final = 2
_MORALE_VP: Final = 2
_TILES: Final = {**tile("c09", "adventure", b="1 vp"), **tile("c10", "adventure", b="1 core")}


class Upgrades(NamedTuple):
    """What is on its Upgrade board."""

    upgrades: tuple[g.Good, ...] = ()
    vp_tokens: int = 0


@dataclass(frozen=True, eq=False)
class UpgradeBoard:
    """The Power that it starts with, and what a VP token and each Resource add."""

    power: int
    token: int
    slots: Mapping[g.Good, int]


class BotAdventured(Payload, kind="bot-adventure"):
    """It drew cards, and rolled. `card` is the one that it took, if it met any."""

    power: int
    roll: int
    card: str
    others: tuple[str, ...]


class BotUpgraded(Payload, kind="bot-upgrade"):
    """It put a Resource on its Upgrade board, or with none a VP token."""

    good: g.Good
    power: int


class ScoresNothing(Power):
    """What is left of a card that needs Endgame Conditions."""


def power_of(ctx: RuleContext) -> int:
    board, (resources, tokens) = ctx.rules.config(UpgradeBoard), ctx.state.part(Upgrades)
    return board.power + sum(board.slots[good] for good in resources) + board.token * tokens


def power_with_slot(ctx: RuleContext) -> int:
    return power_of(ctx) + adventure.next_slot(ctx)


def _adventure(ctx: RuleContext, automa: Config) -> Failure:
    if failure := actions.enter(ctx, automa, adventure.ADVENTURE):
        return failure
    _set_out(ctx, automa)
    _upgrade(ctx)
    return None


def _set_out(ctx: RuleContext, automa: Config) -> None:
    power = power_with_slot(ctx)
    adventure.take_slot(ctx)
    index = int(power >= HARD_DECK_POWER)
    deck, hand = adventure.deck_at(ctx, index), []
    for _ in range(min(_DRAWS, deck.size)):
        deck = deck.revealed(ctx.driver.chance)
        hand.append(deck.top or "")
        deck = deck.without_top()
    roll = ctx.roll(f"bot-{adventure.ADVENTURE}", suits.config(ctx).die)
    met = [id_ for id_ in hand if CARDS[id_].power <= power + roll]
    taken = max(met, key=lambda id_: CARDS[id_].power, default="")
    others = tuple(id_ for id_ in hand if id_ != taken)
    for id_ in others:
        deck = deck.over(id_)
    adventure.put_deck(ctx, index, deck)
    ctx.emit(BotAdventured(power, roll, taken, others))
    if not taken:
        ctx.change(((g.VP, 1),))
        return
    ctx.own(cards=(*ctx.player.cards, taken))
    _reward(ctx, automa, CARDS[taken].success.once or Gain(LASTING))


def _reward(ctx: RuleContext, automa: Config, effect: Effect) -> Failure:
    """A card's reward, as the Chronossus takes it. It makes no Trade."""
    match effect:
        case Gain(reward):
            _gain(ctx, automa, reward)
        case Steps(effects):
            for each in effects:
                _reward(ctx, automa, each)
        case May(inner):
            return _reward(ctx, automa, inner)
        case OneOf(choices):
            for each in choices.values():
                if _reward(ctx, automa, each) is None:
                    break
        case CapitalAction() | SureResearch():
            return actions.discover(ctx, automa)
        case Recruit():
            return actions.take_worker(ctx, automa)
        case FreeBuild((Kind.SUPERPROJECT,)):
            return actions.build_superproject(ctx, automa, free=True)
        case FreeBuild(kinds):
            return actions.build(ctx, *kinds)
        case RetrieveWarps():
            retrieve_warp(ctx)
        case Advance(steps):
            for _ in range(steps):
                actions.advance(ctx, automa)
        case RemoveAnomaly() if ctx.player.anomalies:
            actions.shed_anomaly(ctx)
        case AnotherAdventure():
            _set_out(ctx, automa)
    return None


def _gain(ctx: RuleContext, automa: Config, reward: g.Goods) -> None:
    for good, count in reward:
        if good == g.CUBE:
            for _ in range(count):
                order = actions.wants(ctx, actions.RESOURCE_ORDER)
                actions.collect(ctx, automa, (min(g.CUBES, key=order.index),), Reason.REWARD)
        elif good in (*g.RESOURCES, *g.WORKERS):
            actions.collect(ctx, automa, (good,) * count, Reason.REWARD)
        else:
            vp = {g.WATER: (count + 1) // 2, g.MORALE: _MORALE_VP * count}.get(good)
            ctx.change(((good, count),) if vp is None else ((g.VP, vp),))


def _upgrade(ctx: RuleContext) -> None:
    board, part = ctx.rules.config(UpgradeBoard), ctx.state.part(Upgrades)
    held = [good for good in actions.DISCARD_ORDER if ctx.stock[good]]
    if fitting := [good for good in held if good not in part.upgrades]:
        good = max(fitting, key=ctx.stock.__getitem__)
        ctx.state.put(part._replace(upgrades=(*part.upgrades, good)))
        ctx.emit(BotUpgraded(good, board.slots[good]), changes=((good, -1),))
    else:
        ctx.state.put(part._replace(vp_tokens=part.vp_tokens + 1))
        ctx.emit(BotUpgraded("", board.token))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.of(Tables).chronossus.upgrade_board
    side = "b" if is_harder(rules, "upgrade-b") else "a"
    slots = {g.parse_good(letter): power for letter, power in printed.slots}
    rules.configure(
        UpgradeBoard(getattr(printed.power, side), getattr(printed.vp_token, side), slots)
    )
    extend(rules, actions={"adventure": _adventure}, tiles=_TILES)
    cover(rules, options, "genius-or-research", "c10")
    rules.add(Component(_TIME_CAPSULE, Kind.CARD, powers=(ScoresNothing(),)))
    add_objectives(rules, options, {"adventures": SUCCEEDED})
    rules.parts.append(Part(key="chronossus-upgrades", start=Upgrades(), secret={}))
    if is_harder(rules, "score-tokens"):
        extend(rules, scores=(lambda ctx: {TOKENS_LINE: ctx.state.part(Upgrades).vp_tokens},))
