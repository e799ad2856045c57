"""Seeded random games that check, at every move, what must always be true.

A module's test folder may have an `invariants.py` with any of these:

    check(game)             asserts what is always true of its pieces
    elsewhere(game)         the buildings and Superprojects that it holds outside stacks and decks
    KINDS                   more kinds of game, each a function from a seed to keywords of Setup
    FEWER_GAMES             for a kind that is slow, how many games the tests play of it
    KEEN                    the keys of the moves that rich players favour
    to_reach(ids)           more for a soak to reach, given the components in play
    reached(event, before)  what an event has reached, given the position before it
"""

import random
from collections import Counter
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations_with_replacement

from anachrony_tui import Game, Seat, Setup, SetupError, load, save
from anachrony_tui.game.mixing import refuse_mix
from anachrony_tui.game.setup import LEADERS
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.modules.registry import AUTOMAS, FOLDERS, MODULES
from anachrony_tui.printed import overridden, shipped

_TESTED = [name for folder in FOLDERS if find_spec(name := f"tests.modules.{folder}")]
_FILES = [f"{name}.invariants" for name in _TESTED]
_OF_MODULES = [import_module(name) for name in _FILES if find_spec(name)]


def _added(name):
    return [getattr(each, name) for each in _OF_MODULES if hasattr(each, name)]


_RICH_START = {
    "goods": "30T, 20U, 20G, 12N, 60W, 15 core, 6 breakthrough",
    "active": "3 scientist, 2 engineer, 2 administrator, 2 genius",
}
RICH = overridden({"start": dict.fromkeys(LEADERS, _RICH_START)})
_RELUCTANTLY = ("pass", "none", "force", "0", "trade", "purify")
_KEEN = ("construct", "evacuate", *(key for keys in _added("KEEN") for key in keys))
_CHECKS, _REACHED, _ELSEWHERE = _added("check"), _added("reached"), _added("elsewhere")
_MORE_KINDS = {kind: setup for kinds in _added("KINDS") for kind, setup in kinds.items()}
FEWER_GAMES = {kind: n for counts in _added("FEWER_GAMES") for kind, n in counts.items()}
KINDS = ("base", *AUTOMAS, *_MORE_KINDS, "pairs")


def with_needed(ids):
    return {*ids, *(needed for id_ in ids for needed in MODULES[id_].needs)}


def _allowed(modules):
    try:
        refuse_mix(modules)
    except SetupError:
        return False
    return True


def _fullest(order):
    taken = set()
    for id_ in order:
        if _allowed(more := with_needed({*taken, id_})):
            taken = more
    return tuple(id_ for id_ in MODULES if id_ in taken)


FULLEST = list(dict.fromkeys([_fullest(reversed(MODULES)), _fullest(MODULES)]))
"""Games with as many modules as go together."""
_PAIRS = map(with_needed, combinations_with_replacement(MODULES, 2))
PAIRS = list(dict.fromkeys([*(tuple(sorted(p)) for p in _PAIRS if _allowed(p)), *FULLEST]))
"""Each module alone and with each other, and then the fullest games."""


def _options(spec, one, several, modules=()):
    """The choice that is numbered `one`, or the choices that are the bits of `several`."""
    values = {}
    for option in spec.options:
        fitting = [id_ for id_, choice in option.choices.items() if choice.fits(modules)]
        if isinstance(option.default, tuple):
            values[option.key] = [each for bit, each in enumerate(fitting) if several >> bit & 1]
        elif fitting:
            values[option.key] = fitting[one % len(fitting)]
    return values


def mixes_of(automa):
    """Each mix that gives it other tiles, among those that are installed."""
    return [sorted(mix) for mix in automa.mixes if mix <= MODULES.keys()] or [[]]


def _against(automa, seed):
    """Its mixes come in turn. Its other modules, and its options, are at random."""
    if not automa.modules:
        return _options(automa, seed, seed // 12), []
    mixes, dice = mixes_of(automa), random.Random(seed)
    tiled = {id_ for mix in automa.mixes for id_ in mix}
    rest = [
        id_ for id_ in MODULES if id_ in automa.modules and id_ not in (*tiled, *automa.included)
    ]
    modules = [*mixes[seed % len(mixes)], *(id_ for id_ in rest if dice.random() < 0.4)]
    options = {}
    for option in automa.options:
        values = _options(automa, dice.randrange(12), dice.getrandbits(32), modules)
        options[option.key] = values[option.key]
    return options, modules


def varied_game(seed, kind="base"):
    """The seed picks the players, the side, the options, and whether everyone starts rich."""
    assert kind in KINDS
    seats = [Seat()] * (2 + seed % 3)
    more = _MORE_KINDS[kind](seed) if kind in _MORE_KINDS else {}
    if kind in AUTOMAS:
        seats = [Seat()]
        options, more["modules"] = _against(AUTOMAS[kind], seed)
        seats.insert(list(AUTOMAS).index(kind) % 2, Seat(player=kind, **options))
    if kind == "pairs":
        more = {"modules": PAIRS[seed % len(PAIRS)]}
    for module in more.get("modules", ()):
        more |= _options(MODULES[module], seed // 12, seed // 12)
    setup = Setup(
        seats=seats,
        side="ab"[seed // 3 % 2],
        seed=seed,
        flat_paradox=seed % 11 == 0,
        close_council=len(seats) == 2 and seed % 7 == 0,
        **more,
    )
    return Game(setup, printed=RICH if seed // 6 % 2 else shipped())


def pick(game, dice):
    """A random option. The rich are reluctant to pass, so that they reach the late tiles."""
    options = game.decision.options
    if game.printed is not RICH:
        return dice.choice(options).id
    weights = [0.1 if o.key in _RELUCTANTLY else 4 if o.key in _KEEN else 1 for o in options]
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
    return ids.union(*(more(ids) for more in _added("to_reach")))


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
        id_
        for name, deck in state.decks.items()
        if "superproject" in name
        for id_ in (*deck.pool, *deck.under)
    ]
    everywhere += [id_ for find in _ELSEWHERE for id_ in find(game)]
    kinds = (*ROWS, Kind.SUPERPROJECT)
    assert sorted(everywhere) == sorted(c.id for c in rules.components.values() if c.kind in kinds)
    for tile in g.BREAKTHROUGHS:
        assert sum([player.stock[tile] for player in state.players]) <= 3
    pools = {s.id for action in rules.main_actions.values() for s in action.spaces if s.pool}
    assert all(len(there) == 1 for space, there in state.hexes.items() if space not in pools)
    for seat, player in enumerate(state.players):
        sent = sum(each.seat == seat for there in state.hexes.values() for each in there)
        # A pilot that a player owns is an Exosuit of its own, and not one of their six.
        piloted = sum(
            each.seat == seat and each.pilot in rules.suits
            for there in state.hexes.values()
            for each in there
        )
        assert player.stock[g.EXOSUIT] + sent - piloted <= 6
        assert sum(player.stock[suit] for suit in rules.suits) <= 6
        warps = [warp.tile for warp in player.warps] + list(player.warp_pick)
        assert len(set(warps)) == len(warps) <= len({*rules.warp_tiles, *rules.loans})
        for layer in (player.tiles, player.anomalies):
            spots = [spot for tile in layer for spot in tile.spots]
            assert len(set(spots)) == len(spots)
        assert 1 <= player.stock[g.MORALE] <= 7
        assert player.stock[g.TRAVEL] <= 8
        assert player.focus <= max(1, state.era)
    for check in _CHECKS:
        check(game)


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
            reached.update(id_ for find in _REACHED for id_ in find(event, before))
            if event.kind == "send" and event.about[2] in before.collapsing:
                reached.add(before.collapsing[event.about[2]][-1])
            elif event.kind in ("use", "power"):
                reached.add(event.about[0])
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
