"""Positions with the modules' state. The extras are seat 0's, and nobody starts with a Glitch."""

from anachrony_tui.engine.deck import Deck
from anachrony_tui.model.state import Placement, Stacks, Tile
from anachrony_tui.modules.fractures.rules.state import DeviceState, Face, Fractures, Glitch
from anachrony_tui.modules.variable_anomalies.rules.tiles import VariableAnomalies
from tests.builder import SPOT, position

FRACTURES = ["fractures"]
VARIABLE = ["variable-anomalies"]
BOTH = FRACTURES + VARIABLE


def table(
    *seats,
    modules=FRACTURES,
    cards="",
    technologies="501 502",
    flux=0,
    upgrades=0,
    glitches="",
    suits="",
    beside="",
    owns="",
    anomalies="x09 x10",
    edit=None,
    **rest,
):
    """cards: Technologies owned. flux: Cores on the Device. glitches: `building:202 paradox`.

    suits: Exosuits that are out, as `purify:scientist`, or `purify` if empty.
    beside: tiles off the board. owns: Anomalies, as `x01` or `x01@lab-2`.
    technologies, anomalies: the top of the primary stack, then the secondary one.
    """

    def arrange(state):
        player = state.players[0]
        player.tiles += tuple(Tile(id_, ()) for id_ in beside.split())
        for space, worker in _pairs(suits, ":"):
            state.hexes[space] = (*state.hexes.get(space, ()), Placement(0, worker or None))
        if "fractures" in modules:
            marks = tuple(Glitch(Face(face), where) for face, where in _pairs(glitches, ":"))
            own = DeviceState(flux=tuple(range(1, flux + 1)), upgrades=upgrades, glitches=marks)
            part = state.part(Fractures)
            stacks = _stacks(part.technologies, technologies.split(), cards.split())
            state.put(
                part._replace(devices=(own, *part.devices[1:]), technologies=stacks, operators=3)
            )
            for each in state.players:
                each.cards = ("device-a",)
            player.cards += tuple(cards.split())
            player.frozen = tuple(mark.where for mark in marks if mark.face is Face.BUILDING)
        if "variable-anomalies" in modules:
            owned = _pairs(owns, "@")
            spots = (SPOT[at] if at else SPOT["lab-3"] - n for n, (_, at) in enumerate(owned))
            ids = [id_ for id_, _ in owned]
            player.anomalies += tuple(Tile(i, (spot,)) for i, spot in zip(ids, spots, strict=True))
            part = state.part(VariableAnomalies)
            state.put(part._replace(stacks=_stacks(part.stacks, anomalies.split(), ids)))
        if edit:
            edit(state)

    return position(*seats, modules=modules, edit=arrange, **rest)


def _pairs(text, sign):
    return [word.partition(sign)[::2] for word in text.split()]


def _stacks(stacks, shown, owned):
    shown = [id_ for id_ in shown if id_ not in owned]
    pool = [id_ for id_ in stacks.primary.pool if id_ not in (*shown, *owned)]
    top = shown[0] if shown else pool.pop(0)
    return Stacks(Deck(stacks.primary.name, tuple(pool), top), tuple(shown[1:]))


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


def learn(game, technology, *moves):
    """Assimilate with a Scientist, who pays one Gold or Uranium."""
    return do(game, "action:assimilate", "worker:scientist", f"assimilate:{technology}", *moves)


def refused(game, move):
    """The rule that refuses seat 0 a move, or None if it is on offer."""
    while game.decision.prompt == "action" and game.decision.seat:
        game.play("action:pass")
    if any(option.id == move for option in game.decision.options):
        return None
    return next(each.refusal.rule for each in game._driver.refused() if each.option.id == move)


def device_state(game, seat=0):
    return game.state.part(Fractures).devices[seat]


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
