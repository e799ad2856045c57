"""The features of Fractures of Time."""

from typing import Final

from anachrony_tui.ai.knobs import BEFORE, ENGINE, FUTURE, GOODS, NOW, knobs
from anachrony_tui.ai.module_ai import Features, Means, ModuleAi
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.modules.fractures.rules.blink import manned
from anachrony_tui.modules.fractures.rules.devices import RECALL
from anachrony_tui.modules.fractures.rules.state import Fractures, device_state
from anachrony_tui.modules.fractures.rules.technologies import OWNED
from anachrony_tui.modules.fractures.rules.track import empty_spaces
from anachrony_tui.modules.fractures.spec import FLUX, OPERATOR
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.workers import owned


def _features(ctx: RuleContext, means: Means, outlook: Outlook) -> Features:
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


_KNOBS: Final = (
    *knobs(
        GOODS, {"flux:first two": (0.5, 0.4), "flux:held": (0.3, 0.3), "device:room": (0.6, 0.35)}
    ),
    *knobs(
        FUTURE,
        {
            "workers:operator": (0.35, 0.3),
            "workers:an operator": (1.2, 0.7),
            "glitches:held": (0.3, 0.6),
        },
    ),
    *knobs(BEFORE, {"workers:operator": (0, 0.4)}),
    *knobs(ENGINE, {"technology:owned": (1.5, 1.5)}),
    *knobs(NOW, {"blink:to come": (0.2, 0.3), "blink:safe": (0.4, 0.35)}),
)
AI: Final = (
    ModuleAi(
        part=Fractures, features=_features, knobs=_KNOBS, intricate=(RECALL,), prices={FLUX: 1.3}
    ),
)
