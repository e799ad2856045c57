"""Hints and the review. A reason is tested on a given turn, so that no training can change it."""

from statistics import fmean

import pytest

from anachrony_tui.ai.advice import explained
from anachrony_tui.ai.beam import Choice, Turn
from anachrony_tui.ai.master import REVIEWER
from anachrony_tui.ai.review import review
from anachrony_tui.ai.search import Search
from anachrony_tui.ai.worker import hints
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.text.advice.lessons import lessons
from tests.ai.support import seen
from tests.builder import pass_all, play, position, seat

APEX = {"path": "progress", "evacuation": "the-apex-of-humanity"}
MINE_GOLD = "action:mine worker:engineer space:mine-gold mine:titanium"
PURIFY = "action:purify worker:engineer"


def chosen(game, moves, then=""):
    search = Search(lambda state: 0, game.decision.seat, 0)
    line, later = search.line_of(Trial.of(game), moves.split()), ()
    if then:
        start = line.state.clone()
        start.waiting = (game.decision.seat,)
        later = (
            Turn(start, search.line_of(Trial(game.rules, start, Chance(0, {})), then.split())),
        )
    return Choice(0, line, later)


def reason(game, moves, other="", then=""):
    return explained(game, chosen(game, moves, then), other and chosen(game, other)).reason


def test_hints_are_distinct_legal_turns_with_reasons():
    game = position(seat("8W, 1 exosuit, 1 engineer", tiles="cloning-vat", **APEX), era=7)
    best, *others = found = hints(*seen(game))
    assert len({hint.moves[0] for hint in found}) == len(found) == 3
    assert best.reason.startswith("It scores 8 VP for your Evacuation")
    assert best.behind == 0 < min(hint.behind for hint in others)
    for hint in found:
        play(game.fork(), *hint.moves)


@pytest.mark.parametrize(("gold", "lacks"), [("", True), (", 1G", False)])
def test_a_good_is_said_to_be_lacking_only_if_the_plan_could_not_do_without(gold, lacks):
    game = position(seat(f"2 exosuit, 2 engineer, 2T{gold}"))
    factory = game.state.stacks["factory"].on_offer[0]
    build = f"action:construct worker:engineer build:{factory}"
    said = reason(game, MINE_GOLD, PURIFY, then=build)
    assert ("and you need the Gold to build a Factory next" in said) == lacks


@pytest.mark.parametrize(("rival", "said"), [("1 exosuit", True), ("", False)])
def test_the_last_space_matters_only_while_a_rival_could_take_it(rival, said):
    game = position(seat("1 exosuit, 1 scientist, 1W"), seat(rival), taken="research-1")
    words = reason(game, "action:research worker:scientist research:circle")
    assert ("takes the last Research space" in words) == said
    assert "gets a circle Breakthrough" in words
    assert "But it uses your last Exosuit" in words


# The Paradox die has 0, 1, 1, 1, 1 and 2, and the third Paradox makes an Anomaly.
@pytest.mark.parametrize(
    ("held", "risk"), [(0, "too few for an Anomaly yet"), (1, "17% of an"), (2, "83% of an")]
)
def test_a_warp_is_told_with_its_paradox_roll(held, risk):
    game = position(seat(f"{held} paradox"), stage="warp")
    said = reason(game, "warp:titanium+gold", "warp:none")
    assert f"means 1 Paradox roll next Era: {risk}" in said
    assert "borrows 1 Titanium and 1 Gold" in said
    assert "costs 4 VP unless you repay" in said


def test_warping_nothing_is_told_by_what_it_spares():
    said = reason(position(seat(), stage="warp"), "warp:none", "warp:gold")
    assert said == "It adds no Paradox roll and adds no debt."


def test_one_tile_can_be_outdone_and_a_worker_costs_water():
    said = reason(position(seat("1W"), stage="warp"), "warp:engineer", "warp:none")
    assert "borrows an Engineer (1 Water to bring)" in said
    assert "unless a rival warps more" in said


def test_what_repays_a_debt_is_named_in_the_last_era():
    game = position(seat("1 exosuit, 1 engineer", warps={4: "gold"}), era=7)
    said = reason(game, MINE_GOLD, PURIFY)
    assert "gives you what repays your Gold tile, which saves 2 VP at the end" in said


def test_an_evacuation_that_can_no_longer_be_made_is_not_spoken_of_as_a_gain():
    game = position(seat("5W, 1 exosuit, 1 engineer", **APEX), era=7)
    said = reason(game, PURIFY)
    assert "meets your Evacuation" not in said
    assert "so you cannot Evacuate this Era" in said


def test_in_mid_action_only_what_is_still_to_be_chosen_is_told():
    game = position(seat("2 exosuit, 1 engineer"))
    play(game, *MINE_GOLD.split()[:3])
    assert reason(game, "mine:titanium").startswith("It brings 1 Titanium.")


def test_force_workers_is_told_with_its_cost():
    said = reason(position(seat("2 exosuit, 3 tired-engineer")), "action:force", "action:pass")
    assert said.startswith("It wakes 3 Workers for the 2 Exosuits that you have nobody to send in")
    assert "But it costs 1 Morale" in said


def test_nothing_is_said_of_what_a_roll_will_bring():
    game = position(seat("1 exosuit, 1 scientist"))
    said = reason(game, "action:research worker:scientist research:warfare")
    assert not any(word in said for word in ("circle", "triangle", "square", "scores"))


def test_two_turns_that_do_the_same_are_said_to_be_close():
    game = position(seat("2 exosuit, 1 engineer, 1 administrator"))
    said = reason(game, PURIFY, "action:purify worker:administrator")
    assert said.endswith("The moves are close.")


def test_a_review_finds_the_evacuation_that_was_missed():
    game = position(seat("8W, 1 exosuit, 1 engineer", tiles="the-ultimate-plan", **APEX), era=7)
    play(game, "action:pass", "action:pass")
    missed, harmless, end = review(game, REVIEWER)
    assert missed.better.moves == ["action:evacuate", "worker:engineer"]
    assert missed.loss == pytest.approx(8, abs=3)
    ours, theirs = (score.total for score in game.scores())
    assert (harmless.loss, end.outlook) == (0, [ours - theirs, theirs - ours])
    assert fmean(missed.outlook) == 0


def lessons_of(own, **table):
    game = position(own, **table)
    while not game.over:
        pass_all(game) if game.decision.prompt == "action" else game.play(
            game.decision.options[0].id
        )
    return lessons(RuleContext.looking(game.rules, game.state, 0), game.log)


def test_the_lessons_of_a_game_are_its_three_costliest_habits():
    debts = {1: "gold uranium", 2: "titanium neutronium", 3: "engineer"}
    own = seat("6 exosuit", tiles="201 202 301 302 401", warps=debts, travel=1, **APEX)
    first, second, third = lessons_of(own, era=7)
    assert first.startswith("You left 5 debts on the Timeline, for −10 VP.")
    assert second.startswith("6 powered Exosuits never went out.")
    assert third.startswith("You never Evacuated") and "It needs 8 Water" in third
