"""The features of Fractures of Time."""

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.ai.search import INTRICATE
from anachrony_tui.model.goods import FLUX, OPERATOR
from anachrony_tui.modules.fractures.blink import manned
from anachrony_tui.modules.fractures.devices import RECALL
from anachrony_tui.modules.fractures.state import Fractures, rig
from anachrony_tui.modules.fractures.technologies import OWNED
from anachrony_tui.modules.fractures.track import empty_spaces
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.workers import owned


def _fractures(turn: Turn, means: Means, outlook: Outlook) -> Features:
    now, flux, room = rig(turn), turn.stock[FLUX], len(empty_spaces(turn))
    acting = is_acting(turn)
    blinks = min(flux, room, means.trips + len(manned(turn))) if acting else 0
    operators = owned(turn, OPERATOR)
    return {
        "flux:first two": means.use * min(flux, 2),
        "flux:held": means.use * min(flux, 6),
        "blink:to come": blinks,
        "blink:safe": min(blinks, max(0, room - 3)),
        "device:room": means.use * room,
        "glitches:held": len(now.glitches),
        "workers:operator": operators,
        "workers:an operator": operators > 0,
        "technology:owned": OWNED.count(turn),
    }


OF_MODULES[Fractures] = _fractures
INTRICATE.add(RECALL)
