"""The die, how the tokens move, and the forecast of the next roll."""

from fractions import Fraction

import pytest

from anachrony_tui.modules.solo.rules.chronobot.forecast import forecast
from anachrony_tui.modules.solo.rules.chronobot.versions import Version
from anachrony_tui.rules.core import RuleContext
from tests.modules.solo.support import (
    BOARDS,
    BOTH,
    ORIGINAL,
    REVISED,
    rolled,
    solo,
    tokens_of,
    wait,
)

NEXT = {
    ORIGINAL: (2, 3, 1, 5, 6, 7, 8, 9, 10, 4, 8, 13, 12),
    REVISED: (2, 3, 4, 1, 6, 7, 8, 9, 10, 11, 12, 5),
}


def after(version, tokens, faces, **position):
    """Where these tokens stand after some rolls."""
    game = solo(version, tokens=tokens, rolls={"chronobot": faces}, **position)
    wait(game, len(faces.split()) - 1)
    return {token: at for token, at in tokens_of(game).items() if token in tokens}


@pytest.mark.parametrize(
    ("version", "at"), [(version, at + 1) for version in BOTH for at in range(len(NEXT[version]))]
)
def test_a_token_acts_where_it_stands_and_then_moves_on(version, at):
    others = tokens_of(solo(version, person_first=True))
    game = solo(version, tokens={2: at}, rolls={"chronobot": "2"})
    assert rolled(game) == [BOARDS[version][at - 1]]
    assert tokens_of(game) == others | {2: NEXT[version][at - 1]}


@pytest.mark.parametrize(
    ("version", "face", "action"),
    [
        (ORIGINAL, "1", "power-plant"),
        (ORIGINAL, "2", "lab"),
        (ORIGINAL, "3", "mine"),
        (ORIGINAL, "4", "life-support"),
        (ORIGINAL, "5", "water"),
        (ORIGINAL, "6", "water"),
        (REVISED, "2", "factory"),
        (REVISED, "3", "life-support"),
        (REVISED, "4", "power-plant"),
        (REVISED, "5", "research"),
    ],
)
def test_the_first_roll(version, face, action):
    assert rolled(solo(version, rolls={"chronobot": face})) == [action]


@pytest.mark.parametrize("version", BOTH)
def test_two_tokens_share_a_position(version):
    assert after(version, {2: 5, 4: 6}, "2") == {2: 6, 4: 6}


@pytest.mark.parametrize(
    ("tokens", "face", "then"),
    [
        ({2: 7, 3: 8, 4: 8}, "2", {2: 8, 3: 8, 4: 9}),
        ({2: 7, 4: 8, 3: 8}, "2", {2: 8, 3: 8, 4: 9}),
        ({3: 7, 2: 8, 5: 8, 4: 9}, "3", {2: 8, 3: 8, 4: 9, 5: 9}),
        ({5: 11, 3: 8, 4: 8}, "5", {3: 8, 4: 8, 5: 9}),
        ({2: 9, 3: 10, 4: 10}, "2", {2: 10, 3: 10, 4: 4}),
    ],
)
def test_of_three_the_original_moves_the_highest_on(tokens, face, then):
    assert after(ORIGINAL, tokens, face) == then


@pytest.mark.parametrize(
    ("tokens", "faces", "then"),
    [
        ({2: 5, 4: 6, 5: 6}, "2", {2: 6, 4: 6, 5: 7}),
        ({2: 5, 5: 6, 4: 6}, "2", {2: 6, 4: 7, 5: 6}),
        ({5: 5, 4: 6, 2: 6}, "5", {2: 7, 4: 6, 5: 6}),
        ({2: 5, 4: 5, 5: 6}, "2 4", {2: 7, 4: 6, 5: 6}),
    ],
)
def test_the_revised_one_moves_the_upper_token_on(tokens, faces, then):
    assert after(REVISED, tokens, faces) == then


@pytest.mark.parametrize(("version", "action"), [(ORIGINAL, "lab"), (REVISED, "mine")])
def test_a_pushed_token_does_not_act(version, action):
    game = solo(version, tokens={2: 5, 4: 6, 5: 6}, rolls={"chronobot": "2"})
    assert rolled(game) == [action]


@pytest.mark.parametrize(
    ("tokens", "face", "then"),
    [
        ({2: 8}, "2", {2: 10}),
        ({4: 7, 5: 8, 2: 8}, "4", {2: 10, 4: 8, 5: 8}),
        ({2: 8, 4: 10, 5: 10}, "2", {2: 10, 4: 10, 5: 11}),
        ({2: 7}, "2", {2: 8}),
    ],
    ids=["rolled", "pushed", "pushing", "elsewhere"],
)
def test_the_harder_option_skips_reboot(tokens, face, then):
    assert after(REVISED, tokens, face, harder=["skip-reboot"]) == then


def sixths(version, goods="", **position):
    game = solo(version, goods, person_first=True, **position)
    odds = forecast(RuleContext.looking(game.rules, game.state, 0), game.rules.config(Version))
    chances = [chance for _, chance in odds]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == 1
    return {action: chance / Fraction(1, 6) for action, chance in odds}


def test_the_forecast_at_the_start():
    assert sixths(ORIGINAL) == {
        "water": 2,
        **dict.fromkeys(["power-plant", "lab", "mine", "life-support"], 1),
    }
    assert sixths(REVISED) == {"life-support": 2, "power-plant": 2, "factory": 1, "research": 1}


@pytest.mark.parametrize(
    ("goods", "morale", "supply", "recruit"), [("5W", 1, 1, 1), ("4W", 1, 0, 2), ("9W", 4, 0, 2)]
)
def test_the_forecast_settles_supply(goods, morale, supply, recruit):
    odds = sixths(ORIGINAL, goods, morale=morale, tokens={2: 4, 3: 9})
    assert (odds.get("supply", 0), odds["recruit"]) == (supply, recruit)


@pytest.mark.parametrize(("pool", "recruit", "research"), [("genius", 2, 1), ("engineer", 0, 3)])
def test_the_forecast_settles_the_genius(pool, recruit, research):
    odds = sixths(REVISED, recruit_pool=pool, tokens={4: 10})
    assert (odds.get("recruit", 0), odds["research"]) == (recruit, research)
