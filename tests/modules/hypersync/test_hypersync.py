import pytest

from anachrony_tui.modules.hypersync import rules as hypersync
from tests.builder import (
    count,
    have,
    held,
    line,
    new_game,
    options,
    pass_all,
    play,
    seat,
    why_not,
)
from tests.modules.hypersync.support import CONSTRUCT, CREW, RECRUIT, RESEARCH, out, synced
from tests.modules.support import build, do, looking, refused, tiles, warps

covers = pytest.mark.covers
pytestmark = covers("hypersync")


@pytest.mark.parametrize(("players", "council", "spaces"), [(2, 1, 3), (3, 2, 3), (4, 2, 4)])
def test_the_boards_follow_the_number_of_players(players, council, spaces):
    actions = new_game("hypersync", players=players).rules.main_actions
    assert len(actions["council"].spaces) == council
    assert sum(action.side_board == "hypersync" for action in actions.values()) == spaces


class TestBorrowing:
    def test_construct_is_a_titanium_cheaper_and_takes_the_turn(self):
        game = synced(seat("9T, 9U, 9G, 9W"), offer="201", taken="construct-1 construct-2")
        play(game, "action:borrow-construct", "build:201")
        price = dict(game.rules.boards["board-a"].spot_costs[3])
        assert count(game, "titanium") == 9 - price["titanium"] + 1
        assert ("201" in tiles(game), out(game), game.decision.seat) == (True, [(1, CONSTRUCT)], 1)

    def test_the_tile_goes_on_the_present_era_wherever_focus_is(self):
        own = seat(
            "9T, 9U, 9G, 9W, 9N, 2 circle-warfare, 1 square-warfare, 1 triangle-warfare", focus=1
        )
        game = synced(own, era=3, superprojects={1: "exocrawler", 3: "rescue-pods"})
        play(game, "action:borrow-construct")
        assert ("exocrawler" in options(game), "rescue-pods" in options(game)) == (True, False)
        assert out(game) == [(3, CONSTRUCT)]

    @covers("ruling:a-borrowed-recruit-may-take-a-genius")
    def test_recruit_takes_any_type_on_the_card_from_the_supply(self):
        def emptied(state):
            state.recruit_pool = ("engineer",)

        game = synced(recruit_pool="scientist engineer genius", edit=emptied)
        play(game, "action:borrow-recruit")
        assert options(game) == ["scientist", "engineer", "genius"]
        play(game, "recruit:genius", "bonus:2W", "action:borrow-recruit", "recruit:engineer")
        assert (held(game), held(game, 1)) == (have("1 genius, 2W"), have("1 engineer, 1 core"))
        assert game.state.recruit_pool == ("engineer",)

    def test_research_is_as_usual_and_lab_411_works(self):
        game = synced(seat("1W", tiles="411"))
        play(game, "action:borrow-research", "research:circle", "second-die:warfare")
        assert (held(game), out(game)) == (have("1 circle-warfare"), [(1, RESEARCH)])

    def test_one_tile_an_era_and_none_that_is_out(self):
        game = synced(seat(warps={1: RESEARCH}), era=2)
        assert why_not(game, "action:borrow-research") == "on-timeline"
        play(game, "action:borrow-recruit", "recruit:engineer")
        assert refused(game, "action:borrow-construct") == "one-hypersync-tile"

    @covers("ruling:borrowing-places-no-worker")
    def test_it_must_be_possible_and_is_no_placement(self):
        game = synced(seat(CREW, tiles="exocrawler 305", leader="haulani"))
        assert why_not(game, "action:borrow-construct") == "cannot-pay"
        for extra in ("exocrawler", "haulani"):
            twin = game.fork()
            play(twin, f"action:{extra}")
            assert not [key for key in options(twin) if key.startswith("borrow")]

    @covers("ruling:borrowing-places-no-worker")
    def test_it_has_no_collapsing_bonus(self):
        game = synced(era=5, collapsing={"recruit-1": "recruit-morale"})
        morale = count(game, "morale")
        play(game, "action:borrow-recruit", "recruit:engineer")
        assert (count(game, "morale"), game.state.hexes) == (morale, {})


class TestTakingBack:
    @pytest.mark.parametrize(
        ("action", "worker"),
        [("construct", "engineer"), ("recruit", "administrator"), ("research", "scientist")],
    )
    def test_each_space_takes_its_worker_or_a_genius(self, action, worker):
        game = synced(seat(CREW, warps={1: f"hypersync-{action}"}, focus=1), era=2)
        play(game, f"action:return-{action}")
        assert options(game) == [worker, "genius"]
        play(game, f"worker:{worker}")
        assert (out(game), count(game, "vp"), count(game, "travel")) == ([], 2, 0)
        assert (count(game, "exosuit"), count(game, "titanium"), game.decision.seat) == (1, 0, 1)

    @pytest.mark.parametrize(
        ("lying", "focus", "why"),
        [
            ({}, 1, "no-hypersync-tile"),
            ({1: RECRUIT}, 1, "no-hypersync-tile"),
            ({1: CONSTRUCT}, 2, "not-in-focus"),
            ({3: CONSTRUCT}, 3, "not-in-focus"),
        ],
    )
    def test_focus_must_be_on_its_past_era(self, lying, focus, why):
        game = synced(seat(CREW, warps=lying, focus=focus), era=3)
        assert why_not(game, "action:return-construct") == why

    def test_it_takes_an_exosuit_and_a_free_space(self):
        own = {"warps": {1: CONSTRUCT}, "focus": 1}
        walking = synced(seat("1 engineer", **own), era=2)
        assert why_not(walking, "action:return-construct") == "no-exosuit"
        crowded = synced(seat(CREW, **own), era=2, taken="return-construct")
        assert why_not(crowded, "action:return-construct") == "no-space"

    def test_a_plant_moves_focus_and_repays_only_the_warp_tile(self):
        game = synced(seat(CREW + ", 1G", tiles="101", warps={1: f"gold {RESEARCH}"}), era=2)
        play(game, "action:101", "worker:engineer")
        assert options(game) == ["gold", "none"]
        do(game, "repay:gold", "action:return-research", "worker:scientist")
        assert (warps(game), count(game, "travel")) == ([], 1)

    def test_a_tile_that_is_back_can_be_used_at_once(self):
        game = synced(seat(CREW, warps={1: RECRUIT}, focus=1), era=2)
        do(game, "action:return-recruit", "worker:genius", "action:borrow-recruit")
        assert out(game) == [(2, RECRUIT)]

    @covers("ruling:the-fourth-space-gives-no-supercharge")
    def test_the_fourth_space_copies_a_taken_one_for_two_water(self):
        def four(water, taken):
            own = seat(f"{CREW}, {water}W", warps={1: CONSTRUCT}, focus=1)
            return synced(own, players=4, era=5, taken=taken)

        assert why_not(four(2, "return-recruit"), "action:return-copy") == "not-full"
        assert why_not(four(1, "return-construct"), "action:return-copy") == "cannot-pay"
        game = four(2, "return-construct")
        play(game, "action:return-copy")
        assert options(game) == ["engineer", "genius"]
        play(game, "worker:engineer")
        assert (out(game), count(game, "vp")) == ([], 2)
        assert (count(game, "water"), count(game, "titanium")) == (0, 0)

    @pytest.mark.parametrize(
        ("action", "choice", "gained", "left"),
        [
            ("construct", None, "1T", ["gold"]),
            ("recruit", "genius", "1 genius", ["gold"]),
            ("recruit", "exosuit", "1 exosuit", ["gold"]),
            ("research", "1core", "1 core", ["gold"]),
            ("research", "warp-tile", "", []),
        ],
    )
    def test_after_the_impact_each_space_has_a_supercharge(self, action, choice, gained, left):
        own = seat("1 exosuit, 1 genius", warps={1: "gold", 2: f"hypersync-{action}"}, focus=2)
        game = synced(own, era=5)
        before = game.state.collapsing
        play(game, f"action:return-{action}", "worker:genius", *[f"effect:{choice}"] * bool(choice))
        assert (held(game), warps(game), count(game, "travel")) == (
            have(f"2 vp, {gained}"),
            left,
            0,
        )
        pass_all(game)
        assert game.state.collapsing == before

    def test_the_research_supercharge_takes_no_hypersync_tile(self):
        game = synced(seat(CREW, warps={1: CONSTRUCT, 2: RESEARCH}, focus=2), era=5)
        play(game, "action:return-research", "worker:scientist")
        assert (out(game), count(game, "core")) == ([(1, CONSTRUCT)], 1)


class TestParadoxes:
    @staticmethod
    def rolled(*lying, die=1, **first):
        seats = [seat(warps=lying[0], **first), *(seat(warps=each) for each in lying[1:])]
        game = synced(*seats, era=3, stage="paradox", rolls={"paradox": [die] * 9})
        rolls = [event for event in game.log if event.kind.endswith("paradox-roll")]
        return [
            (event.seat, event.about[0] if event.kind == "paradox-roll" else "extra")
            for event in rolls
        ]

    @pytest.mark.parametrize(
        ("lying", "rolls"),
        [
            (({1: "gold"}, {1: "gold"}), [(0, 1), (1, 1)]),
            (({1: f"gold {RECRUIT}"}, {1: "gold"}), [(0, 1), (0, "extra")]),
            (({1: RECRUIT}, {}), [(0, "extra")]),
            (({1: RECRUIT}, {1: "gold"}), [(1, 1), (0, "extra")]),
            (({1: RECRUIT}, {2: RECRUIT}, {}), [(0, "extra"), (1, "extra")]),
            (({1: RECRUIT}, {1: RECRUIT, 2: RESEARCH}), [(1, "extra")]),
            (({}, {}), []),
        ],
    )
    def test_who_rolls(self, lying, rolls):
        assert self.rolled(*lying) == rolls

    def test_an_anomaly_spares_the_extra_roll_and_passes_it_to_nobody(self):
        lying = {1: f"gold {RECRUIT}", 2: RESEARCH}, {2: RECRUIT}
        assert self.rolled(*lying, goods="2 paradox") == [(0, 1)]

    def test_the_extra_roll_can_bring_an_anomaly_which_returns_no_hypersync_tile(self):
        own = seat("2 paradox", warps={1: RECRUIT})
        game = synced(own, era=2, stage="paradox", flat_paradox=True)
        play(game, "anomaly:lab-1")
        assert (game.decision.prompt, out(game)) == ("power-up", [(1, RECRUIT)])


class TestNoEffectRetrievesOne:
    LYING = {1: f"gold {RECRUIT}", 2: RESEARCH}  # noqa: RUF012

    def test_lab_407(self):
        game = synced(seat("1 scientist", tiles="407", warps=self.LYING), era=3)
        play(game, "action:407", "worker:scientist")
        assert warps(game) == [RECRUIT, RESEARCH]
        idle = synced(seat("1 scientist", tiles="407", warps={1: RECRUIT}), era=3)
        assert why_not(idle, "action:407") == "no-warp-tile"

    @pytest.mark.parametrize("tile", ["111", "continuum-stabilizer"])
    def test_a_tile_as_it_is_built(self, tile):
        science = ", ".join(f"2 {shape}-society" for shape in ("circle", "square", "triangle"))
        own = seat(f"{CREW}, 9T, 9U, 9G, 9N, 9W, {science}", warps=self.LYING)
        game = synced(own, era=3, offer="111", superprojects={3: "continuum-stabilizer"})
        build(game, tile)
        while game.decision.prompt != "retrieve":
            game.play(game.decision.options[0].id)
        assert options(game) == ["gold", "none"]


def test_at_the_end_each_costs_four_on_the_warp_tiles_line():
    own = seat(CREW + ", 1G", warps={1: f"gold uranium {RECRUIT}", 6: RESEARCH}, focus=1)
    game = synced(own, era=7)
    assert line(game, "Warp tiles") == -2 - 4 - 4
    pass_all(game)
    assert (game.over, line(game, "Warp tiles"), count(game, "gold")) == (True, -10, 0)


def test_an_automa_can_place_and_take_back_with_no_question():
    game = synced(seat(warps={3: RECRUIT, 1: RESEARCH}), era=4, taken="return-recruit")
    ctx = looking(game.fork())
    assert hypersync.free_spaces(ctx.state) == ["return-construct", "return-research"]
    hypersync.place(ctx, CONSTRUCT)
    hypersync.take_back(ctx, hypersync.pending(ctx.player)[0])
    assert [warp.tile for warp in hypersync.pending(ctx.player)] == [RECRUIT, CONSTRUCT]
    assert ctx.stock["vp"] == 2
