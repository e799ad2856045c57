"""Sets up a position against the Chronobot, with its rolls fixed.

    game = turn(ORIGINAL, "mine", "1N", mine_pool="gold")
    assert loot(game) == have("1N, 1G, 1U")

The bot moves first, so the game comes back with one of its turns already played.
Board positions count from 1, as in the printed values.
"""

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.assembly import assemble, starting_position
from anachrony_tui.game.history import Origin
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS
from anachrony_tui.model.state import EraTile, Placement, Stacks, Tile, Warp
from anachrony_tui.modules.solo.rules.board import Chronobot
from anachrony_tui.printed import shipped
from anachrony_tui.rules.phases.schedule import enter
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import plain
from tests.builder import have, held, play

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
_IDLE_TILES = {
    "construct": "construct-superproject-vp",
    "recruit": "recruit-wake",
    "research": "research-paradoxes",
}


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
    tokens=None,
    person="9 scientist, 6 exosuit",
    person_warps=None,
    person_first=False,
    era=1,
    stage="actions",
    offer="",
    sold_out="",
    superprojects=None,
    recruit_pool="scientist engineer administrator genius",
    mine_pool="titanium uranium gold neutronium",
    taken="",
    collapsing=None,
    rolls=None,
    edit=None,
    **options,
):
    """A game at the person's first question from the start of a stage.

    warps: {era: how many}. person_warps: {era: "water gold"}.
    tokens: {token: position}, put on top of any others in this order.
    offer: the first building of a type is on the primary stack, the next on the secondary.
    sold_out: types with no buildings left. taken: spaces that the person stands on.
    rolls: {die: "3 4"}. Other keywords go to `setup_of`.
    """
    setup = setup_of(version, **options)
    rules = assemble(setup, shipped())
    state = starting_position(setup, rules)
    seat = options.get("bot_seat", 0)
    robot, human = state.players[seat], state.players[1 - seat]
    state.era = robot.focus = human.focus = era
    if person_first:
        state.first = state.banner = 1 - seat

    robot.stock.update({g.EXOSUIT: exosuits, g.MORALE: morale, g.TRAVEL: travel, **have(goods)})
    robot.anomalies = (Tile("anomaly", ()),) * anomalies
    eras = [when for when, count in (warps or {}).items() for _ in range(count)]
    robot.warps = tuple(Warp(when, f"blank-{n}") for n, when in enumerate(eras, 1))
    for id_ in tiles.split():
        kind = rules.components[id_].kind
        robot.tiles += (
            Tile(id_, rules.abilities_of(robot).sites[kind][0] if kind in ROWS else ()),
        )
    moved = {token: at - 1 for token, at in (tokens or {}).items()}
    rest = [each for each in state.part(Chronobot).tokens if each[0] not in moved]
    state.put(Chronobot((*rest, *moved.items())))

    human.stock.update({g.MORALE: 4, **have(person)})
    human.evacuation = rules.paths[human.path].evacuations[0]
    borrowed = (person_warps or {}).items()
    human.warps = tuple(Warp(when, tile) for when, text in borrowed for tile in text.split())

    state.recruit_pool = state.recruit_card = tuple(recruit_pool.split())
    state.mine_pool = tuple(mine_pool.split())
    state.hexes = dict.fromkeys(taken.split(), (Placement(1 - seat, None),))
    for number, id_ in (superprojects or {}).items():
        state.replace_era_tile(EraTile(number, id_))
    state.stacks = {
        str(row): _stacks(rules, row, offer.split(), tiles.split(), row in sold_out.split())
        for row in ROWS
    }
    if era > state.impact_era:
        state.impacted = True
        covers = {f"{id_}-{n}": tile for id_, tile in _IDLE_TILES.items() for n in (1, 2)}
        covers |= collapsing or {}
        state.collapsing = {space: (tile,) if tile else () for space, tile in covers.items()}
    enter(rules, state, rules.stage[stage])
    if edit:
        edit(state)
    known = {
        f"{die}#{number}": face
        for die, faces in (rolls or {}).items()
        for number, face in enumerate(faces.split(), 1)
    }
    return Game.resume(setup, None, Origin(state), known)


def _stacks(rules, row, offer, built, sold_out):
    if sold_out:
        return Stacks(Deck(str(row), ()))
    shown = [id_ for id_ in offer if id_ in rules.of_kind(row)]
    pool = [id_ for id_ in rules.of_kind(row) if id_ not in shown + built]
    top = shown[0] if shown else pool.pop(0)
    return Stacks(Deck(str(row), tuple(pool), top), tuple(shown[1:]))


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
