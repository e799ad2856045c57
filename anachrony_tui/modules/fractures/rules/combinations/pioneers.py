"""Unity's Paladin, and a Power Upgrade for everyone after the Warp of Era Zero."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.goods import CUBE, CUBES
from anachrony_tui.modules.fractures.rules.leaders import UNITY
from anachrony_tui.modules.pioneers.printed import Tables
from anachrony_tui.modules.pioneers.rules.suits import (
    BoardTraits,
    PowerUpgrade,
    add_board,
    upgrade_board,
)
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext, Stage, nobody
from anachrony_tui.rules.effects import May
from anachrony_tui.rules.vocabulary import Phase


async def _first_upgrade(ctx: RuleContext) -> None:
    await May(PowerUpgrade(only=(*CUBES, CUBE))).perform(ctx, nobody(upgrade_board(ctx).id))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    paladin = options.printed.of(Tables).pioneers.added("paladin")
    traits = BoardTraits(power=1, sensor_reward="1 flux")
    add_board(rules, UNITY, traits, paladin.slots, paladin.sensor, paladin.basis)
    rules.insert_stages(Stage("zero-upgrade", Phase.WARP, _first_upgrade, True), before="zero-end")
