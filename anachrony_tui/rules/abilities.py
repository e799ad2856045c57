"""Adds up a player's components."""

from collections import defaultdict
from functools import cache, lru_cache
from operator import itemgetter

from anachrony_tui.engine.decision import Choices
from anachrony_tui.model.goods import Good, Goods
from anachrony_tui.model.spots import ROWS, SPOTS, Kind, column_of, spots_of
from anachrony_tui.model.state import Player
from anachrony_tui.rules.core import (
    Abilities,
    Ability,
    Action,
    Actor,
    Modifier,
    Power,
    Ruleset,
    hooked,
)
from anachrony_tui.rules.vocabulary import Stat


def add_up(rules: Ruleset, player: Player) -> Abilities:
    board, placed = rules.boards[player.board], (*player.tiles, *player.anomalies)
    blocked = {spot for anomaly in player.anomalies for spot in anomaly.spots}
    covered = tuple([tile.id for tile in player.tiles if blocked.intersection(tile.spots)])
    ids = [] if board.inert else [*rules.common, *[tile.id for tile in placed], *player.cards]
    ids += [player.board, player.leader] if player.leader else [player.board]
    owned = [rules.components[id_] for id_ in dict.fromkeys(ids)]
    own_actions, actions = _actions(rules, tuple([a for each in owned for a in each.abilities]))
    powers = tuple([power for each in owned if each.id not in covered for power in each.powers])

    tile_vp: dict[Kind, int] = defaultdict(int)
    for tile in placed:
        tile_vp[rules.components[tile.id].kind] += rules.components[tile.id].vp
    stats: dict[Stat, int] = defaultdict(int)
    for power in powers:
        if isinstance(power, Modifier):
            stats[power.of] += power.amount

    roles = tuple(rules.workers)
    for power in hooked(powers, Power.counts_as):
        roles = tuple(map(power.counts_as, roles))
    actors, crew = _actors(rules, roles), _crew(rules, roles)
    boarding: dict[Good, Goods] = {}
    for power in hooked(powers, Power.boarding_price):
        for worker, actor in actors.items():
            boarding[worker] = power.boarding_price(actor, boarding.get(worker, ()))

    filled = blocked.union(*[tile.spots for tile in player.tiles])
    free_spots = tuple([spot for spot in SPOTS if spot not in filled])
    return Abilities(
        board=board,
        covered=covered,
        own_actions=own_actions,
        actions=actions,
        powers=powers,
        tile_vp=tile_vp,
        stats=stats,
        actors=actors,
        crew=crew,
        crew_counts=itemgetter(*crew),
        boarding=boarding,
        free_spots=free_spots,
        sites=_sites(free_spots, stats[Stat.SUPERPROJECTS_ANYWHERE] > 0),
        scoring=tuple(
            sorted(
                (power for power in powers if power.hooks & {"score", "secret_score"}),
                key=lambda power: power.scores_last,
            )
        ),
        listening=hooked(powers, Power.after),
        adjust=hooked(powers, Power.adjust),
        building=hooked(powers, Power.other_prices) + hooked(powers, Power.more_projects),
        price=hooked(powers, Power.price),
        build_price=hooked(powers, Power.build_price),
    )


def leftmost(spots: tuple[int, ...]) -> tuple[int, ...]:
    column = min(map(column_of, spots), default=0)
    return tuple(spot for spot in spots if column_of(spot) == column)


@lru_cache(maxsize=256)
def _actions(
    rules: Ruleset, abilities: tuple[Ability, ...]
) -> tuple[dict[str, Ability], Choices[Action]]:
    own = {ability.id: ability for ability in abilities}
    rest = {action.id: action for action in (*rules.other_actions, rules.pass_action)}
    return own, Choices({**rules.main_actions, **own, **rest})


@lru_cache(maxsize=64)
def _actors(rules: Ruleset, roles: tuple[Good, ...]) -> Choices[Actor]:
    pairs = zip(rules.workers, roles, strict=True)
    return Choices({worker: Actor(worker, rules.workers[role]) for worker, role in pairs})


@lru_cache(maxsize=64)
def _crew(rules: Ruleset, roles: tuple[Good, ...]) -> Choices[Actor]:
    """Whoever can go to the Main board: the Workers, and the pilots that are not Workers."""
    pilots = {id_: Actor(id_, pilot.training) for id_, pilot in rules.pilots.items()}
    return Choices({**_actors(rules, roles), **pilots})


@cache
def _sites(free: tuple[int, ...], anywhere: bool) -> dict[Kind, tuple[tuple[int, ...], ...]]:
    """Where a tile of each kind may go."""
    sites: dict[Kind, tuple[tuple[int, ...], ...]] = {
        row: tuple((spot,) for spot in spots_of(row) if spot in free)[:1] for row in ROWS
    }
    starts = tuple(spot for spot in free if spot + 1 in free and column_of(spot + 1))
    starts = starts if anywhere else leftmost(starts)
    return sites | {Kind.SUPERPROJECT: tuple((spot, spot + 1) for spot in starts)}
