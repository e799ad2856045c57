"""The final score against the Chronobot."""

import pytest

from tests.builder import line
from tests.modules.solo.support import BOTH, ORIGINAL, solo

both = pytest.mark.parametrize("version", BOTH)


def ended(version, goods="", *, person="", **position):
    game = solo(version, goods, person=person, era=7, stage="era-end", **position)
    assert game.over
    return game


@both
def test_its_score_pad(version):
    game = ended(
        version,
        "7 vp, 9W, 1N, 2T, 1 genius, 2 paradox, 2 circle-warfare",
        tiles="101 204 exocrawler",
        anomalies=2,
        travel=3,
    )
    score = game.scores()[0]
    assert {name: vp for name, vp in score.lines.items() if vp} == {
        "Buildings": 4 + 3,
        "Superprojects": 6,
        "Anomalies": -6,
        "Time Travel": 6,
        "Breakthroughs": 2,
        "VP tokens": 7,
    }
    assert score.total == 22


@pytest.mark.parametrize(("step", "vp"), [(1, 0), (2, 2), (3, 5), (4, 8)])
def test_the_originals_morale(step, vp):
    assert ended(ORIGINAL, morale=step).scores()[0].total == vp


@both
@pytest.mark.parametrize(
    ("circles", "triangles", "squares", "vp"), [(2, 1, 0, 3), (1, 1, 1, 5), (3, 2, 2, 11)]
)
def test_a_set_of_shapes_is_worth_5(version, circles, triangles, squares, vp):
    goods = f"{circles} circle-warfare, {triangles} triangle-society, {squares} square-genetics"
    assert line(ended(version, goods), "Breakthroughs") == vp


@both
def test_only_the_person_loses_vp_for_warp_tiles(version):
    position = {"warps": {1: 2, 7: 1}, "person_warps": {2: "gold"}}
    under_way = solo(version, era=7, person_first=True, **position)
    for game in (under_way, ended(version, **position)):
        assert [score.total for score in game.scores()] == [0, -2]


@pytest.mark.covers("ruling:the-bot-wins-ties")
@both
@pytest.mark.parametrize("bot_seat", [0, 1])
@pytest.mark.parametrize(("vp", "bot_wins"), [(9, True), (10, True), (11, False)])
def test_the_person_needs_more_vp(version, bot_seat, vp, bot_wins):
    game = ended(version, "10 vp", person=f"{vp} vp, 9W, 5T", bot_seat=bot_seat)
    assert game.winners == [bot_seat if bot_wins else 1 - bot_seat]
