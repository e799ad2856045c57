"""The 30 Experiments."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.model import goods as g
from anachrony_tui.model.goods import Good, Goods, goods
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules import measures
from anachrony_tui.rules.core import Measure, RuleContext
from anachrony_tui.rules.gaining import powered_suits
from anachrony_tui.rules.measures import built, held, workers_of


@dataclass(frozen=True)
class Experiment:
    """An Experiment card: its conditions, its prices, the Paradoxes and the Morale lost."""

    needs: tuple[tuple[Measure, int], ...]
    prices: tuple[Goods, ...] = ((),)  # pay any one
    paradoxes: int = 0
    morale: int = 0  # to lose


def _row(
    *needs: Measure | tuple[Measure, int], pay: str = "", paradoxes: int = 0, morale: int = 0
) -> Experiment:
    counted = tuple((need, 1) if isinstance(need, Measure) else need for need in needs)
    return Experiment(counted, tuple(map(goods, pay.split(" or "))), paradoxes, morale)


def _among(id_: str, tiles: list[Good]) -> Measure:
    return Measure(id_, lambda ctx: sum(ctx.stock[tile] for tile in tiles))


def _icon(icon: str) -> Measure:
    return _among(f"icon-{icon}", [g.breakthrough(shape, icon) for shape in g.SHAPES])


def _pair(shape: str) -> tuple[Measure, int]:
    return _among(shape, list(g.OF_SHAPE[shape])), 2


def _contented(ctx: RuleContext) -> int:
    return ctx.abilities.board.morale_vp[ctx.stock[g.MORALE] - 1] >= 0


_PLANT, _FACTORY, _SUPPORT, _LAB = map(built, ROWS)
_OF_ONE_TYPE: Final = Measure(
    "like-building", lambda ctx: max(built(row).count(ctx) for row in ROWS)
)
# The suit that makes the trip is not counted.
_SPARE_SUITS: Final = Measure("spare-exosuit", lambda ctx: max(0, powered_suits(ctx) - 1))

LEVEL_1: Final[dict[str, Experiment]] = {
    "ai-research": _row(_icon("technology"), pay="1 T/U/G"),
    "examine-temporal-distortion": _row(_icon("time-travel"), pay="1 T/U/G"),
    "hydro-plant-upgrades": _row(_PLANT, _SUPPORT, pay="2W"),
    "interstellar-missile-system": _row(_icon("warfare"), pay="1 T/U/G"),
    "life-support-improvements": _row(_icon("society"), pay="1 T/U/G"),
    "quantum-mechanics": _row(_LAB, _FACTORY, pay="2W"),
    "resistant-genotype": _row(_icon("genetics"), pay="1 T/U/G"),
    "reverse-water-gas-shift": _row(_LAB, _SUPPORT, pay="2W"),
    "technological-singularity": _row(_PLANT, _FACTORY, pay="2W"),
    "timeline-protection-doctrine": _row((measures.WARP_TILES_IN_HAND, 6), paradoxes=1),
}
LEVEL_2: Final[dict[str, Experiment]] = {
    "alien-studies": _row((measures.ALL_BREAKTHROUGHS, 3), pay="1 breakthrough"),
    "augmented-time-rifts": _row((held(g.TRAVEL), 4), pay="1U, 2W"),
    "austerity-measures": _row(Measure("content", _contented), morale=1),
    "caste-system": _row(*map(workers_of, g.WORKERS), pay="1 worker, 2W"),
    "colony-coordination-protocol": _row((measures.BUILDINGS, 5), pay="1 administrator"),
    "fortunate-accident": _row(built(Kind.SUPERPROJECT), pay="1 genius"),
    "hive-mind": _row((measures.ALL_WORKERS, 8), pay="1G, 2W"),
    "irrigation-systems": _row((held(g.WATER), 10), pay="4W"),
    "outback-mapping": _row((_SPARE_SUITS, 3), pay="1 core"),
    "pocket-universe": _row(measures.ANOMALIES, paradoxes=2),
}
ENHANCEMENT_PACK: Final[dict[str, Experiment]] = {
    "cyber-reality": _row(_pair("square"), morale=1),
    "energy-vortex": _row((held(g.CORE), 4), pay="1 core"),
    "forcefield-dome": _row((_OF_ONE_TYPE, 3), pay="4W"),
    "gilded-alloys": _row(
        (held(g.GOLD), 3), (workers_of(g.ADMINISTRATOR), 3), pay="1G, 1 administrator"
    ),
    "neutronium-fission": _row((held(g.NEUTRONIUM), 2), workers_of(g.GENIUS), pay="1N or 1 genius"),
    "structural-diversity": _row(_PLANT, _FACTORY, _SUPPORT, _LAB, pay="1 engineer"),
    "technology-matrix": _row(_pair("triangle"), pay="1 scientist"),
    "time-lapse-zones": _row(_pair("circle"), paradoxes=1),
    "titanium-condensation": _row(
        (held(g.TITANIUM), 4), (workers_of(g.SCIENTIST), 4), pay="1T, 1 scientist"
    ),
    "uranium-enrichment": _row(
        (held(g.URANIUM), 4), (workers_of(g.ENGINEER), 4), pay="1U, 1 engineer"
    ),
}
EXPERIMENTS: Final = LEVEL_1 | LEVEL_2 | ENHANCEMENT_PACK
COMPLETED: Final = Measure(
    "experiment", lambda ctx: sum(card in EXPERIMENTS for card in ctx.player.cards)
)


def reward(id_: str) -> int:
    return 2 if id_ in LEVEL_1 else 3
