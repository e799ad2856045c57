"""Unity's Paladin, and a Power Upgrade for everyone after the Warp of Era Zero."""

from anachrony_tui.model.goods import CUBE, CUBES
from anachrony_tui.modules.fractures.leaders import UNITY
from anachrony_tui.modules.pioneers.suits import PowerUpgrade, Style, add_board, model
from anachrony_tui.printed import Printed
from anachrony_tui.rules.actor import nobody
from anachrony_tui.rules.effects import May
from anachrony_tui.rules.ruleset import Ruleset, Stage
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Phase


async def _first_upgrade(turn: Turn) -> None:
    await May(PowerUpgrade(only=(*CUBES, CUBE))).perform(turn, nobody(model(turn).id))


def install(rules: Ruleset, printed: Printed) -> None:
    paladin, style = printed.pioneers.paladin, Style(power=1, sensor_reward="1 flux")
    add_board(rules, UNITY, style, paladin.slots, paladin.sensor, paladin.basis)
    rules.insert_stages(Stage("zero-upgrade", Phase.WARP, _first_upgrade, True), before="zero-end")
