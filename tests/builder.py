"""Sets up a position in a line or two.

    game = position(seat("1W, 1 engineer", tiles="202"))
    play(game, "action:202", "worker:engineer")
    assert held(game) == have("3T")

Nobody has a Leader, goods or Workers unless the test says so. Seat 0 is to act.
"""

from dataclasses import replace

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.assembly import assemble, starting_position
from anachrony_tui.game.history import Origin
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, SPOTS, Kind, spot_key
from anachrony_tui.model.state import EraTile, Placement, Stacks, Tile, Warp
from anachrony_tui.printed import shipped
from anachrony_tui.rules.phases.schedule import enter

PATHS = ("harmony", "dominance", "progress", "salvation")
SPOT = {spot_key(spot): spot for spot in SPOTS}
_TRACKS = (g.MORALE, g.TRAVEL)


def have(text):
    """`2T, 1 engineer, 1 tired-genius, 1 circle-warfare` as a dict."""
    result = {}
    for part in filter(None, map(str.strip, text.split(","))):
        count, _, name = part.partition(" ")
        if name.startswith("tired-") or name in g.BREAKTHROUGHS:
            result[name] = int(count)
        else:
            result |= dict(g.goods(part))
    return result


def seat(
    goods="",
    *,
    path=None,
    leader=None,
    tiles="",
    anomalies="",
    warps=None,
    morale=None,
    travel=0,
    focus=None,
    evacuation=None,
):
    """One player.

    tiles: ids, placed where the rules would put them, or at a spot as `cloning-vat@lab-2`.
    anomalies: spots such as `lab-1`; one on a building covers it.
    warps: {era: "water scientist"}. morale: the step, from 1.
    """
    return locals()


def position(
    *seats,
    players=2,
    era=1,
    stage="actions",
    offer="",
    superprojects=None,
    recruit_pool="scientist engineer administrator genius",
    mine_pool="titanium uranium gold neutronium",
    taken="",
    collapsing=None,
    endgame="",
    rolls=None,
    edit=None,
    **setup,
):
    """A game at the first question from the start of a stage.

    offer: buildings on top of the stacks; the first of a type is primary, the rest secondary.
    superprojects: {era: id}. taken: spaces that the last seat's empty Exosuits stand on.
    collapsing: {space: tile, or None if flipped}; any Era after the fourth is after the Impact.
    rolls: {die: [faces]}. edit: a function that changes the state before play starts.
    Other keywords go to Setup.
    """
    seats = [*seats, *(seat() for _ in range(players - len(seats)))]
    spare = [path for path in PATHS if all(each["path"] != path for each in seats)]
    chosen = [Seat(path=each["path"] or spare.pop(0)) for each in seats]
    setup = Setup(seats=chosen, **{"seed": 1, **setup}).completed()
    rules = assemble(setup, shipped())
    state = starting_position(setup, rules)
    state.era = era
    for player, spec in zip(state.players, seats, strict=True):
        _equip(rules, player, spec, era)

    state.recruit_pool = state.recruit_card = tuple(recruit_pool.split())
    state.mine_pool = tuple(mine_pool.split())
    state.endgame = tuple(endgame.split())
    state.hexes = {space: (Placement(len(seats) - 1, None),) for space in taken.split()}
    for number, id_ in (superprojects or {}).items():
        state.replace_era_tile(EraTile(number, id_))
    _stack(rules, state, offer.split())
    if era > state.impact_era:
        state.impacted = True
        # By default each space has a tile that changes nothing in most tests.
        idle = {
            "construct": "construct-superproject-vp",
            "recruit": "recruit-wake",
            "research": "research-paradoxes",
        }
        tiles = {
            space.id: tile for id_, tile in idle.items() for space in rules.main_actions[id_].spaces
        }
        tiles |= collapsing or {}
        state.collapsing = {space: (tile,) if tile else () for space, tile in tiles.items()}
    enter(rules, state, replace(rules.stage[stage], hook=None))
    if edit:
        edit(state)
    known = {
        f"{die}#{number}": str(face)
        for die, faces in (rolls or {}).items()
        for number, face in enumerate(faces, 1)
    }
    return Game.resume(setup, None, Origin(state), known)


def _equip(rules, player, spec, era):
    player.leader = spec["leader"]
    player.evacuation = spec["evacuation"] or rules.paths[player.path].evacuations[0]
    player.stock.update(have(spec["goods"]))
    player.stock[g.MORALE] = spec["morale"] or rules.boards[player.board].morale_start
    player.stock[g.TRAVEL] = spec["travel"]
    player.focus = spec["focus"] or era
    warps = (spec["warps"] or {}).items()
    player.warps = tuple(Warp(when, tile) for when, tiles in warps for tile in tiles.split())
    for text in spec["tiles"].split():
        id_, _, at = text.partition("@")
        kind = rules.components[id_].kind
        width = 2 if kind is Kind.SUPERPROJECT else 1
        site = (
            tuple(range(SPOT[at], SPOT[at] + width))
            if at
            else rules.abilities_of(player).sites[kind][0]
        )
        player.tiles += (Tile(id_, site),)
    player.anomalies = tuple(Tile("anomaly", (SPOT[at],)) for at in spec["anomalies"].split())


def _stack(rules, state, offer):
    out = {tile.id for player in state.players for tile in player.tiles}
    out |= {*offer, *(era.superproject for era in state.timeline)}
    stacks = {}
    for row in ROWS:
        shown = [id_ for id_ in offer if rules.components[id_].kind is row]
        pool = [id_ for id_ in rules.of_kind(row) if id_ not in out]
        top = shown[0] if shown else pool.pop(0)
        stacks[str(row)] = Stacks(Deck(str(row), tuple(pool), top), tuple(shown[1:]))
    state.stacks = stacks
    deck = state.decks["superproject"]
    pool = tuple(id_ for id_ in deck.pool if id_ not in out)
    state.decks = {**state.decks, deck.name: deck._replace(pool=pool)}


def play(game, *moves):
    """Play moves by id, and return all their events."""
    return [event for move in moves for event in game.play(move)]


def pass_all(game):
    """Pass for everyone who is still in the Action rounds."""
    era = game.state.era
    while not game.over and game.decision.prompt == "action" and game.state.era == era:
        game.play("action:pass")


def options(game):
    """The keys on offer: `engineer` for `worker:engineer`."""
    return [option.key for option in game.decision.options]


def why_not(game, move):
    """The rule that refuses a move, or None if it is on offer."""
    if any(option.id == move for option in game.decision.options):
        return None
    return next(each.refusal.rule for each in game.refusals() if each.id == move)


def held(game, seat=0):
    """All that a seat holds, apart from the Morale and Time Travel tracks."""
    stock = game.state.players[seat].stock
    return {good: count for good, count in stock.items() if count and good not in _TRACKS}


def count(game, good, seat=0):
    return game.state.players[seat].stock[good]


def line(game, name, seat=0):
    """One line of the score pad."""
    return game.scores()[seat].lines[name]


def go(game, moves):
    """Play the moves, skipping those whose question had one answer and was not put."""
    for move in moves.split():
        if game.decision.prompt == move.partition(":")[0]:
            game.play(move)
    return game


def offered(game):
    return {option.id for option in game.decision.options}


def new_game(*modules, players=2, seed=1):
    seats = [Seat(path=path) for path in PATHS[:players]]
    return Game(Setup(seats=seats, modules=modules, seed=seed))


def play_until(game, prompt):
    """Give the first answer to every question before this one."""
    while game.decision.prompt != prompt:
        game.play(game.decision.options[0].id)
    return game
