"""The master's networks, and their training."""

import io
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest

from anachrony_tui import Seat, Setup
from anachrony_tui.ai.learnt import NetworkJudge
from anachrony_tui.ai.network import NETWORK_FILE, Layer, Network, trained
from anachrony_tui.ai.value import fitted
from tests.builder import position, seat
from tools.master import policy, value
from tools.master.self_play import Course, play
from tools.master.train import untrained


def test_an_input_with_no_weights_counts_for_nothing():
    layer = Layer(["a", "b"], np.array([[1.0, 2], [10, 20]]))
    assert layer.summed({"b": 2, "new": 7, "a": 1}).tolist() == [21, 42]


def test_the_file_is_small_and_is_read_as_it_was_written():
    assert len((files("anachrony_tui.ai") / NETWORK_FILE).read_bytes()) < 2_000_000
    trained().write(file := io.BytesIO())
    again = Network.read(io.BytesIO(file.getvalue()))
    assert again.answers.names == trained().answers.names
    assert (again.value.weights == trained().value.weights).all()


def test_a_position_is_judged_by_the_inputs_that_training_sees():
    game = position(
        seat("3 exosuit, 2 engineer, 4T, 2G, 4W", tiles="102 203", warps={1: "gold"}), era=2
    )
    judge = NetworkJudge(game.rules, game.state, 0, fitted(), trained())
    inputs, age, worth = judge.sample(game.state)
    correction = trained().correction(trained().value.summed(inputs), age)
    assert judge.expected(game.state) == pytest.approx(worth + correction)


def test_the_app_does_not_load_numpy():
    code = "import sys, anachrony_tui.ui.lobby; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_fitting_learns_what_decides_a_game_and_which_answer_is_best():
    """A seat that has the mark ends 6 VP ahead, and should answer `b`."""

    def course(marked):
        inputs, tried = {"always": 1, "mark": marked}, {"a": 0, "b": 3 if marked else -3}
        return Course([(inputs, 0, 0.0)] * 3, {}, [(inputs, [("", tried)])], 6.0 * marked, 0)

    courses = [course(n % 2) for n in range(600)]
    network = value.fit(untrained(), [value.Positions.of(courses)], 150, 0)
    network = policy.fit(network, [policy.Searches.of(courses)], 100, 0)
    for marked in (0, 1):
        inputs = {"always": 1, "mark": marked}
        assert network.correction(network.value.summed(inputs), 0) == pytest.approx(
            6 * marked, abs=0.5
        )
        _, of_b = network.likelihoods(network.policy.summed(inputs), "", ("a", "b"))
        assert round(of_b) == marked


def test_self_play_gives_each_seat_its_course_and_its_lead():
    first, second = play(Setup(seats=[Seat()] * 2, seed=1), [trained()] * 2, explore=True).values()
    assert first.lead == first.score - second.score == -second.lead
    assert len(value.Positions.of([first, second]).leads) == len(first.taken) + len(second.taken)
