"""Untangling the Continuum, the score pad and the tie-breaks."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter
from typing import Final, NamedTuple

from anachrony_tui.model.goods import (
    MORALE,
    OF_SHAPE,
    RESOURCES,
    SHAPE_OF,
    TRAVEL,
    VP,
    WATER,
    Goods,
    negated,
)
from anachrony_tui.model.spots import Kind
from anachrony_tui.model.state import Player, State
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.events import LeftUnpaid, Untangled
from anachrony_tui.rules.paying import price, ways_to_pay
from anachrony_tui.rules.time_travel import debt, lift, refuse_repayment
from anachrony_tui.rules.vocabulary import Line, Purpose, Stat
from anachrony_tui.rules.workers import retrieve_all

ENDGAME_VP: Final = 3
UNPAID_WARP_VP: Final = -2
SET_OF_SHAPES_VP: Final = 2
_OF_SHAPE: Final = [itemgetter(*tiles) for tiles in OF_SHAPE.values()]


class Score(NamedTuple):
    """A seat's VP, and the lines of the score pad that add up to them."""

    total: int
    lines: dict[str, int]


class Standing(NamedTuple):
    """How an Endgame Condition stands: each seat's count, and who scores."""

    condition: str
    counts: tuple[int, ...]
    leaders: tuple[int, ...]


def untangle(ctx: RuleContext) -> None:
    """Repay every Warp tile that can be repaid. No two want the same good, so nothing is asked."""
    for warp in ctx.player.warps:
        owed, loan = debt(ctx, warp.tile), ctx.rules.loans.get(warp.tile)
        if ctx.seat == ctx.rules.automa_seat:  # whose tiles cost nothing
            lift(ctx, warp)
        elif refuse_repayment(ctx, warp) is None:
            lift(ctx, warp)
            ways = ways_to_pay(ctx, price(ctx, owed, Purpose.REPAYMENT), Purpose.REPAYMENT)
            cost = max(ways, key=partial(_plenty, ctx)) if ways[1:] else ways[0]
            ctx.emit(Untangled(warp.tile), changes=negated(cost))
            if loan:
                loan.on_repaid(ctx)
        else:
            ctx.emit(LeftUnpaid(warp.tile))


def _plenty(ctx: RuleContext, way: Goods) -> int:
    """Paying with a Breakthrough of the shape that the player has most of breaks no spare set."""
    shapes = [SHAPE_OF[good] for good, _ in way if good in SHAPE_OF]
    return sum([ctx.stock[tile] for shape in shapes for tile in OF_SHAPE[shape]])


def unpaid_vp(rules: Ruleset, tile: str) -> int:
    """What a tile scores if it is left on the Timeline."""
    return rules.loans[tile].unpaid_vp if tile in rules.loans else UNPAID_WARP_VP


def owed_vp(rules: Ruleset, player: Player) -> int:
    if not rules.loans:
        return UNPAID_WARP_VP * len(player.warps)
    return sum([unpaid_vp(rules, warp.tile) for warp in player.warps])


def as_if_ended(rules: Ruleset, state: State) -> list[RuleContext]:
    """Each seat as it would stand if the Workers came home now and the game ended."""
    if state.over:
        return [RuleContext.looking(rules, state, seat) for seat in range(len(state.players))]
    first = RuleContext.looking(rules, state.clone(), 0)
    contexts = [first.of(seat) for seat in range(len(state.players))]
    for ctx in contexts:
        retrieve_all(ctx)
        untangle(ctx)
    first.state.hexes.clear()
    return contexts


def standings(contexts: Sequence[RuleContext]) -> list[Standing]:
    result = []
    for condition in contexts[0].state.endgame:
        counts = tuple([ctx.rules.endgame[condition].count(ctx) for ctx in contexts])
        running = [ctx.seat for ctx in contexts if _contends(ctx, condition)]
        best = max([counts[seat] for seat in running], default=0)
        leaders = tuple([seat for seat in running if counts[seat] == best])
        result.append(Standing(condition, counts, leaders))
    return result


def scores(rules: Ruleset, state: State, *, secrets: bool = True) -> list[Score]:
    contexts = as_if_ended(rules, state)
    return pads_of(contexts, standings(contexts), secrets=secrets)


def pads_of(
    contexts: Sequence[RuleContext], table: Sequence[Standing], *, secrets: bool
) -> list[Score]:
    pads = [_lines(ctx, table, secrets) for ctx in contexts]
    return [Score(sum(pad.values()), {str(line): vp for line, vp in pad.items()}) for pad in pads]


def earned(score: Score) -> int:
    """Without what the Endgame Conditions and unpaid Warp tiles may yet do to it."""
    return score.total - score.lines[Line.ENDGAME] - score.lines[Line.WARP_TILES]


def banked(ctx: RuleContext) -> int:
    """A seat's score as it stands, before any Warp tile is repaid or Endgame Condition met."""
    return sum(_lines(ctx, (), secrets=True).values())


def banked_lines(ctx: RuleContext) -> dict[str, int]:
    return _lines(ctx, (), secrets=True)


def winners(rules: Ruleset, state: State) -> list[int]:
    """Most VP, then most Water, then most Resources. Whoever is still level shares the win."""
    ranks = [
        (
            score.total,
            rules.abilities_of(player).stats[Stat.WINS_TIES],
            player.stock[WATER],
            sum(player.stock[good] for good in RESOURCES),
        )
        for score, player in zip(scores(rules, state), state.players, strict=True)
    ]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def _conditions_met(ctx: RuleContext, table: Sequence[Standing]) -> int:
    won = sum([ctx.seat in standing.leaders for standing in table])
    possible = sum([_contends(ctx, standing.condition) for standing in table])
    return min(possible, won + ctx.stat(Stat.EXTRA_CONDITIONS))


def _contends(ctx: RuleContext, condition: str) -> bool:
    return all(power.contends(ctx, condition) for power in ctx.abilities.powers)


def _lines(ctx: RuleContext, table: Sequence[Standing], secrets: bool) -> dict[str, int]:
    player, stock, board = ctx.player, ctx.stock, ctx.abilities.board
    tile_vp = ctx.abilities.tile_vp
    superprojects, anomalies = tile_vp[Kind.SUPERPROJECT], tile_vp[Kind.ANOMALY]
    shapes = [sum(tiles(stock)) for tiles in _OF_SHAPE]
    evacuation = player.evacuation_vp or 0
    lines: dict[str, int] = {
        Line.BUILDINGS: sum(tile_vp.values()) - superprojects - anomalies,
        Line.SUPERPROJECTS: superprojects,
        Line.ANOMALIES: anomalies,
        Line.TIME_TRAVEL: board.time_travel_vp[stock[TRAVEL]],
        Line.MORALE: board.morale_vp[stock[MORALE] - 1],
        Line.BREAKTHROUGHS: sum(shapes) + SET_OF_SHAPES_VP * min(shapes),
        Line.VP_TOKENS: stock[VP] - evacuation,
        Line.EVACUATION: evacuation,
        Line.WARP_TILES: owed_vp(ctx.rules, player),
        Line.ENDGAME: ENDGAME_VP * _conditions_met(ctx, table) if table else 0,
    }
    for power in ctx.abilities.scoring:
        lines = power.score(ctx, lines)
    for power in ctx.abilities.scoring if secrets else ():
        lines = power.secret_score(ctx, lines)
    return lines
