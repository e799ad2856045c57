"""Unity's Paladin, and a Power Upgrade for everyone after the Warp of Era Zero."""

from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.goods import CUBE, CUBES
from anachrony_tui.modules.fractures.rules.leaders import UNITY
from anachrony_tui.modules.pioneers.rules.suits import PowerUpgrade, Style, add_board, model
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.core import RuleContext, Stage, nobody
from anachrony_tui.rules.effects import May
from anachrony_tui.rules.vocabulary import Phase


async def _first_upgrade(ctx: RuleContext) -> None:
    await May(PowerUpgrade(only=(*CUBES, CUBE))).perform(ctx, nobody(model(ctx).id))


def install(rules: RulesBuilder, options: GameOptions) -> None:
    printed = options.printed
    paladin, style = printed.pioneers.paladin, Style(power=1, sensor_reward="1 flux")
    add_board(rules, UNITY, style, paladin.slots, paladin.sensor, paladin.basis)
    rules.insert_stages(Stage("zero-upgrade", Phase.WARP, _first_upgrade, True), before="zero-end")
