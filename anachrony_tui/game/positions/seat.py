"""What one player has in a position."""

from typing import Annotated, Final

from pydantic import AfterValidator, ConfigDict, NonNegativeInt

from anachrony_tui.game.positions.keys import Keys, PositionError, refuse_twice, refuse_unknown
from anachrony_tui.game.setup import HUMAN
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import COLUMNS, ROWS, SPOTS, Kind, column_of, row_of, spot_key
from anachrony_tui.model.state import Fate, Placement, Tile, Warp
from anachrony_tui.rules.core import RuleContext

BESIDE: Final = "beside"
"""In place of a spot: off the Player board."""
_SPOT: Final = {spot_key(spot): spot for spot in SPOTS}


def _readable(text: str) -> str:
    g.goods(text)
    return text


Amounts = Annotated[str, AfterValidator(_readable)]


class SeatPosition(Keys):
    """One player, who has nothing but what is listed. Other keys are a module's, or `Seat`'s."""

    model_config = ConfigDict(extra="allow")

    name: str | None = None
    player: str = HUMAN
    path: str | None = None
    leader: str | None = None  # of any Path
    evacuation: str | None = None
    goods: Amounts = ""  # with the Active Workers, powered Exosuits and Paradoxes
    tired: Amounts = ""
    breakthroughs: list[str] = []
    tiles: list[str] = []  # each goes where the rules would put it, or as in `cloning-vat@lab-2`
    cards: list[str] = []
    anomalies: list[str] = []  # spots, as in `lab-1` or `id@lab-1`; one on a building covers it
    warps: dict[int, list[str]] = {}  # by Era
    placed: dict[str, str | list[str]] = {}  # the Workers on each space; "" is an empty Exosuit
    motivated: list[str] = []  # those of these spaces whose Workers will come back Active
    morale: int | None = None  # the step, from 1
    travel: NonNegativeInt = 0
    focus: int | None = None  # the current Era, if left out
    passed: bool = False

    @property
    def tile_ids(self) -> list[str]:
        return [text.partition("@")[0] for text in self.tiles]

    @property
    def is_described(self) -> bool:
        return bool(self.model_fields_set - {"name", "player"})

    def lay_out(self, ctx: RuleContext) -> None:
        player, rules = ctx.player, ctx.rules
        refuse_unknown("Leader", filter(None, [self.leader]), rules.of_kind(Kind.LEADER))
        refuse_unknown("Evacuation", filter(None, [self.evacuation]), rules.evacuations)
        refuse_unknown("card", self.cards, rules.of_kind(Kind.CARD))
        self._fill_stock(ctx)
        player.leader = self.leader
        player.evacuation = self.evacuation or player.evacuation
        player.cards += tuple(self.cards)
        for text in self.tiles:
            player.tiles += (_tile(ctx, text),)
        player.anomalies = tuple(_anomaly(ctx, text) for text in self.anomalies)
        for layer in (player.tiles, player.anomalies):
            spots = [spot for tile in layer for spot in tile.spots]
            if crowded := [spot for spot in spots if spots.count(spot) > 1]:
                raise PositionError(f"two tiles are on {spot_key(crowded[0])!r}")
        self._fill_timeline(ctx)
        self._send_out(ctx)

    def _fill_stock(self, ctx: RuleContext) -> None:
        stock, board = ctx.player.stock, ctx.rules.boards[ctx.player.board]
        goods, tired = dict(g.goods(self.goods)), dict(g.goods(self.tired))
        morale = board.morale_start if self.morale is None else self.morale
        refuse_unknown("good to hold", goods, stock.keys() - {g.MORALE})
        refuse_unknown("Worker", tired, ctx.rules.workers)
        refuse_unknown("Breakthrough", self.breakthroughs, g.BREAKTHROUGHS)
        refuse_unknown("step of Morale", [morale], range(1, len(board.morale_vp) + 1))
        refuse_unknown("step of Time Travel", [self.travel], range(len(board.time_travel_vp)))
        stock.update(dict.fromkeys(stock, 0) | goods | dict(g.tally(self.breakthroughs)))
        stock.update({g.tired(worker): count for worker, count in tired.items()})
        stock.update({g.MORALE: morale, g.TRAVEL: self.travel})

    def _fill_timeline(self, ctx: RuleContext) -> None:
        player, rules = ctx.player, ctx.rules
        player.focus = ctx.state.era if self.focus is None else self.focus
        refuse_unknown("Era", [player.focus, *self.warps], rules.eras)
        player.warps = tuple(Warp(era, tile) for era, tiles in self.warps.items() for tile in tiles)
        refuse_twice(warp.tile for warp in player.warps)
        if ctx.seat != rules.automa_seat:  # whose tiles are blank
            known = {*rules.warp_tiles, *rules.loans}
            refuse_unknown("Warp tile", (warp.tile for warp in player.warps), known)

    def _send_out(self, ctx: RuleContext) -> None:
        hexes = ctx.state.hexes
        spaces = {each.id: each for act in ctx.rules.main_actions.values() for each in act.spaces}
        refuse_unknown("space", self.placed, spaces)
        refuse_unknown("occupied space", self.motivated, self.placed)
        for space, listed in self.placed.items():
            workers = [listed] if isinstance(listed, str) else listed
            refuse_unknown("Worker", filter(None, workers), ctx.rules.workers)
            fate = Fate.MOTIVATED if space in self.motivated else Fate.TIRED
            suits = (Placement(ctx.seat, worker or None, fate) for worker in workers)
            hexes[space] = (*hexes.get(space, ()), *suits)
            if len(hexes[space]) > 1 and not spaces[space].pool:
                raise PositionError(f"two Exosuits are on {space!r}")


def _tile(ctx: RuleContext, text: str) -> Tile:
    id_, _, at = text.partition("@")
    rules = ctx.rules
    tiles = [each for kind in (*ROWS, Kind.SUPERPROJECT) for each in rules.of_kind(kind)]
    refuse_unknown("building or Superproject", [id_], tiles)
    kind = rules.components[id_].kind
    if not at:
        if sites := rules.abilities_of(ctx.player).sites[kind]:
            return Tile(id_, sites[0])
        where = f"the {kind} row is full" if kind in ROWS else "no row has two free spots"
        raise PositionError(f"there is no room for {id_!r}: {where}")
    spots = _spots(at)
    if spots and kind is Kind.SUPERPROJECT and column_of(spots[0]) < COLUMNS - 1:
        return Tile(id_, (spots[0], spots[0] + 1))
    if spots and kind is not row_of(spots[0]):
        raise PositionError(f"{id_!r} does not fit on {at!r}")
    return Tile(id_, spots)


def _anomaly(ctx: RuleContext, text: str) -> Tile:
    id_, _, at = text.rpartition("@")
    id_ = id_ or ctx.rules.anomalies.id
    refuse_unknown("Anomaly", [id_], ctx.rules.of_kind(Kind.ANOMALY))
    return Tile(id_, _spots(at))


def _spots(at: str) -> tuple[int, ...]:
    refuse_unknown("spot", [at], (*_SPOT, BESIDE))
    return () if at == BESIDE else (_SPOT[at],)
