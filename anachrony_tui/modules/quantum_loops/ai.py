"""The features of Quantum Loops. The score already counts a Quantum Warp as unpaid."""

from typing import Final

from anachrony_tui.ai.knobs import FIXED, FUTURE, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.quantum_loops.rules.cards import ESPIONAGE
from anachrony_tui.modules.quantum_loops.rules.espionage import spied
from anachrony_tui.modules.quantum_loops.rules.install import own_conditions
from anachrony_tui.modules.quantum_loops.rules.state import QUANTUM, QuantumLoops
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.paying import refuse_all
from anachrony_tui.rules.time_travel import refuse_repayment


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    found: Features = {"quantum:conditions": len(own_conditions(ctx))}
    for warp in ctx.player.warps:
        if warp.tile == QUANTUM:
            found["quantum:to research" if refuse_repayment(ctx, warp) else "quantum:payable"] = 1
    if ESPIONAGE in ctx.player.cards and spied(ctx):
        project = ctx.rules.components[spied(ctx)]
        found["quantum:spied"] = project.vp * (1 + (not refuse_all(ctx, project.breakthroughs)))
    return found


AI: Final = (
    ModuleAi(
        part=QuantumLoops,
        features=_features,
        knobs=[
            *knobs(FIXED, {"quantum:payable": (2.8, 0.5)}),
            *knobs(
                FUTURE,
                {
                    "quantum:to research": (1.0, 0.5),
                    "quantum:conditions": (0.3, 0.3),
                    "quantum:spied": (0.2, 0.1),
                },
            ),
        ],
    ),
)
