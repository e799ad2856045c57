"""Shorthand for the moves and look-ups that the rule tests repeat."""

from anachrony_tui.model.spots import spot_key
from tests.builder import have, play, position

EVERY_WORKER = "1 scientist, 1 engineer, 1 administrator, 1 genius"


def use(game, action, worker, *moves):
    """Place a Worker, then answer the questions that follow."""
    return play(game, f"action:{action}", f"worker:{worker}", *moves)


def settle(game, goods):
    """Answer a question about what to pay or gain with these goods."""
    (option,) = (each for each in game.decision.options if dict(each.value) == have(goods))
    game.play(option.id)


def asked(game):
    return game.decision.seat, game.decision.prompt


def ended(*seats, **rest):
    """The game that ends with these players as they are."""
    return position(*seats, era=7, stage="retrieve", **rest)


def tiles(game, seat=0):
    """Each building and Superproject, with its first spot."""
    return {tile.id: spot_key(tile.spots[0]) for tile in game.state.players[seat].tiles}


def anomalies(game, seat=0):
    placed = game.state.players[seat].anomalies
    return [spot_key(tile.spots[0]) if tile.spots else "beside" for tile in placed]


def owed(game, seat=0):
    """The Warp tiles that a seat has on the Timeline."""
    return {warp.tile for warp in game.state.players[seat].warps}


def rollers(game):
    """The (Era, seat) of each Paradox roll so far."""
    return [(event.about[0], event.seat) for event in game.log if event.kind == "paradox-roll"]
