"""The 18 Superprojects."""

import pytest

from tests.builder import count, have, held, line, options, pass_all, play, position, seat, why_not

covers = pytest.mark.covers
STAFF = "1 scientist, 1 engineer, 1 administrator, 1 genius"
WORKERS = ["scientist", "engineer", "administrator", "genius"]

# id, VP, price, the one Breakthrough that pays for it, the two shapes that do
TILES = [
    ("anti-gravity-field", 6, "4T, 1 engineer", "triangle-technology", "circle square"),
    ("archive-of-the-eras", 5, "1N, 2T, 2G", "circle-time-travel", "square triangle"),
    ("cloning-vat", 6, "2T, 2U, 4W", None, "circle circle"),
    ("continuum-stabilizer", 6, "2T, 2G", "square-time-travel", "circle triangle"),
    ("dark-matter-converter", 6, "2T, 2G, 2W", "circle-genetics", "square triangle"),
    ("exocrawler", 6, "3T, 2U", "circle-warfare", "square triangle"),
    ("grand-reservoir", 6, "2T, 2U, 2W, 1 engineer", "square-society", "circle triangle"),
    (
        "neutronium-research-center",
        8,
        "2N, 3T, 1 scientist",
        "circle-technology",
        "square triangle",
    ),
    ("outback-conditioner", 4, "2T, 2U, 2G", "square-genetics", "circle triangle"),
    ("particle-collider", 7, "2T, 1U, 1G, 2W", "square-technology", "circle triangle"),
    ("quantum-chameleon", 5, "1N, 1T, 1U, 1G", None, "square square"),
    ("rescue-pods", 5, "2T, 3W, 1 core", "triangle-society", "circle square"),
    ("synthetic-endorphins", 5, "3T, 3W, 1 scientist", "triangle-genetics", "circle square"),
    ("tectonic-drill", 6, "3T, 1G, 1 engineer", "square-warfare", "circle triangle"),
    ("temporal-tourism", 6, "1N, 3T, 3W", "triangle-time-travel", "circle square"),
    ("the-ultimate-plan", 3 + 3, "2T, 1U, 1G, 1 scientist", None, "triangle triangle"),
    ("uranium-cores", 5, "1T, 3U, 1 scientist", "triangle-warfare", "circle square"),
    ("welfare-society", 6, "2T, 2G, 4W", "circle-society", "square triangle"),
]


def built(id_, goods, seat_has=None, **table):
    """A Scientist has just built this Superproject."""
    owner = seat(f"{goods}, 1 exosuit", **seat_has or {})

    def add_builder(state):
        state.players[0].stock["scientist"] += 1

    game = position(owner, superprojects={1: id_}, taken="construct-2", edit=add_builder, **table)
    play(game, "action:construct", "worker:scientist")
    if game.decision.prompt == "build":
        play(game, f"build:{id_}")
    play(game, "site:lab-1")
    return game


def owning(tiles, goods="", *others, **table):
    return position(seat(goods, tiles=tiles), *others, **table)


@pytest.mark.parametrize(
    ("id_", "vp", "price", "exact", "pair"),
    [pytest.param(*row, marks=covers(row[0]), id=row[0]) for row in TILES],
)
def test_its_price_and_vp(id_, vp, price, exact, pair):
    first, second = pair.split()
    for science in filter(None, [f"1 {first}-warfare, 1 {second}-society", exact and f"1 {exact}"]):
        game = built(id_, f"{price}, {science}")
        assert (held(game), line(game, "Superprojects")) == ({}, vp)
    owner = seat(f"1 genius, 1 exosuit, {price}, 9T, 9G, 1 {first}-society")
    game = position(owner, superprojects={1: id_}, taken="construct-2")
    play(game, "action:construct", "worker:genius")
    assert why_not(game, f"build:{id_}") == "cannot-pay"


@covers("anti-gravity-field")
@pytest.mark.parametrize(
    ("worker", "ways"),
    [("scientist", {"2T+1W", "1T+1U+1W"}), ("engineer", {"1T+1W", "1U+1W"})],
)
def test_anti_gravity_takes_off_a_cube_of_the_builders_choice(worker, ways):
    goods = f"1 {worker}, 1 exosuit, 2T, 1U, 1G, 1W"
    game = owning("anti-gravity-field", goods, offer="413", taken="construct-2")
    play(game, "action:construct", f"worker:{worker}", "build:413")
    assert set(options(game)) == ways


@covers("anti-gravity-field")
def test_anti_gravity_helps_only_its_owner():
    game = position(seat("1 scientist, 1 exosuit, 1T"), seat(tiles="anti-gravity-field"))
    assert why_not(game, "action:construct") == "cannot-pay"


@covers("archive-of-the-eras")
@pytest.mark.parametrize(("steps", "vp"), [(0, 0), (3, 6 + 3), (8, 16 + 8)])
def test_the_archive_adds_a_vp_for_each_step(steps, vp):
    assert line(position(seat(tiles="archive-of-the-eras", travel=steps)), "Time Travel") == vp


@covers("cloning-vat")
@pytest.mark.parametrize("worker", WORKERS)
def test_the_vat_makes_a_tired_twin(worker):
    game = owning("cloning-vat", f"1 {worker}")
    play(game, "action:cloning-vat", f"worker:{worker}")
    assert held(game) == {f"tired-{worker}": 1}
    pass_all(game)
    assert held(game) == {f"tired-{worker}": 2}


@covers("continuum-stabilizer")
@pytest.mark.parametrize(("answers", "left"), [("gold water uranium", 1), ("gold none", 3)])
def test_the_stabilizer_takes_back_up_to_three_tiles(answers, left):
    past = {"warps": {1: "gold water", 2: "titanium", 3: "uranium"}, "focus": 1}
    game = built("continuum-stabilizer", "2T, 2G, 1 square-time-travel", past, era=3)
    play(game, *(f"retrieve:{tile}" for tile in answers.split()))
    assert len(game.state.players[0].warps) == left
    assert (game.decision.seat, count(game, "travel")) == (1, 0)


@covers("dark-matter-converter")
@pytest.mark.parametrize("worker", ["engineer", "tired-scientist"])
@pytest.mark.parametrize(("key", "reward"), [("genius", "1 genius"), ("1N", "1N"), ("1core",) * 2])
def test_the_converter_trades_a_worker_as_a_free_action(worker, key, reward):
    game = owning("dark-matter-converter", f"1 {worker}")
    play(game, "action:dark-matter-converter", f"effect:{key}")
    assert (game.decision.seat, held(game)) == (0, have(reward))


@covers("dark-matter-converter")
def test_the_converter_takes_no_busy_worker():
    game = owning("dark-matter-converter 201", "1 engineer")
    play(game, "action:201", "worker:engineer", "action:pass")
    assert why_not(game, "action:dark-matter-converter") == "cannot-pay"


@covers("exocrawler")
def test_the_exocrawler_adds_a_main_board_action_to_a_turn():
    game = owning("exocrawler 201", "2 scientist, 2 exosuit")
    play(game, "action:exocrawler")
    assert options(game) == ["research", "mine", "purify"]
    play(game, "extra-action:purify", "worker:scientist")
    assert why_not(game, "action:exocrawler") == "used"
    play(game, "action:purify", "worker:scientist")
    assert (game.decision.seat, held(game)) == (1, have("8W"))


@covers("exocrawler")
@pytest.mark.parametrize("goods", ["1 scientist", "1 exosuit, 1 tired-scientist"])
def test_the_exocrawler_needs_an_active_worker_and_an_exosuit(goods):
    assert "exocrawler" not in options(owning("exocrawler", goods))


@covers("grand-reservoir")
@pytest.mark.parametrize(
    ("tiles", "goods", "moves", "after"),
    [
        ("202", "", "action:202 worker:genius", "3T"),
        ("215", "", "action:215 gain:1G", "1G, 1 genius"),
        ("215 202", "1W", "action:215 gain:1G action:202 worker:genius", "1G, 3T"),
        ("303 202", "", "action:303 action:202 worker:genius", "2W, 3T"),
        ("215 202", "", "action:202 worker:genius action:pass action:215 gain:1G", "3T, 1G"),
        ("", "4W", "action:supply worker:genius", ""),
        ("311", "2W", "action:supply worker:genius", ""),
        ("112", "", "action:112 worker:genius", "1 vp"),
        ("101", "2W", "action:101 worker:genius repay:water", ""),
        ("", "1 exosuit, 1W", "action:council worker:genius space:council-left", ""),
        ("", "1 exosuit, 3W", "action:trade worker:genius trade:3W-for-1core", "1 core"),
        ("", "1 exosuit, 1T, 1U, 1W", "action:construct worker:genius build:413", ""),
    ],
)
def test_the_reservoir_saves_one_water_a_turn(tiles, goods, moves, after):
    owner = seat(f"1 genius, {goods}", tiles=f"grand-reservoir@lab-2 {tiles}", warps={1: "water"})
    game = position(owner, era=2, offer="413", taken="construct-1 research-1 research-2")
    play(game, *moves.split())
    assert held(game) == have(after)


@covers("grand-reservoir")
def test_the_reservoir_is_no_help_outside_the_action_rounds():
    game = owning("grand-reservoir", "1W", stage="warp")
    play(game, "warp:engineer", "warp:none")
    assert held(game) == have("1 engineer")


@covers("neutronium-research-center")
@pytest.mark.parametrize(
    ("answers", "after"),
    [("circle square", "1 circle-warfare, 1 square-society"), ("circle none", "1 circle-warfare")],
)
def test_the_research_center_researches_twice_when_built(answers, after):
    goods = "2N, 3T, 1 tired-scientist, 1 circle-technology"
    game = built("neutronium-research-center", goods, rolls={"icon": ["warfare", "society"]})
    play(game, *(f"research:{face}" for face in answers.split()))
    assert (game.decision.seat, held(game)) == (1, have(after))


@covers("outback-conditioner")
@pytest.mark.parametrize(
    ("worker", "goods", "answers", "after"),
    [
        ("scientist", "2T", "copy:construct", ""),
        ("engineer", "1T", "copy:construct", ""),
        ("genius", "1T", "copy:construct", ""),
        ("genius", "", "copy:recruit recruit:genius bonus:1vp", "1 genius, 1 vp"),
        ("administrator", "2T", "recruit:engineer", "2T, 1 engineer, 1 core"),
        ("scientist", "", "research:circle", "1 circle-warfare"),
    ],
)
def test_the_conditioner_does_a_capital_action_from_home(worker, goods, answers, after):
    table = {"offer": "305", "rolls": {"icon": ["warfare"]}}
    game = owning("outback-conditioner", f"1 {worker}, 2W, {goods}", **table)
    play(game, "action:outback-conditioner", f"worker:{worker}", *answers.split())
    assert (game.decision.seat, game.state.hexes) == (1, {})
    pass_all(game)
    assert held(game) == have(f"{after}, 1 tired-{worker}")


@covers("outback-conditioner")
def test_the_conditioners_water_cannot_pay_for_the_building_too():
    game = owning("outback-conditioner", "1 scientist, 2W, 2T, 1U", offer="305 413")
    play(game, "action:outback-conditioner", "worker:scientist", "copy:construct")
    assert [tile.id for tile in game.state.players[0].tiles] == ["outback-conditioner", "305"]


@covers("particle-collider")
@pytest.mark.parametrize(
    ("goods", "answers", "after"),
    [("1T, 1G", "", "1N"), ("2U", "", "1N"), ("1N", "gain:1U+1G", "1U, 1G")],
)
def test_the_collider_swaps_two_cubes_and_a_neutronium(goods, answers, after):
    game = owning("particle-collider", goods)
    play(game, "action:particle-collider", *answers.split())
    assert (game.decision.seat, held(game)) == (0, have(after))
    assert why_not(game, "action:particle-collider") == "used"


@covers("quantum-chameleon")
@pytest.mark.parametrize(
    ("model", "goods", "after"),
    [
        ("202", "1W", "3T, 1 tired-genius"),
        ("201", "", "2T, 1 genius"),
        ("408", "", "1 genius"),
        ("310", "", "7W"),
        ("cloning-vat", "", "2 tired-genius"),
    ],
)
def test_the_chameleon_takes_on_a_tiles_price_and_fate(model, goods, after):
    game = owning("quantum-chameleon", f"1 genius, {goods}", seat("1 genius, 1W", tiles=model))
    play(game, "action:quantum-chameleon", "worker:genius")
    assert why_not(game, f"action:{model}") is None
    pass_all(game)
    assert held(game) == have(after)


@covers("quantum-chameleon")
def test_what_the_chameleon_can_copy():
    rival = seat("1 engineer", tiles="201 204 215 311 315 uranium-cores", anomalies="factory-2")
    game = owning("quantum-chameleon 413", f"{STAFF}, 9W, 1N", rival)
    play(game, "action:413", "worker:engineer", "action:201", "worker:engineer")
    play(game, "action:quantum-chameleon")
    assert options(game) == ["genius"]
    play(game, "worker:genius")
    assert set(options(game)) == {"413", "201"}


@covers("quantum-chameleon")
def test_a_copied_plant_runs_on_the_copiers_labs():
    game = owning("quantum-chameleon 401", "1 genius", seat(tiles="101 402"), era=5)
    play(game, "action:quantum-chameleon", "worker:genius")
    assert options(game) == ["4", "3"]
    play(game, "focus:3")
    assert [player.focus for player in game.state.players] == [3, 5]


@covers("rescue-pods")
def test_rescue_pods_meet_the_condition_but_not_the_reward():
    owner = seat("1 engineer, 1 exosuit, 2N", tiles="rescue-pods", evacuation="overwhelming-power")
    assert why_not(position(owner, era=4), "action:evacuate") == "before-impact"
    game = position(owner, era=5)
    play(game, "action:evacuate", "worker:engineer")
    assert line(game, "Evacuation") == 3 + 2 * 3


@covers("synthetic-endorphins")
@pytest.mark.parametrize(("morale", "after", "vp"), [(1, 1, 0), (4, 3, 0), (7, 6, 4)])
def test_endorphins_make_low_morale_harmless(morale, after, vp):
    game = position(seat("1 tired-engineer", tiles="synthetic-endorphins", morale=morale))
    play(game, "action:force")
    assert held(game) == have("1 engineer")
    assert (count(game, "morale"), line(game, "Morale")) == (after, vp)


@covers("tectonic-drill")
def test_the_drill_adds_a_cube_from_the_supply():
    game = owning("tectonic-drill", "1 scientist, 1 exosuit", mine_pool="neutronium gold")
    play(game, "action:mine", "worker:scientist", "space:mine-uranium", "mine:neutronium")
    assert options(game) == ["1T", "1U", "1G"]
    play(game, "gain:1G")
    assert (held(game), game.state.mine_pool) == (have("1U, 1N, 1G"), ("gold",))


@covers("temporal-tourism")
def test_tourism_is_a_free_trip_of_three_that_no_lab_lengthens():
    assert why_not(owning("temporal-tourism"), "action:temporal-tourism") == "no-past"
    game = position(seat("1G", tiles="temporal-tourism 402", warps={3: "gold"}), era=6)
    play(game, "action:temporal-tourism")
    assert options(game) == ["5", "4", "3"]
    play(game, "focus:3", "repay:gold")
    assert (game.decision.seat, held(game), count(game, "travel")) == (0, {}, 1)


@covers("the-ultimate-plan")
def test_the_plan_adds_three_to_each_of_its_owners_superprojects():
    game = owning("exocrawler the-ultimate-plan rescue-pods 305", "", seat(tiles="cloning-vat"))
    assert line(game, "Superprojects") == 6 + 3 + 5 + 3 * 3
    assert (line(game, "Buildings"), line(game, "Superprojects", 1)) == (3, 6)


@covers("uranium-cores")
def test_uranium_cores_power_an_idle_exosuit_once_an_era():
    assert "uranium-cores" not in options(owning("uranium-cores", "6 exosuit"))
    game = owning("uranium-cores")
    play(game, "action:uranium-cores")
    assert (game.decision.seat, held(game)) == (0, have("1 exosuit"))
    assert why_not(game, "action:uranium-cores") == "used"


@covers("welfare-society")
@pytest.mark.parametrize(("morale", "after", "vp"), [(4, 5, 0), (7, 7, 2)])
def test_the_welfare_society_raises_morale_and_wakes_nobody(morale, after, vp):
    game = position(seat(f"{STAFF}, 1 tired-genius, 1W", tiles="welfare-society", morale=morale))
    play(game, "action:welfare-society")
    assert options(game) == ["administrator", "genius"]
    play(game, "worker:administrator")
    pass_all(game)
    assert (count(game, "morale"), count(game, "vp"), count(game, "water")) == (after, vp, 0)
    assert count(game, "tired-administrator") == count(game, "tired-genius") == 1
