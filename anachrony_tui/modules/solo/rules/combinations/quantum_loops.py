"""The Chronossus with Quantum Loops: its Warps remove cards, and a Data Leak adds Objectives."""

from dataclasses import dataclass, replace
from typing import Final

from typing_extensions import override

from anachrony_tui.content.options import GameOptions
from anachrony_tui.engine.events import Payload
from anachrony_tui.model.goods import VP
from anachrony_tui.modules.quantum_loops.rules.offer import drop_farthest
from anachrony_tui.modules.solo.rules.chronossus.config import Config, config
from anachrony_tui.modules.solo.rules.chronossus.join import extend
from anachrony_tui.modules.solo.rules.chronossus.objectives import add_objective, draw_objectives
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import Actor, Effect, RuleContext

DIE: Final = "bot-quantum"
REMOVAL_VP: Final = 2
_DATA_LEAK: Final = "cosmic-data-leak"


class BotRolledQuantum(Payload, kind="bot-quantum"):
    """It rolled after its Warp. `card` is the one that left the game, if any did."""

    roll: int
    card: str


def removing_rolls(automa: Config) -> tuple[int, ...]:
    return (4, 5) if "quantum-on-5" in automa.harder else (4,)


def removal_vp(automa: Config) -> int:
    return REMOVAL_VP if "quantum-vp" in automa.harder else 0


def _roll(ctx: RuleContext, tiles: int) -> None:
    if not tiles:
        return
    automa = config(ctx)
    roll = ctx.roll(DIE, automa.die)
    card = drop_farthest(ctx.state) if roll in removing_rolls(automa) else None
    vp = removal_vp(automa) if card else 0
    ctx.emit(BotRolledQuantum(roll, card or ""), changes=((VP, vp),) if vp else ())


@dataclass(frozen=True)
class LeakObjectives(Effect):
    """What Cosmic Data Leak comes to."""

    count: int

    @override
    async def perform(self, ctx: RuleContext, actor: Actor) -> None:
        _add_objectives(ctx, self.count)


def _add_objectives(ctx: RuleContext, count: int) -> tuple[str, ...]:
    """They lie with the others, so the person has none to keep apart."""
    for id_ in draw_objectives(ctx, count):
        add_objective(ctx, id_)
    return ()


def install(rules: RulesBuilder, options: GameOptions) -> None:
    extend(rules, after_warp=(_roll,))
    rules.draw_goals = _add_objectives
    rules.add(replace(rules.components[_DATA_LEAK], effect=LeakObjectives(2)))
