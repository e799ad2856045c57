"""What a player's components add up to. It is worked out once for each arrangement of tiles."""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING

from anachrony_tui.engine.decision import Choices
from anachrony_tui.model.spots import ROWS, SPOTS, Kind, column_of, spots_of
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Action, Modifier, Power, Stat

if TYPE_CHECKING:
    from anachrony_tui.model.goods import Good, Goods
    from anachrony_tui.model.state import Player
    from anachrony_tui.rules.actions.own_board import Ability
    from anachrony_tui.rules.ruleset import Ruleset


class Kit:
    """A player's Actions, the powers that answer each hook, and the room on their board."""

    def __init__(self, rules: Ruleset, player: Player) -> None:
        self.board = rules.boards[player.board]
        blocked = {spot for anomaly in player.anomalies for spot in anomaly.spots}
        self.covered = tuple([tile.id for tile in player.tiles if blocked.intersection(tile.spots)])
        ids = [
            *rules.common,
            *[tile.id for tile in (*player.tiles, *player.anomalies)],
            *player.cards,
        ]
        ids = [] if self.board.inert else ids
        ids += [player.board, player.leader] if player.leader else [player.board]
        owned = [rules.components[id_] for id_ in dict.fromkeys(ids)]
        abilities = tuple([ability for each in owned for ability in each.abilities])
        self.abilities, self.actions = _actions(rules, abilities)

        self.powers = tuple(
            [power for each in owned if each.id not in self.covered for power in each.powers]
        )
        self.scoring = self.hooked("score") + self.hooked("secret_score")
        self.tile_vp: dict[Kind, int] = defaultdict(int)
        for tile in (*player.tiles, *player.anomalies):
            self.tile_vp[rules.components[tile.id].kind] += rules.components[tile.id].vp
        self.stats: dict[Stat, int] = defaultdict(int)
        for power in self.powers:
            if isinstance(power, Modifier):
                self.stats[power.of] += power.amount
        # These are asked for every option of every turn.
        self.listening = self.hooked("after")
        self.adjust = self.hooked("adjust")
        self.building = self.hooked("other_prices") + self.hooked("more_projects")
        self.price = self.hooked("price")
        self.build_price = self.hooked("build_price")

        roles = tuple(rules.workers)
        for power in self.hooked("counts_as"):
            roles = tuple(map(power.counts_as, roles))
        self.actors = _actors(rules, roles)
        self.crew = _crew(rules, roles)
        self.crew_counts = itemgetter(*self.crew)
        self.boarding: dict[Good, Goods] = {}
        for power in self.hooked("boarding_price"):
            for worker, actor in self.actors.items():
                self.boarding[worker] = power.boarding_price(actor, self.boarding.get(worker, ()))

        filled = blocked.union(*[tile.spots for tile in player.tiles])
        self.free_spots = tuple([spot for spot in SPOTS if spot not in filled])
        self.sites = _sites(self.free_spots, self.stats[Stat.SUPERPROJECTS_ANYWHERE] > 0)

    def hooked(self, hook: str) -> tuple[Power, ...]:
        """The powers that override a hook."""
        return tuple([power for power in self.powers if hook in power.hooks])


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
