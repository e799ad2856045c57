"""Everything about one game that never changes: its components, spaces and stages."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, TypeAlias, TypeVar

from anachrony_tui.model.goods import EXOSUIT, Good, Goods, tired
from anachrony_tui.rules.kit import Kit

if TYPE_CHECKING:
    from anachrony_tui.model.parts import Part
    from anachrony_tui.model.spots import Kind
    from anachrony_tui.model.state import Player, State
    from anachrony_tui.rules.actions.main_board import MainAction
    from anachrony_tui.rules.actor import Training
    from anachrony_tui.rules.components import (
        Board,
        Cards,
        Component,
        Dice,
        Evacuation,
        Measure,
        Path,
        Pilot,
    )
    from anachrony_tui.rules.hooks import Action
    from anachrony_tui.rules.paradox import Anomalies
    from anachrony_tui.rules.turn import Turn
    from anachrony_tui.rules.vocabulary import Phase

T = TypeVar("T")
Run: TypeAlias = "Callable[[Turn], Awaitable[None]]"
Wrapper: TypeAlias = "Callable[[Turn, Run], Awaitable[None]]"
_KITS_KEPT: Final = 512


@dataclass(frozen=True, slots=True)
class Stage:
    """A part of an Era. It runs once, or once for each player in turn order."""

    id: str
    phase: Phase
    run: Run
    each_player: bool = False
    hook: str = ""  # if given, only for players with a power that answers this hook
    asks: bool = True  # a stage that never asks needs no checkpoint


@dataclass(eq=False)
class Ruleset:
    stages: list[Stage]
    main_actions: dict[str, MainAction]
    pass_action: Action
    workers: dict[Good, Training]
    components: dict[str, Component]
    boards: dict[str, Board]
    paths: dict[str, Path]
    evacuations: dict[str, Evacuation]
    endgame: dict[str, Measure]
    decks: dict[str, tuple[str, ...]]  # Collapsing Capital tiles are under their Action's id
    anomalies: Anomalies
    warp_tiles: dict[str, Goods]
    mine_cards: Cards
    recruit_cards: Cards
    dice: Dice
    parts: list[Part] = field(default_factory=list)
    terms: dict[type, Any] = field(default_factory=dict)  # each module's fixed numbers
    common: list[str] = field(default_factory=list)  # components that every player has
    other_actions: list[Action] = field(default_factory=list)  # ways to spend a turn
    goods: list[Good] = field(default_factory=list)  # beyond those of the base game
    at_impact: list[Callable[[Turn], None]] = field(default_factory=list)
    # Each counts the copies of a Breakthrough that are spent but not back in the supply.
    set_aside: list[Callable[[State, Good], int]] = field(default_factory=list)
    pilots: dict[Good, Pilot] = field(default_factory=dict)
    endings: list[Callable[[Turn], str]] = field(default_factory=list)  # each names one, or none
    endgame_cards: int = 5
    basis: dict[str, str] = field(default_factory=dict)  # of numbers that are not certain
    draw_superproject: Callable[[Turn], str] | None = None  # if not from the one deck
    first_seat: int = 0
    flat_paradox: bool = False
    eras: range = range(1, 8)
    impact_era: int = 4
    _kits: dict[object, Kit] = field(default_factory=dict, repr=False)

    def kit(self, player: Player) -> Kit:
        key = (player.board, player.leader, player.tiles, player.anomalies, player.cards)
        kit = self._kits.get(key)
        if kit is None:
            if len(self._kits) >= _KITS_KEPT:
                self._kits.clear()
            kit = self._kits[key] = Kit(self, player)
        return kit

    def debt(self, tile: str) -> Goods:
        """What repays a Warp tile. One that no player could pick is blank, and costs nothing."""
        return self.warp_tiles.get(tile, ())

    def terms_of(self, kind: type[T]) -> T | None:
        return self.terms.get(kind)

    def add(self, *components: Component) -> None:
        self.components |= {component.id: component for component in components}

    def insert_stages(self, *stages: Stage, before: str) -> None:
        index = [stage.id for stage in self.stages].index(before)
        self.stages[index:index] = stages

    def stage_following(self, id_: str) -> str:
        ids = [stage.id for stage in self.stages]
        return ids[ids.index(id_) + 1]

    def let_ask(self, id_: str) -> None:
        self.stages = [replace(s, asks=True) if s.id == id_ else s for s in self.stages]

    def wrap_stage(self, id_: str, wrapper: Wrapper) -> None:
        """Have a stage run `wrapper`, which is given what the stage ran before."""
        index = [stage.id for stage in self.stages].index(id_)
        stage = self.stages[index]
        self.stages[index] = replace(stage, run=lambda turn: wrapper(turn, stage.run))

    def of_kind(self, kind: Kind) -> tuple[str, ...]:
        return tuple(id_ for id_, component in self.components.items() if component.kind is kind)

    @cached_property
    def tired(self) -> dict[Good, Good]:
        return {worker: tired(worker) for worker in self.workers}

    @cached_property
    def suits(self) -> tuple[Good, ...]:
        """The goods that count powered Exosuits, the ordinary kind first."""
        return (EXOSUIT, *(id_ for id_, pilot in self.pilots.items() if pilot.owned))

    @cached_property
    def stage(self) -> dict[str, Stage]:
        return {stage.id: stage for stage in self.stages}

    @cached_property
    def stage_after(self) -> dict[str, Stage]:
        return {now.id: then for now, then in zip(self.stages, self.stages[1:], strict=False)}
