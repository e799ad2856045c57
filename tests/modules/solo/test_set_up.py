"""Set-up, difficulty, and the games that the Chronobot will not play."""

import pytest

from anachrony_tui import Game, Seat, Setup, SetupError
from tests.builder import count, have, why_not
from tests.modules.solo.support import (
    BOTH,
    FAILED,
    ORIGINAL,
    REVISED,
    bot,
    loot,
    setup_of,
    solo,
    stands_on,
    tokens_of,
    turn,
)
from tests.needs import needs

both = pytest.mark.parametrize("version", BOTH)
either_seat = pytest.mark.parametrize("bot_seat", [0, 1])


@both
@either_seat
def test_it_starts_first_and_with_nothing(version, bot_seat):
    game = Game(setup_of(version, bot_seat=bot_seat))
    assert (game.state.first, game.state.banner) == (bot_seat, bot_seat)
    assert (game.decision.prompt, game.decision.seat) == ("leader", 1 - bot_seat)
    assert loot(game) == {}
    assert bot(game).leader is None
    assert game.scores()[bot_seat].total == 0


@both
@either_seat
def test_the_person_has_the_second_players_water(version, bot_seat):
    game = Game(setup_of(version, bot_seat=bot_seat))
    assert count(game, "water", 1 - bot_seat) == 6 + 1


@both
def test_there_are_no_endgame_conditions(version):
    assert Game(setup_of(version)).state.endgame == ()


@pytest.mark.parametrize(
    ("version", "tokens"),
    [
        (ORIGINAL, {1: 1, 2: 5, 3: 7, 4: 8, 5: 11, 6: 12}),
        (REVISED, {2: 8, 3: 1, 4: 6, 5: 12}),
    ],
)
def test_where_the_tokens_start(version, tokens):
    assert tokens_of(Game(setup_of(version))) == tokens


@both
def test_the_person_may_play_side_b(version):
    game = Game(setup_of(version, side="b"))
    assert count(game, "morale", 1) == 3
    assert game.scores()[0].total == 0


@pytest.mark.parametrize(
    ("difficulty", "gain"), [("beginner", "2W"), ("normal", "2W, 1 vp"), ("expert", "2W, 1 vp")]
)
def test_what_a_failure_pays_at_each_difficulty(difficulty, gain):
    assert loot(turn(ORIGINAL, "time-travel", difficulty=difficulty)) == have(gain)


@either_seat
@pytest.mark.parametrize("leader", [None, "haulani"])
@pytest.mark.parametrize(
    ("version", "options"),
    [(ORIGINAL, {"difficulty": "expert"}), (REVISED, {"harder": ["no-leader"]})],
)
def test_playing_without_a_leader(version, options, leader, bot_seat):
    game = Game(setup_of(version, leader=leader, bot_seat=bot_seat, **options))
    assert game.decision.prompt == "power-up"
    assert game.state.players[1 - bot_seat].leader is None


@pytest.mark.parametrize(
    ("version", "options"),
    [
        (ORIGINAL, {"difficulty": "beginner"}),
        (ORIGINAL, {}),
        (REVISED, {"harder": ["close-council", "skip-reboot", "extra-turn", "six-actions"]}),
    ],
)
def test_otherwise_the_person_keeps_the_leader(version, options):
    leader = "haulani"
    assert Game(setup_of(version, leader=leader, **options)).state.players[1].leader == leader


def test_the_closed_council_space_is_closed_to_the_bot():
    game = turn(
        REVISED, "lab", harder=["close-council"], taken="construct-1 construct-2 council-left"
    )
    assert (stands_on(game), loot(game)) == ([], FAILED[REVISED])


@pytest.mark.parametrize(("harder", "refused"), [([], False), (["close-council"], True)])
def test_the_closed_council_space_is_closed_to_the_person(harder, refused):
    game = solo(
        REVISED,
        harder=harder,
        person="1 scientist, 1 exosuit, 5W",
        person_first=True,
        taken="research-1 research-2 council-left",
    )
    assert (why_not(game, "action:council") is not None) == refused


@both
@pytest.mark.parametrize(
    "others", [[], [Seat(), Seat()], [Seat(player=ORIGINAL)], [Seat(player=REVISED)]]
)
def test_it_plays_exactly_one_person(version, others):
    with pytest.raises(SetupError):
        Setup(seats=[Seat(player=version), *others])


@needs("doomsday")
@both
def test_it_plays_only_the_base_game(version):
    with pytest.raises(SetupError, match="base game"):
        Setup(seats=[Seat(player=version), Seat()], modules=["doomsday"])


@pytest.mark.parametrize(
    "seat",
    [
        {"player": ORIGINAL, "difficulty": "brutal"},
        {"player": ORIGINAL, "harder": ["no-leader"]},
        {"player": REVISED, "difficulty": "expert"},
        {"player": REVISED, "harder": ["faster"]},
        {"difficulty": "beginner"},
        {"harder": ["six-actions"]},
        {"path": "chronobot"},
        *({"player": version, "path": "harmony"} for version in BOTH),
        *({"player": version, "leader": "haulani"} for version in BOTH),
    ],
)
def test_forbidden_seats(seat):
    with pytest.raises(SetupError):
        Seat(**seat)
