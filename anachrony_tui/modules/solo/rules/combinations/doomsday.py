"""The Chronossus with Doomsday: it marks Experiments, and later takes them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import VP
from anachrony_tui.model.parts import Part
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.doomsday.rules import conduct, state, track
from anachrony_tui.modules.doomsday.rules.events import CompletedExperiment
from anachrony_tui.modules.doomsday.rules.experiments import COMPLETED, EXPERIMENTS, LEVEL_1, reward
from anachrony_tui.modules.doomsday.rules.install import plan_experiments
from anachrony_tui.modules.solo.rules.automa.actions import enter
from anachrony_tui.modules.solo.rules.automa.reasons import Failure
from anachrony_tui.modules.solo.rules.chronossus.config import Config
from anachrony_tui.modules.solo.rules.chronossus.join import add_objectives, extend, is_harder
from anachrony_tui.modules.solo.rules.chronossus.tiles import tile
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Component, RuleContext

_TILES: Final = {
    **tile("c07", "experiment-1", b="1 core"),
    **tile("c08", "experiment-2", b="1 vp, 1 core"),
}


class Markers(NamedTuple):
    """The Eras whose Experiments carry its marker."""

    marked: tuple[int, ...] = ()


class BotMarked(Payload, kind="bot-mark"):
    """It put a marker on an Era's Experiment."""

    card: str
    era: int


class BotFoundNone(Payload, kind="bot-unmarked"):
    """It had marked no Experiment of the level that it wanted."""

    level: int


class MarkerMoved(Payload, kind="bot-marker"):
    """The person took a marked Experiment. The marker went to this Era, or to 0 if discarded."""

    era: int


def _level(ctx: RuleContext, era: int) -> int:
    return 1 if conduct.card_at(ctx, era) in LEVEL_1 else 2


def _face_up(ctx: RuleContext, since: int = 1) -> list[int]:
    """The Eras up to the present that have an Experiment."""
    eras = range(since, ctx.state.era + 1)
    return [era for era in eras if conduct.card_at(ctx, era) in EXPERIMENTS]


def _put(ctx: RuleContext, eras: Iterable[int]) -> None:
    ctx.state.put(Markers(tuple(sorted(eras))))


def _mark(ctx: RuleContext, since: int = 1) -> int:
    """Mark one, Level 1 first and then the oldest, and give its Era; or 0."""
    marked = ctx.state.part(Markers).marked
    free = [era for era in _face_up(ctx, since) if era not in marked]
    if not free:
        return 0
    era = min(free, key=partial(_level, ctx))
    _put(ctx, (*marked, era))
    return era


def _experiment(level: int, ctx: RuleContext, automa: Config) -> Failure:
    if failure := enter(ctx, automa, conduct.EXPERIMENT):
        return failure
    marked = ctx.state.part(Markers).marked
    if own := [era for era in _face_up(ctx) if era in marked and _level(ctx, era) == level]:
        _put(ctx, set(marked) - {own[0]})
        card = conduct.card_at(ctx, own[0])
        ctx.emit(CompletedExperiment(card))
        conduct.claim(ctx, own[0])
        ctx.change(((VP, reward(card)),))
        conduct.plan_next(ctx)
        _move_tracker(ctx)
    else:
        ctx.emit(BotFoundNone(level))
    if era := _mark(ctx):
        ctx.emit(BotMarked(conduct.card_at(ctx, era), era))
    return None


def _move_tracker(ctx: RuleContext) -> None:
    if not track.track_frozen(ctx):
        saver = ctx.state.players[1 - ctx.seat].path not in track.SAVERS
        step, tracks = track.next_step(ctx, saver=saver), state.config(ctx).track_vp
        vp = sum(each[step - 1] for path, each in tracks.items() if (path in track.SAVERS) == saver)
        track.move_to(ctx, step, vp, saver=saver)


def _impact_chance(ctx: RuleContext) -> Fraction:
    """With the markers where they are."""
    if track.saved(ctx):
        return Fraction(0)
    if track.sealed(ctx):
        return Fraction(1)
    return track.impact_odds(ctx).get(ctx.state.era - ctx.state.impact_era, Fraction(0))


class MovesMarkers(conduct.Claimant):
    """When the person takes a marked Experiment, the marker moves on."""

    @override
    def after_claim(self, ctx: RuleContext, era: int) -> None:
        marked = ctx.state.part(Markers).marked
        if era in marked:
            _put(ctx, set(marked) - {era})
            ctx.emit(MarkerMoved(_mark(ctx, since=era + 1)))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    actions = {f"experiment-{level}": partial(_experiment, level) for level in (1, 2)}
    extend(rules, actions=actions, tiles=_TILES, impact_chance=_impact_chance)
    add_objectives(rules, options, {"experiments": COMPLETED})
    future = tuple(rules.eras[1:]) if is_harder(rules, "marked-experiments") else ()
    rules.parts.append(Part(key="chronossus-markers", start=Markers(future), secret={}))
    rules.add_common(Component("solo-markers", Kind.CARD, powers=(MovesMarkers(),)))
    if not is_harder(rules, "unplanned"):
        plan_experiments(rules, options)
