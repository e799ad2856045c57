"""Seeded random games that check, at every move, what must always be true."""

import random
from collections import Counter
from itertools import combinations_with_replacement

from anachrony_tui import Game, Seat, Setup, load, save
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.fractures.rules.state import Fractures
from anachrony_tui.modules.fractures.rules.technologies import TECHNOLOGIES
from anachrony_tui.modules.fractures.rules.track import glitched_spaces, visible_spaces
from anachrony_tui.modules.pioneers.rules.cards import CARDS as ADVENTURES
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.modules.solo.spec import DIFFICULTIES, HARDER
from anachrony_tui.printed import overridden, shipped
from anachrony_tui.rules.core import RuleContext
from tests.builder import PATHS

_RICH_START = {
    "goods": "30T, 20U, 20G, 12N, 60W, 15 core, 6 breakthrough",
    "active": "3 scientist, 2 engineer, 2 administrator, 2 genius",
}
RICH = overridden({"start": dict.fromkeys((*PATHS, "unity"), _RICH_START)})
_RELUCTANTLY = ("pass", "none", "force", "0", "trade", "purify")


KINDS = ("base", "chronobot", "chronobot-revised", "modules", "pairs")
_MIXES = (["fractures"], ["fractures", "variable-anomalies"]) * 2 + (["variable-anomalies"],)


def _allowed_pairs():
    """Each module alone and with each other, and two games with as many as go together."""
    for pair in combinations_with_replacement(MODULES, 2):
        modules = {*pair, *(["doomsday"] if "planned-experiments" in pair else [])}
        if not ("fractures" in modules and modules & {"doomsday", "guardians"}):
            yield tuple(sorted(modules))
    yield tuple(each for each in MODULES if each != "fractures")
    yield tuple(m for m in MODULES if m not in ("doomsday", "planned-experiments", "guardians"))


PAIRS = list(dict.fromkeys(_allowed_pairs()))


def varied_game(seed, kind="base"):
    """The seed picks the players, the side, the options, and whether everyone starts rich."""
    seats = [Seat()] * (2 + seed % 3)
    if kind == "chronobot":
        seats = [Seat(player=kind, difficulty=DIFFICULTIES[seed % 3]), Seat()]
    if kind == "chronobot-revised":
        harder = [option for bit, option in enumerate(HARDER) if seed // 12 >> bit & 1]
        seats = [Seat(), Seat(player=kind, harder=harder)]
    modules = _MIXES[seed % 5] if kind == "modules" else []
    if kind == "pairs":
        modules = PAIRS[seed % len(PAIRS)]
    setup = Setup(
        modules=modules,
        device_side="ab"[seed // 12 % 2] if "fractures" in modules else "a",
        fractures_buildings=kind == "modules" and seed % 2 == 0,
        seats=seats,
        side="ab"[seed // 3 % 2],
        seed=seed,
        flat_paradox=seed % 11 == 0,
        close_council=len(seats) == 2 and seed % 7 == 0,
    )
    return Game(setup, printed=RICH if seed // 6 % 2 else shipped())


def pick(game, dice):
    """A random option. The rich are reluctant to pass, so that they reach the late tiles."""
    options = game.decision.options
    if game.printed is not RICH:
        return dice.choice(options).id
    keen = ("construct", "evacuate", "blink", "experiment", "adventure", "power-upgrade")
    weights = [0.1 if o.key in _RELUCTANTLY else 4 if o.key in keen else 1 for o in options]
    return dice.choices(options, weights)[0].id


def positions(seed, kind="base"):
    """One game, yielded at each of its decisions."""
    game, dice = varied_game(seed, kind), random.Random(seed)
    while not game.over:
        yield game
        game.play(pick(game, dice))


def check_game(seed, folder, kind="base"):
    """Play one game under all the checks, and return the components whose effect it reached."""
    game, dice = varied_game(seed, kind), random.Random(seed)
    sums = [Counter() for _ in game.state.players]
    _add(sums, game.log)
    save_at = dice.randrange(150)
    while not game.over:
        assert len(game.history) < 5000, "the game does not end"
        before, decision = game.state.clone(), game.decision
        ids = [option.id for option in decision.options]
        assert len(set(ids)) == len(ids) > 0
        move = pick(game, dice)

        if len(game.history) % 5 == 0:
            assert game.fork(seat=decision.seat, seed=seed + 1).decision == decision
        twin = game.fork()
        assert (twin.state, twin.decision) == (before, decision)
        twin_events = twin.play(move)
        assert game.state == before, "a fork changed its parent"
        events = game.play(move)
        assert (twin.state, twin_events) == (game.state, events)
        assert game.checkpoint.state == twin.checkpoint.state
        twin.undo()
        assert (twin.state, twin.decision) == (before, decision)

        _add(sums, events)
        for player, total in zip(game.state.players, sums, strict=True):
            assert min(player.stock.values()) >= 0
            assert {good: count for good, count in player.stock.items() if count} == dict(+total)
        if events:
            _check_pieces(game)
        if len(game.history) == save_at:
            _check_save(game, folder)
    _check_save(game, folder)
    assert game.winners
    assert all(score.total == sum(score.lines.values()) for score in game.scores())
    return _reached(game)


def to_reach(kind):
    """Every component of every set-up that the seeds of a kind pick."""
    every = {varied_game(seed, kind).rules for seed in range(120)}
    ids = {
        id_ for rules in every for id_ in (*rules.components, *rules.evacuations, *rules.endgame)
    }
    return ids | {f"{id_} failed" for id_ in ADVENTURES if id_ in ids}


def _add(sums, events):
    for event in events:
        for good, count in event.changes:
            sums[event.seat][good] += count


def _check_pieces(game):
    state, rules = game.state, game.rules
    owned = [tile.id for player in state.players for tile in player.tiles]
    stacked = [
        id_
        for primary, secondary in state.stacks.values()
        for id_ in (*primary.pool, *primary.under, *secondary, primary.top)
    ]
    unbuilt = [era.superproject for era in state.timeline if era.builder is None]
    everywhere = [id_ for id_ in owned + stacked + unbuilt if id_]
    everywhere += [
        id_ for name, deck in state.decks.items() if "superproject" in name for id_ in deck.pool
    ]
    kinds = (*ROWS, Kind.SUPERPROJECT)
    assert sorted(everywhere) == sorted(c.id for c in rules.components.values() if c.kind in kinds)
    for tile in g.BREAKTHROUGHS:
        assert sum([player.stock[tile] for player in state.players]) <= 3
    pools = {s.id for action in rules.main_actions.values() for s in action.spaces if s.pool}
    assert all(len(there) == 1 for space, there in state.hexes.items() if space not in pools)
    for seat, player in enumerate(state.players):
        sent = sum(each.seat == seat for there in state.hexes.values() for each in there)
        guardians = sum(
            (each.seat, each.pilot) == (seat, "guardian")
            for there in state.hexes.values()
            for each in there
        )
        assert player.stock[g.EXOSUIT] + sent - guardians <= 6
        assert player.stock[g.EXOSUIT] + player.stock.get("guardian", 0) <= 6
        warps = [warp.tile for warp in player.warps] + list(player.warp_pick)
        assert len(set(warps)) == len(warps) <= len(rules.warp_tiles)
        for layer in (player.tiles, player.anomalies):
            spots = [spot for tile in layer for spot in tile.spots]
            assert len(set(spots)) == len(spots)
        assert 1 <= player.stock[g.MORALE] <= 7
        assert player.stock[g.TRAVEL] <= 8
        assert player.focus <= max(1, state.era)
    if "fractures" in game.setup.modules:
        _check_fractures(game)


def _check_fractures(game):
    part = game.state.part(Fractures)
    primary, secondary = part.technologies
    cards = [card for player in game.state.players for card in player.cards if card in TECHNOLOGIES]
    cards += filter(None, [*primary.pool, *primary.under, *secondary, primary.top])
    assert sorted(cards) == sorted(TECHNOLOGIES)
    assert part.operators >= 0
    for seat, device_state in enumerate(part.devices):
        ctx = RuleContext.looking(game.rules, game.state, seat)
        filled = [*device_state.flux, *glitched_spaces(ctx)]
        assert len(set(filled)) == len(filled)
        assert set(filled) <= set(visible_spaces(ctx))
        assert len(device_state.glitches) <= 8


def _check_save(game, folder):
    path = folder / f"{game.setup.seed}.json"
    save(game, path)
    loaded = load(path)
    assert (loaded.state, loaded.moves, loaded.log) == (game.state, game.moves, game.log)
    assert len(loaded.history) == len(game.history), "the replay differed"
    path.unlink()


def _reached(game):
    """An Action must have been used, a Collapsing tile stood on, and anything else owned."""
    state, components = game.state, game.rules.components
    reached = set(state.endgame)
    for move in game.history:
        before = move.checkpoint.state
        for event in move.events:
            if event.kind in ("send", "land") and event.about[2] in before.collapsing:
                reached.add(before.collapsing[event.about[2]][-1])
            elif event.kind in ("use", "power", "arrow"):
                reached.add(event.about[0])
            elif event.kind == "adventure":
                id_, power, roll, needed = event.about
                reached.add(id_ if power + roll >= needed else f"{id_} failed")
            elif event.kind == "evacuate":
                reached.add(state.players[event.seat].evacuation)
        player = before.players[move.decision.seat]
        tiles = [tile.id for tile in (*player.tiles, *player.anomalies)]
        for id_ in filter(
            None, [player.leader, player.board, *tiles, *player.cards, *game.rules.common]
        ):
            if all(ability.id != id_ for ability in components[id_].abilities):
                reached.add(id_)
    return reached
