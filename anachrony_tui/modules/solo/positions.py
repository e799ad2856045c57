"""The keys that the automas add to a described position."""

from typing import Any, Final

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    PositionError,
    refuse_twice,
    refuse_unknown,
    without,
)
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.modules.solo.rules.chronossus.config import config
from anachrony_tui.modules.solo.rules.chronossus.objectives import DECK, objective_id
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.modules.solo.spec.chronossus import CHRONOSSUS
from anachrony_tui.rules.core import RuleContext


class TableKeys(Keys):
    """The automa's board. All but `tokens` are the Chronossus's."""

    # Each token's position, or the step of its loop, from 1. The later of two is on top.
    tokens: dict[int, int] = {}
    action_tiles: dict[str, str] = {}  # as in `slot-1 = "c02b"`
    objectives: list[str] | None = None  # by their printed keys, and `morale`
    exhausted: NonNegativeInt | None = None  # in its Energy bag; the live Cores are among its goods
    chronossus: dict[str, Any] = {}  # the fields of its state in each module, such as `casings`

    def lay_out(self, ctx: RuleContext) -> None:
        if Chronossus in ctx.state.parts:
            self._lay_out_chronossus(ctx)
            self._lay_out_joins(ctx)
            return
        for key in self.model_fields_set - {"tokens"}:
            raise PositionError(f"{key}: only the Chronossus has that")
        part = ctx.state.part(Chronobot)
        refuse_unknown("token", self.tokens, dict(part.tokens))
        positions = range(1, len(ctx.rules.config(Version).positions) + 1)
        refuse_unknown("position of a token", self.tokens.values(), positions)
        moved = [(token, at - 1) for token, at in self.tokens.items()]
        rest = [each for each in part.tokens if each[0] not in self.tokens]
        ctx.state.put(part._replace(tokens=(*rest, *moved)))

    def _lay_out_chronossus(self, ctx: RuleContext) -> None:
        state, automa, part = ctx.state, config(ctx), ctx.state.part(Chronossus)
        refuse_unknown("token", self.tokens, automa.loops)
        for token, at in self.tokens.items():
            refuse_unknown(f"step of loop {token}", [at], range(1, len(automa.loops[token]) + 1))
        refuse_unknown("place for a tile", self.action_tiles, automa.layout)
        refuse_unknown("side of a tile", self.action_tiles.values(), automa.tiles)
        if self.objectives is not None:
            ids = tuple(map(objective_id, self.objectives))
            refuse_unknown("Solo Objective", ids, automa.objectives)
            refuse_twice(ids)
            deck = state.decks[DECK]._replace(pool=tuple(automa.objectives))
            state.decks = {**state.decks, DECK: without(deck, ids)}
            part = part._replace(objectives=ids)
        tokens = dict(part.tokens) | {token: at - 1 for token, at in self.tokens.items()}
        state.put(
            part._replace(
                tokens=tuple(tokens.items()),
                tiles=tuple((dict(part.tiles) | self.action_tiles).items()),
                exhausted=part.exhausted if self.exhausted is None else self.exhausted,
            )
        )

    def _lay_out_joins(self, ctx: RuleContext) -> None:
        kinds = [type(p.start) for p in ctx.rules.parts if p.key.startswith(f"{CHRONOSSUS}-")]
        owners = {field: kind for kind in kinds for field in ctx.state.parts[kind]._fields}
        refuse_unknown("field of the Chronossus", self.chronossus, owners)
        for field, value in self.chronossus.items():
            fields = ctx.state.parts[owners[field]]._asdict() | {field: value}
            try:
                ctx.state.put(TypeAdapter(owners[field]).validate_python(fields))
            except ValidationError as error:
                raise PositionError(f"chronossus.{field}: {error.errors()[0]['msg']}") from None


KEYS: Final = ModuleKeys(table=TableKeys)
