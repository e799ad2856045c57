"""What a player's components add up to. It is worked out once for each arrangement of tiles."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from anachrony_tui.engine.decision import Choices
from anachrony_tui.model.spots import ROWS, SPOTS, Kind, column_of, spots_of
from anachrony_tui.rules.actor import Actor
from anachrony_tui.rules.hooks import Action, Modifier, Power, Stat

if TYPE_CHECKING:
    from anachrony_tui.model.state import Player
    from anachrony_tui.rules.actions.own_board import Ability
    from anachrony_tui.rules.ruleset import Ruleset


class Kit:
    """A player's Actions, the powers that answer each hook, and the room on their board."""

    def __init__(self, rules: Ruleset, player: Player) -> None:
        self.board = rules.boards[player.board]
        blocked = {spot for anomaly in player.anomalies for spot in anomaly.spots}
        self.covered = frozenset(tile.id for tile in player.tiles if blocked & set(tile.spots))
        ids = [tile.id for tile in (*player.tiles, *player.anomalies)]
        ids += [player.board, *filter(None, [player.leader])]
        owned = [rules.components[id_] for id_ in dict.fromkeys(ids)]

        self.abilities: dict[str, Ability] = {
            ability.id: ability for component in owned for ability in component.abilities
        }
        self.actions = Choices[Action](
            {**rules.main_actions, **self.abilities, rules.pass_action.id: rules.pass_action}
        )

        self.powers = tuple(
            power for each in owned if each.id not in self.covered for power in each.powers
        )
        self.stats: dict[Stat, int] = defaultdict(int)
        for power in self.powers:
            if isinstance(power, Modifier):
                self.stats[power.stat] += power.amount
        # These two are asked for every option of every turn.
        self.price = self.hooked("price")
        self.build_price = self.hooked("build_price")

        self.actors = Choices[Actor]({})
        for worker in rules.workers:
            role = worker
            for power in self.powers:
                role = power.counts_as(role)
            self.actors[worker] = Actor(worker, rules.workers[role])

        filled = blocked.union(*(tile.spots for tile in player.tiles))
        self.free_spots = tuple(spot for spot in SPOTS if spot not in filled)
        self.sites = {kind: self._sites(kind) for kind in (*ROWS, Kind.SUPERPROJECT)}

    def hooked(self, hook: str) -> tuple[Power, ...]:
        """The powers that override a hook."""
        default = getattr(Power, hook)
        return tuple(power for power in self.powers if getattr(type(power), hook) is not default)

    def leftmost(self, spots: tuple[int, ...]) -> tuple[int, ...]:
        column = min(map(column_of, spots), default=0)
        return tuple(spot for spot in spots if column_of(spot) == column)

    def _sites(self, kind: Kind) -> tuple[tuple[int, ...], ...]:
        """Where a tile of this kind may go."""
        free = self.free_spots
        if kind is not Kind.SUPERPROJECT:
            return tuple((spot,) for spot in spots_of(kind) if spot in free)[:1]
        starts = tuple(spot for spot in free if spot + 1 in free and column_of(spot + 1))
        if not self.stats[Stat.SUPERPROJECTS_ANYWHERE]:
            starts = self.leftmost(starts)
        return tuple((spot, spot + 1) for spot in starts)
