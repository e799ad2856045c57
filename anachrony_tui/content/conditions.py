"""The 8 Evacuation conditions and the 8 Endgame Conditions."""

from typing import Final

from anachrony_tui.model.goods import (
    ADMINISTRATOR,
    ENGINEER,
    GENIUS,
    GOLD,
    NEUTRONIUM,
    SCIENTIST,
    TITANIUM,
    TRAVEL,
    URANIUM,
    WATER,
)
from anachrony_tui.model.spots import Kind
from anachrony_tui.rules.core import Evacuation, Measure
from anachrony_tui.rules.measures import (
    ALL_BREAKTHROUGHS,
    ALL_WORKERS,
    ANOMALIES,
    BUILDINGS,
    FILLED_SPOTS,
    MORALE_STEP,
    RANGE_SUM,
    built,
    held,
    workers_of,
)

_TOP_MORALE: Final = 7

EVACUATIONS: Final[dict[str, tuple[Evacuation, ...]]] = {
    "harmony": (
        Evacuation(
            "welfare-and-prosperity",
            built(Kind.LIFE_SUPPORT),
            at_least=3,
            vp=2,
            reward=3,
            sets=((workers_of(GENIUS), 1), (held(GOLD), 1)),
        ),
        Evacuation(
            "natures-resurgence",
            FILLED_SPOTS,
            at_least=6,
            vp=2,
            reward=3,
            sets=((BUILDINGS, 1), (workers_of(ADMINISTRATOR), 1)),
        ),
    ),
    "dominance": (
        Evacuation(
            "industrial-revolution",
            built(Kind.FACTORY),
            at_least=3,
            vp=5,
            reward=2,
            sets=((workers_of(ENGINEER), 1), (held(TITANIUM), 1)),
        ),
        Evacuation(
            "the-power-of-unity",
            MORALE_STEP,
            at_least=_TOP_MORALE,
            vp=3,
            reward=1,
            sets=((ALL_WORKERS, 1),),
        ),
    ),
    "progress": (
        Evacuation(
            "technological-superiority",
            built(Kind.LAB),
            at_least=3,
            vp=6,
            reward=4,
            sets=((ALL_BREAKTHROUGHS, 1), (workers_of(SCIENTIST), 2)),
        ),
        Evacuation(
            "the-apex-of-humanity",
            held(WATER),
            at_least=8,
            vp=3,
            reward=5,
            sets=((built(Kind.SUPERPROJECT), 1),),
        ),
    ),
    "salvation": (
        Evacuation(
            "overwhelming-power",
            built(Kind.POWER_PLANT),
            at_least=3,
            vp=3,
            reward=3,
            sets=((held(NEUTRONIUM), 1),),
        ),
        Evacuation(
            "masters-of-time",
            ANOMALIES,
            at_least=2,
            vp=4,
            reward=5,
            sets=((held(TRAVEL), 2), (held(URANIUM), 2)),
        ),
    ),
}

ENDGAME: Final[dict[str, Measure]] = {
    "most-workers": ALL_WORKERS,
    "most-water": held(WATER),
    "most-breakthroughs": ALL_BREAKTHROUGHS,
    "most-spots": FILLED_SPOTS,
    "highest-morale": MORALE_STEP,
    "highest-range": RANGE_SUM,
    "most-superprojects": built(Kind.SUPERPROJECT),
    "most-travels": held(TRAVEL),
}
