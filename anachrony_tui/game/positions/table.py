"""What lies in the middle of the table in a position."""

from pydantic import Field

from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.positions.keys import (
    Keys,
    PositionError,
    first_face_up,
    offering,
    refuse_twice,
    refuse_unknown,
    without,
)
from anachrony_tui.game.positions.seat import SeatPosition
from anachrony_tui.model.goods import RESOURCES
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import EraTile, Stacks
from anachrony_tui.rules.actions.construct import reveal_buildings
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.clean_up import strike
from anachrony_tui.rules.phases.preparation import reveal_superproject, shift_buildings


class TablePosition(Keys):
    """The Timeline, the stacks and the Main board."""

    seats: list[SeatPosition] = Field(min_length=2)
    dealt: bool = True  # whatever is left out is dealt from the seed; else the table stays bare
    era: int = 1
    first: int = 0  # the seat of the First Player
    offer: list[str] = []  # the first of each type is on the primary stack
    sold_out: list[str] = []  # the types of building that have none left
    superprojects: dict[int, str] = {}  # by Era; one that a seat has was built from there
    recruit_pool: list[str] | None = None
    mine_pool: list[str] | None = None
    collapsing: dict[str, str] = {}  # the tile on each space, or "" if it has collapsed
    endgame: list[str] | None = None

    def lay_out(self, ctx: RuleContext) -> None:
        state, rules = ctx.state, ctx.rules
        refuse_unknown("Era", [self.era, *self.superprojects], rules.eras)
        refuse_unknown("seat", [self.first], range(len(self.seats)))
        owned = [id_ for seat in self.seats for id_ in seat.tile_ids]
        refuse_twice([*owned, *(card for seat in self.seats for card in seat.cards)])
        state.first = state.banner = self.first
        self._fill_timeline(ctx, owned)
        self._fill_stacks(ctx, owned)
        state.era = self.era
        self._cover_capital(ctx)
        if self.recruit_pool is not None:
            refuse_unknown("Worker", self.recruit_pool, rules.workers)
            state.recruit_pool = state.recruit_card = tuple(self.recruit_pool)
        if self.mine_pool is not None:
            refuse_unknown("Resource", self.mine_pool, RESOURCES)
            state.mine_pool = tuple(self.mine_pool)
        if self.endgame is not None:
            refuse_unknown("Endgame Condition", self.endgame, rules.endgame)
            refuse_twice(self.endgame)
            state.endgame = tuple(self.endgame)

    def _fill_timeline(self, ctx: RuleContext, owned: list[str]) -> None:
        state, listed = ctx.state, self.superprojects.values()
        refuse_unknown("Superproject", listed, ctx.rules.of_kind(Kind.SUPERPROJECT))
        refuse_twice(listed)
        out = {*owned, *listed}
        state.decks = {name: without(deck, out) for name, deck in state.decks.items()}
        state.timeline = tuple(
            EraTile(each.era) if each.superproject in out else each for each in state.timeline
        )
        for era, id_ in self.superprojects.items():
            builder = next((n for n, seat in enumerate(self.seats) if id_ in seat.tile_ids), None)
            state.replace_era_tile(EraTile(era, id_, builder))
        if self.dealt:
            for era in range(self.era + 2):
                reveal_superproject(ctx, era)

    def _fill_stacks(self, ctx: RuleContext, owned: list[str]) -> None:
        state, rules = ctx.state, ctx.rules
        refuse_unknown("building", self.offer, [id_ for row in ROWS for id_ in rules.of_kind(row)])
        refuse_unknown("type of building", self.sold_out, ROWS)
        stacks = {}
        for row, old in state.stacks.items():
            listed = [id_ for id_ in self.offer if rules.components[id_].kind == row]
            if row in self.sold_out and listed:
                raise PositionError(f"{listed[0]!r} is on offer, but its type is sold out")
            new = Stacks(Deck(row, ())) if row in self.sold_out else offering(old, listed, owned)
            stacks[row] = new if self.dealt else first_face_up(new)
        state.stacks = stacks
        if self.dealt:
            reveal_buildings(ctx)
            if not self.offer and not all(each.secondary for each in stacks.values()):
                shift_buildings(ctx)

    def _cover_capital(self, ctx: RuleContext) -> None:
        state, rules = ctx.state, ctx.rules
        if self.era <= state.impact_era:
            if self.collapsing:
                raise PositionError(f"nothing is collapsing in Era {self.era}, before the Impact")
            return
        spaces = [space.id for action in rules.main_actions.values() for space in action.spaces]
        refuse_unknown("space", self.collapsing, spaces)
        tiles = filter(None, self.collapsing.values())
        refuse_unknown("Collapsing Capital tile", tiles, rules.of_kind(Kind.COLLAPSING))
        if self.dealt:
            strike(ctx)
        state.impacted = True
        listed = {space: (tile,) if tile else () for space, tile in self.collapsing.items()}
        state.collapsing = {**state.collapsing, **listed}
