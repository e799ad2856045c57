"""Powering up from the bag."""

from fractions import Fraction

import pytest

from anachrony_tui.modules.solo.rules.chronossus.energy import power_odds
from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.rules.core import RuleContext
from tests.builder import count
from tests.modules.solo.chronossus.support import against, started, suits
from tests.modules.solo.support import lines

_TOKENS = {"L": "live", "x": "exhausted"}


def powered(draws, live=5, exhausted=5, harder=(), **keys):
    return against(
        f"{live} core",
        exosuits=0,
        exhausted=exhausted,
        stage="power-up",
        its={"harder": harder},
        rolls={"energy-bag": " ".join(map(_TOKENS.get, draws))},
        **keys,
    )


def bag(game):
    return count(game, "core"), game.state.part(Chronossus).exhausted


@pytest.mark.parametrize(
    ("draws", "before", "after", "left"),
    [("xxx", 3, 2, (5, 3)), ("xLx", 4, 3, (4, 4)), ("LLx", 5, 4, (3, 5)), ("LLL", 6, 4, (2, 5))],
)
def test_each_live_core_powers_one_more_and_one_exhausted_core_goes_back(
    draws, before, after, left
):
    early, late = powered(draws), powered(draws, era=5)
    assert (suits(early), suits(late)) == (before, after)
    assert bag(early) == bag(late) == left
    assert count(late, "vp") == 0


@pytest.mark.parametrize(
    ("live", "exhausted", "exosuits"), [(1, 1, 4), (2, 0, 5), (0, 1, 3), (0, 0, 3)]
)
def test_it_draws_all_that_are_left(live, exhausted, exosuits):
    game = powered("", live, exhausted)
    assert (suits(game), bag(game)) == (exosuits, (0, exhausted))


@pytest.mark.covers("ruling:six-exosuits-at-most")
@pytest.mark.parametrize(
    ("draws", "era", "exosuits", "vp"),
    [("xxx", 1, 4, 0), ("LLx", 1, 6, 0), ("LLL", 1, 6, 2), ("Lxx", 5, 4, 0), ("LLL", 5, 4, 4)],
)
def test_one_more_exosuit_pays_2_vp_for_each_core_that_the_cap_wastes(draws, era, exosuits, vp):
    game = powered(draws, era=era, harder=["extra-exosuit"])
    assert (suits(game), count(game, "vp")) == (exosuits, vp)


@pytest.mark.parametrize("extra", [0, 1, 2, 3])
def test_the_bag_starts_with_five_live_cores_and_any_extra(extra):
    start = next(event for event in started(extra_cores=extra).log if event.kind == "start")
    assert dict(start.changes)["core"] == 5 + extra


def test_the_log_tells_the_draw():
    assert lines(powered("LLx")) == ["powered up 5 Exosuits (drew 2 live Cores and 1 exhausted)"]


def test_the_odds_are_those_of_three_draws_without_replacement():
    game = against("5 core", first=1, exhausted=5)
    ctx, twelfth = RuleContext.looking(game.rules, game.state, 0), Fraction(1, 12)
    assert power_odds(ctx, impacted=False) == {
        3: twelfth,
        4: 5 * twelfth,
        5: 5 * twelfth,
        6: twelfth,
    }
    assert power_odds(ctx, impacted=True) == {2: twelfth, 3: 5 * twelfth, 4: 6 * twelfth}


def test_a_seats_guess_at_the_next_draw_owes_nothing_to_the_real_seed():
    def draws(seed):
        game = against("5 core", exosuits=0, exhausted=5, stage="power-up", first=1, seed=seed)
        guess = game.fork(seat=1, seed=7)
        for each in (game, guess):
            each.play("power-up:0")
        return bag(game), bag(guess)

    real, guessed = zip(*map(draws, range(8)), strict=True)
    assert len(set(real)) > 1
    assert len(set(guessed)) == 1
