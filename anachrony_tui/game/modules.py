"""The modules that a set-up may name, and which of them go together."""

from collections.abc import Collection
from enum import StrEnum
from typing import Final

from anachrony_tui.game.errors import SetupError


class Module(StrEnum):
    FRACTURES = "fractures"
    VARIABLE_ANOMALIES = "variable-anomalies"
    DOOMSDAY = "doomsday"
    PLANNED_EXPERIMENTS = "planned-experiments"
    PIONEERS = "pioneers"
    GUARDIANS = "guardians"
    ALTERNATE_TIMELINE = "alternate-timeline"
    ASSET_DRAFT = "asset-draft"
    ENDGAME_DRAFT = "endgame-draft"
    FIRST_EDITION = "first-edition"


MODULES: Final = tuple(map(str, Module))
_NOT_WITH_FRACTURES: Final = (Module.DOOMSDAY, Module.GUARDIANS)


def refuse_mix(modules: Collection[str]) -> None:
    clashes = " or ".join(other for other in _NOT_WITH_FRACTURES if other in modules)
    if Module.FRACTURES in modules and clashes:
        raise SetupError(f"the rules do not allow {Module.FRACTURES} together with {clashes}")
    if Module.PLANNED_EXPERIMENTS in modules and Module.DOOMSDAY not in modules:
        raise SetupError(f"{Module.PLANNED_EXPERIMENTS} needs the {Module.DOOMSDAY} module")


def advice_on(modules: Collection[str]) -> list[str]:
    if Module.DOOMSDAY in modules and Module.PIONEERS in modules:
        return [f"the rulebook advises against {Module.DOOMSDAY} together with {Module.PIONEERS}"]
    return []
