"""The rules of one game while the base game and the modules are adding to them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from anachrony_tui.model.goods import Good, Goods
from anachrony_tui.model.parts import Part
from anachrony_tui.model.state import State
from anachrony_tui.rules.abilities import add_up
from anachrony_tui.rules.components import Board, Cards, Dice, Path, Training
from anachrony_tui.rules.core import (
    Action,
    Anomalies,
    Component,
    Evacuation,
    Loan,
    MainAction,
    Measure,
    Pilot,
    RuleContext,
    Ruleset,
    Stage,
)
from anachrony_tui.rules.phases.opening import draw_conditions

Usual: TypeAlias = Callable[[RuleContext], Awaitable[None]]
Wrapper: TypeAlias = Callable[[RuleContext, Usual], Awaitable[None]]


@dataclass(kw_only=True)
class RulesBuilder:
    """A module's `install` is given one, and changes what it needs to."""

    stages: list[Stage]
    main_actions: dict[str, MainAction]
    other_actions: list[Action] = field(default_factory=list)  # more ways to spend a turn
    pass_action: Action
    workers: dict[Good, Training]
    pilots: dict[Good, Pilot] = field(default_factory=dict)
    goods: list[Good] = field(default_factory=list)  # held in a stock, beyond the base game's
    components: dict[str, Component]
    common: list[str] = field(default_factory=list)  # components that every player has
    boards: dict[str, Board]
    paths: dict[str, Path]
    evacuations: dict[str, Evacuation]
    endgame: dict[str, Measure]
    endgame_cards: int = 5
    decks: dict[str, tuple[str, ...]]  # Collapsing Capital tiles are under their Action's id
    anomalies: Anomalies
    warp_tiles: dict[str, Goods]  # those that a player picks from, and what each gives
    loans: dict[str, Loan] = field(default_factory=dict)  # by the tile that lies on the Timeline
    # By what they are for: the seats that roll once more, after the rolls for the Eras.
    extra_paradox_rolls: dict[str, Callable[[State], list[int]]] = field(default_factory=dict)
    mine_cards: Cards
    recruit_cards: Cards
    dice: Dice
    parts: list[Part] = field(default_factory=list)
    configs: dict[type, Any] = field(default_factory=dict)  # each module's fixed numbers
    at_impact: list[Callable[[RuleContext], None]] = field(default_factory=list)
    # Each counts the copies of a Breakthrough that are spent but not back in the supply.
    set_aside: list[Callable[[State, Good], int]] = field(default_factory=list)
    # Each names a way in which the game has ended, or nothing.
    endings: list[Callable[[RuleContext], str]] = field(default_factory=list)
    basis: dict[str, str] = field(default_factory=dict)  # of numbers that are not certain
    # How many of the Timeline's Superprojects come from each further deck.
    superproject_quotas: dict[str, int] = field(default_factory=dict)
    # Draws more goals for one player, and returns the Endgame Conditions among them to be kept.
    draw_goals: Callable[[RuleContext, int], tuple[str, ...]] = draw_conditions
    automa_seat: int | None = None  # a seat that the rules play
    first_seat: int = 0
    flat_paradox: bool = False
    reveals_in_turn: bool = False  # the Warp picks are shown one by one, not all at once
    eras: range = range(1, 8)
    impact_era: int = 4

    def add(self, *components: Component) -> None:
        self.components |= {component.id: component for component in components}

    def add_common(self, component: Component) -> None:
        """A component that every player has, to carry rules that hold for all."""
        self.add(component)
        self.common.append(component.id)

    def configure(self, config: object) -> None:
        """Keep a module's fixed numbers, for `Ruleset.config`."""
        self.configs[type(config)] = config

    def insert_stages(self, *stages: Stage, before: str) -> None:
        index = self._index_of(before)
        self.stages[index:index] = stages

    def stage_following(self, id_: str) -> str:
        return self.stages[self._index_of(id_) + 1].id

    def wrap_stage(self, id_: str, wrapper: Wrapper) -> None:
        """Have a stage run `wrapper`, which is given what the stage ran before."""
        stage = self.stages[self._index_of(id_)]

        async def usual(ctx: RuleContext) -> None:
            if running := stage.run(ctx):
                await running

        async def run(ctx: RuleContext) -> None:
            await wrapper(ctx, usual)

        self.stages[self._index_of(id_)] = replace(stage, run=run)

    def build(self) -> Ruleset:
        values: dict[str, Any] = {name: _copied(value) for name, value in vars(self).items()}
        return Ruleset(add_up=add_up, **values)

    def _index_of(self, stage: str) -> int:
        return [each.id for each in self.stages].index(stage)


def _copied(value: object) -> object:
    if isinstance(value, list):
        return tuple(value)
    return dict(value) if isinstance(value, dict) else value
