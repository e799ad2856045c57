"""Where the Chronobot stands in the Capital, and what it builds, recruits and discovers."""

import pytest

from anachrony_tui.model.goods import ICONS
from tests.builder import count, have, play
from tests.modules.solo.support import (
    BOTH,
    COUNCIL,
    FAILED,
    ORIGINAL,
    REVISED,
    built,
    gained,
    loot,
    stands_on,
    turn,
)

covers = pytest.mark.covers
both = pytest.mark.parametrize("version", BOTH)
capital = pytest.mark.parametrize(
    ("action", "place"),
    [
        *((row, "construct") for row in ("power-plant", "factory", "life-support", "lab")),
        ("superproject", "construct"),
        ("recruit", "recruit"),
        ("research", "research"),
    ],
)
RECRUIT_VP = {ORIGINAL: {}, REVISED: {"vp": 1}}
# Worth 4, 6, 6 and 8 VP.
OUTBACK, CRAWLER, VAT = "outback-conditioner", "exocrawler", "cloning-vat"
CENTER = "neutronium-research-center"


def late_turn(version, action, **position):
    """A turn in which every Capital Action can succeed."""
    return turn(version, action, "1 circle-warfare", era=5, superprojects={5: VAT}, **position)


@both
@capital
@pytest.mark.parametrize(
    ("taken", "space"),
    [
        ("", "{}-1"),
        ("{0}-1", "{}-2"),
        ("{0}-2", "{}-1"),
        ("{0}-1 {0}-2", "council-left"),
        ("{0}-1 {0}-2 council-left", "council-right"),
    ],
)
def test_it_takes_the_top_free_space_or_else_the_council(version, action, place, taken, space):
    game = late_turn(version, action, taken=taken.format(place))
    assert (stands_on(game), count(game, "exosuit")) == ([space.format(place)], 5)
    elsewhere = late_turn(version, action)
    assert (loot(game), built(game)) == (loot(elsewhere), built(elsewhere))


@covers("ruling:failing-costs-an-exosuit-only-on-a-space")
@both
@capital
def test_with_no_space_it_fails_and_keeps_its_exosuit(version, action, place):
    game = late_turn(version, action, taken=f"{place}-1 {place}-2 {COUNCIL}")
    assert (stands_on(game), count(game, "exosuit"), built(game)) == ([], 6, [])
    assert loot(game) == gained("1 circle-warfare", FAILED[version])


@both
def test_it_pays_no_fee_and_no_price(version):
    game = turn(version, "lab", "5W, 3T, 3U", taken="construct-1", offer="401")
    assert (built(game), loot(game)) == (["401"], have("5W, 3T, 3U"))


@both
@pytest.mark.parametrize(
    ("flipped", "space"),
    [(["construct-1"], "construct-2"), (["construct-1", "construct-2"], "council-left")],
)
def test_it_skips_collapsed_spaces(version, flipped, space):
    assert stands_on(turn(version, "lab", era=5, collapsing=dict.fromkeys(flipped))) == [space]


@both
def test_it_ignores_the_bonus_of_a_collapsing_tile(version):
    game = late_turn(version, "superproject")
    assert (built(game), count(game, "vp")) == ([VAT], 0)


@both
@pytest.mark.parametrize(("taken", "first"), [("", 0), ("council-left", 1)])
def test_only_the_left_council_space_makes_it_first_player(version, taken, first):
    game = turn(
        version, "lab", exosuits=1, person_first=True, taken=f"construct-1 construct-2 {taken}"
    )
    play(game, "action:pass")
    assert (game.state.era, game.state.first) == (2, first)


@both
@pytest.mark.parametrize(
    ("action", "offer", "choice"),
    [
        ("power-plant", "101 102", "101"),
        ("power-plant", "102 101", "101"),
        ("power-plant", "101 104", "104"),
        ("factory", "204 201", "204"),
        ("factory", "201 202", "202"),
        ("life-support", "301 305", "305"),
        ("life-support", "301", "301"),
        ("lab", "402 404", "404"),
        ("lab", "410 401 414", "414"),
    ],
)
def test_it_builds_for_most_vp_and_the_second_stack_on_a_tie(version, action, offer, choice):
    game = turn(version, action, offer=offer)
    assert (built(game), loot(game)) == ([choice], {})
    assert choice not in game.state.stacks[action].on_offer
    assert game.state.stacks[action].primary.top is not None


@both
def test_a_building_gives_it_nothing_when_built(version):
    for id_ in map(str, range(301, 316)):
        assert loot(turn(version, "life-support", offer=id_)) == {}


@both
def test_it_builds_a_third_of_a_type_whatever_else_it_has(version):
    game = turn(version, "factory", tiles=f"201 202 101 102 103 {VAT} {CRAWLER}", offer="204")
    assert built(game)[-1] == "204"


@covers("ruling:failing-costs-an-exosuit-only-on-a-space")
@both
@pytest.mark.parametrize("position", [{"tiles": "201 202 203"}, {"sold_out": "factory"}])
@pytest.mark.parametrize(
    ("taken", "space"), [("", "construct-1"), ("construct-1 construct-2", "council-left")]
)
def test_with_nothing_to_build_it_still_blocks(version, position, taken, space):
    game = turn(version, "factory", taken=taken, **position)
    assert built(game) == position.get("tiles", "").split()
    assert (stands_on(game), loot(game)) == ([space], FAILED[version])


@pytest.mark.parametrize("era", [1, 4])
def test_before_the_impact_the_original_takes_1_vp_for_a_superproject(era):
    game = turn(ORIGINAL, "superproject", era=era, superprojects={1: VAT})
    assert (built(game), stands_on(game), loot(game)) == ([], [], have("1 vp"))


def test_the_revised_one_builds_a_superproject_before_the_impact():
    game = turn(REVISED, "superproject", "1 square-society", superprojects={1: VAT})
    assert (built(game), stands_on(game), loot(game)) == ([VAT], ["construct-1"], {})


@covers("ruling:the-bot-builds-in-any-era-so-far")
@both
@pytest.mark.parametrize(
    ("superprojects", "era"),
    [
        ({1: OUTBACK, 5: VAT}, 5),
        ({1: CENTER, 5: VAT}, 1),
        ({1: OUTBACK, 2: VAT, 4: CRAWLER}, 2),
        ({2: CRAWLER, 4: VAT}, 2),
        ({5: OUTBACK, 6: CENTER}, 5),
    ],
    ids=["present", "past", "oldest", "oldest-again", "not-the-future"],
)
def test_which_superproject(version, superprojects, era):
    game = turn(version, "superproject", "1 circle-warfare", era=5, superprojects=superprojects)
    assert built(game) == [superprojects[era]]
    assert game.state.era_tile(era).builder == 0


@both
@pytest.mark.parametrize(("others", "choice"), [({2: OUTBACK}, [OUTBACK]), ({}, [])])
def test_it_leaves_a_superproject_that_is_built(version, others, choice):
    game = turn(
        version,
        "superproject",
        "1 circle-warfare",
        era=5,
        superprojects={1: CENTER, **others},
        edit=lambda state: state.replace_era_tile(state.era_tile(1)._replace(builder=1)),
    )
    assert (built(game), stands_on(game)) == (choice, ["construct-1"])
    if not choice:
        assert loot(game) == gained("1 circle-warfare", FAILED[version])


@pytest.mark.parametrize(
    ("version", "has", "builds"),
    [(ORIGINAL, 1, True), (ORIGINAL, 2, False), (REVISED, 2, True), (REVISED, 3, False)],
)
def test_the_limit_on_superprojects(version, has, builds):
    game = late_turn(version, "superproject", tiles=" ".join([OUTBACK, CRAWLER, CENTER][:has]))
    assert (VAT in built(game), stands_on(game)) == (builds, ["construct-1"])
    if not builds:
        assert loot(game) == gained("1 circle-warfare", FAILED[version])


def test_the_original_keeps_its_breakthroughs():
    assert loot(late_turn(ORIGINAL, "superproject")) == have("1 circle-warfare")


@pytest.mark.parametrize(
    ("goods", "face", "left"),
    [
        ("1 circle-warfare, 2 square-society", "circle", "1 circle-warfare, 1 square-society"),
        ("1 circle-warfare, 1 square-society", "circle", "1 square-society"),
        ("1 circle-warfare, 1 square-society", "square", "1 circle-warfare"),
        (
            "1 circle-warfare, 2 triangle-society, 2 square-society",
            "triangle",
            "1 circle-warfare, 1 triangle-society, 2 square-society",
        ),
    ],
)
def test_the_revised_one_discards_its_commonest_shape(goods, face, left):
    game = turn(REVISED, "superproject", goods, superprojects={1: VAT}, rolls={"bot-discard": face})
    assert (built(game), loot(game)) == ([VAT], have(left))


def test_shapes_are_counted_across_icons():
    goods = "2 circle-warfare, 1 square-society, 1 square-warfare, 1 square-genetics"
    left = loot(turn(REVISED, "superproject", goods, superprojects={1: VAT}))
    assert (left["circle-warfare"], sum(left.values())) == (2, 4)


def test_without_a_breakthrough_the_revised_one_only_blocks():
    game = turn(REVISED, "superproject", superprojects={1: VAT})
    assert (built(game), stands_on(game), loot(game)) == ([], ["construct-1"], have("1 vp"))


@covers("ruling:what-the-bot-takes-first")
@both
@pytest.mark.parametrize(
    ("goods", "pool", "worker"),
    [
        ("", "scientist engineer administrator genius", "genius"),
        ("", "scientist engineer administrator", "administrator"),
        ("", "scientist engineer", "engineer"),
        ("", "scientist scientist", "scientist"),
        ("1 genius", "scientist engineer administrator genius", "administrator"),
        ("1 genius, 1 administrator", "genius scientist administrator", "scientist"),
        ("1 genius, 1 engineer", "engineer genius", "genius"),
        ("2 engineer, 1 scientist", "scientist engineer", "engineer"),
    ],
)
def test_whom_it_recruits_with_no_bonus(version, goods, pool, worker):
    game = turn(version, "recruit", goods, recruit_pool=pool)
    assert loot(game) == gained(goods, {worker: 1, **RECRUIT_VP[version]})
    assert sorted([*game.state.recruit_pool, worker]) == sorted(pool.split())
    assert count(game, "morale") == 1


@pytest.mark.parametrize(("version", "vp"), [(ORIGINAL, 5), (REVISED, 6)])
def test_four_different_workers_become_5_vp(version, vp):
    game = turn(version, "recruit", "2 genius, 1 administrator, 1 engineer")
    assert loot(game) == have(f"1 genius, {vp} vp")


@covers("ruling:failing-costs-an-exosuit-only-on-a-space")
@both
def test_an_empty_recruit_pool_fails(version):
    game = turn(version, "recruit", recruit_pool="")
    assert (stands_on(game), loot(game)) == (["recruit-1"], FAILED[version])


@pytest.mark.parametrize(
    ("goods", "after"),
    [
        ("", "1 genius, 1 vp"),
        ("1 genius", "2 genius, 1 vp"),
        ("1 scientist, 1 engineer, 1 administrator", "6 vp"),
    ],
)
def test_a_genius_on_offer_is_recruited(goods, after):
    game = turn(REVISED, "genius-or-research", goods, recruit_pool="engineer genius")
    assert (stands_on(game), loot(game)) == (["recruit-1"], have(after))
    assert game.state.recruit_pool == ("engineer",)


def test_with_no_genius_on_offer_it_researches():
    game = turn(
        REVISED, "genius-or-research", recruit_pool="engineer", rolls={"bot-shape": "square"}
    )
    assert stands_on(game) == ["research-1"]
    assert [tile.partition("-")[0] for tile in loot(game)] == ["square"]


@both
@pytest.mark.parametrize("shape", ["circle", "triangle", "square"])
def test_research_takes_the_shape_rolled(version, shape):
    game = turn(version, "research", rolls={"bot-shape": shape})
    assert loot(game) in [{f"{shape}-{icon}": 1} for icon in ICONS]


@covers("ruling:the-bots-research-icon")
@both
@pytest.mark.parametrize("icon", ICONS)
def test_research_takes_the_icon_with_most_left(version, icon):
    others = ", ".join(f"1 circle-{other}" for other in ICONS if other != icon)
    game = turn(version, "research", person=others, rolls={"bot-shape": "circle"})
    assert loot(game) == {f"circle-{icon}": 1}


@both
def test_research_cannot_take_a_shape_that_has_run_out(version):
    circles = ", ".join(f"3 circle-{icon}" for icon in ICONS)
    game = turn(version, "research", person=circles, rolls={"bot-shape": "circle"})
    assert (stands_on(game), loot(game)) == (["research-1"], FAILED[version])
