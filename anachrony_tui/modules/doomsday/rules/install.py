"""Plugs Doomsday into the base rules."""

from dataclasses import replace

from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.parts import Part, Version1
from anachrony_tui.model.spots import Kind
from anachrony_tui.modules.doomsday.printed import Tables
from anachrony_tui.modules.doomsday.rules.conduct import (
    DECKS,
    EXPERIMENT,
    Conduct,
    InFocus,
    deal_experiments,
    refill_experiments,
)
from anachrony_tui.modules.doomsday.rules.experiments import (
    COMPLETED,
    ENHANCEMENT_PACK,
    LEVEL_1,
    LEVEL_2,
)
from anachrony_tui.modules.doomsday.rules.state import FACE_DOWN, Config, Doomsday
from anachrony_tui.modules.doomsday.rules.track import EARTH_SAVED, check_impact, saved
from anachrony_tui.rules.actions.main_board import ExosuitAction
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import (
    Component,
    Space,
    Stage,
)
from anachrony_tui.rules.vocabulary import Phase


def plan_experiments(rules: RulesBuilder, options: GameOptions) -> None:
    rules.configure(replace(rules.configs[Config], planned=True))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed.of(Tables).doomsday
    enhanced = "first-edition" not in options.modules
    track, trajectory = printed.track, printed.trajectory
    rules.configure(
        Config(
            {path: tuple(getattr(track, path)) for path in rules.paths},
            tuple(trajectory.save_earth),
            tuple(trajectory.seal_fate),
            tuple(trajectory.die),
        )
    )
    level_2 = (*LEVEL_2, *(ENHANCEMENT_PACK if enhanced else ()))
    rules.decks |= {DECKS[0]: tuple(LEVEL_1), DECKS[1]: level_2}
    rules.add(*(Component(id_, Kind.CARD) for id_ in (*LEVEL_1, *level_2)))
    rules.main_actions[EXPERIMENT] = ExosuitAction(
        EXPERIMENT,
        Conduct(),
        (Space(EXPERIMENT, pool=True),),
        side_board="doomsday",
        gate=InFocus(),
    )
    rules.basis["doomsday"] = trajectory.basis
    rules.impact_era = 5
    rules.parts.append(
        Part(
            key="doomsday",
            start=Doomsday((FACE_DOWN,) * len(rules.eras)),
            secret={},
            version_1=Version1("Doomsday", dict.fromkeys(("cards", "save", "seal", "planned"))),
        )
    )
    rules.endgame["most-experiments"] = COMPLETED
    rules.endings.append(lambda ctx: EARTH_SAVED if saved(ctx) else "")
    rules.insert_stages(Stage("experiments-deal", Phase.SET_UP, deal_experiments), before="equip")
    refill = Stage("experiments", Phase.PREPARATION, refill_experiments)
    rules.insert_stages(refill, before=rules.stage_following("prepare"))
    rules.wrap_stage("impact", check_impact)
