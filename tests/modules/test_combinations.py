"""Which modules go together."""

import warnings
from itertools import combinations

import pytest

from anachrony_tui import Game, Seat, Setup, SetupError

pytestmark = pytest.mark.covers("ruling:which-modules-go-together")
MODULES = [
    *("fractures", "variable-anomalies", "doomsday", "pioneers", "guardians"),
    *("alternate-timeline", "asset-draft", "endgame-draft", "first-edition"),
]
FORBIDDEN = [("fractures", "doomsday"), ("fractures", "guardians")]
UNWISE = ("doomsday", "pioneers")


def set_up(*modules):
    return Setup(seats=[Seat(), Seat()], modules=modules, seed=1)


@pytest.mark.parametrize(
    "modules",
    [
        *FORBIDDEN,
        *(pair[::-1] for pair in FORBIDDEN),
        ("planned-experiments",),
        ("planned-experiments", "pioneers"),
    ],
)
def test_a_forbidden_mix_is_refused(modules):
    with pytest.raises(SetupError, match=modules[0]):
        set_up(*modules)


@pytest.mark.parametrize("module", MODULES)
def test_the_chronobot_takes_no_module(module):
    with pytest.raises(SetupError, match="Chronobot"):
        Setup(seats=[Seat(), Seat(player="chronobot")], modules=[module])


def test_doomsday_with_pioneers_starts_with_a_warning():
    setup = set_up(*UNWISE)
    assert len(setup.warnings) == 1
    with pytest.warns(UserWarning, match="doomsday.*pioneers"):
        assert not Game(setup).over


@pytest.mark.parametrize(
    "pair", [pair for pair in combinations(MODULES, 2) if pair not in (*FORBIDDEN, UNWISE)]
)
def test_every_other_pair_starts_quietly(pair):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert not Game(set_up(*pair)).setup.warnings
