"""The features of the Neutronide buildings."""

from typing import Final

from anachrony_tui.ai.knobs import ENGINE, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.neutronide.rules import BUILDINGS, PLANTS, Neutronide
from anachrony_tui.rules.core import RuleContext

_GROWING: Final = {id_ for rows in BUILDINGS.values() for id_, row in rows.items() if row.effect}


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    # A tile's yield is reckoned as if it had two Power Plants, so this is the difference.
    growing = sum([tile.id in _GROWING for tile in ctx.player.tiles])
    return {"neutronide:plants": growing and growing * (PLANTS.count(ctx) - 2)}


AI: Final = (
    ModuleAi(
        part=Neutronide, features=_features, knobs=knobs(ENGINE, {"neutronide:plants": (1.0, 0.5)})
    ),
)
