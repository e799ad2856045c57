import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.setup_choices import SetupChoices, same_setup_with_new_seed
from anachrony_tui.storage.last_choices import Recalled, recall, remember

SEATS = [Seat(name="A", path="harmony"), Seat(name="B"), Seat(name="李雷", player="hard")]


def choices(seed, **chances):
    return SetupChoices(setup=Setup(seats=SEATS, seed=seed, side="b"), **chances)


def test_a_random_leader_is_either_of_the_paths_and_follows_the_seed():
    setups = [choices(seed, random_leaders=[0]).resolved() for seed in range(20)]
    assert {setup.seats[0].leader for setup in setups} == {"haulani", "zaida"}
    assert {setup.seats[1].leader for setup in setups} == {None}
    assert setups[7] == choices(7, random_leaders=[0]).resolved()
    assert Game(setups[7]).decision.seat == 1


def test_a_random_first_player_keeps_the_order_round_the_table():
    setups = [choices(seed, random_first_player=True).resolved() for seed in range(30)]
    orders = {"".join(seat.name for seat in setup.seats) for setup in setups}
    assert orders == {"AB李雷", "B李雷A", "李雷AB"}


def test_with_nothing_left_to_chance_it_is_the_set_up_as_given():
    assert choices(5).resolved() == choices(5).setup.completed()


def test_the_same_set_up_differs_only_in_its_seed():
    setup = choices(5).resolved()
    again = same_setup_with_new_seed(setup)
    assert again.seed not in (5, None)
    assert again.model_copy(update={"seed": 5}) == setup


def test_each_form_remembers_its_own_choices_but_not_the_seed():
    assert recall("new-game") == Recalled()
    assert remember("new-game", choices(5, random_leaders=[1], random_first_player=True)) == ""
    assert recall("new-game").choices == choices(None, random_leaders=[1], random_first_player=True)
    assert recall("solo") == Recalled()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("harmony", "harm", "harm"), ('"version": 1', '"version": 9', "1"), ("{", "", "JSON")],
)
def test_choices_that_cannot_be_used_are_named_and_left(home, old, new, cause):
    remember("solo", choices(5))
    file = home / "last-solo.json"
    file.write_text(text := file.read_text("utf-8").replace(old, new), "utf-8")
    found, problem = recall("solo")
    assert found is None
    assert cause in problem.partition("last-solo.json")[2]
    assert file.read_text("utf-8") == text
