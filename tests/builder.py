"""Shorthand for `game.positions`, to set up a position in a line or two.

    game = position(seat("1W, 1 engineer", tiles="202"))
    play(game, "action:202", "worker:engineer")
    assert held(game) == have("3T")

Nobody has a Leader, goods or Workers unless the test says so. Seat 0 is to act.
"""

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.assembly import assemble
from anachrony_tui.game.positions import Position
from anachrony_tui.model import goods as g
from anachrony_tui.printed import shipped

PATHS = ("harmony", "dominance", "progress", "salvation")
# After the Impact each space has a tile that changes nothing in most tests.
_IDLE = {
    "construct": "construct-superproject-vp",
    "recruit": "recruit-wake",
    "research": "research-paradoxes",
}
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


def seat(goods="", *, tiles="", anomalies="", cards="", warps=None, out="", **keys):
    """The keys of one `SeatPosition`, with words in a string for each list.

    warps: {era: "water scientist"}. out: Exosuits, as `purify:scientist`, or `purify` if empty.
    """
    amounts, placed = have(goods), {}
    pieces = [good for good, count in amounts.items() for _ in range(count)]
    tired = [f"1 {good.removeprefix('tired-')}" for good in pieces if good.startswith("tired-")]
    rest = [good for good in amounts if good not in g.BREAKTHROUGHS and "tired-" not in good]
    for space, _, worker in (text.partition(":") for text in out.split()):
        placed.setdefault(space, []).append(worker)
    return {
        "goods": ", ".join(f"{amounts[good]} {good}" for good in rest),
        "tired": ", ".join(tired),
        "breakthroughs": [good for good in pieces if good in g.BREAKTHROUGHS],
        "tiles": tiles.split(),
        "anomalies": anomalies.split(),
        "cards": cards.split(),
        "warps": {era: text.split() for era, text in (warps or {}).items()},
        "placed": placed,
        **keys,
    }


def with_first(seats, **keys):
    """The seats, with more keys of `seat` for the first. Lists are added to."""
    first, *others = seats or [seat()]
    more = {key: value for key, value in seat(**keys).items() if value or key in keys}
    lists = {key: first[key] + v for key, v in more.items() if isinstance(first.get(key), list)}
    return [{**more, **first, **lists, "placed": first["placed"] | more.get("placed", {})}, *others]


def position(
    *seats,
    players=2,
    offer="",
    recruit_pool="scientist engineer administrator genius",
    mine_pool="titanium uranium gold neutronium",
    taken="",
    collapsing=None,
    endgame="",
    edit=None,
    **keys,
):
    """The game of a `Position` in which nothing is dealt.

    taken: spaces that the last seat's empty Exosuits stand on.
    collapsing: {space: tile, or None if flipped}, which counts only after the Impact.
    """
    seats = [*seats, *(seat() for _ in range(players - len(seats)))]
    spare = [path for path in PATHS if all(each.get("path") != path for each in seats)]
    seats = [
        each if each.get("path") or "player" in each else {**each, "path": spare.pop(0)}
        for each in seats
    ]
    seats[-1] = {**seats[-1], "placed": seats[-1]["placed"] | dict.fromkeys(taken.split(), "")}
    keys = {key: value for key, value in keys.items() if value is not None}
    described = Position(
        seats=seats,
        dealt=False,
        offer=offer.split(),
        recruit_pool=recruit_pool.split(),
        mine_pool=mine_pool.split(),
        endgame=endgame.split(),
        **keys,
    )
    rules = assemble(described.setup(), shipped())
    if described.era > rules.impact_era:
        tiles = {s.id: tile for id_, tile in _IDLE.items() for s in rules.main_actions[id_].spaces}
        tiles |= {space: tile or "" for space, tile in (collapsing or {}).items()}
        described = described.model_copy(update={"collapsing": tiles})
    return described.game(edit)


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
