"""Hypersync with the other modules."""

import pytest

from anachrony_tui.rules.measures import WARP_TILES_IN_HAND
from tests.builder import count, go, line, options, play, seat, why_not
from tests.modules.hypersync.support import CONSTRUCT, CREW, RECRUIT, RESEARCH, out, synced
from tests.modules.support import looking, warps
from tests.needs import needs

covers = pytest.mark.covers


@needs("fractures")
class TestFractures:
    @staticmethod
    def fractured(*seats, **keys):
        return synced(*seats, modules=["fractures"], **keys)

    @pytest.mark.parametrize("action", ["construct", "recruit", "research"])
    def test_an_operator_fits_any_space(self, action):
        own = seat("1 exosuit, 1 operator", warps={1: f"hypersync-{action}"}, focus=1, path="unity")
        game = self.fractured(own, era=2)
        play(game, f"action:return-{action}", "worker:operator")
        assert (out(game), count(game, "vp")) == ([], 2)

    def test_one_may_blink_onto_the_board(self):
        own = seat("1 flux", warps={1: RECRUIT}, focus=1, out="purify:operator")
        game = self.fractured(own, era=4)
        play(game, "action:blink", "blink:purify+operator")
        assert [key for key in options(game) if "return" in key] == ["return-recruit"]
        play(game, "landing:return-recruit", "effect:genius")
        assert (out(game), count(game, "genius"), count(game, "tired-operator")) == ([], 1, 1)

    def test_a_blink_keeps_to_the_spaces_worker(self):
        own = seat("1 flux", warps={1: RECRUIT}, focus=1, out="purify:engineer")
        game = self.fractured(own, era=2, rolls={"flux": [1]})
        play(game, "action:blink", "blink:purify+engineer")
        assert why_not(game, "landing:return-recruit") == "wrong-worker"

    def test_nobody_blinks_off_it_even_with_515(self):
        own = seat("1 flux, 1W", out="return-recruit:operator", cards="515")
        game = self.fractured(own, era=2)
        play(game, "action:515")
        assert why_not(game, "action:blink") == "side-board"

    def test_the_inverter_may_use_the_fourth_space_again(self):
        own = seat(
            "1 genius, 2W",
            tiles="fracture-inverter",
            warps={1: RECRUIT},
            focus=1,
            out="return-copy",
        )
        game = self.fractured(own, era=2, players=4, taken="return-recruit")
        play(game, "action:fracture-inverter", "worker:genius")
        assert (out(game), count(game, "water")) == ([], 0)

    def test_a_borrowed_action_sets_off_what_it_would(self):
        soter = self.fractured(seat(leader="soter"), rolls={"icon": ["warfare"]})
        play(soter, "action:borrow-research", "research:square")
        assert count(soter, "water") == 2
        doubled = self.fractured(seat(cards="518"))
        play(doubled, "action:borrow-recruit", "recruit:scientist")
        assert count(doubled, "water") == 4
        arrows = self.fractured(seat("9T, 9U, 9G, 9W", tiles="218", cards="503"), offer="201")
        play(arrows, "action:borrow-construct", "build:201")
        assert [e.cause for e in arrows.log if e.kind == "change"][-2:] == ["503", "218"]

    def test_compound_warp_scores_them_too(self):
        game = self.fractured(seat(cards="516", warps={1: f"gold {RECRUIT}"}), era=2)
        assert (line(game, "Technologies"), line(game, "Warp tiles")) == (2, -6)

    def test_an_arrow_of_118_takes_none_back(self):
        own = seat("9T, 9U, 9G, 9W", tiles="118", warps={1: RECRUIT})
        game = self.fractured(own, era=2, offer="201")
        go(game, "action:borrow-construct build:201 arrow:118-down")
        assert (game.decision.seat, out(game)) == (1, [(1, RECRUIT), (2, CONSTRUCT)])


@needs("variable-anomalies")
class TestVariableAnomalies:
    def test_x15_takes_none_back(self):
        own = seat("1 genius", anomalies="x15@lab-1", warps={1: RECRUIT})
        game = synced(own, era=2, modules=["variable-anomalies"])
        assert why_not(game, "action:x15") == "no-warp-tile"

    def test_a_new_anomaly_returns_only_a_warp_tile(self):
        own = seat("2 paradox", warps={1: f"gold {RECRUIT}"})
        keys = {"anomaly_offer": ["x09"], "flat_paradox": True}
        game = synced(own, era=2, stage="paradox", modules=["variable-anomalies"], **keys)
        play(game, "anomaly:lab-1")
        assert options(game) == ["gold", "none"]

    @covers("ruling:which-anomaly-spares-the-extra-roll")
    def test_x08_counts_them_and_its_anomaly_stops_no_roll(self):
        lying = {1: RECRUIT, 2: RESEARCH, 3: f"gold {CONSTRUCT}"}
        own = seat("2 paradox", anomalies="x08@lab-1", warps=lying)
        keys = {"anomaly_offer": ["x16"], "flat_paradox": True}
        game = synced(own, era=4, stage="strain", modules=["variable-anomalies"], **keys)
        play(game, "anomaly:factory-1")
        assert [event.kind for event in game.log if "paradox" in event.kind] == [
            "paradox-roll",
            "extra-paradox-roll",
        ]


@needs("guardians")
def test_a_guardian_fits_any_space():
    own = seat(warps={1: RESEARCH}, focus=1, powered_guardians=1)
    game = synced(own, era=2, modules=["guardians"], guardians=[0])
    play(game, "action:return-research", "worker:guardian")
    assert (out(game), len(game.rules.main_actions["council"].spaces)) == ([], 1)


@needs("pioneers")
def test_temporal_crack_takes_none_back():
    own = seat(CREW + ", 9W", warps={1: f"gold {RECRUIT}"}, cards="giant-sandworm")
    game = synced(
        own,
        era=2,
        modules=["pioneers"],
        adventures={5: ["temporal-crack"]},
        rolls={"adventure": [6]},
    )
    play(game, "action:adventure", "worker:genius")
    while game.decision.prompt != "retrieve":
        game.play(game.decision.options[0].id)
    assert options(game) == ["gold", "none"]


@needs("alternate-timeline")
def test_they_take_no_warp_slot():
    slots = [["glorious", "grim"]] * 7
    game = synced(modules=["alternate-timeline"], warp_slots=slots)
    morale = count(game, "morale")
    play(game, "action:borrow-recruit", "recruit:engineer")
    assert (count(game, "vp"), count(game, "morale")) == (0, morale)


@covers("ruling:hypersync-tiles-are-not-unused-warp-tiles")
def test_they_are_no_unused_warp_tiles():
    game = synced(seat(warps={1: f"gold {RECRUIT}", 2: RESEARCH}), era=3)
    assert [WARP_TILES_IN_HAND.count(looking(game, seat)) for seat in (0, 1)] == [8, 9]


@needs("doomsday")
@pytest.mark.parametrize(("era", "titanium"), [(5, 0), (6, 1)])
def test_supercharges_wait_for_doomsdays_later_impact(era, titanium):
    game = synced(seat(CREW, warps={1: CONSTRUCT}, focus=1), era=era, modules=["doomsday"])
    play(game, "action:return-construct", "worker:engineer")
    assert count(game, "titanium") == titanium


@needs("first-edition")
def test_valerians_empty_exosuit_goes_as_a_scientist():
    own = seat("1 exosuit", leader="valerian", warps={1: RESEARCH}, focus=1)
    game = synced(own, era=2, modules=["first-edition"])
    play(game, "action:valerian", "action:return-research")
    play(game, game.decision.options[0].id)
    assert (warps(game), count(game, "vp")) == ([], 2)


@needs("neutronide")
def test_a_borrowed_construct_may_build_419():
    game = synced(seat("9T, 9U, 9G, 9W", tiles="101"), modules=["neutronide"], offer="419")
    play(game, "action:borrow-construct", "build:419", "copy:recruit", "recruit:engineer")
    assert (out(game), count(game, "engineer")) == ([(1, CONSTRUCT)], 1)
