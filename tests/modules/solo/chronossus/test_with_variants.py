"""The modules that change none of its tiles."""

import pytest

from anachrony_tui.modules.solo.rules.chronossus.state import Chronossus
from anachrony_tui.text.cards import tile_card
from anachrony_tui.text.phrase import plain
from tests.builder import count, options, play
from tests.modules.solo.chronossus.support import against, turn
from tests.modules.solo.support import bot, told
from tests.needs import needs

OFFER = ["foreign-labor", "cosmic-data-leak", "high-density-universe"]


def warping(module, rolls, harder=(), **keys):
    """It has no Exosuit, so that it passes at once in the Action rounds."""
    rolls = {"chronossus": "2", **rolls}
    return against(
        exosuits=0, modules=[module], stage="warp", its={"harder": harder}, rolls=rolls, **keys
    )


@needs("quantum-loops")
@pytest.mark.covers("ruling:one-roll-for-its-warp")
@pytest.mark.parametrize(
    ("tiles", "roll", "harder", "left", "vp"),
    [
        (1, 4, [], 2, 0),
        (2, 4, [], 2, 0),
        (0, 4, [], 3, 0),
        (1, 5, ["quantum-vp"], 3, 0),
        (1, 5, ["quantum-on-5"], 2, 0),
        (1, 3, ["quantum-on-5"], 3, 0),
        (1, 4, ["quantum-vp"], 2, 2),
    ],
)
def test_its_warp_may_remove_the_card_farthest_from_the_deck(tiles, roll, harder, left, vp):
    rolls = {"bot-warp": str(tiles), "bot-quantum": f"{roll} {roll}"}
    game = warping("quantum-loops", rolls, harder, quantum_offer=OFFER, person="2W")
    play(game, "warp:quantum")
    assert (options(game)[:-1], count(game, "vp")) == (OFFER[:left], vp)


@needs("quantum-loops")
def test_as_first_player_the_person_takes_a_card_before_it_rolls():
    rolls = {"bot-warp": "1", "bot-quantum": "4"}
    game = warping("quantum-loops", rolls, quantum_offer=OFFER, person="2W", first=1)
    play(game, "warp:quantum")
    assert options(game)[:-1] == OFFER


@needs("quantum-loops")
def test_cosmic_data_leak_adds_two_unused_objectives():
    game = warping("quantum-loops", {"bot-warp": "0"}, quantum_offer=OFFER, objectives=["water"])
    play(game, "warp:quantum", "quantum-card:cosmic-data-leak")
    assert len(set(game.state.part(Chronossus).objectives)) == 3
    assert "Solo Objectives" in " ".join(map(plain, tile_card(game.rules, OFFER[1]).lines))


@needs("variable-anomalies")
@pytest.mark.covers("ruling:equal-anomalies")
@pytest.mark.parametrize(
    ("offer", "era", "taken", "warps"),
    [
        ("x01 x09", 2, "x01", 0),  # both take a tile back
        ("x01 x09", 5, "x09", 0),  # only one does
        ("x13 x16", 2, "x13", 1),  # neither does
        ("x01 x02", 2, "x02", 0),
    ],
)
def test_it_picks_an_anomaly_that_takes_back_a_warp_tile_and_then_the_smaller(
    offer, era, taken, warps
):
    game = against(
        "2 paradox",
        exosuits=0,
        modules=["variable-anomalies"],
        anomaly_offer=offer.split(),
        its={"warps": {1: "blank-1"}},
        stage="paradox",
        era=era,
        rolls={"paradox-last": "1"},
    )
    assert ([tile.id for tile in bot(game).anomalies], len(bot(game).warps)) == ([taken], warps)


@needs("variable-anomalies")
def test_it_removes_the_largest_penalty_first_and_ignores_their_effects():
    anomalies = {"anomalies": "x07@beside x16@beside x01@beside"}
    game = turn("remove-anomaly", "2T", modules=["variable-anomalies"], its=anomalies)
    assert [tile.id for tile in bot(game).anomalies] == ["x07", "x01"]
    assert (game.scores()[0].total, bot(game).cards) == (-5, ())


@needs("alternate-timeline")
@pytest.mark.parametrize(
    ("slots", "first", "harder", "its", "mine"),
    [
        ("glorious grim glorious", 0, [], 2, 1),
        ("glorious grim glorious", 0, ["slot-vp"], 3, 1),
        ("- inspiring parallel", 1, [], 4, 0),
        ("stable collapsing -", 0, [], 2, 0),
    ],
)
def test_it_rolls_after_the_person_picks_and_scores_bonus_slots(slots, first, harder, its, mine):
    game = warping(
        "alternate-timeline", {"bot-warp": "2"}, harder, warp_slots=[slots.split()], first=first
    )
    assert told(game, "bot-warp") == []
    play(game, "warp:water")
    assert (count(game, "vp"), count(game, "vp", 1)) == (its, mine)
    assert (count(game, "paradox"), count(game, "morale")) == (0, 1)
