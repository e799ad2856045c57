"""From a described position to a game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Final

from pydantic import BaseModel, ConfigDict, ValidationError

from anachrony_tui.engine.chance import Chance
from anachrony_tui.engine.deck import Deck
from anachrony_tui.engine.driver import Driver
from anachrony_tui.game.assembly import assemble, starting_position
from anachrony_tui.game.game import Game
from anachrony_tui.game.history import Origin
from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    PositionError,
    refuse_twice,
    refuse_unknown,
)
from anachrony_tui.game.positions.table import TablePosition
from anachrony_tui.game.setup import Seat, Setup
from anachrony_tui.model.state import State
from anachrony_tui.modules import registry
from anachrony_tui.printed import shipped
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.schedule import enter
from anachrony_tui.rules.vocabulary import Prompt

START: Final = "start"
"""The stage of a position that is left just as it is dealt."""
QUIET: Final = ("action:pass", "warp:none", "power-up:3", "power:none")


class Position(TablePosition):
    """A game at the start of a stage. Other keys are a module's, or `Setup`'s."""

    model_config = ConfigDict(extra="allow")

    modules: list[str] = []
    side: str = "a"
    seed: int = 1
    stage: str = ACTIONS_STAGE
    rolls: dict[str, list[str | int]] = {}  # the faces that each die will show
    draws: dict[str, list[str]] = {}  # the cards that each deck will give

    def setup(self) -> Setup:
        added = self._module_keys()
        of_seats = [keys.seat for keys in added]
        seats = [
            Seat(name=each.name, path=each.path, player=each.player, **_unclaimed(each, of_seats))
            for each in self.seats
        ]
        more = _unclaimed(self, [keys.table for keys in added])
        setup = Setup(seats=seats, modules=self.modules, side=self.side, seed=self.seed, **more)
        return setup.completed()

    def game(self, edit: Callable[[State], None] | None = None) -> Game:
        """The game at its first question. `edit` makes a last change that no key can."""
        setup = self.setup()
        rules = assemble(setup, shipped())
        refuse_unknown("stage", [self.stage], (START, *rules.stage))
        state = starting_position(setup, rules)
        known = self._known(state)
        if self.stage != START:
            if self.dealt:
                state = _as_dealt(Game.resume(setup, None, Origin(state), known))
            self._arrange(RuleContext(rules, state, Driver(Chance(self.seed, known)), 0))
        if edit:
            edit(state)
        return Game.resume(setup, None, Origin(state), known)

    def _arrange(self, table: RuleContext) -> None:
        state, rules = table.state, table.rules
        self.lay_out(table)
        for number, seat in enumerate(self.seats):
            if seat.is_described or number != rules.automa_seat:
                seat.lay_out(table.of(number))
        for player in state.players:
            if not player.evacuation and player.path in rules.paths:
                player.evacuation = next(iter(rules.paths[player.path].evacuations), "")
        for keys in self._module_keys():
            for number, seat in enumerate(self.seats):
                claimed = _claimed(seat, keys.seat)
                if claimed.model_fields_set or number != rules.automa_seat:
                    claimed.lay_out(table.of(number))
            _claimed(self, keys.table).lay_out(table)
        enter(rules, state, replace(rules.stage[self.stage], hook=None))
        if self.stage == ACTIONS_STAGE:
            state.waiting = tuple(n for n in state.waiting if not self.seats[n].passed)
            if not state.waiting:
                raise PositionError("every seat has passed, so the Action rounds are over")
        state.rolls = {}

    def _module_keys(self) -> list[ModuleKeys]:
        ids = [*self.modules, *(seat.player for seat in self.seats)]
        used = {registry.FOLDER_OF.get(id_) for id_ in ids}
        found = (registry.provided(f, "positions", "KEYS") for f in registry.FOLDERS if f in used)
        return [keys for keys in found if keys]

    def _known(self, state: State) -> dict[str, str]:
        """Rolls and draws by the names that Chance gives them."""
        known = {
            f"{die}#{number}": str(face)
            for die, faces in self.rolls.items()
            for number, face in enumerate(faces, 1)
        }
        decks: dict[str, Deck] = {}
        state.map_cards(Deck, lambda deck: decks.setdefault(deck.name, deck))
        refuse_unknown("deck", self.draws, decks)
        for name, cards in self.draws.items():
            refuse_unknown(f"{name} card", cards, decks[name].pool)
            refuse_twice(cards)
            known |= {f"{name}#{decks[name].size - n}": card for n, card in enumerate(cards)}
        return known


def quiet_move(game: Game) -> str:
    """The move that changes least."""
    ids = [option.id for option in game.decision.options]
    return next((id_ for id_ in QUIET if id_ in ids), ids[0])


def _as_dealt(game: Game) -> State:
    while game.decision.prompt != Prompt.POWER_UP:
        game.play(quiet_move(game))
    return game.checkpoint.state.clone()


def _extra(model: BaseModel) -> Mapping[str, Any]:
    return model.model_extra or {}


def _claimed(model: BaseModel, keys: type[Keys]) -> Keys:
    try:
        return keys(**{key: v for key, v in _extra(model).items() if key in keys.model_fields})
    except ValidationError as error:
        problem = error.errors()[0]
        raise PositionError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None


def _unclaimed(model: BaseModel, added: list[type[Keys]]) -> dict[str, Any]:
    claimed = {key for keys in added for key in keys.model_fields}
    return {key: value for key, value in _extra(model).items() if key not in claimed}
