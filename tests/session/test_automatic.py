import random

import pytest

from anachrony_tui.model.goods import goods
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.rules.effects import Gain, OneOf, Paid
from anachrony_tui.session.session import Session
from anachrony_tui.session.undo import Undo
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import plain
from tests.builder import count, position, seat
from tests.invariants import KINDS, varied_game

ONE = "1 exosuit, 1 scientist, 3W"


def after(game, *moves):
    session = Session(game, automatic=True)
    session.play(*moves)
    return session


def test_the_only_worker_goes_to_the_cheapest_space():
    game = after(position(seat(ONE), players=4, taken="research-1"), "action:research").game
    assert game.moves == ["action:research", "worker:scientist", "space:research-2"]
    assert count(game, "water") == 2


def test_a_lesson_is_asked_everything():
    session = Session(position(seat(ONE)))
    session.play("action:research")
    assert session.game.decision.prompt == "worker"


def test_a_choice_of_workers_is_asked():
    session = after(position(seat(f"{ONE}, 1 genius")), "action:research")
    assert session.moves_worth_asking == ["worker:scientist", "worker:genius"]


@pytest.mark.parametrize(
    ("action", "table", "spaces"),
    [
        ("mine", {}, "mine-uranium mine-gold mine-titanium"),
        ("council", {"taken": "research-1 research-2"}, "council-left council-right"),
        ("research", {"era": 5}, "research-1 research-2"),
    ],
)
def test_spaces_that_give_different_things_are_asked_about(action, table, spaces):
    session = after(position(seat(ONE), **table), f"action:{action}")
    assert session.moves_worth_asking == [f"space:{space}" for space in spaces.split()]


def test_a_fee_that_the_grand_reservoir_waives_is_asked_about():
    # The 1W space is free this turn, and leaves the free one for the next.
    session = after(position(seat(ONE, tiles="grand-reservoir"), players=4), "action:research")
    assert session.moves_worth_asking == ["space:research-1", "space:research-2"]


def test_the_only_move_is_passed_and_logged_and_undone_with_the_move_before():
    session = after(position(), "action:force")
    assert session.game.moves == ["action:force", "action:pass"]
    assert plain(entries(session.game.rules, session.view.log)[-1].text) == "had to pass"
    assert session.game.log[-1].cause == ""
    assert session.undo() == "action:force"


def test_a_pass_that_was_chosen_is_logged_as_ever():
    session = after(position(), "action:pass")
    assert plain(entries(session.game.rules, session.view.log)[-1].text) == "passed"


def test_the_computers_questions_are_left_to_it():
    session = Session(position(seat(), seat(ONE)), people=[0], automatic=True)
    session.play("action:pass", "action:research")
    assert session.game.decision.prompt == "worker"


def test_unlike_ways_to_pay_are_asked_about():
    # Power Plant 113 has a range of 1 for each T, U or G paid, and gives as many VP.
    session = after(position(seat("1 scientist, 1T, 1G", tiles="113"), era=2), "action:113")
    assert len(session.moves_worth_asking) > 1


@pytest.mark.parametrize(
    ("choices", "worth"),
    [
        ({"dear": ("2W", "1G"), "cheap": ("1W", "1G")}, ["cheap"]),
        ({"less": ("1W", "1G"), "more": ("1W", "2G"), "other": ("1W", "1T")}, ["more", "other"]),
        ({"dear": ("2W", "1 T/U/G"), "cheap": ("1W", "1 T/U/G")}, ["cheap"]),
        ({"dear": ("2W", "2G"), "cheap": ("1W", "1G")}, ["dear", "cheap"]),
        ({"one": ("1W", "1 paradox"), "two": ("1W", "2 paradox")}, ["one", "two"]),
        ({"dear": ("2W", "1 breakthrough"), "cheap": ("1W", "1 breakthrough")}, ["dear", "cheap"]),
    ],
)
def test_any_answer_that_is_known_to_be_the_same_but_dearer_is_left_out(
    monkeypatch, choices, worth
):
    game = position(seat("2W"))
    effects = {key: Paid(goods(cost), Gain(goods(gain))) for key, (cost, gain) in choices.items()}
    monkeypatch.setattr(game.decision.option("action:force").value, "effect", OneOf(effects))
    game.play("action:force")
    assert Session(game).moves_worth_asking == [f"effect:{key}" for key in worth]


@pytest.mark.parametrize("kind", KINDS)
def test_all_that_a_screen_asks_has_an_answer_throughout_a_game(kind):
    game, dice = varied_game(3, kind), random.Random(3)
    session = Session(game, people=range(len(game.setup.seats)), automatic=True)
    confirmed = [prompt for spec in MODULES.values() for prompt in spec.always_asked]
    session.play()
    while not game.over:
        offered, default = session.moves_worth_asking, session.default_move
        assert len(offered) > 1 or game.decision.prompt in confirmed
        assert default is None or (default in offered and not session.only_costs(default))
        assert all(session.pass_warnings.sentences)
        assert all(turn.entries and turn.seat != session.front_seat for turn in session.digest)
        before, move = game.moves, dice.choice(offered)
        session.play(move)
        if dice.random() < 0.2:
            played = game.moves
            session.undo(Undo.ANSWER)
            assert game.moves == before
            session.redo()
            assert game.moves == played
