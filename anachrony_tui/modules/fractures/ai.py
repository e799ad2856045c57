"""The features of Fractures of Time."""

from anachrony_tui.ai.features import OF_MODULES, Features, Means
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.ai.search import INTRICATE
from anachrony_tui.model.goods import FLUX, OPERATOR
from anachrony_tui.modules.fractures.rules.blink import manned
from anachrony_tui.modules.fractures.rules.devices import RECALL
from anachrony_tui.modules.fractures.rules.state import Fractures, device_state
from anachrony_tui.modules.fractures.rules.technologies import OWNED
from anachrony_tui.modules.fractures.rules.track import empty_spaces
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.workers import owned


def _fractures(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
    now, flux, room = device_state(ctx), ctx.stock[FLUX], len(empty_spaces(ctx))
    acting = is_acting(ctx)
    blinks = min(flux, room, means.trips + len(manned(ctx))) if acting else 0
    operators = owned(ctx, OPERATOR)
    return {
        "flux:first two": means.use * min(flux, 2),
        "flux:held": means.use * min(flux, 6),
        "blink:to come": blinks,
        "blink:safe": min(blinks, max(0, room - 3)),
        "device:room": means.use * room,
        "glitches:held": len(now.glitches),
        "workers:operator": operators,
        "workers:an operator": operators > 0,
        "technology:owned": OWNED.count(ctx),
    }


OF_MODULES[Fractures] = _fractures
INTRICATE.add(RECALL)
