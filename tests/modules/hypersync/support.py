from anachrony_tui.modules.hypersync.rules import pending
from tests.builder import position

CONSTRUCT, RECRUIT, RESEARCH = (f"hypersync-{id_}" for id_ in ("construct", "recruit", "research"))
CREW = "2 exosuit, 1 scientist, 1 engineer, 1 administrator, 1 genius"


def synced(*seats, modules=(), **keys):
    return position(*seats, modules=["hypersync", *modules], **keys)


def out(game, seat=0):
    return [(warp.era, warp.tile) for warp in pending(game.state.players[seat])]
