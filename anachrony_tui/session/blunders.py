"""Legal moves that are nearly always a mistake. Like cautions, they foresee no roll."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from fractions import Fraction
from typing import Final, NamedTuple

from anachrony_tui.engine.decision import Option
from anachrony_tui.game.game import Game
from anachrony_tui.game.trial import Trial
from anachrony_tui.learn import situation
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind, row_of
from anachrony_tui.model.state import Warp
from anachrony_tui.rules.actions.evacuate import prospect
from anachrony_tui.rules.actions.supply import supply_price
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, PASS
from anachrony_tui.rules.phases.clean_up import is_last_era
from anachrony_tui.rules.scoring import banked
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.session.previews import endings
from anachrony_tui.text import blunders as words
from anachrony_tui.text.advice.step import counted, evacuation_need, spoken
from anachrony_tui.text.advice.timeline import anomaly_chance

_LIKELY: Final = Fraction(2, 3)
_MUCH_LIKELIER: Final = Fraction(1, 4)
_A_CREW: Final = 3  # Active Workers, more than an own board usually has work for


class Slip(Enum):
    SPARE_EXOSUITS = auto()
    NO_EXOSUITS = auto()
    NOBODY_TIRED = auto()
    FORCED_OUT = auto()
    ANOMALY = auto()
    EVACUATION_LOST = auto()
    REWARD_SPENT = auto()
    ROW_BLOCKED = auto()


class Blunder(NamedTuple):
    slip: Slip
    why: str


def blunders(game: Game, option: Option) -> list[Blunder]:
    ctx = RuleContext.looking(game.rules, game.state, game.decision.seat)
    find = _BY_PROMPT.get(game.decision.prompt)
    return [*(find(game, ctx, option) if find else ()), *_evacuation(game, ctx, option)]


def _power_up(game: Game, ctx: RuleContext, option: Option) -> Iterator[Blunder]:
    count, awake = option.value.exosuits, situation.active(ctx)
    pilots = sum(ctx.stock[each] for each in ctx.rules.pilots if each not in ctx.rules.suits)
    crew = awake + situation.tired(ctx) + pilots
    # One free Exosuit too many is a fair bet on a recruit.
    if count > crew + (not option.value.cost):
        why = words.SPARE_EXOSUITS.format(
            suits=counted(count, "Exosuit"), workers=counted(crew, "Worker")
        )
        yield Blunder(Slip.SPARE_EXOSUITS, why)
    free = [each.value for each in game.decision.options if not each.value.cost]
    if not count and not powered_suits(ctx) and awake >= _A_CREW and free[1:]:
        why = words.NO_EXOSUITS.format(
            workers=counted(awake, "Active Worker"),
            free=counted(free[-1].exosuits, "Exosuit"),
            water=f"{option.value.water - free[-1].water} Water",
        )
        yield Blunder(Slip.NO_EXOSUITS, why)


def _waking(game: Game, ctx: RuleContext, option: Option) -> Iterator[Blunder]:
    """Morale alone is worth the Water as the game ends, or to an Evacuation that asks for it."""
    if situation.may_end(ctx):
        return
    for_morale = situation.evacuation_counts(ctx) == g.MORALE
    if option.key == "supply" and not (situation.tired(ctx) or for_morale) and supply_price(ctx):
        yield Blunder(Slip.NOBODY_TIRED, words.NOBODY_TIRED.format(water=spoken(supply_price(ctx))))
    if option.key == "force":
        crew = situation.active(ctx) + situation.tired(ctx)
        if all(situation.active(c) + situation.tired(c) < crew for c in _after(game, option)):
            yield Blunder(Slip.FORCED_OUT, words.FORCED_OUT)


def _warp(game: Game, ctx: RuleContext, option: Option) -> Iterator[Blunder]:
    if is_last_era(ctx) or situation.evacuation_counts(ctx) == Kind.ANOMALY:
        return
    after = RuleContext.looking(ctx.rules, ctx.state.clone(), ctx.seat)
    after.player.warps += tuple(Warp(ctx.state.era, tile) for tile in option.value)
    was, now = anomaly_chance(ctx), anomaly_chance(after)
    if now >= _LIKELY and now - was >= _MUCH_LIKELIER:
        likely = words.CERTAIN if now == 1 else words.LIKELY.format(chance=float(now))
        yield Blunder(Slip.ANOMALY, words.ANOMALY.format(likely=likely))


def _site(game: Game, ctx: RuleContext, option: Option) -> Iterator[Blunder]:
    row, short = situation.evacuation_counts(ctx), situation.short_of_evacuating(ctx)

    def leaves_room(site: Option) -> bool:
        free = set(ctx.abilities.free_spots) - set(site.value)
        return sum(row_of(spot) == row for spot in free) >= short

    if row in ROWS and not leaves_room(option) and any(map(leaves_room, game.decision.options)):
        yield Blunder(Slip.ROW_BLOCKED, words.ROW_BLOCKED.format(need=evacuation_need(ctx)))


_BY_PROMPT: Final[dict[str, Callable[[Game, RuleContext, Option], Iterator[Blunder]]]] = {
    Prompt.POWER_UP: _power_up,
    Prompt.ACTION: _waking,
    Prompt.WARP: _warp,
    Prompt.ANOMALY: _site,
    Prompt.SITE: _site,
}


def _evacuation(game: Game, ctx: RuleContext, option: Option) -> Iterator[Blunder]:
    """A Pass has its own warning."""
    turn = ctx.state.stage == ACTIONS_STAGE and option.id != PASS
    before = RuleContext.looking(game.rules, game.checkpoint.state, ctx.seat)
    if turn and situation.may_evacuate(before) and _can_go(before) and situation.may_end(before):
        losses = [_loss(before, after) for after in _after(game, option)]
        if all(losses) and losses[0]:
            yield losses[0]


def _after(game: Game, option: Option) -> Iterator[RuleContext]:
    for ending in endings(Trial.of(game), option):
        yield RuleContext.looking(game.rules, ending.state, game.decision.seat)


def _can_go(ctx: RuleContext) -> bool:
    return powered_suits(ctx) > 0 and situation.active(ctx) + situation.tired(ctx) > 0


def _loss(before: RuleContext, after: RuleContext) -> Blunder | None:
    if not situation.yet_to_evacuate(after) or not situation.may_end(after):
        return None
    end, vp = words.ENDS if is_last_era(after) else words.MAY_END, prospect(before).vp
    gained = banked(after) - banked(before)
    if gained >= vp:
        return None
    if not prospect(after).met:
        why = words.CONDITION_SPENT.format(end=end, need=evacuation_need(before), vp=vp)
        return Blunder(Slip.EVACUATION_LOST, why)
    if not _can_go(after):
        what = "Worker" if powered_suits(after) else "Exosuit"
        return Blunder(Slip.EVACUATION_LOST, words.LAST_TRIP.format(end=end, what=what, vp=vp))
    if (lost := vp - prospect(after).vp) > 0:
        return Blunder(Slip.REWARD_SPENT, words.REWARD_SPENT.format(end=end, vp=lost))
    return None
