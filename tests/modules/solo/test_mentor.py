"""The guided game, without a screen."""

import random

import pytest

from anachrony_tui import Game, Seat, load, save
from anachrony_tui.game.view import SeatView
from anachrony_tui.learn.coach import Coach
from anachrony_tui.learn.mentor.goals import goals_for
from anachrony_tui.learn.mentor.mentor import Era, Mentor
from anachrony_tui.learn.mentor.script import guide, script
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.session.session import Session
from anachrony_tui.storage.ladder import rungs_met
from anachrony_tui.ui.table.keys import of_actions
from tests.builder import go, position, seat

OWN = {"path": "harmony", "evacuation": "welfare-and-prosperity"}
CREW = "2 scientist, 2 engineer"
ERA_ONE = """power-up:3 warp:none
    action:construct worker:engineer space:construct-1 build:{tile}
    action:recruit worker:engineer space:recruit-1 recruit:scientist
    action:mine worker:scientist space:mine-titanium mine:titanium"""


def guided():
    return Game(guide().setup())


def first_era(game):
    tile = next(each for each in game.state.stacks["life-support"].on_offer if each < "307")
    return ERA_ONE.format(tile=tile)


def standing(game):
    return [(goal.id, met) for goal, met in Mentor.of(game).current().goals]


def keys(game):
    return of_actions(RuleContext.looking(game.rules, game.state, game.decision.seat), {})


def all_it_says(game):
    mentor = Mentor.of(game)
    if game.over:
        return [mentor.farewell(), *(goal.title for goal, _ in mentor.eras()[-1].goals)]
    words = [*(mentor.next_step(keys(game)) or ())]
    if era := mentor.current():
        assert era.goals
        words += [*mentor.opening(era), *filter(None, mentor.how(era, keys(game))[:1])]
        for goal, met in era.goals:
            words += [goal.title, goal.why, *([] if met else [goal.next_step(era.now)])]
    if game.decision.prompt == "power-up":
        words += [line for each in mentor.eras()[-2:-1] for line in mentor.report(each)]
    return words


def test_it_is_the_ladders_first_rung_with_a_kind_opening():
    game = guided()
    offer = {id_ for stacks in game.state.stacks.values() for id_ in stacks.on_offer}
    assert rungs_met(game.setup) == [0]
    assert game.state.players[1].evacuation == OWN["evacuation"]
    assert offer & {"102", "103", "105", "106"}
    assert {"neutronium", "titanium"} <= {*game.state.mine_pool}


def test_it_is_known_by_its_set_up_whatever_the_name():
    setup = guide().setup()
    bot, own = setup.seats

    def mentor(**changes):
        return Mentor.of(Game(setup.model_copy(update=changes)))

    assert mentor(seats=(bot, own.model_copy(update={"name": "Zoë"})))
    assert not mentor(seed=1)
    assert not mentor(side="b")
    assert not mentor(seats=(Seat(player="chronobot"), own))
    assert not mentor(seats=(bot, own.model_copy(update={"player": "easy"})))


def test_the_first_eras_goals_can_be_met_and_follow_undo_and_loading(tmp_path):
    game = guided()
    assert standing(game) == [("condition", False), ("recruit", False), ("mine", False)]
    go(game, first_era(game))
    assert standing(game) == [("condition", True), ("recruit", True), ("mine", True)]
    save(game, tmp_path / "game.json")
    assert all_it_says(load(tmp_path / "game.json")) == all_it_says(game)
    Session(game).undo()
    assert standing(game) == [("condition", True), ("recruit", True), ("mine", False)]


def test_a_report_says_what_was_built():
    game = guided()
    go(game, f"{first_era(game)} action:pass power:none")
    mentor = Mentor.of(game)
    assert mentor.report(mentor.eras()[0])[0].startswith("You built a Life Support. Your score")


def test_an_era_passed_at_once_is_reported_as_it_was():
    game = go(guided(), "power-up:3 warp:none action:pass power:none")
    mentor = Mentor.of(game)
    first, _ = mentor.eras()
    assert not any(met for _, met in first.goals)
    report = " ".join(mentor.report(first))
    assert "was 0★ and is now 0★" in report
    assert "3 powered Exosuits unused" in report


@pytest.mark.parametrize(
    ("own", "era", "ids"),
    [
        (seat(CREW, tiles="303"), 2, "plant borrow recruit"),
        (seat(CREW, tiles="303 102", warps={2: "gold"}), 3, "condition repay borrow"),
        (seat(CREW, tiles="303 305 101", warps={1: "gold"}), 3, "borrow recruit research"),
        (seat("1 genius, 3 tired-engineer", tiles="303 305 102"), 3, "supply borrow recruit"),
        (seat("1 scientist, 3 tired-engineer", tiles="303"), 2, "supply plant borrow"),
        (seat("3 tired-engineer", tiles="303"), 2, "wake plant borrow"),
        (
            seat(CREW, tiles="303", anomalies="life-support-2 life-support-3"),
            3,
            "anomaly plant borrow",
        ),
        (seat(CREW, tiles="303 305 307 101", warps={1: "gold"}), 5, "evacuate debts research"),
        (seat(CREW, tiles="303 305"), 7, "condition evacuate-after research"),
        (seat(CREW, tiles="303"), 7, "research score"),
        (seat(f"{CREW}, 1 circle-warfare"), 6, "superproject research mine"),
        (seat(), 6, "score"),
    ],
)
def test_goals_fit_the_position(own, era, ids):
    table = {"offer": "103 304", "superprojects": {6: "exocrawler"}, "stage": "power-up"}
    game = position(own | OWN, era=era, **table)
    ctx = RuleContext.looking(game.rules, game.state, 0)
    goals = goals_for(ctx, 3)
    assert [goal.id for goal in goals] == ids.split()
    assert all(goal.title and goal.why and goal.next_step(ctx) for goal in goals)


@pytest.mark.parametrize(
    ("goods", "taken", "step"),
    [
        ("1 exosuit, 1 engineer, 1T", "", "Send an Engineer to Construct"),
        ("1 exosuit, 1 scientist, 1T", "", "It costs 2T, and you lack 1 Titanium"),
        ("1 exosuit, 1 tired-engineer, 1T", "", "is Tired"),
        ("1 exosuit, 1 engineer, 1T", "construct-1 construct-2", "World Council"),
        ("1 engineer, 1T", "", "out of reach"),
    ],
)
def test_the_next_step_names_what_is_in_the_way(goods, taken, step):
    game = position(seat(goods, **OWN), offer="303", taken=taken)
    ctx = RuleContext.looking(game.rules, game.state, 0)
    assert step in goals_for(ctx, 1)[0].next_step(ctx)


def step_at_a_turn(goods, tiles, *moves):
    """In Era 2, whose first goal here is a Power Plant."""
    table = {"era": 2, "first": 0, "offer": "102", "stage": "power-up"}
    game = position(seat(goods, tiles=tiles, **OWN), seat(player="chronobot"), **table)
    go(game, "power-up:6-for-3core warp:none " + " ".join(moves))
    return Mentor(game, guide()).next_step(keys(game))[1]


def test_a_free_action_that_only_gives_comes_first_and_counts_toward_the_price():
    goods = "3 core, 1 engineer, 1N, 1T"  # 1W short
    first = "First take your Free Action (`7`) for 2 Water: it uses no turn. "
    later = step_at_a_turn(goods, "303", "action:303")
    assert later.startswith("Send an Engineer to Construct")
    assert step_at_a_turn(goods, "303") == first + later
    assert "Free Actions (`7`, `8`) for 3 Water" in step_at_a_turn(goods, "303 301")


def test_one_with_a_price_is_only_mentioned_and_only_before_a_pass():
    assert "Free Action" not in step_at_a_turn("3 core, 1 engineer", "305 414")
    assert step_at_a_turn("3 core", "305 414").startswith("You have a Free Action left (`0`)")
    assert "Free Action" not in step_at_a_turn("3 core", "305")


@pytest.mark.parametrize("crew", ["1 scientist, 3 tired-engineer", "3 tired-engineer", CREW, ""])
def test_power_up_advice_counts_nothing_as_0(crew):
    own = seat(crew, tiles="303 305 102", warps={1: "gold"}, **OWN)
    game = position(own, era=2, stage="power-up")
    ctx = RuleContext.looking(game.rules, game.state, 0)
    advice = Mentor(game, guide()).power_up(Era(0, ctx, ctx, []))
    assert "0" not in advice
    assert ("goals need no Exosuit" in advice) == (crew != CREW)


@pytest.mark.parametrize("seed", range(4))
def test_it_keeps_up_with_random_moves_and_undos(seed):
    game, dice, coach = guided(), random.Random(seed), Coach()
    session, mentor, notes = Session(game), Mentor.of(game), set()
    while not game.over:
        assert all(text and not {*"{}"} & {*text} for text in all_it_says(game))
        view, move = SeatView.of(game, 1), dice.choice(game.decision.options).id
        if note := mentor.note(view, notes):
            assert game.state.era == 1 or not note.anyone
            notes.add(note.id)
        coach.advice(view, ())
        assert all(each.why for each in session.blunders(move))
        game.undo() if game.history and dice.random() < 0.1 else game.play(move)
    assert [era.number for era in mentor.eras()] == [*range(1, game.state.era + 1)]
    assert {"power-up", "warp", "turn"} <= notes
    assert all_it_says(game)[0] == (guide().won if 1 in game.winners else guide().lost)


def test_three_goals_fit_on_one_line():
    assert (
        max(len(words.title.format(building="Life Support")) for words in script().goal.values())
        <= 20
    )
