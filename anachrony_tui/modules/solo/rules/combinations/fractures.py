"""The Chronossus with Fractures of Time: its Blinks, the Valley, and Glitches on Objectives."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import Row
from anachrony_tui.engine.decision import named
from anachrony_tui.engine.events import Payload
from anachrony_tui.model import goods as g
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.fractures.rules import state as fractures
from anachrony_tui.modules.fractures.rules.blink import Suit, suits, swap
from anachrony_tui.modules.fractures.rules.glitches import roll_glitch
from anachrony_tui.modules.fractures.rules.technologies import (
    FLUX_ON_DEVICE,
    OWNED,
    TECHNOLOGY_LINE,
)
from anachrony_tui.modules.fractures.rules.valley import (
    VALLEY,
    on_offer,
    reveal_technology,
    take_technology,
)
from anachrony_tui.modules.fractures.spec import FLUX
from anachrony_tui.modules.solo.printed import Tables
from anachrony_tui.modules.solo.rules.automa.actions import (
    BOT_SHAPE_DIE,
    COUNCIL,
    WORKER_ORDER,
    collect,
    enter,
    wants,
)
from anachrony_tui.modules.solo.rules.automa.reasons import Failure, Reason
from anachrony_tui.modules.solo.rules.chronossus import objectives
from anachrony_tui.modules.solo.rules.chronossus.board import step_of
from anachrony_tui.modules.solo.rules.chronossus.config import Config, Lift, config
from anachrony_tui.modules.solo.rules.chronossus.forecast import settled
from anachrony_tui.modules.solo.rules.chronossus.join import add_objectives, extend, is_harder
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.rules.chronossus.tiles import tile
from anachrony_tui.rules.actions.main_board import action_at, collapse, turn_up
from anachrony_tui.rules.builder import RulesBuilder, Usual
from anachrony_tui.rules.core import Actor, Effect, Power, RuleContext, Stage
from anachrony_tui.rules.vocabulary import Phase

FLUX_BAG: Final = "flux-bag"
CASING: Final = "casing"
KEEP_PROMPT: Final = "objective"
TECHNOLOGY_VP: Final = 3
FLUX_LINE: Final = "Flux Cores in the bag"
_COVERT_OPS: Final = "511"
_BLINK_ORDER: Final = ("research", "recruit", "construct", "mine", COUNCIL)
_CONSTRUCTS: Final = (*ROWS, "superproject")
_TILES: Final = {
    **tile("c04", "assimilate", b="1 vp"),
    **tile("c05", "extract"),
    "c05b": tile("c05", "extract-more")["c05b"],
    **tile("c06", a="1 core, 1 flux", leaps="b"),
    **tile("c14", "assimilate", a="1 flux", b="1 vp"),
}
HAULS: Final = {"extract": g.goods("2 flux, 2 core"), "extract-more": g.goods("4 flux, 2 core")}


class FluxBag(NamedTuple):
    """The Flux Cores in the bag are those of its stock."""

    casings: int
    casings_out: int = 0  # drawn this Era
    operators: int = 0  # among its Workers


class BotDrewCasing(Payload, kind="bot-casing"):
    """It drew an empty casing, and so did not Blink."""


class BotReturnedFlux(Payload, kind="bot-flux-back"):
    """It drew a Flux Core, and put it back since its Action had no space."""


class BotBlinked(Payload, kind="bot-blink"):
    """It drew a Flux Core, and took an Exosuit off an Action's space."""

    action: str
    space: str
    token: int  # the one that shows that Action, or 0


class BotAssimilated(Payload, kind="bot-assimilate"):
    """It rolled the shape die in the Valley."""

    shape: str


class BotTookOperator(Payload, kind="bot-operator"):
    """It took an Operator, who stands in for the Worker that follows."""


class BotTookTechnology(Payload, kind="bot-technology"):
    """It took a Technology card."""

    card: str


class ObjectiveReturned(Payload, kind="objective-returned"):
    """The person put a Solo Objective, which everyone saw, under the deck."""

    objective: str


def ready(ctx: RuleContext, avoid: Collection[str] = ()) -> list[Suit]:
    """Its Exosuits that could Blink, the lower spaces of each Action first."""
    found = [suit for suit in suits(ctx) if not suit.placement.moved]
    order = []
    for id_ in (id_ for id_ in _BLINK_ORDER if id_ not in avoid):
        spaces = [space.id for space in ctx.rules.main_actions[id_].spaces]
        order += spaces if id_ == COUNCIL else spaces[::-1]  # the Council's lie side by side
    return [suit for space in order for suit in found if suit.space == space]


def blink_chance(ctx: RuleContext) -> Fraction:
    """That a draw from the bag is a Flux Core."""
    bag = _bag(ctx)
    return Fraction(bag.count(FLUX), len(bag) or 1)


def _bag(ctx: RuleContext) -> list[str]:
    return [FLUX] * ctx.stock[FLUX] + [CASING] * ctx.state.part(FluxBag).casings


def _draw(ctx: RuleContext) -> bool:
    """Whether it is a Flux Core."""
    if ctx.roll(FLUX_BAG, _bag(ctx)) == FLUX:
        return True
    part = ctx.state.part(FluxBag)
    ctx.state.put(part._replace(casings=part.casings - 1, casings_out=part.casings_out + 1))
    ctx.emit(BotDrewCasing())
    return False


def _blink(ctx: RuleContext, avoid: Collection[str]) -> None:
    able = ready(ctx, avoid)
    shown = (
        (token, suit)
        for token in sorted(config(ctx).loops)
        for suit in able
        if action_at(ctx, suit.space).id == _place_of(settled(ctx, step_of(ctx, token)))
    )
    token, suit = next(shown, (0, able[0]))
    swap(ctx, suit, None)
    ctx.emit(BotBlinked(action_at(ctx, suit.space).id, suit.space, token), changes=((FLUX, -1),))
    collapse(ctx, suit.space)
    turn_up(ctx)


def _place_of(step: str) -> str:
    return "construct" if step in _CONSTRUCTS else step


def _return_casings(table: RuleContext) -> None:
    part = table.state.part(FluxBag)
    table.state.put(part._replace(casings=part.casings + part.casings_out, casings_out=0))


def _extract(haul: g.Goods, ctx: RuleContext, automa: Config) -> Failure:
    if failure := enter(ctx, automa, "extract", VALLEY):
        return failure
    ctx.change(haul)
    return None


def _assimilate(ctx: RuleContext, automa: Config) -> Failure:
    if failure := enter(ctx, automa, "assimilate", VALLEY):
        return failure
    shape = ctx.roll(BOT_SHAPE_DIE, ctx.rules.dice.shape)
    ctx.emit(BotAssimilated(shape))
    fewer_operators = ctx.state.part(FluxBag).operators <= OWNED.count(ctx)
    if shape == "circle" or (shape == "square" and fewer_operators):
        return _take_operator(ctx, automa)
    if not (offer := on_offer(ctx)):
        return Reason.NONE_LEFT
    take_technology(ctx, offer[-1])
    ctx.emit(BotTookTechnology(offer[-1]))
    reveal_technology(ctx)
    return None


def _take_operator(ctx: RuleContext, automa: Config) -> Failure:
    valley, part = ctx.state.part(fractures.Fractures), ctx.state.part(FluxBag)
    if not valley.operators:
        return Reason.NONE_LEFT
    ctx.state.put(valley._replace(operators=valley.operators - 1))
    ctx.state.put(part._replace(operators=part.operators + 1))
    ctx.emit(BotTookOperator())
    collect(ctx, automa, (wants(ctx, WORKER_ORDER)[0],))
    ctx.change(((FLUX, 1),))
    return None


def _lose_operators(ctx: RuleContext) -> None:
    """Each was the first of its type, so all go with the next set."""
    ctx.state.put(ctx.state.part(FluxBag)._replace(operators=0))


@dataclass(frozen=True)
class DrawObjective(Effect):
    """Draw two unused Solo Objectives, and add one."""

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        if drawn := objectives.draw_objectives(ctx, 2):
            kept = await ctx.ask(KEEP_PROMPT, named(tuple(drawn)))
            objectives.add_objective(ctx, kept)
            for other in (id_ for id_ in drawn if id_ != kept):
                deck = ctx.state.decks[objectives.DECK].over(other)
                ctx.state.decks = {**ctx.state.decks, objectives.DECK: deck}
                ctx.emit(ObjectiveReturned(other))


class ObjectiveBonus(Power):
    """1 VP for each Solo Objective that scores."""

    @override
    def score(self, ctx: RuleContext, lines: dict[str, int]) -> dict[str, int]:
        bonus = sum([each.vp > 0 for each in objectives.progress(ctx)])
        return {**lines, TECHNOLOGY_LINE: lines[TECHNOLOGY_LINE] + bonus}


async def _one_more_glitch(ctx: RuleContext, usual: Usual) -> None:
    await usual(ctx)
    if ctx.seat != ctx.rules.automa_seat:
        await roll_glitch(ctx)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    pool = options.printed.of(Tables).chronossus.flux_pool
    extend(
        rules,
        actions={
            "assimilate": _assimilate,
            **{id_: partial(_extract, haul) for id_, haul in HAULS.items()},
        },
        tiles=_TILES,
        starting_goods=((FLUX, pool.cores + int(str(options.value_of("extra_flux")))),),
        lift=Lift(
            ready=lambda ctx, avoid: bool(_bag(ctx) and ready(ctx, avoid)),
            chance=blink_chance,
            draw=_draw,
            take_off=_blink,
            put_back=lambda ctx: ctx.emit(BotReturnedFlux()),
        ),
        after_worker_set=(_lose_operators,),
        scores=(lambda ctx: {TECHNOLOGY_LINE: TECHNOLOGY_VP * OWNED.count(ctx)},),
    )
    add_objectives(rules, options, {"flux-on-device": FLUX_ON_DEVICE, "technologies": OWNED})
    rules.parts.append(Part(key="chronossus-flux", start=FluxBag(pool.casings), secret={}))
    rules.insert_stages(Stage("casings", Phase.CLEAN_UP, _return_casings), before="impact")
    rules.configure(
        replace(
            rules.configs[fractures.Config],
            conditions=lambda state: state.part(Chronossus).objectives,
            in_place_of_conditions=objectives.COMPONENT,
        )
    )
    row = Row(once=DrawObjective(), powers=(ObjectiveBonus(),))
    rules.add(row.component(_COVERT_OPS, Kind.CARD, cost=rules.components[_COVERT_OPS].cost))
    if is_harder(rules, "tile-c14"):
        usual = rules.configs[Config].layout
        extend(rules, layout={step: id_.replace("c04", "c14") for step, id_ in usual.items()})
    if is_harder(rules, "score-flux"):
        extend(rules, scores=(lambda ctx: {FLUX_LINE: ctx.stock[FLUX]},))
    if is_harder(rules, "extra-glitch"):
        rules.wrap_stage("first-glitch", _one_more_glitch)
