"""Quick games between networks, with some moves made only to see what comes of them."""

import random
import warnings
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from anachrony_tui import Game, Seat, Setup, SetupError
from anachrony_tui.ai.learnt import NetworkGuide, NetworkJudge
from anachrony_tui.ai.module_ai import Features
from anachrony_tui.ai.network import Network
from anachrony_tui.ai.search import Line, Search
from anachrony_tui.ai.value import Judge, fitted
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.setup import leaders_with
from anachrony_tui.game.trial import Trial
from anachrony_tui.model.state import State
from anachrony_tui.modules.registry import AUTOMAS, MODULES
from anachrony_tui.rules.vocabulary import Prompt

SOLO = 0.6  # the share of the games; each is short, and has only one seat to learn from
BUDGET = 80  # positions a turn
LEAST = 0.04  # the likelihood of a line that is tried
UNGUIDED = 0.03  # the share of turns in which all are tried, or the guide could not learn better
WHIMS = (0.2, 0.6, 1.2)  # VP: the spread of a seat's errors, drawn for each game
AT_RANDOM = 0.015  # the share of turns that start with any answer at all
# A plan takes many turns, so single odd moves would never try one. A seat gets tastes, in VP.
TASTES = {
    **{"project:near": 4, "project:first": 3, "buildings:count": 1.5, "debt:tiles": 1},
    **{"science:held": 0.7, "travel:two plants": 2, "morale:step": 0.7, "actions:trips": 0.4},
}
TASTED = 3  # the best lines of a turn, which tastes choose among

Sample = tuple[Features, int, float]
Question = tuple[str, dict[str, float]]  # the answer before it, and the worth of each one tried


class Course(NamedTuple):
    """One seat's game: the position after each of its steps, and its lead at the end."""

    taken: list[Sample]
    best: dict[int, Sample]  # by step, where that was not the one taken
    searches: list[tuple[Features, list[Question]]]
    lead: float
    score: int


def setup_for(seed: int) -> Setup:
    """Every number of players, module and automa comes up, the usual games most often."""
    dice = random.Random(seed)
    solo, several = dice.random() < SOLO, dice.random() < 0.2
    automa = dice.choice([*AUTOMAS])
    offered = AUTOMAS[automa].modules if solo else [*MODULES]
    presets = [(id_,) for id_ in offered if MODULES[id_].own_preset][:1]
    while True:
        modules = dice.choice([(), (), *presets])
        if several or (solo and offered and dice.random() < 0.4):
            modules = dice.sample(offered, min(len(offered), dice.randint(1, 4)))
        paths = dice.sample([*leaders_with(modules)], 1 if solo else dice.choice([2] * 6 + [3, 4]))
        seats = [*[Seat(player=automa)] * solo, *(Seat(path=path) for path in paths)]
        try:
            return Setup(seats=seats, modules=modules, side=dice.choice("aaaab"), seed=seed)
        except SetupError:  # the modules do not go together, so draw again
            continue


def play(setup: Setup, networks: Sequence[Network | None], *, explore: bool) -> dict[int, Course]:
    """Each seat judges by its network, or with none by the features alone."""
    with warnings.catch_warnings(action="ignore"):
        game = Game(setup)
    dice, rules = random.Random(setup.seed), game.rules
    seats = [seat for seat in range(len(setup.seats)) if seat != rules.automa_seat]
    whims = {seat: dice.choice(WHIMS) * explore for seat in seats}
    tastes = {seat: _tastes(dice) if explore else {} for seat in seats}
    steps: dict[int, dict[int, tuple[Sample, Sample | None]]] = {seat: {} for seat in seats}
    searches: dict[int, list[tuple[Features, list[Question]]]] = {seat: [] for seat in seats}
    while not game.over:
        seat, given = game.decision.seat, len(game.step_moves)
        if game.decision.prompt == Prompt.LEADER:
            game.play(dice.choice(game.decision.options).id)
            continue
        network, weights = networks[seat], fitted()
        judge = (
            NetworkJudge(rules, game.state, seat, weights, network)
            if network
            else Judge(rules, game.state, seat, weights)
        )
        trial, guide = _guessed(game), None
        if isinstance(judge, NetworkJudge) and not (explore and dice.random() < UNGUIDED):
            guide = NetworkGuide(judge, trial.start, LEAST)
        lines = Search(judge, seat, BUDGET).lines(trial, guide=guide)
        line = _chosen(judge, lines, given, whims[seat], tastes[seat], dice)
        if isinstance(judge, NetworkJudge) and explore:
            best = None if line is lines[0] else judge.sample(lines[0].state)
            step = game.checkpoint.moves
            if asked := _questions(lines, given):
                searches[seat].append((judge.sample(game.checkpoint.state)[0], asked))
            earlier = steps[seat].get(step, (None, None))[1]
            steps[seat][step] = judge.sample(_outcome(game, line)), earlier or best
        for answer in line.answers[given:]:
            game.play(answer.id)
    totals = [score.total for score in game.scores()]
    return {
        seat: Course(
            [taken for taken, _ in steps[seat].values()],
            {n: best for n, (_, best) in enumerate(steps[seat].values()) if best},
            searches[seat],
            totals[seat] - fmean(total for n, total in enumerate(totals) if n != seat),
            totals[seat],
        )
        for seat in seats
    }


def _questions(lines: list[Line], given: int) -> list[Question]:
    """Those to which the search tried several answers."""
    found: dict[tuple[str, ...], dict[str, float]] = {}
    for line in lines:  # the best first
        ids = tuple(answer.id for answer in line.answers)
        for n in range(given, len(ids)):
            found.setdefault(ids[:n], {}).setdefault(ids[n], line.value)
    return [(path[-1] if path else "", tried) for path, tried in found.items() if len(tried) > 1]


def _tastes(dice: random.Random) -> Features:
    return {name: dice.gauss(0.2, 1) * TASTES[name] for name in dice.sample([*TASTES], 2)}


def _guessed(game: Game) -> Trial:
    """With another future. No feature reads a rival's secret, so nothing need be masked."""
    answers = [move.option for move in game.step_moves]
    known = game.open_step().outcomes
    return Trial(game.rules, game.checkpoint.state, Chance(game.guess_seed, known), answers)


def _outcome(game: Game, line: Line) -> State:
    """Where a line really leads, if it ends with a roll."""
    if line.state.rolls is game.checkpoint.state.rolls:
        return line.state
    real = Trial.of(game)
    for answer in line.answers[len(game.step_moves) :]:
        real.play(real.question.option(answer.id))
    return line.state if real.decision else real.state


def _chosen(
    judge: Judge, lines: list[Line], given: int, whim: float, tastes: Features, dice: random.Random
) -> Line:
    if not whim:
        return lines[0]
    starts = dict.fromkeys(line.answers[given].id for line in lines)
    if dice.random() < AT_RANDOM:
        start = dice.choice([*starts])
        return next(line for line in lines if line.answers[given].id == start)
    errors = {start: dice.gauss(0, whim) for start in starts}
    liked = {
        id(line): line.value + errors[line.answers[given].id] + dice.gauss(0, whim / 4)
        for line in lines
    }

    *others, top = sorted(lines, key=lambda line: liked[id(line)])[-TASTED:]
    close = [line for line in others if liked[id(line)] > liked[id(top)] - 1.5]

    def with_tastes(line: Line) -> float:
        figures, _ = judge.figures(line.state)
        return liked[id(line)] + sum(vp * figures.get(name, 0) for name, vp in tastes.items())

    return max([top, *close], key=with_tastes) if close else top
