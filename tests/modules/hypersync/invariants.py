"""What must always be true with Hypersync. See `tests.invariants`."""

from anachrony_tui.modules.hypersync.rules import COPY, TILES, pending

KEEN = (*(tile.space for tile in TILES.values()), COPY)


def check(game):
    for player in game.state.players:
        eras = [warp.era for warp in pending(player)]
        assert len(set(eras)) == len(eras)
        assert all(0 < era <= game.state.era for era in eras)
        assert not any(warp.on in TILES for warp in player.warps)


def to_reach(ids):
    return set(TILES) if "hypersync" in ids else set()


def reached(event, before):
    if event.kind == "hypersync-return":
        yield event.about[0]
