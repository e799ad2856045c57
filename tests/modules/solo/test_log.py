"""Each turn of the Chronobot is one line that says what it did and why."""

import pytest

from anachrony_tui.modules.solo.rules.automa.reasons import Reason
from anachrony_tui.modules.solo.text.automa import REASONS, title
from anachrony_tui.text.glyphs import SHAPES, STAR
from tests.builder import play
from tests.modules.solo.support import (
    BOARDS,
    BOTH,
    COUNCIL,
    ORIGINAL,
    REVISED,
    lines,
    solo,
    turn,
    wait,
)

both = pytest.mark.parametrize("version", BOTH)
FULL = "construct-1 construct-2"
PROJECTS = {"era": 5, "superprojects": {1: "exocrawler", 2: "cloning-vat"}}


def assert_says(line, *parts):
    rest = line
    for part in parts:
        words = REASONS[part] if isinstance(part, Reason) else part
        assert words in rest, line
        rest = rest.partition(words)[2]


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_words(reason):
    assert REASONS[reason].strip()


@pytest.mark.parametrize(
    ("version", "action"), sorted({(each, action) for each in BOTH for action in BOARDS[each]})
)
def test_a_turn_is_one_line_that_starts_with_the_roll(version, action):
    (line,) = lines(turn(version, action))
    assert line.startswith(f"rolled 2 for {title(action)}")


@both
@pytest.mark.parametrize(
    ("action", "goods", "position", "parts"),
    [
        ("lab", "", {"offer": "401 402"}, ["built a Lab", Reason.MOST_VP]),
        ("lab", "", {"offer": "402 404"}, ["built a Lab", Reason.SECONDARY]),
        ("lab", "", {"offer": "402"}, ["built a Lab", Reason.ONLY_ONE]),
        ("lab", "", {"taken": FULL}, ["Council and became First Player", "built"]),
        ("lab", "", {"taken": f"{FULL} council-left"}, ["Council,", "built"]),
        ("superproject", "1 circle-warfare", PROJECTS, ["built Exocrawler", Reason.OLDEST]),
        ("recruit", "", {}, ["took a Genius", Reason.LACKS]),
        (
            "recruit",
            "1 engineer",
            {"recruit_pool": "engineer"},
            ["took an Engineer", Reason.PRIORITY],
        ),
        ("mine", "", {}, ["took 1N 1U", "what it lacks comes first"]),
        ("mine", "1G, 1T", {}, ["took 1N 1U", "set", f"5{STAR}"]),
        ("research", "", {"rolls": {"bot-shape": "square"}}, [SHAPES["square"], Reason.ROLLED]),
        (
            "time-travel",
            "",
            {"era": 3, "warps": {2: 1}},
            ["Era 2", Reason.MOST_TILES, "a Time Travel step"],
        ),
        ("remove-anomaly", "2W, 2T", {"anomalies": 1}, ["removed", "paid 2T"]),
    ],
)
def test_what_it_took_and_why(version, action, goods, position, parts):
    (line,) = lines(turn(version, action, goods, **position))
    assert_says(line, *parts)
    assert "failed" not in line


@pytest.mark.parametrize(
    ("version", "pay"), [(ORIGINAL, f"gained 2W and 1{STAR}"), (REVISED, f"gained 1{STAR}")]
)
@pytest.mark.parametrize(
    ("action", "goods", "position", "reason"),
    [
        ("lab", "", {"taken": f"{FULL} {COUNCIL}"}, Reason.NO_SPACE),
        ("factory", "", {"tiles": "201 202 203"}, Reason.HAS_ENOUGH),
        ("recruit", "", {"recruit_pool": ""}, Reason.NONE_LEFT),
        ("time-travel", "", {}, Reason.NO_WARP_TILE),
        ("remove-anomaly", "", {}, Reason.NO_ANOMALY),
        ("remove-anomaly", "2W", {"anomalies": 1}, Reason.NO_RESOURCES),
    ],
)
def test_why_it_failed(version, pay, action, goods, position, reason):
    (line,) = lines(turn(version, action, goods, **position))
    assert_says(line, "failed", reason, pay)


@pytest.mark.parametrize(
    ("version", "action", "goods", "position", "parts"),
    [
        (ORIGINAL, "water", "", {}, ["+2W"]),
        (ORIGINAL, "superproject", "", {}, [Reason.BEFORE_IMPACT, f"+1{STAR}"]),
        (ORIGINAL, "supply-or-recruit", "5W", {}, [Reason.CAN_SUPPLY, "paid 5W, gained 1 Morale"]),
        (ORIGINAL, "supply-or-recruit", "", {}, ["to Recruit", Reason.NO_WATER, "took a Genius"]),
        (ORIGINAL, "supply-or-recruit", "", {"morale": 4}, [Reason.TOP_MORALE, "took a Genius"]),
        (ORIGINAL, "remove-anomaly", "2T", {"anomalies": 1}, ["failed", Reason.NO_WATER]),
        (REVISED, "superproject", "", PROJECTS, ["failed", Reason.NO_BREAKTHROUGH]),
        (REVISED, "superproject", "1 circle-warfare", PROJECTS, ["paid " + SHAPES["circle"]]),
        (
            REVISED,
            "genius-or-research",
            "",
            {},
            ["took a Genius", Reason.GENIUS, f"gained 1{STAR}"],
        ),
        (REVISED, "genius-or-research", "", {"recruit_pool": ""}, [Reason.NO_GENIUS, "took"]),
    ],
)
def test_the_turns_of_one_version(version, action, goods, position, parts):
    (line,) = lines(turn(version, action, goods, **position))
    assert_says(line, *parts)


def test_reboot_says_that_it_does_nothing():
    assert lines(turn(REVISED, "reboot")) == ["rolled 2 for Reboot and did nothing"]


@both
def test_a_push(version):
    (line,) = lines(solo(version, tokens={2: 5, 4: 6, 5: 6}, rolls={"chronobot": "2"}))
    assert_says(line, "pushed token 5")


@both
def test_the_closing_trip_and_the_pass(version):
    trip, stop = lines(solo(version, exosuits=0, era=2, warps={1: 1}))
    assert_says(trip, "out of Exosuits", "Time Travel", "Era 1", "a Time Travel step")
    assert_says(stop, "passed", Reason.NO_EXOSUIT)


@both
def test_passing_after_the_person(version):
    game = solo(version)
    wait(game, 2)
    play(game, "action:pass")
    assert_says(lines(game)[3], "passed", Reason.PERSON_PASSED)


@both
def test_a_warp_that_is_short_of_tiles(version):
    game = solo(version, stage="warp", era=2, warps={1: 7}, rolls={"bot-warp": "2"})
    assert lines(game) == ["rolled 2 and warped a tile"]


@both
@pytest.mark.parametrize(("anomalies", "words"), [(0, "Era 1"), (3, "nothing happened")])
def test_an_anomaly(version, anomalies, words):
    game = solo(
        version,
        "2 paradox",
        stage="paradox",
        era=2,
        exosuits=0,
        warps={1: 1},
        anomalies=anomalies,
        rolls={"paradox-last": "1"},
    )
    roll, anomaly, power_up = lines(game)
    assert_says(roll, "Era 1", "+1", "Paradox")
    assert_says(anomaly, "Anomaly", words)
    assert power_up == "powered up 6 Exosuits"
