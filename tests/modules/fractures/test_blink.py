"""Blinking: who may, where to, and what is left behind."""

import pytest

from tests.builder import count, have, held, options, pass_all, play, seat, why_not
from tests.modules.fractures.support import blink, device_state, fractured, glitches, rolled

covers = pytest.mark.covers


def test_a_blink_spends_flux_acts_and_brings_the_worker_home():
    game = fractured(seat("1 flux"), out="mine-gold:scientist", glitches="device:1")
    blink(game, "landing:purify")
    assert held(game) == have("4W, 1 tired-scientist")
    assert device_state(game).flux == (2,)
    assert [suit.worker for suit in game.state.hexes["purify"]] == [None]
    assert list(game.state.hexes) == ["purify"]


def test_a_blink_takes_the_turn():
    game = fractured(seat("1 flux"), out="mine-gold:scientist", alone=False)
    blink(game, "landing:purify")
    assert game.decision.seat == 1


@pytest.mark.parametrize(
    ("goods", "keywords", "why"),
    [
        ("", {"out": "purify:scientist"}, "cannot-pay"),
        ("1 flux", {}, "no-manned-exosuit"),
        ("1 flux", {"out": "extract-1:scientist"}, "side-board"),
        ("1 flux", {"out": "valley-1:scientist"}, "side-board"),
        (
            "1 flux",
            {"out": "trade:genius", "flux": "2 3 4 5 6", "glitches": "device:1"},
            "device-full",
        ),
    ],
)
def test_who_cannot_blink(goods, keywords, why):
    assert why_not(fractured(seat(goods), **keywords), "action:blink") == why


@pytest.mark.parametrize("space", ["construct-2", "council-left", "trade", "evacuate", "mine-gold"])
def test_any_main_board_space_can_be_left(space):
    game = fractured(seat("1 flux"), out=f"{space}:operator")
    blink(game, "landing:extract", "extract:2core")
    assert held(game) == have("2 core, 1 tired-operator")


@pytest.mark.parametrize(("roll", "result"), [(4, "device:1"), (5, "device:1 time-travel")])
def test_the_roll_must_beat_the_spaces_left_after_the_flux(roll, result):
    rolls = {"flux": [roll], "glitch": ["time-travel"]}
    game = fractured(seat("1 flux"), out="mine-gold:engineer", glitches="device:1", rolls=rolls)
    blink(game, "landing:purify")
    assert (glitches(game), count(game, "water")) == (result, 3)


def test_an_upgrade_adds_an_empty_space_to_the_check():
    rolls = {"flux": [5]}
    game = fractured(seat("1 flux"), out="trade:engineer", flux="1", upgrades=1, rolls=rolls)
    blink(game, "landing:purify")
    assert glitches(game) == ""


def test_an_operator_rolls_nothing():
    game = fractured(seat("1 flux"), out="trade:operator", flux="1 2 3 4 5")
    blink(game, "landing:purify")
    assert (rolled(game, "flux"), glitches(game)) == (0, "")


def test_the_landing_is_another_action_that_takes_the_worker():
    game = fractured(seat("1 flux, 3T"), out="mine-gold:administrator")
    blink(game)
    assert why_not(game, "landing:mine") == "same-action"
    for action in ("construct", "research", "extract"):
        assert why_not(game, f"landing:{action}") == "wrong-worker"


def test_the_landing_pays_its_fee():
    game = fractured(seat("1 flux, 1W"), out="trade:operator", taken="extract-1")
    blink(game, "landing:extract", "extract:2core")
    assert held(game) == have("2 core, 1 tired-operator")


CROWD = "mine-gold mine-uranium mine-titanium recruit-1 extract-1"


@covers("ruling:you-roll-before-you-choose-a-landing")
def test_a_blink_needs_a_landing_beforehand():
    game = fractured(seat("1 flux"), out="purify:engineer", taken=CROWD)
    assert why_not(game, "action:blink") == "nowhere-to-land"


@covers("ruling:you-roll-before-you-choose-a-landing")
def test_a_glitch_that_spoils_the_only_landing_strands_the_exosuit():
    def two_paradoxes(state):
        state.players[0].stock["paradox"] = 2

    rolls = {"flux": [5], "glitch": ["paradox"]}
    game = fractured(
        seat("1 flux, 1T"),
        out="purify:engineer",
        flux="1",
        taken=CROWD,
        rolls=rolls,
        edit=two_paradoxes,
    )
    blink(game, "anomaly:life-support-1")
    assert held(game) == have("1T, 1 tired-engineer")
    assert "trade" in game.state.hexes


def test_the_space_left_reopens_and_the_one_reached_is_blocked():
    game = fractured(seat("2 flux, 1 exosuit, 1 genius"), out="research-1:scientist")
    blink(game, "landing:mine", "space:mine-gold", "mine:titanium")
    assert why_not(game, "action:blink") == "no-manned-exosuit"
    assert why_not(game, "action:research") is None
    play(game, "action:mine", "worker:genius")
    assert why_not(game, "space:mine-gold") == "space-taken"


@pytest.mark.parametrize(
    ("worker", "back"),
    [("engineer", "engineer"), ("genius", "genius"), ("operator", "tired-operator")],
)
def test_blinking_into_the_mine(worker, back):
    game = fractured(seat("1 flux"), out=f"purify:{worker}")
    blink(game, "landing:mine", "space:mine-gold", "mine:titanium")
    assert held(game) == have(f"1G, 1T, 1 {back}")


def test_an_engineer_who_leaves_the_mine_comes_back_tired():
    game = fractured(seat("1 flux"), out="mine-gold:engineer")
    blink(game, "landing:purify")
    assert held(game) == have("3W, 1 tired-engineer")


def test_a_mine_space_pays_every_arrival_even_with_the_pool_empty():
    game = fractured(seat("1 flux, 1 exosuit, 1 scientist"), out="mine-gold:operator", mine_pool="")
    blink(game, "landing:purify")
    play(game, "action:mine", "worker:scientist", "space:mine-gold")
    assert held(game) == have("3W, 1G, 1 tired-operator")


@covers("ruling:blinking-to-the-council")
def test_the_council_cannot_copy_the_action_just_left():
    game = fractured(seat("1 flux, 1W"), out="research-1:scientist", taken="research-2")
    blink(game)
    assert why_not(game, "landing:council") is not None


@covers("ruling:blinking-to-the-council")
def test_the_council_copies_an_action_that_the_blink_has_closed():
    game = fractured(seat("1 flux, 1W"), out="research-1:scientist", taken="research-2", era=4)
    blink(game, "landing:council")
    assert game.decision.prompt == "research"


@covers("ruling:blinking-off-the-council")
def test_first_player_stays_until_someone_takes_the_left_space():
    game = fractured(
        seat("1 flux"), seat("2W, 1 exosuit, 1 genius"), out="council-left:operator", alone=False
    )
    blink(game, "landing:purify")
    assert game.state.banner == 0
    play(game, "action:council", "worker:genius")
    assert game.state.banner == 1


@covers("ruling:blinking-off-a-collapsing-tile")
def test_the_last_tile_closes_at_once_but_the_game_goes_on():
    gone = dict.fromkeys(["construct-1", "construct-2", "recruit-1", "recruit-2", "research-2"])
    game = fractured(seat("1 flux"), out="research-1:operator", era=4, collapsing=gone)
    blink(game, "landing:purify")
    assert (game.state.collapsing["research-1"], game.over) == ((), False)
    pass_all(game)
    assert game.over


def stacked(state):
    state.collapsing = {**state.collapsing, "research-1": ("", "research-upgrade")}


@covers("ruling:blinking-off-a-collapsing-tile")
def test_a_stacked_tile_goes_and_the_one_below_opens():
    game = fractured(
        seat("1 flux, 1 exosuit, 1 genius"), out="research-1:operator", era=4, edit=stacked
    )
    blink(game, "landing:purify")
    (tile,) = game.state.collapsing["research-1"]
    assert tile.startswith("research-")
    assert tile != "research-upgrade"


@covers("ruling:blinking-off-a-collapsing-tile")
def test_the_tile_below_is_face_up_before_the_new_action():
    game = fractured(seat("1 flux"), out="research-1:operator", era=4, edit=stacked)
    blink(game, "landing:extract")
    assert game.state.collapsing["research-1"] != ("",)


def test_the_emptied_exosuit_uses_up_its_collapsing_tile():
    tiles = {"recruit-1": "recruit-operator", "recruit-2": None}
    game = fractured(seat("1 flux"), out="purify:engineer", era=4, collapsing=tiles)
    blink(game, "landing:recruit", "recruit:scientist")
    assert held(game) == have("2W, 1 scientist, 1 operator, 1 tired-engineer")
    pass_all(game)
    assert game.state.collapsing["recruit-1"] == ()


@covers("ruling:blinking-and-evacuation")
def test_a_worker_who_blinks_in_is_not_yet_tired_when_the_evacuation_scores():
    unity = seat("1 flux, 3 tired-engineer", path="unity", evacuation="dawn-of-a-new-future")
    game = fractured(unity, out="purify:operator", era=4, upgrades=4, cards="505 510")
    blink(game, "landing:evacuate")
    assert count(game, "vp") == 2 + 4


@covers("ruling:blinking-and-evacuation")
def test_leaving_the_evacuation_undoes_nothing():
    unity = seat("1 flux, 1 exosuit, 1 operator", path="unity", evacuation="dawn-of-a-new-future")
    game = fractured(unity, era=4, upgrades=4)
    play(game, "action:evacuate", "worker:operator")
    blink(game, "landing:purify")
    assert (count(game, "vp"), game.state.evacuated) == (2, (0,))


def test_no_blink_into_an_evacuation_that_is_not_open():
    game = fractured(seat("1 flux"), out="purify:operator", era=4)
    blink(game)
    assert why_not(game, "landing:evacuate") == "condition-unmet"


@covers("ruling:a-blink-is-not-a-placement")
@pytest.mark.parametrize("action", ["exocrawler", "haulani"])
def test_extra_placements_cannot_blink(action):
    player = seat("1 flux, 1 exosuit, 1 genius", leader="haulani", tiles="exocrawler 201")
    game = fractured(player, out="purify:operator")
    play(game, f"action:{action}")
    assert "blink" not in options(game)


@covers("ruling:water-for-a-landing")
@pytest.mark.parametrize("tile", ["grand-reservoir", "317"])
def test_the_landing_fee_can_come_from_a_tile(tile):
    game = fractured(seat("1 flux", tiles=tile), out="purify:operator", taken="extract-1")
    blink(game, "landing:extract", "extract:2core")
    assert held(game) == have("2 core, 1 tired-operator")
