"""When the Chronobot's Action rounds end."""

import pytest

from anachrony_tui import Game
from anachrony_tui.game.history import Origin
from anachrony_tui.modules.solo.rules.chronobot.board import Chronobot
from anachrony_tui.printed import overridden, shipped
from tests.builder import count, play
from tests.modules.solo.support import (
    BOTH,
    ORIGINAL,
    REVISED,
    loot,
    rolled,
    solo,
    told,
    turn,
    wait,
    warped,
)

covers = pytest.mark.covers
both = pytest.mark.parametrize("version", BOTH)
# This token goes round the short loop, so the bot does not run out of Exosuits.
THRIFTY = {ORIGINAL: {"chronobot": "1 " * 12}, REVISED: {"chronobot": "3 " * 12}}


def turns_taken(version, persons_turns, **position):
    game = solo(version, rolls=THRIFTY[version], **position)
    wait(game, persons_turns)
    play(game, "action:pass")
    assert game.decision.prompt != "action"
    return len(rolled(game))


@both
@pytest.mark.parametrize("bot_seat", [0, 1])
def test_turns_alternate(version, bot_seat):
    game = solo(version, rolls=THRIFTY[version], bot_seat=bot_seat)
    for expected in (1, 2, 3):
        assert (len(rolled(game)), game.decision.seat) == (expected, 1 - bot_seat)
        wait(game)


@both
@pytest.mark.parametrize("bot_seat", [0, 1])
@pytest.mark.parametrize(
    ("person_first", "persons_turns", "turns"),
    [(False, 0, 3), (False, 2, 3), (False, 3, 4), (True, 0, 3), (True, 3, 3), (True, 4, 4)],
)
def test_it_stops_with_the_person_but_not_before_three_actions(
    version, bot_seat, person_first, persons_turns, turns
):
    taken = turns_taken(version, persons_turns, person_first=person_first, bot_seat=bot_seat)
    assert taken == turns


@covers("ruling:what-counts-toward-the-minimum")
@pytest.mark.parametrize(
    ("version", "tokens", "faces", "actions"),
    [
        (ORIGINAL, {1: 2}, "1 1 5", ["time-travel", "remove-anomaly", "water"]),
        (
            REVISED,
            {2: 9, 4: 9, 3: 2},
            "2 4 3 3 3",
            ["reboot", "reboot", "time-travel", "superproject", "remove-anomaly"],
        ),
    ],
)
def test_failures_and_water_count_but_reboots_do_not(version, tokens, faces, actions):
    game = solo(version, tokens=tokens, rolls={"chronobot": faces})
    play(game, "action:pass")
    assert rolled(game) == actions


@both
def test_the_minimum_applies_afresh_each_era(version):
    game = solo(version, rolls=THRIFTY[version], person="")
    play(game, "action:pass", "power-up:0", "warp:none", "action:pass")
    assert (game.state.era, len(rolled(game))) == (3, 6)


@both
def test_out_of_exosuits_it_travels_once_on_its_next_turn_and_passes(version):
    game = turn(version, "lab", exosuits=1, era=2, warps={1: 2})
    assert (warped(game), count(game, "travel")) == ({1: 2}, 0)
    wait(game)
    assert (warped(game), count(game, "travel")) == ({1: 1}, 1)
    wait(game, 2)
    assert (warped(game), rolled(game), game.state.era) == ({1: 1}, ["lab"], 2)


@covers("ruling:the-closing-time-travel")
@both
def test_an_impossible_closing_trip_pays_nothing(version):
    game = turn(version, "lab", exosuits=1, era=2, warps={2: 1})
    wait(game, 2)
    assert (warped(game), count(game, "travel"), loot(game)) == ({2: 1}, 0, {})


@covers("ruling:the-closing-time-travel")
@both
def test_there_is_no_closing_trip_once_the_person_has_ended_the_round(version):
    game = solo(version, exosuits=3, era=2, warps={1: 1}, rolls={"chronobot": "2 4 4"})
    wait(game, 2)
    assert count(game, "exosuit") == 0
    play(game, "action:pass")
    assert count(game, "travel") == 0


@covers("ruling:no-exosuits-no-minimum")
def test_out_of_exosuits_it_passes_short_of_six_actions():
    game = solo(
        REVISED,
        harder=["six-actions"],
        era=5,
        exosuits=4,
        warps={1: 1},
        rolls={"chronobot": "2 4 4 5"},
    )
    play(game, "action:pass")
    assert rolled(game) == ["factory", "power-plant", "recruit", "research"]
    assert (count(game, "travel"), len(told(game, "bot-stop")), game.state.era) == (1, 1, 6)


@pytest.mark.parametrize(("persons_turns", "turns"), [(0, 6), (4, 6), (5, 6), (6, 7)])
def test_the_harder_minimum_of_six(persons_turns, turns):
    assert turns_taken(REVISED, persons_turns, harder=["six-actions"]) == turns


@covers("ruling:the-extra-turn-comes-on-top")
@pytest.mark.parametrize(
    ("harder", "person_first", "persons_turns", "turns"),
    [
        *(([], False, taken, turns) for taken, turns in enumerate([4, 4, 4, 5])),
        *(([], True, taken, turns) for taken, turns in enumerate([4, 4, 4, 4, 5])),
        (["six-actions"], False, 0, 7),
        (["six-actions"], True, 0, 7),
        (["six-actions"], False, 5, 7),
    ],
)
def test_the_harder_extra_turn(harder, person_first, persons_turns, turns):
    harder = ["extra-turn", *harder]
    assert turns_taken(REVISED, persons_turns, harder=harder, person_first=person_first) == turns


@covers("ruling:the-extra-turn-comes-on-top")
@pytest.mark.parametrize(("faces", "turns"), [("3 3 3 2 3", 4), ("3 2 3 3 3 3", 5)])
def test_a_reboot_uses_up_the_extra_turn_but_none_of_the_minimum(faces, turns):
    game = solo(REVISED, tokens={2: 9}, harder=["extra-turn"], rolls={"chronobot": faces})
    play(game, "action:pass")
    assert (len(rolled(game)), rolled(game).count("reboot")) == (turns, 1)


def test_a_reboot_leaves_the_count_of_actions_as_it_was():
    assert turn(REVISED, "reboot").state.part(Chronobot).actions == 0
    assert turn(REVISED, "lab").state.part(Chronobot).actions == 1


def test_a_board_of_reboots_owes_no_actions():
    tables = shipped().model_dump(exclude_none=True)
    board = tables["chronobot"]["revised"]
    board["positions"] = [["reboot", then] for _, then in board["positions"]]
    game = solo(REVISED)
    game = Game.resume(game.setup, overridden(tables), Origin(game.origin.state), {})
    play(game, "action:pass")
    assert (rolled(game), game.state.era) == (["reboot"], 2)


def test_there_is_no_extra_turn_once_it_has_passed():
    game = turn(REVISED, "lab", exosuits=1, era=2, warps={1: 2}, harder=["extra-turn"])
    wait(game)
    play(game, "action:pass")
    assert (rolled(game), count(game, "travel")) == (["lab"], 1)
