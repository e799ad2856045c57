"""Moves and look-ups that the tests of several modules repeat."""

from anachrony_tui.rules.core import RuleContext
from tests.builder import why_not, with_first


def do(game, *moves):
    """Play seat 0's moves. The others pass when a move needs them to, and spaces are the first."""
    events = []
    for move in moves:
        while (
            move.startswith("action:") and game.decision.prompt == "action" and game.decision.seat
        ):
            game.play("action:pass")
        events += game.play(move)
        if not game.over and game.decision.prompt == "space":
            events += game.play(game.decision.options[0].id)
    return events


def build(game, tile, *moves, worker="scientist"):
    return do(game, "action:construct", f"worker:{worker}", f"build:{tile}", *moves)


def refused(game, move):
    """The rule that refuses seat 0 a move, or None if it is on offer."""
    while game.decision.prompt == "action" and game.decision.seat:
        game.play("action:pass")
    return why_not(game, move)


def tiles(game, seat=0):
    return {tile.id: tile.spots for tile in game.state.players[seat].tiles}


def warps(game, seat=0):
    return sorted(warp.tile for warp in game.state.players[seat].warps)


def anomalies(game, seat=0):
    return sorted(tile.id for tile in game.state.players[seat].anomalies)


def stacked(top, low):
    """An edit that lays one of seat 0's Warp tiles on another."""

    def edit(state):
        player = state.players[0]
        player.warps = tuple(w._replace(on=low) if w.tile == top else w for w in player.warps)

    return edit


def owning(seats, owns="", anomalies="x09 x10"):
    """The seats and the offer. owns: seat 0's, as `x01` or `x01@lab-2`; they fill from the end."""
    spots = (f"{row}-{column}" for row in ("lab", "life-support") for column in (3, 2, 1))
    placed = [
        text if "@" in text else f"{text}@{at}"
        for text, at in zip(owns.split(), spots, strict=False)
    ]
    offer = [id_ for id_ in anomalies.split() if id_ not in owns]
    return with_first(seats, anomalies=" ".join(placed)), offer


def looking(game, seat=0):
    return RuleContext.looking(game.rules, game.state, seat)
