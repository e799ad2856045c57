"""Sets up a position against the Chronossus, with its rolls fixed.

    game = turn("c02a")
    assert loot(game) == have("2 vp")

It is seat 0 and moves first, so the game comes back with one of its turns already played.
"""

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.modules.solo.rules.chronossus.forecast import forecast
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.session.session import Session
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.table.view import View
from tests.builder import position, seat

LOOPS = {
    2: ("power-plant", "mine", "slot-1", "recruit", "research"),
    3: ("life-support", "time-travel", "slot-2", "superproject", "remove-anomaly"),
    4: ("factory", "slot-1", "mine", "lab", "genius-or-research"),
    5: ("recruit", "research", "power-plant", "slot-3"),
}
COUNCIL = "council-left council-right"
PERSON = "9 scientist, 6 exosuit"


def started(*modules, seed=1, **options):
    seats = [Seat(player="chronossus", **options), Seat(path="harmony", leader="zaida")]
    return Game(Setup(seats=seats, modules=modules, seed=seed))


def against(goods="", *, exosuits=4, its=None, person=PERSON, mine=None, rolls=None, **keys):
    """`its` and `mine` are more keys of the two seats. rolls: {die: "3 4"}."""
    robot = seat(f"{exosuits} exosuit, {goods}", player="chronossus", **(its or {}))
    human = seat(person, **{"path": "harmony", "morale": 4, **(mine or {})})
    faces = {die: each.split() for die, each in (rolls or {}).items()}
    return position(robot, human, rolls=faces, **keys)


def turn(step, goods="", *, rolls=None, tokens=None, **keys):
    """The game after it has rolled a printed step, or a tile, which is laid on slot II."""
    if not any(step in loop for loop in LOOPS.values()):
        keys["action_tiles"], step = {"slot-2": step}, "slot-2"
    token = next(token for token, loop in LOOPS.items() if step in loop)
    tokens = {token: LOOPS[token].index(step) + 1, **(tokens or {})}
    return against(goods, tokens=tokens, rolls={"chronossus": str(token), **(rolls or {})}, **keys)


def tokens_of(game):
    return {token: at + 1 for token, at in game.state.part(Chronossus).tokens}


def suits(game):
    return game.state.players[0].stock["exosuit"]


def has_passed(game):
    return 0 not in game.state.waiting


def its_context(game):
    return RuleContext.looking(game.rules, game.state, 0)


def outlook(game, token):
    return next(each.outcome.name for each in forecast(its_context(game)) if each.token == token)


def card_text(game, target):
    return " ".join(map(plain, View(Session(game)).cards.of(target).lines))
