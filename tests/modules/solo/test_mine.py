"""The Chronobot at the Mine. From the top, the hexes give Uranium, Gold and Titanium."""

import pytest

from tests.builder import count, have
from tests.modules.solo.support import BOTH, FAILED, ORIGINAL, REVISED, loot, stands_on, turn

covers = pytest.mark.covers
both = pytest.mark.parametrize("version", BOTH)
NAMES = {"N": "neutronium", "U": "uranium", "G": "gold", "T": "titanium"}


def mined(version, goods, pool, taken=""):
    """The hex that it chose, what it then holds, and what it left in the pool."""
    game = turn(
        version,
        "mine",
        goods,
        mine_pool=" ".join(NAMES[letter] for letter in pool),
        taken=" ".join(f"mine-{NAMES[letter]}" for letter in taken),
    )
    assert count(game, "exosuit") == 5
    (space,) = stands_on(game)
    left = "".join(resource[0].upper() for resource in game.state.mine_pool)
    return space.removeprefix("mine-")[0].upper(), loot(game), left


@covers("ruling:what-the-bot-takes-first", "ruling:the-bot-mines-two-resources")
@both
@pytest.mark.parametrize(
    ("goods", "pool", "taken", "space", "after", "left"),
    [
        ("", "TGUN", "", "U", "1N, 1U", "TGU"),
        ("", "TGUN", "U", "G", "1N, 1G", "TGU"),
        ("", "TGUN", "UG", "T", "1N, 1T", "TGU"),
        ("1U", "TGUN", "", "G", "1N, 1U, 1G", "TGU"),
        ("", "UU", "", "G", "1U, 1G", "U"),
        ("", "TT", "", "U", "1U, 1T", "T"),
        ("1U, 1G", "UGT", "", "U", "2U, 1G, 1T", "UG"),
        ("1U, 1G, 1T", "TGU", "", "U", "3U, 1G, 1T", "TG"),
        ("1U, 1G, 1T", "TG", "U", "G", "1U, 3G, 1T", "T"),
        ("1N, 1U", "UN", "GT", "U", "2N, 2U", "U"),
    ],
)
def test_it_takes_what_it_lacks_and_then_goes_by_priority(
    version, goods, pool, taken, space, after, left
):
    assert mined(version, goods, pool, taken) == (space, have(after), left)


@covers("ruling:the-original-mines-the-pool-first")
@pytest.mark.parametrize(
    ("pool", "taken", "space", "after", "left"),
    [("UG", "", "G", "1U, 1G", "G"), ("UG", "G", "T", "1U, 1T", "G")],
)
def test_the_original_chooses_from_the_pool_before_the_hex(pool, taken, space, after, left):
    assert mined(ORIGINAL, "", pool, taken) == (space, have(after), left)


@pytest.mark.parametrize(
    ("goods", "pool", "taken", "space", "after", "left"),
    [
        ("", "UG", "", "U", "1U, 1G", "U"),
        ("", "UG", "G", "U", "1U, 1G", "U"),
        ("", "UG", "U", "G", "1U, 1G", "G"),
        ("1U", "GT", "", "G", "1U, 1G, 1T", "G"),
    ],
)
def test_the_revised_one_takes_the_top_hex_that_gives_both_wants(
    goods, pool, taken, space, after, left
):
    assert mined(REVISED, goods, pool, taken) == (space, have(after), left)


@both
@pytest.mark.parametrize(
    ("goods", "pool", "after"),
    [("1G, 1T", "N", "5 vp"), ("3U, 1G", "N", "2U, 5 vp"), ("1U, 1G, 1T", "N", "1U, 5 vp")],
)
def test_four_different_resources_become_5_vp(version, goods, pool, after):
    assert mined(version, goods, pool)[1] == have(after)


@both
def test_one_trip_can_complete_two_sets(version):
    assert mined(version, "2N, 2G, 2T", "U", taken="GT")[1] == have("10 vp")


@covers("ruling:the-bot-mines-two-resources")
@both
def test_the_council_does_not_stand_in_for_a_full_mine(version):
    game = turn(version, "mine", taken="mine-uranium mine-gold mine-titanium")
    assert (stands_on(game), count(game, "exosuit"), loot(game)) == ([], 6, FAILED[version])


@covers("ruling:failing-costs-an-exosuit-only-on-a-space")
@both
@pytest.mark.parametrize(("taken", "space"), [("", "U"), ("U", "G")])
def test_with_an_empty_pool_it_only_blocks(version, taken, space):
    assert mined(version, "", "", taken) == (space, FAILED[version], "")
