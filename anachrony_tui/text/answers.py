"""How each answer reads in the list, and where on the table it points."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Final, NamedTuple

from anachrony_tui.content.buildings import FUEL_PROMPT
from anachrony_tui.content.leaders import POWER_PROMPT
from anachrony_tui.content.superprojects import MIMIC_PROMPT
from anachrony_tui.engine.decision import DECLINE, Decision, Option
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Fate, Tile, Warp
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.actions.main_board import collapsing_tile, fee_of
from anachrony_tui.rules.actions.recruit import BONUSES
from anachrony_tui.rules.actions.research import WILD
from anachrony_tui.rules.actions.supply import supply_price
from anachrony_tui.rules.core import (
    Ability,
    Action,
    Actor,
    Effect,
    MainAction,
    Project,
    RuleContext,
    Space,
)
from anachrony_tui.rules.effects import Paid
from anachrony_tui.rules.phases.power_up import Powering
from anachrony_tui.rules.vocabulary import Prompt, Stat
from anachrony_tui.text import amounts, debts, names, targets
from anachrony_tui.text.abilities import (
    a_tile,
    ability_faces,
    tile_called,
    tile_faces,
)
from anachrony_tui.text.actions import BONUSES_AT, RULES, action_faces
from anachrony_tui.text.effects import wording
from anachrony_tui.text.names import name
from anachrony_tui.text.phrase import (
    Part,
    Phrase,
    Span,
    capitalised,
    dim,
    joined,
    plain,
    say,
    sentence,
)
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Table

_SELF_EVIDENT: Final = 32  # letters; a wording this short adds nothing to its label
_VERBS: Final[dict[str, str]] = {
    Prompt.PAY: "pay",
    Prompt.REPAY: "repay",
    Prompt.RETRIEVE: "take back",
    Prompt.RESEARCH: "set",
    Prompt.LOSE_WORKER: "lose",
    **dict.fromkeys((Prompt.GAIN, Prompt.MINE, Prompt.RECRUIT, Prompt.BONUS), "take"),
}


class Answer(NamedTuple):
    """A click on the first target picks the answer; all of them light up with it."""

    label: Part
    note: Part = ""
    targets: tuple[Target | None, ...] = ()  # None first, if no click picks it
    detail: Part = ""
    card: Target | bool = True  # for the inspector; True is the first target that has a card

    @property
    def subjects(self) -> tuple[Target | None, ...]:
        return self.targets if self.card is True else (self.card or None,)


def answer(ctx: RuleContext, decision: Decision, option: Option) -> Answer:
    if option.key == DECLINE:
        known = isinstance(decision.about, str) and decision.about in ctx.rules.components
        places = (None, targets.Tile(decision.about)) if known else ()
        return Answer(QUESTIONS[decision.prompt].decline, "", places)
    if decision.prompt not in ANSWERS:
        return Answer(name(option.key))
    return ANSWERS[decision.prompt](ctx, decision, option.value)


def summary(ctx: RuleContext, decision: Decision, option: Option) -> Part:
    """An answer that makes sense without its question."""
    label, note, *_ = answer(ctx, decision, option)
    if decision.prompt == Prompt.POWER_UP:
        return joined(
            [
                say("power up ", amounts.long(((g.EXOSUIT, option.value.exosuits),))),
                say("(", note, ")") if note else "",
            ]
        )
    if decision.prompt == Prompt.WORKER:
        return amounts.named(option.key)
    if isinstance(option.value, Ability) and option.value.kind in names.NUMBERED:
        return (
            tile_called(ctx.rules.components[option.value.id])
            if option.value.id in ctx.rules.components
            else label
        )
    verb = _VERBS.get(decision.prompt, "") if option.key != DECLINE else ""
    return joined([verb, label])


def _cost(cost: g.Goods) -> Phrase:
    return amounts.short(g.negated(cost), signed=True) or dim("free")


def _leader(ctx: RuleContext, decision: Decision, id_: str) -> Answer:
    return Answer(name(id_), tile_faces(ctx.rules.components[id_])[-1], (targets.Tile(id_),))


def _power_up(ctx: RuleContext, decision: Decision, choice: Powering) -> Answer:
    water = ((g.WATER, choice.water),) if choice.water else ()
    suits = amounts.long(((g.EXOSUIT, choice.exosuits),)) if choice.exosuits else "No Exosuits"
    changes = amounts.short((*g.negated(choice.cost), *water), signed=True)
    return Answer(suits, changes, (targets.Exosuits(ctx.seat),))


def _warp_pick(ctx: RuleContext, decision: Decision, pick: tuple[str, ...]) -> Answer:
    tiles = (amounts.short(debts.lent(ctx.rules, tile)) for tile in pick)
    return Answer(say("Warp ", joined(tiles, " and ")))


def _action(ctx: RuleContext, decision: Decision, action: Action) -> Answer:
    id_ = action.id
    if isinstance(action, Ability) and id_ not in RULES:
        label = (
            names.tile_name(ctx.rules, id_)
            if action.kind in names.NUMBERED
            else names.action_name(id_)
        )
        note = ability_faces(action)[-1]
        if action.dies and action.kind in (Kind.ANOMALY, Kind.CARD):
            label = "Remove Anomaly"
        return Answer(label, note, (targets.tile_or_action(ctx.rules.components, id_),))
    summary: Part = [span._replace(role=span.role or "dim") for span in action_faces(id_)[-1]]
    if id_ == "supply":
        summary = say(dim("Free Action: " if action.free else ""), _cost(supply_price(ctx)))
    if id_ == "evacuate":
        summary = amounts.vp(prospect(ctx).vp)
    return Answer(name(id_), summary, (targets.Action(id_),))


def _worker(ctx: RuleContext, decision: Decision, actor: Actor) -> Answer:
    action, worker = decision.about, actor.worker or ""
    fate = action.fate(actor) if isinstance(action, MainAction) else action.fate(ctx, actor)
    if worker in ctx.rules.pilots or (fate is Fate.MOTIVATED and ctx.stat(Stat.NEVER_MOTIVATED)):
        fate = Fate.TIRED
    trained, bonus = BONUSES_AT.get(action.id, ("", ""))
    fates = {Fate.MOTIVATED: Span("stays Motivated", "good"), Fate.DIES: Span("is lost", "bad")}
    note = fates.get(fate) or say(bonus if actor.earns(trained) else "")
    place = targets.tile_or_action(ctx.rules.components, action.id)
    count = dim(f" (you have {ctx.stock[worker]})" if ctx.stock[worker] > 1 else "")
    return Answer(
        say(amounts.named(worker), count), note, (targets.Worker(ctx.seat, worker), place)
    )


def space_brief(ctx: RuleContext, space: Space) -> Phrase:
    """What a hex costs and gives."""
    tile, fee = collapsing_tile(ctx, space), fee_of(ctx.state, space)
    pay = say("pay ", amounts.short(fee)) if fee else ""
    perk = wording(space.perk).brief if space.perk else ""
    return joined([pay, perk, tile_faces(tile)[-1] if tile else ""], ", ")


def _space(ctx: RuleContext, decision: Decision, space: Space) -> Answer:
    which = names.which_space(ctx.rules, space.id)
    label = capitalised(f"{which} space" if which else names.space_name(ctx.rules, space.id))
    return Answer(label, space_brief(ctx, space) or dim("free"), (targets.Space(space.id),))


def _build(ctx: RuleContext, decision: Decision, project: Project) -> Answer:
    tile, cost = project.tile, project.cost
    sites = () if project.off_board else ctx.abilities.sites[tile.kind]
    spots = [targets.Spot(ctx.seat, spot) for site in sites for spot in site]
    label = tile_called(tile)
    if project.via and project.extra:
        label = say(label, f", by {names.short_name(project.via.source)}")
    elif project.via:
        label = say(label, ", beside your board" if project.off_board else ", from under the stack")
    elif project.secret:  # no board shows its VP
        label = say(label, " ", amounts.vp(tile.vp))
    price = amounts.price(cost) if cost is not None else ""
    return Answer(label, price, (targets.Tile(tile.id), *spots))


def _site(ctx: RuleContext, decision: Decision, spots: tuple[int, ...]) -> Answer:
    covered = [tile.id for tile in ctx.player.tiles if tile.spots == spots and spots]
    places: list[Target] = [targets.Tile(id_) for id_ in covered]
    places = places or [targets.Spot(ctx.seat, n) for n in spots]
    note = say(dim("covers "), a_tile(ctx.rules.components[covered[0]])) if covered else ""
    placed = targets.Tile(decision.about)
    return Answer(capitalised(names.site_name(spots)), note, tuple(places), card=placed)


def _anomaly(ctx: RuleContext, decision: Decision, tile: Tile) -> Answer:
    places = tuple(targets.Spot(ctx.seat, spot) for spot in tile.spots)
    return Answer(
        capitalised(names.site_name(tile.spots)),
        tile_faces(ctx.rules.components[tile.id])[-1],
        places,
        card=targets.Tile(tile.id),
    )


def _pool(ctx: RuleContext, decision: Decision, good: str) -> Answer:
    bonus = amounts.short(BONUSES[good], signed=True) if good in BONUSES else ""
    note = dim("any bonus") if good == g.GENIUS else bonus
    return Answer(amounts.named(good), note, (targets.Pool(good),))


def _goods(ctx: RuleContext, decision: Decision, goods: g.Goods) -> Answer:
    cause = decision.about
    card: Target | bool = targets.Tile(cause) if cause in ctx.rules.components else False
    return Answer(amounts.long(goods) if len(goods) < 3 else amounts.price(goods), card=card)


def _face(ctx: RuleContext, decision: Decision, face: str) -> Answer:
    dice = ctx.rules.dice
    if decision.prompt == Prompt.SECOND_DIE:
        return Answer(amounts.face(face), amounts.price(decision.about[1]))
    if decision.prompt == Prompt.WILD_ICON:
        return Answer(amounts.face(face))
    other = dice.icon if face in g.SHAPES else dice.shape
    odds = (
        say(amounts.face(each), f" {Fraction(other.count(each), len(other))}")
        for each in dict.fromkeys(other)
    )
    choose = " On ? you choose." if WILD in other else ""
    rolled = "icon" if face in g.SHAPES else "shape"
    detail = say(f"The {rolled} die: ", joined(odds, ", "), ".", choose)
    return Answer(amounts.face(face), dim(f"roll the {rolled}"), (), detail)


def _reroll(ctx: RuleContext, decision: Decision, die: str) -> Answer:
    shape, icon = decision.about
    return Answer(
        f"The {die} die", say(dim("keep "), amounts.face(icon if die == "shape" else shape))
    )


def _effect(ctx: RuleContext, decision: Decision, effect: Effect) -> Answer:
    place, words = targets.tile_or_action(ctx.rules.components, decision.about), wording(effect)
    label = words.brief if isinstance(effect, Paid) else words.medium
    more = plain(words.full) != plain(label) and len(plain(words.full)) > _SELF_EVIDENT
    return Answer(capitalised(label), "", (None, place), sentence(words.full) if more else "")


def _focus(ctx: RuleContext, decision: Decision, era: int) -> Answer:
    owed = [debts.owed(ctx, warp.tile) for warp in ctx.player.warps if warp.era == era]
    note = (
        say(dim("you owe "), joined(map(amounts.short, owed), ", ", " and "))
        if owed
        else dim("nothing owed")
    )
    return Answer(f"Era {era}", note, (targets.Era(era),))


def _warp(ctx: RuleContext, decision: Decision, warp: Warp) -> Answer:
    label = amounts.spoken(debts.owed(ctx, warp.tile))
    return Answer(label, dim(f"Era {warp.era}"), (targets.Warp(ctx.seat, warp.tile),), card=False)


def _count_of(good: str) -> Callable[[RuleContext, Decision, int], Answer]:
    return lambda ctx, decision, count: Answer(amounts.long(((good, count),)))


def _tile(ctx: RuleContext, decision: Decision, tile: Tile | Ability) -> Answer:
    brief = tile_faces(ctx.rules.components[tile.id])[-1]
    return Answer(names.tile_name(ctx.rules, tile.id), brief, (targets.Tile(tile.id),))


_ANSWERS: Final[dict[str, Callable[[RuleContext, Decision, Any], Answer]]] = {
    Prompt.LEADER: _leader,
    Prompt.POWER_UP: _power_up,
    Prompt.WARP: _warp_pick,
    Prompt.ACTION: _action,
    Prompt.EXTRA_ACTION: _action,
    Prompt.COPY: _action,
    Prompt.WORKER: _worker,
    Prompt.SPACE: _space,
    Prompt.BUILD: _build,
    Prompt.SITE: _site,
    Prompt.ANOMALY: _site,
    Prompt.REMOVE_ANOMALY: _anomaly,
    Prompt.RECRUIT: _pool,
    Prompt.MINE: _pool,
    Prompt.STAY_TIRED: lambda ctx, decision, worker: Answer(amounts.named(worker)),
    Prompt.BONUS: _goods,
    Prompt.PAY: _goods,
    Prompt.GAIN: _goods,
    Prompt.LOSE_WORKER: _goods,
    Prompt.RESEARCH: _face,
    Prompt.SECOND_DIE: _face,
    Prompt.WILD_ICON: _face,
    Prompt.REROLL: _reroll,
    Prompt.TRADE: _effect,
    Prompt.EFFECT: _effect,
    POWER_PROMPT: _effect,
    Prompt.FOCUS: _focus,
    Prompt.REPAY: _warp,
    Prompt.RETRIEVE: _warp,
    Prompt.REMOVE_PARADOX: _count_of(g.PARADOX),
    FUEL_PROMPT: _count_of(g.CUBE),
    Prompt.LOSE_BUILDING: _tile,
    MIMIC_PROMPT: _tile,
}
ANSWERS: Final = Table(_ANSWERS, lambda words: words.answers)
