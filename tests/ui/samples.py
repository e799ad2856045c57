"""Positions from random games of every module, and a table that shows one without playing it."""

import random
from functools import cache

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.session.session import Session
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.ui.table.screens.playing import PlayingScreen
from tests.invariants import (
    FEWER_GAMES,
    FULLEST,
    KINDS,
    RICH,
    pick,
    positions,
    varied_game,
    with_needed,
)

_FOUR = [Seat()] * 4
_SEEDS = (8, 11, 32, 35)  # of rich players, and with different options
_VARIED = {
    f"{kind}-{seed}": (seed, kind)
    for kind in KINDS
    if kind not in ("base", "pairs", *AUTOMAS)
    for seed in _SEEDS[: 1 if kind in FEWER_GAMES else None]
}
OWN_SETUPS = {
    "base": Setup(seats=_FOUR, seed=1),
    "side-b": Setup(seats=_FOUR[:3], side="b", seed=2),
    **{id_: Setup(seats=[Seat(), Seat(player=id_)], seed=3) for id_ in AUTOMAS},
    **{id_: Setup(seats=_FOUR, modules=sorted(with_needed([id_])), seed=4) for id_ in MODULES},
    **{name: varied_game(*each).setup for name, each in _VARIED.items()},
}
"""Each stays the same game when another module is added."""
SETUPS = OWN_SETUPS | {
    f"fullest-{n}": Setup(seats=_FOUR, modules=ids, seed=n) for n, ids in enumerate(FULLEST)
}


def _positions(setup):
    game, dice = Game(setup, printed=RICH), random.Random(1)
    while not game.over:
        yield game
        game.play(pick(game, dice))


@cache
def _played(name):
    """For each kind of question, where it had most answers; each Era's last turn; the end."""
    questions, turns = {}, {}
    for game in positions(*_VARIED[name]) if name in _VARIED else _positions(SETUPS[name]):
        prompt, count = game.decision.prompt, len(game.decision.options)
        if prompt not in questions or count > len(questions[prompt].decision.options):
            questions[prompt] = game.fork()
        if prompt == "action" and count > 3:
            turns[game.state.era] = game.fork()
    return questions, list(turns.values()), game


def turns(name):
    """A turn before the Impact, and one near the end, when the boards are at their fullest."""
    found = _played(name)[1]
    return [found[1], found[-1]]


def finished(name):
    return _played(name)[2]


def own_questions(name):
    """A game's turn, and the kinds of question that no earlier, plainer game has put."""
    earlier, modules = list(OWN_SETUPS)[: list(OWN_SETUPS).index(name)], SETUPS[name].modules
    plainer = (each for each in earlier if set(SETUPS[each].modules) <= set(modules))
    known = {prompt for each in plainer if each not in AUTOMAS for prompt in _played(each)[0]}
    return {p: game for p, game in _played(name)[0].items() if p == "action" or p not in known}


@cache
def questions():
    """A position for each kind of question that any of the games puts."""
    found = [pair for name in SETUPS for pair in _played(name)[0].items()]
    fullest = dict(sorted(found, key=lambda pair: len(pair[1].decision.options)))
    return dict(sorted(fullest.items(), key=lambda pair: len(pair[1].state.players)))


class Showcase(PlayingScreen):
    """It notes the move that is chosen, and stays on its question."""

    chosen = None

    def play(self, move):
        self.chosen = move


async def lay_out(pilot, game):
    """Shows a position with no curtain and no save. A new screen is slow, so it may reuse one."""
    screen, session = pilot.app.screen, Session(game)
    if not isinstance(screen, Showcase) or len(screen.view.seats) != len(game.state.players):
        screen = Showcase(session, SettingsFile())
        await pilot.app.push_screen(screen)
    screen.session = session
    screen.redraw()
    return screen
