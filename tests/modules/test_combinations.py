"""Which modules go together."""

import warnings
from itertools import combinations

import pytest

from anachrony_tui import Game, Seat, Setup, SetupError
from tests.needs import needs

pytestmark = pytest.mark.covers("ruling:which-modules-go-together")
MODULES = [
    *("fractures", "variable-anomalies", "doomsday", "pioneers", "guardians"),
    *("alternate-timeline", "asset-draft", "endgame-draft", "first-edition"),
]
FORBIDDEN = [("fractures", "doomsday"), ("fractures", "guardians")]
UNWISE = ("doomsday", "pioneers")


def rows(*mixes):
    return [pytest.param(mix, marks=needs(*mix)) for mix in mixes]


def set_up(*modules):
    return Setup(seats=[Seat(), Seat()], modules=modules, seed=1)


@pytest.mark.parametrize(
    "modules",
    rows(
        *FORBIDDEN,
        *(pair[::-1] for pair in FORBIDDEN),
        ("planned-experiments",),
        ("planned-experiments", "pioneers"),
    ),
)
def test_a_forbidden_mix_is_refused(modules):
    with pytest.raises(SetupError, match=modules[0]):
        set_up(*modules)


@pytest.mark.parametrize("module", [pytest.param(id_, marks=needs(id_)) for id_ in MODULES])
@needs("chronobot")
def test_the_chronobot_takes_no_module(module):
    with pytest.raises(SetupError, match="Chronobot"):
        Setup(seats=[Seat(), Seat(player="chronobot")], modules=[module])


@needs("doomsday", "pioneers")
def test_doomsday_with_pioneers_starts_with_a_warning():
    setup = set_up(*UNWISE)
    assert len(setup.warnings) == 1
    with pytest.warns(UserWarning, match="doomsday.*pioneers"):
        assert not Game(setup).over


@pytest.mark.parametrize(
    "pair", rows(*(pair for pair in combinations(MODULES, 2) if pair not in (*FORBIDDEN, UNWISE)))
)
def test_every_other_pair_starts_quietly(pair):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert not Game(set_up(*pair)).setup.warnings
