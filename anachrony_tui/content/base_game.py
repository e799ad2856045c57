"""Joins the base components to their printed numbers and the base rules."""

from collections.abc import Iterator

from anachrony_tui.content.boards import ANOMALY, SIDES, board
from anachrony_tui.content.buildings import BUILDINGS
from anachrony_tui.content.collapsing import COLLAPSING
from anachrony_tui.content.conditions import ENDGAME, EVACUATIONS
from anachrony_tui.content.leaders import LEADERS
from anachrony_tui.content.options import GameOptions
from anachrony_tui.content.rows import Row
from anachrony_tui.content.superprojects import SUPERPROJECTS
from anachrony_tui.model.goods import Goods, goods, tally
from anachrony_tui.model.spots import Kind
from anachrony_tui.printed import Printed
from anachrony_tui.printed.schema import Superproject, Superprojects, resources
from anachrony_tui.rules.actions.layout import main_board
from anachrony_tui.rules.builder import RulesBuilder
from anachrony_tui.rules.components import Dice, Path
from anachrony_tui.rules.core import Component
from anachrony_tui.rules.paradox import PlainAnomalies
from anachrony_tui.rules.phases.action_rounds import Pass
from anachrony_tui.rules.phases.schedule import STAGES
from anachrony_tui.rules.workers import TRAINING


def base_rules(options: GameOptions) -> RulesBuilder:
    printed = options.printed
    boards = [board(side, rules, printed) for side, rules in SIDES.items()]
    components = [*_components(printed), *(component for _, component in boards)]
    dice = printed.dice
    return RulesBuilder(
        stages=list(STAGES),
        main_actions=main_board(options.players, close_council=options.close_council),
        pass_action=Pass(),
        workers=dict(TRAINING),
        components={component.id: component for component in components},
        boards={numbers.id: numbers for numbers, _ in boards},
        paths={id_: _path(id_, printed) for id_ in LEADERS},
        evacuations={each.id: each for pair in EVACUATIONS.values() for each in pair},
        endgame=dict(ENDGAME),
        decks={
            str(Kind.SUPERPROJECT): tuple(SUPERPROJECTS),
            **{action: tuple(tiles) for action, tiles in COLLAPSING.items()},
        },
        anomalies=PlainAnomalies(ANOMALY.id),
        warp_tiles={tile[0][0]: tile for tile in map(goods, printed.warp.tiles)},
        mine_cards={str(n): resources(card) for n, card in enumerate(printed.pools.mine, 1)},
        recruit_cards={
            str(n): tuple(worker for worker, count in goods(card) for _ in range(count))
            for n, card in enumerate(printed.pools.recruit, 1)
        },
        dice=Dice(tuple(dice.paradox), tuple(dice.shape), tuple(dice.icon)),
        flat_paradox=options.flat_paradox,
    )


def _components(printed: Printed) -> Iterator[Component]:
    for kind, rows in BUILDINGS.items():
        for id_, row in rows.items():
            yield row.component(id_, kind, printed.building_vp["base"].of(id_))
    yield from superprojects(SUPERPROJECTS, printed.superprojects["base"])
    for kind, groups in ((Kind.LEADER, LEADERS), (Kind.COLLAPSING, COLLAPSING)):
        for rows in groups.values():
            yield from (row.component(id_, kind) for id_, row in rows.items())
    yield ANOMALY


def superprojects(rows: dict[str, Row], printed: Superprojects) -> Iterator[Component]:
    for id_, row in rows.items():
        values = printed.of(id_)
        cost = goods(values.cost)
        yield row.component(id_, Kind.SUPERPROJECT, values.vp, cost, _breakthroughs(values))


def _breakthroughs(values: Superproject) -> tuple[Goods, ...]:
    exact = (tally([values.exact.replace(" ", "-")]),) if values.exact else ()
    return (*exact, tally(values.pair))


def _path(id_: str, printed: Printed) -> Path:
    start = printed.start[id_]
    evacuations = tuple(each.id for each in EVACUATIONS[id_])
    stock = goods(start.goods), goods(start.active), goods(start.tired)
    return Path(id_, tuple(LEADERS[id_]), evacuations, *stock)
