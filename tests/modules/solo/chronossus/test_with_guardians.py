import pytest

from tests.builder import count, have
from tests.modules.solo.chronossus import support
from tests.modules.solo.chronossus.support import against, has_passed, started, suits, tokens_of
from tests.modules.solo.support import loot, stands_on
from tests.needs import needs

pytestmark = needs("guardians")
guardians = pytest.importorskip("anachrony_tui.modules.guardians.rules")
ONE = {"guardians": [0], "its": {"powered_guardians": 1}}
FULL_RECRUIT = "recruit-1 recruit-2 council-left"


def turn(step, goods="", **keys):
    return support.turn(step, goods, modules=["guardians"], **keys)


def owners(game):
    return game.state.part(guardians.Guardians).owners[:3]


@pytest.mark.parametrize(("tile", "gains"), [("c11a", ""), ("c11b", "2 vp")])
def test_acquire_guardian_is_an_autoleap_to_the_council_for_the_leftmost_one(tile, gains):
    game = turn("factory", action_tiles={"slot-1": tile}, guardians=[1], edit=give_away_the_banner)
    assert (owners(game), loot(game), tokens_of(game)[4]) == ((1, 0, None), have(gains), 3)
    assert (stands_on(game), game.state.banner) == (["construct-1", "council-left"], 0)


def give_away_the_banner(state):
    state.banner = 1


@pytest.mark.parametrize(
    ("held", "left"),
    [
        ("2 genius, 1 scientist", "1 genius, 1 scientist"),
        ("1 scientist, 1 engineer, 1 genius", "1 engineer, 1 genius"),
        ("1 engineer, 1 administrator", "1 administrator"),
        ("1 administrator, 1 genius", "1 genius"),
    ],
)
def test_with_the_council_taken_it_gives_up_a_worker_and_places_nothing(held, left):
    game = turn("c11a", held, taken="council-left")
    assert (owners(game)[0], loot(game), suits(game)) == (0, have(left), 4)


@pytest.mark.covers("ruling:acquire-guardian-never-passes")
@pytest.mark.parametrize(("held", "then", "owner"), [("1 genius", "", 0), ("", "1 vp", None)])
def test_with_no_exosuit_it_gives_up_a_worker_or_gains_1_vp(held, then, owner):
    game = turn("c11a", held, exosuits=0, its={"harder": ["failure-vp"]})
    assert (loot(game), owners(game)[0], has_passed(game)) == (have(then), owner, False)


@pytest.mark.parametrize(
    ("keys", "vp"),
    [
        ({"taken": "council-left"}, 1),
        ({"guardians": [1] * 6}, 1),
        ({"era": 5}, 1),
        ({"era": 5, "its": {"harder": ["late-guardian-vp"]}}, 2),
        ({"taken": "council-left", "its": {"harder": ["late-guardian-vp"]}}, 1),
    ],
)
def test_when_it_gets_no_guardian_it_gains_vp(keys, vp):
    game = turn("c11a", **keys)
    assert (loot(game), suits(game), 0 in owners(game)) == ({"vp": vp}, 4, False)


def test_it_powers_guardians_first():
    game = against(
        exosuits=0, modules=["guardians"], guardians=[0, 0], stage="power-up", exhausted=0
    )
    assert (count(game, "guardian"), suits(game)) == (2, 1)


@pytest.mark.parametrize(("exosuits", "left"), [(1, 1), (0, 0)])
def test_it_places_guardians_last(exosuits, left):
    game = turn("recruit", exosuits=exosuits, **ONE)
    assert (stands_on(game), suits(game), count(game, "guardian")) == (["recruit-1"], 0, left)


def test_when_a_capital_action_and_the_council_are_full_a_guardian_uses_its_own_space():
    game = turn("recruit", taken=FULL_RECRUIT, **ONE)
    assert (stands_on(game), loot(game), suits(game)) == (["post"], have("1 genius, 1 vp"), 4)


def test_a_guardian_does_not_help_at_the_mine():
    game = turn("mine", taken="mine-uranium mine-gold mine-titanium", **ONE)
    assert (stands_on(game), suits(game), count(game, "guardian")) == ([], 3, 1)


@needs("hypersync")
@pytest.mark.covers("ruling:a-guardian-before-a-hypersync-tile")
def test_it_uses_a_guardian_before_a_hypersync_tile():
    game = support.turn("recruit", modules=["guardians", "hypersync"], taken=FULL_RECRUIT, **ONE)
    assert (stands_on(game), game.state.players[0].warps) == (["post"], ())


@pytest.mark.parametrize(("harder", "owner"), [([], None), (["starting-guardian"], 0)])
def test_it_can_start_with_a_guardian_and_the_right_council_space_is_closed(harder, owner):
    game = started("guardians", harder=harder)
    assert (owners(game)[0], len(game.rules.main_actions["council"].spaces)) == (owner, 1)


@pytest.mark.covers("ruling:no-guardian-is-wasted")
@pytest.mark.parametrize(
    ("goods", "then"), [("", ([], 1, 3)), ("1 circle-warfare", (["post"], 0, 4))]
)
def test_a_guardian_uses_its_space_only_for_an_action_that_can_be_done(goods, then):
    full = "construct-1 construct-2 council-left"
    game = turn("superproject", goods, taken=full, superprojects={1: "cloning-vat"}, **ONE)
    assert (stands_on(game), count(game, "guardian"), suits(game)) == then
