"""Which modules go together, from what their specs say."""

from collections.abc import Collection

from anachrony_tui.game.errors import SetupError
from anachrony_tui.modules.registry import MODULES


def refuse_mix(modules: Collection[str]) -> None:
    for spec in (spec for spec in MODULES.values() if spec.id in modules):
        if clashes := " or ".join(other for other in spec.excludes if other in modules):
            raise SetupError(f"the rules do not allow {spec.id} together with {clashes}")
        for needed in spec.needs:
            if needed not in modules:
                raise SetupError(f"{spec.id} needs the {needed} module")


def advice_on(modules: Collection[str]) -> list[str]:
    return [
        f"the rulebook advises against {spec.id} together with {other}"
        for spec in MODULES.values()
        for other in spec.advised_against
        if spec.id in modules and other in modules
    ]
