"""The Chronossus with Variable Anomalies: which tile it picks."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.state import Tile
from anachrony_tui.modules.solo.rules.chronossus.join import extend
from anachrony_tui.modules.variable_anomalies.rules import stacks
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext


def _pick(ctx: RuleContext) -> bool | None:
    def appeal(id_: str) -> tuple[bool, int]:
        return stacks.returns_a_tile(ctx, id_), ctx.rules.components[id_].vp

    if not (offer := stacks.on_offer(ctx)):
        return None
    id_ = max(reversed(offer), key=appeal)
    stacks.take_from_stacks(ctx, id_)
    ctx.own(anomalies=(*ctx.player.anomalies, Tile(id_, ())))
    stacks.reveal(ctx)
    return stacks.returns_a_tile(ctx, id_)


def install(rules: RulesBuilder, options: GameOptions) -> None:
    extend(rules, picks_anomaly=_pick)
