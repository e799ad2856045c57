"""Sets up a position against the Chronobot, with its rolls fixed.

    game = turn(ORIGINAL, "mine", "1N", mine_pool="gold")
    assert loot(game) == have("1N, 1G, 1U")

The bot moves first, so the game comes back with one of its turns already played.
Board positions count from 1, as in the printed values.
"""

from anachrony_tui import Seat, Setup
from anachrony_tui.model import goods as g
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import plain
from tests.builder import have, held, play, position, seat

ORIGINAL, REVISED = BOTH = ("chronobot", "chronobot-revised")
BOARDS = {
    ORIGINAL: (
        *("power-plant", "time-travel", "remove-anomaly", "supply-or-recruit", "lab", "research"),
        *("mine", "life-support", "recruit", "factory", "water", "water", "superproject"),
    ),
    REVISED: (
        *("life-support", "time-travel", "superproject", "remove-anomaly", "mine", "power-plant"),
        *("recruit", "factory", "reboot", "genius-or-research", "lab", "research"),
    ),
}
FAILED = {ORIGINAL: have("2W, 1 vp"), REVISED: have("1 vp")}
COUNCIL = "council-left council-right"


def setup_of(version, *, bot_seat=0, difficulty="normal", harder=(), leader=None, **options):
    seats = [Seat(path="harmony", leader=leader)]
    seats.insert(bot_seat, Seat(player=version, difficulty=difficulty, harder=harder))
    return Setup(seats=seats, **{"seed": 1, **options}).completed()


def solo(
    version,
    goods="",
    *,
    exosuits=6,
    morale=1,
    travel=0,
    tiles="",
    anomalies=0,
    warps=None,
    person="9 scientist, 6 exosuit",
    person_warps=None,
    person_first=False,
    leader=None,
    bot_seat=0,
    difficulty="normal",
    harder=(),
    sold_out="",
    taken="",
    rolls=None,
    **keys,
):
    """A game at the person's first question from the start of a stage.

    warps: {era: how many}. person_warps: {era: "water gold"}.
    taken: spaces that the person stands on. rolls: {die: "3 4"}. Other keywords go to `position`.
    """
    eras = [when for when, count in (warps or {}).items() for _ in range(count)]
    blanks = {era: [f"blank-{n}" for n, at in enumerate(eras, 1) if at == era] for era in eras}
    robot = seat(
        f"{exosuits} exosuit, {goods}",
        player=version,
        morale=morale,
        travel=travel,
        tiles=" ".join(id_ if id_.isdigit() else f"{id_}@beside" for id_ in tiles.split()),
        anomalies="beside " * anomalies,
        difficulty=difficulty,
        harder=harder,
    )
    seats = [seat(person, path="harmony", leader=leader, morale=4, warps=person_warps, out=taken)]
    seats.insert(bot_seat, robot | {"warps": blanks})
    return position(
        *seats,
        first=1 - bot_seat if person_first else bot_seat,
        sold_out=sold_out.split(),
        rolls={die: faces.split() for die, faces in (rolls or {}).items()},
        **keys,
    )


def turn(version, action, goods="", *, rolls=None, **position):
    """The game after the bot has rolled this Action."""
    tokens = {2: BOARDS[version].index(action) + 1}
    rolls = {"chronobot": "2", **(rolls or {})}
    return solo(version, goods, tokens=tokens, rolls=rolls, **position)


def wait(game, turns=1):
    """The person takes turns that stay out of the bot's way."""
    for _ in range(turns):
        play(game, "action:purify", "worker:scientist")


def seat_of(game):
    return next(index for index, seat in enumerate(game.setup.seats) if seat.automa)


def bot(game):
    return game.state.players[seat_of(game)]


def loot(game):
    """What the bot holds, apart from its tracks and Exosuits."""
    return {good: n for good, n in held(game, seat_of(game)).items() if good != g.EXOSUIT}


def gained(goods, more):
    before = have(goods)
    return {good: before.get(good, 0) + more.get(good, 0) for good in before | more}


def built(game):
    return [tile.id for tile in bot(game).tiles]


def stands_on(game):
    hexes = game.state.hexes.items()
    return [space for space, here in hexes if any(each.seat == seat_of(game) for each in here)]


def warped(game):
    eras = [warp.era for warp in bot(game).warps]
    return {era: eras.count(era) for era in eras}


def tokens_of(game):
    return {token: at + 1 for token, at in game.state.part(Chronobot).tokens}


def told(game, kind):
    return [event.about for event in game.log if event.kind == kind]


def rolled(game):
    """The Action of each turn that it has rolled for."""
    return [action for _, action in told(game, "bot-turn")]


def lines(game):
    """The bot's lines of the log."""
    log = entries(game.rules, game.log)
    return [plain(entry.text) for entry in log if entry.seat == seat_of(game)]
