"""The features of Doomsday, Pioneers of New Earth and Guardians of the Council."""

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook
from anachrony_tui.modules.doomsday.experiments import EXPERIMENTS
from anachrony_tui.modules.doomsday.module import Doomsday, card_at, unmet
from anachrony_tui.modules.guardians.module import Guardians, enlisted
from anachrony_tui.modules.pioneers.suits import Pioneers, fit, power_of
from anachrony_tui.rules.turn import Turn


def _doomsday(turn: Turn, means: Means, outlook: Outlook) -> Features:
    card = card_at(turn, turn.player.focus)
    within_reach = means.trips > 0 and card in EXPERIMENTS and not unmet(turn, card)
    return {"experiment:ready": within_reach}


def _pioneers(turn: Turn, means: Means, outlook: Outlook) -> Features:
    return {
        "power:exosuit": means.use * min(power_of(turn), 14),
        "power:sensors": means.use * len(fit(turn).sensors),
    }


OF_MODULES[Doomsday] = _doomsday
OF_MODULES[Pioneers] = _pioneers
OF_MODULES[Guardians] = lambda turn, *_: {
    "guardians:enlisted": enlisted(turn),
}
