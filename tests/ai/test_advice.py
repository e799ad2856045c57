"""Hints and the review. A reason is tested on a given turn, so that no training can change it."""

from statistics import fmean

import pytest

from anachrony_tui.ai.advice import explained, suggestions
from anachrony_tui.ai.beam import Choice, Turn
from anachrony_tui.ai.master import ADVISER, REVIEWER, Master
from anachrony_tui.ai.review import review
from anachrony_tui.ai.search import Search
from anachrony_tui.ai.worker import hints
from anachrony_tui.engine.chance import Chance
from anachrony_tui.game.trial import Trial
from anachrony_tui.game.view import SeatView
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE, PASS
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.text.advice.crew import passing
from anachrony_tui.text.advice.lessons import lessons
from anachrony_tui.text.advice.reasons import CLOSE, NEXT_BEST, PLAYED
from anachrony_tui.text.advice.step import Step
from tests.ai.support import seen
from tests.builder import pass_all, play, position, seat

APEX = {"path": "progress", "evacuation": "the-apex-of-humanity"}
READY_TO_GO = {"tiles": "101 102 103", "path": "salvation", "evacuation": "overwhelming-power"}
MINE_GOLD = "action:mine worker:engineer space:mine-gold mine:titanium"
FORCE = "action:force"
PURIFY = "action:purify worker:engineer"


def chosen(game, moves, then=""):
    """`then` has the seat's later turns, with semicolons between them."""
    search = Search(lambda state: 0, game.decision.seat, 0)
    first = line = search.line_of(Trial.of(game), moves.split())
    later = []
    for turn in filter(None, then.split(";")):
        start = line.state.clone()
        start.stage, start.waiting = ACTIONS_STAGE, (game.decision.seat,)
        line = search.line_of(Trial(game.rules, start, Chance(0, {})), turn.split())
        later.append(Turn(start, line))
    return Choice(0, first, tuple(later))


def reason(game, moves, other="", then="", called="", gap=0, **more):
    rival = chosen(game, other)._replace(value=-gap) if other else None
    return explained(game, chosen(game, moves, then), rival, called, **more).reason


def test_hints_are_distinct_legal_turns_with_reasons():
    game = position(seat("8W, 1 exosuit, 1 engineer", tiles="cloning-vat", **APEX), era=7)
    best, *others = found = hints(*seen(game))
    assert len({hint.moves[0] for hint in found}) == len(found) > 1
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
    ("held", "risk"), [(0, "too few for an Anomaly yet"), (1, "17% risk"), (2, "83% risk")]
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
    assert "borrows an Engineer for one more Active Worker" in said
    assert "costs 1 Water now, and 2 VP unless you repay" in said
    assert "unless a rival warps more" in said


def test_what_repays_a_debt_is_named_in_the_last_era():
    game = position(seat("1 exosuit, 1 engineer", warps={4: "gold"}), era=7)
    said = reason(game, MINE_GOLD, PURIFY)
    assert "gives you what repays your Gold tile, to avoid its 2 VP penalty" in said


def test_an_evacuation_that_can_no_longer_be_made_is_not_spoken_of_as_a_gain():
    game = position(seat("5W, 1 exosuit, 1 engineer", **APEX), era=7)
    said = reason(game, PURIFY)
    assert "meets your Evacuation" not in said
    assert "so you cannot Evacuate this Era" in said
    assert said.count("your last Exosuit") == 1


def test_in_mid_action_only_what_is_still_to_be_chosen_is_told():
    game = position(seat("2 exosuit, 1 engineer"))
    play(game, *MINE_GOLD.split()[:3])
    assert reason(game, "mine:titanium").startswith("It brings 1 Titanium, so that")


@pytest.mark.parametrize(
    ("then", "why"), [("", "in time for next Era"), (f"{PURIFY};{MINE_GOLD}", "(the plan needs 2")]
)
def test_force_workers_is_told_with_its_use_and_its_cost(then, why):
    said = reason(position(seat("2 exosuit, 3 tired-engineer")), FORCE, PASS, then)
    assert said.startswith(f"It wakes 3 Tired Workers {why}")
    assert "But it costs 1 Morale" in said


def test_force_workers_with_nobody_tired_is_told_to_be_idle():
    game = position(seat("2 engineer"))
    assert "wakes nobody, as no Worker is Tired" in reason(game, FORCE, PASS)
    assert "It keeps 2 Workers Active" in reason(game, PASS)


@pytest.mark.needs("fractures")
def test_a_tired_worker_who_is_given_up_is_not_said_to_wake():
    own = seat("1 tired-genius", cards="512", anomalies="lab-1")
    said = reason(position(own, modules=["fractures"]), "action:512")
    assert "costs you a Genius" in said
    assert "wakes" not in said


def test_a_free_action_that_powers_an_exosuit_says_so():
    said = reason(position(seat(tiles="uranium-cores")), "action:uranium-cores", FORCE)
    assert said.startswith("It powers 1 more Exosuit, for another trip")


@pytest.mark.parametrize(("era", "said"), [(3, False), (7, True)])
@pytest.mark.parametrize("tile", ["engineer", "exosuit"])
def test_a_worker_or_exosuit_that_is_owed_is_missed_only_in_the_last_era(era, said, tile):
    game = position(seat("1 exosuit, 1 engineer", warps={2: tile}), era=era)
    assert ("leaves you unable to repay" in reason(game, PURIFY)) == said


def test_a_pass_that_keeps_an_exosuit_for_a_debt_does_not_waste_it():
    game = position(seat("1 exosuit, 1 scientist", warps={2: "exosuit"}), era=7)
    said = reason(game, PASS, "action:purify worker:scientist")
    assert said.startswith("It keeps an Exosuit to repay your Exosuit tile, which saves 2 VP")
    assert "unused" not in said
    assert "keeps what repays" not in said


@pytest.mark.parametrize(("then", "used"), [("", False), ("action:202 worker:engineer", True)])
def test_a_building_is_told_with_its_vp_its_words_and_its_use(then, used):
    game = position(seat("1 exosuit, 2 engineer, 2T, 1G, 3W"), offer="202")
    said = reason(game, "action:construct worker:engineer space:construct-1 build:202", then=then)
    vp = game.rules.components["202"].vp
    assert said.startswith(f"It builds a Factory ({vp} VP) that says “")
    assert ("”, to use this Era" in said) == used
    assert "scores" not in said


def test_each_warped_good_is_told_with_its_use():
    game = position(seat("1 engineer", tiles="202"), stage="warp")
    said = reason(game, "warp:water+exosuit", then="action:202 worker:engineer")
    assert "2 Water to get 3 Titanium from a Factory" in said
    assert "an Exosuit for one more trip" in said


def test_a_turn_under_the_best_does_not_repeat_its_costs():
    game = position(seat(), stage="warp")
    said = reason(game, "warp:titanium+gold", "warp:uranium+gold", follows=True)
    assert said.endswith("It costs the same as the best.")
    assert "the same" not in reason(game, "warp:gold", "warp:uranium+gold", follows=True)


@pytest.mark.parametrize(("held", "enough"), [("1T", True), ("", False), ("2T, 1G", False)])
def test_goods_that_complete_a_price_are_told_to(held, enough):
    game = position(seat(f"1 exosuit, 1 engineer, {held}"))
    assert ("the Era ends with enough for a Factory" in reason(game, MINE_GOLD)) == enough


def test_the_best_is_set_against_the_next_by_how_their_eras_end():
    game = position(seat("1 exosuit, 1 engineer"))
    said = reason(game, MINE_GOLD, PURIFY, called=NEXT_BEST, gap=2)
    assert said.endswith(
        "should end the Era with 2 more Resources and 1 more Active Worker than the next best, "
        "but 3 less Water."
    )
    assert reason(game, MINE_GOLD, PURIFY, called=NEXT_BEST).endswith(
        "This and the next best are close."
    )


def test_in_the_last_era_only_the_scores_are_compared():
    game = position(seat("1 exosuit, 1 engineer", warps={4: "gold"}), seat("9W"), era=7)
    said = reason(game, MINE_GOLD, PURIFY, called=NEXT_BEST, gap=2)
    assert said.endswith("should end the game with 2 more VP than the next best.")
    assert "more VP" not in reason(game, MINE_GOLD, PURIFY, called=NEXT_BEST, gap=0.4)


def test_one_good_is_not_both_spent_and_kept_for_a_debt():
    game = position(seat("3 exosuit, 3 engineer, 2T, 1W", warps={4: "gold"}), era=7, offer="202")
    build = "action:construct worker:engineer space:construct-1 build:202"
    again = "action:mine worker:engineer space:mine-titanium mine:gold"
    said = reason(game, MINE_GOLD, then=f"{build};{again}")
    assert "you need the Gold to build a Factory next" in said
    assert "repays" not in said


def test_goods_are_not_said_to_be_needed_where_others_would_pay():
    game = position(seat("1 exosuit, 2 engineer, 2U, 2W", anomalies="lab-1"))
    said = reason(game, MINE_GOLD, then="action:anomaly worker:engineer pay:2W+1T+1G")
    assert "which the plan spends to remove an Anomaly next" in said


def test_an_anomaly_taken_now_is_not_said_to_cut_the_risk_of_one():
    own = seat("2 paradox", leader="caratacus", warps={1: "gold"})
    game = position(own, era=2)
    said = reason(game, "action:caratacus")
    assert "brings you an Anomaly" in said
    assert "cuts your risk" not in said


def test_a_move_that_the_plan_makes_later_is_said_to_wait():
    game = position(seat("1W, 1 exosuit, 2 engineer", tiles="202"))
    use = "action:202 worker:engineer"
    best, other = chosen(game, PURIFY, then=use), chosen(game, use, then=PURIFY)
    said = explained(game, best, other, NEXT_BEST).reason
    assert said.endswith("No rival can take the next best, so the plan saves it for later.")


@pytest.mark.parametrize(("warps", "idle"), [({}, True), ({4: "gold"}, False)])
def test_goods_that_come_too_late_are_said_to_be_of_no_use(warps, idle):
    game = position(seat("1 exosuit, 1 engineer", warps=warps), era=7)
    assert ("which the plan does not need" in reason(game, MINE_GOLD)) == idle


def test_a_building_is_not_credited_with_what_it_saves_on_anomalies():
    game = position(seat("1 exosuit, 1 engineer, 3T, 2U, 4W", anomalies="factory-1"), offer="406")
    said = reason(game, "action:construct worker:engineer space:construct-1 build:406")
    assert f"a Lab ({game.rules.components['406'].vp} VP)" in said
    assert "scores 2 more VP" in said


def test_two_tiles_repaid_in_one_turn_share_their_vp():
    game = position(seat("1 scientist, 1W, 1G, 1U", tiles="114", warps={1: "gold uranium"}), era=2)
    said = reason(game, "action:114")
    assert "repays your Gold tile and Uranium tile, for 4 VP" in said


def test_a_tile_that_would_wake_nobody_is_not_quoted_as_a_gain():
    said = reason(position(seat("1 engineer", tiles="408")), "action:408")
    assert said == "It has nothing to work on."


def test_a_cost_that_is_only_put_off_is_not_said_to_be_spared():
    game = position(seat("1 exosuit, 1 engineer, 3 tired-scientist"))
    assert "keeps your Morale" in reason(game, PURIFY, FORCE)
    assert "keeps your Morale" not in reason(game, PURIFY, FORCE, then=FORCE)


def test_nothing_is_said_of_what_a_roll_will_bring():
    game = position(seat("1 exosuit, 1 scientist"))
    said = reason(game, "action:research worker:scientist research:warfare")
    assert not any(word in said for word in ("circle", "triangle", "square", "scores"))


def test_two_turns_that_do_the_same_are_said_to_be_close():
    game = position(seat("2 exosuit, 1 engineer, 1 administrator"))
    said = reason(game, PURIFY, "action:purify worker:administrator", called=NEXT_BEST)
    assert said.endswith("This and the next best are close.")


@pytest.mark.parametrize(
    ("held", "words"),
    [
        ("1 engineer", "ends with enough for an Engineer to build a Factory"),
        ("1 scientist", "toward a Factory"),
    ],
)
def test_a_price_that_is_nearly_met_allows_for_an_engineer(held, words):
    mine = f"action:mine worker:{held[2:]} space:mine-gold mine:titanium"
    assert words in reason(position(seat(f"1 exosuit, {held}")), mine)


def test_only_the_part_of_a_gain_that_is_needed_is_said_to_be():
    mine = "action:mine worker:engineer space:mine-gold mine:gold"
    build = "action:construct worker:engineer build:202"
    game = position(seat("2 exosuit, 2 engineer, 2T"), offer="202", mine_pool="gold uranium")
    assert "2 Gold, and you need some of the Gold to build" in reason(game, mine, then=build)


def test_goods_that_a_trade_takes_are_spent_and_not_needed():
    game = position(seat("2 exosuit, 1 engineer, 1 administrator, 1 core"))
    trade = "action:trade worker:administrator trade:3W-for-1core"
    said = reason(game, PURIFY, then=trade)
    assert "3 Water, which the plan spends to trade for 1 Energy Core" in said


def test_plenty_of_water_is_not_said_to_be_for_supply():
    assert "Supply" not in reason(position(seat("20W, 1 exosuit, 1 engineer")), PURIFY)


def test_a_pass_leaves_supply_for_later_only_if_somebody_will_be_active_for_it():
    for crew, said in (("1 scientist", False), ("2 scientist", True)):
        game = position(seat(f"1 exosuit, {crew}"))
        play(game, "action:purify", "worker:scientist", PASS)
        ctx = RuleContext.looking(game.rules, game.state, 0)
        step = Step(ctx, ctx, (game.decision.option(PASS),), True, "Pass", ctx)
        assert any("leaves Supply" in fact.words for fact in passing(step)) == said


def test_debts_that_one_turn_leaves_unpaid_are_told_together():
    game = position(seat("1 exosuit, 1 engineer", warps={2: "exosuit engineer"}), era=7)
    assert "unable to repay your Exosuit tile or Engineer tile (4 VP" in reason(game, PURIFY)


@pytest.mark.parametrize(("plants", "races"), [("101 102 103", True), ("101 102", False)])
def test_an_evacuation_is_a_race_only_with_a_rival_who_could_go(plants, races):
    own = seat("1 exosuit, 1 engineer, 8W", **APEX)
    rival = seat(tiles=plants, path="salvation", evacuation="overwhelming-power")
    said = reason(position(own, rival, era=5), "action:evacuate")
    assert ("as the last out loses 3 VP" in said) == races


def test_putting_off_an_evacuation_is_told_with_the_risk_of_going_last():
    own = seat("2 exosuit, 2 engineer, 8W", **APEX)
    rival = seat("1 exosuit", **READY_TO_GO)
    assert "may let a rival Evacuate first" in reason(position(own, rival, era=5), PURIFY)


def test_an_evacuation_that_is_put_off_for_more_vp_says_how_many():
    goal = {"path": "harmony", "evacuation": "welfare-and-prosperity"}
    own = seat("2 exosuit, 1 engineer, 1 genius", tiles="305 306 307", **goal)
    rival = seat("1 exosuit", **READY_TO_GO)
    game = position(own, rival, era=5)
    said = reason(game, MINE_GOLD, then="action:evacuate worker:genius")
    assert "(the plan waits, to Evacuate for 3 VP more)" in said


def test_nothing_is_promised_for_an_era_that_the_plan_does_away_with():
    flipped = dict.fromkeys(["construct-1", "construct-2", "recruit-1", "recruit-2", "research-2"])
    game = position(seat("2 exosuit, 1 engineer, 1 scientist"), era=5, collapsing=flipped)
    assert "next Era" in reason(game, MINE_GOLD)
    said = reason(game, MINE_GOLD, then="action:research worker:scientist research:circle")
    assert not any(words in said for words in ("next Era", "later", "toward"))


def test_an_anomaly_is_told_once_with_its_vp_and_with_how_likely_one_was():
    game = position(seat("2 paradox", leader="caratacus", warps={1: "gold"}), era=2)
    said = reason(game, "action:caratacus")
    assert "an Anomaly (3 VP), though one was 83% likely next Era anyway" in said
    assert "costs 3 VP" not in said


def test_research_names_the_collapsing_tile_whose_bonus_comes_after_the_roll():
    game = position(seat("1 exosuit, 1 scientist"), era=5, collapsing={"research-1": "research-vp"})
    said = reason(game, "action:research worker:scientist space:research-1 research:circle")
    assert "takes a Collapsing tile that says “Gain 2★”" in said


def test_a_trip_that_repays_nothing_is_not_offered_as_a_choice():
    game = position(seat("1 exosuit, 1 engineer", tiles="101"), era=2)
    trip = "action:101"
    assert "only puts your Focus on Era 1, and repays nothing" in reason(game, trip)
    turns = [chosen(game, moves) for moves in (PURIFY, trip, FORCE, PASS)]
    assert [hint.moves[0] for hint in suggestions(game, turns)] == ["action:purify", PASS]


@pytest.mark.parametrize(
    ("water", "words"),
    [("2W", "stands in for Supply, which costs 5 Water (you have 2)"), ("5W", "saves the 5 Water")],
)
def test_force_workers_is_set_against_supply(water, words):
    assert words in reason(position(seat(f"{water}, 1 engineer, 3 tired-engineer")), FORCE)


def test_the_world_council_names_the_action_that_it_copies_unasked():
    own = seat("1 exosuit, 1 scientist, 2W")
    game = position(own, taken="research-1 research-2")
    said = reason(game, "action:council worker:scientist space:council-right research:circle")
    assert "copies Research, which has no space left" in said


def test_vp_from_a_collapsing_tile_are_told_with_it():
    own, tile = seat("1 exosuit, 1 engineer, 2T, 1G"), {"construct-1": "construct-column-vp"}
    game = position(own, era=5, collapsing=tile, offer="202")
    said = reason(game, "action:construct worker:engineer space:construct-1 build:202")
    assert "scores 1 more VP, with a Collapsing tile that says “" in said


@pytest.mark.parametrize(
    ("rival", "said"),
    [("1 exosuit, 1 engineer, 2T, 1G", True), ("1 exosuit, 1 engineer", False), ("2T, 1G", False)],
)
def test_a_building_comes_first_only_while_a_rival_could_take_it(rival, said):
    game = position(seat("2 exosuit, 2 engineer, 2T, 1G"), seat(rival), offer="202")
    build = "action:construct worker:engineer build:202"
    words = reason(game, build, PURIFY, then=PURIFY, called=NEXT_BEST, gap=1)
    assert ("A rival could take this building first" in words) == said


def test_a_first_worker_of_a_type_is_told_with_what_it_does():
    game = position(seat("1 exosuit, 1 engineer"), recruit_pool="scientist administrator")
    said = reason(game, "action:recruit worker:engineer recruit:scientist")
    assert "your first Scientist, who can Research" in said


@pytest.mark.parametrize(
    ("tiles", "words"),
    [("107", "your Power Plant runs on Uranium"), ("", "toward your next")],
)
def test_a_resource_that_no_plan_needs_is_told_with_what_takes_it(tiles, words):
    assert words in reason(position(seat(tiles=tiles), stage="warp"), "warp:uranium")


def test_a_pass_is_not_praised_for_needing_no_exosuit():
    assert "needs no" not in reason(position(seat("1 exosuit, 1 engineer"), era=7), PASS, PURIFY)


def test_the_order_matters_in_the_race_to_evacuate():
    own = seat("2 exosuit, 2 engineer, 8W", **APEX)
    rival = seat("1 exosuit", **READY_TO_GO)
    game, leave = position(own, rival, era=5), "action:evacuate worker:engineer"
    assert "Either order" not in reason(game, leave, PURIFY, then=PURIFY, called=NEXT_BEST)
    said = reason(game, PURIFY, leave, then=leave, called=NEXT_BEST)
    assert said.endswith("This and the next best are close.")


def test_two_warped_workers_are_two_more():
    said = reason(position(seat("2W"), stage="warp"), "warp:scientist+engineer")
    assert "a Scientist and an Engineer for two more Active Workers" in said


def test_a_removed_anomaly_is_told_with_what_the_plan_builds_in_its_place():
    own = seat("1 exosuit, 2 engineer, 1N, 2T, 1G, 2W", anomalies="factory-1")
    game, remove = position(own, offer="202"), "action:anomaly worker:engineer pay:2W+1N"
    said = reason(game, remove, then="action:construct worker:engineer build:202")
    assert "frees the spot where the plan builds a Factory" in said
    assert "frees its spot for a building" in reason(game, remove)


def test_force_workers_does_not_claim_to_save_a_supply_that_nobody_could_do():
    said = reason(position(seat("9W, 3 tired-engineer")), FORCE)
    assert "stands in for Supply, which needs an Active Worker" in said


def test_a_power_up_names_the_warp_that_its_trips_rest_on():
    game = position(seat("2 engineer"), stage="power-up")
    search = Search(lambda state: 0, 0, 0)
    first = search.line_of(Trial.of(game), ["power-up:1"])
    start = first.state.clone()
    start.stage, start.waiting = PICK_STAGE, (0,)
    pick = search.line_of(Trial(game.rules, start, Chance(0, {})), ["warp:gold"])
    out = chosen(position(seat("1 exosuit, 2 engineer, 1G")), PURIFY)
    later = (Turn(start, pick), Turn(position(seat("1 exosuit, 2 engineer, 1G")).state, out.line))
    hint = explained(game, Choice(0, first, later), None)
    assert "powers the plan's 1 Exosuit (Purify Water)" in hint.reason
    assert hint.plan == "The plan also has you Warp 1G."


def test_a_recruit_does_not_hide_that_the_plan_needs_a_woken_worker():
    game = position(seat("1 exosuit, 1 tired-engineer"), recruit_pool="scientist administrator")
    said = reason(game, FORCE, then="action:recruit worker:engineer recruit:scientist")
    assert "(the plan needs 1 this Era)" in said


def test_a_last_space_is_not_said_to_wait():
    game = position(seat("2 exosuit, 2 scientist, 1W"), seat("1 exosuit"), taken="research-1")
    research = "action:research worker:scientist research:circle"
    said = reason(game, "action:purify worker:scientist", research, research, called=NEXT_BEST)
    assert said.endswith("The plan has the next best later, unless a rival takes its last space.")


def test_a_plan_is_shown_as_far_as_the_move_that_it_puts_off():
    game = position(seat("5 exosuit, 6 engineer, 1W", tiles="202"))
    use = "action:202 worker:engineer"
    best = chosen(game, PURIFY, then=";".join([PURIFY] * 4 + [use]))
    assert explained(game, best, chosen(game, use), NEXT_BEST).plan.endswith("use a Factory.")


def test_a_review_finds_the_evacuation_that_was_missed():
    game = position(seat("8W, 1 exosuit, 1 engineer", tiles="the-ultimate-plan", **APEX), era=7)
    play(game, "action:pass", "action:pass")
    missed, harmless, end = review(game, REVIEWER)
    assert missed.better.moves == ["action:evacuate", "worker:engineer"]
    assert missed.loss == pytest.approx(8, abs=3)
    ours, theirs = (score.total for score in game.scores())
    assert (harmless.loss, end.outlook) == (0, [ours - theirs, theirs - ours])
    assert fmean(missed.outlook) == 0


def test_the_review_does_not_fault_the_turn_that_a_hint_gave():
    game = position(seat("2 exosuit, 2 engineer, 2T, 1G"), era=7)
    guess = SeatView.of(game, 0).fork(game.guess_seed)
    play(game, *hints(SeatView.of(guess, 0), guess.setup.seed)[0].moves)

    class Contrary(Master):
        def choices(self, game, played=()):
            worst_first = super().choices(game, played)[::-1]
            return [each._replace(value=-5.0 * n) for n, each in enumerate(worst_first)]

    assert next(review(game, Contrary())).loss >= 5
    assert next(review(game, Contrary(), adviser=ADVISER)).loss < CLOSE


def test_the_review_says_what_the_turn_played_did_wrong_and_not_what_both_cost():
    game = position(seat("3 exosuit, 3 engineer"))
    assert "The turn played leaves 3 Exosuits unused." in reason(game, PURIFY, PASS, called=PLAYED)
    game = position(seat(), stage="warp")
    assert "Paradox" not in reason(game, "warp:gold+water", "warp:titanium+uranium", called=PLAYED)


def test_a_turn_that_brings_only_what_is_not_needed_gives_way_to_one_as_good():
    game = position(seat("1W, 1 engineer", tiles="202"), era=7)
    turns = [chosen(game, "action:202")._replace(value=0.1), chosen(game, PASS)]
    assert [hint.moves for hint in suggestions(game, turns)] == [[PASS]]


@pytest.mark.parametrize(("then", "words"), [("", "(3 VP at the end)"), (PURIFY, "until later")])
def test_a_lead_that_the_plan_wins_back_is_not_said_to_cost_its_vp(then, words):
    own = seat("2W, 1 exosuit, 2 engineer", tiles="202")
    game = position(own, seat("2W"), era=5, endgame="most-water")
    assert f"behind in Most Water {words}" in reason(game, "action:202 worker:engineer", then=then)


def test_the_price_of_supply_is_told_after_its_discount():
    own = seat("9W, 1 engineer, 3 tired-engineer", tiles="grand-reservoir")
    assert "saves the 4 Water that Supply would cost" in reason(position(own), FORCE)


def test_a_worker_who_will_be_lost_is_not_counted_for_the_eras_to_come():
    game = position(seat("1 exosuit, 3 engineer", tiles="310"), recruit_pool="engineer scientist")
    play(game, "action:310", "worker:engineer", PASS)
    said = reason(game, "action:recruit worker:engineer space:recruit-1 recruit:engineer")
    assert "which makes 3 Workers for the Eras to come" in said


def test_a_free_action_that_the_best_plan_takes_is_no_choice_beside_it():
    game = position(seat("1 exosuit, 1 engineer", tiles="303"))
    turns = [chosen(game, PURIFY, then="action:303"), chosen(game, "action:303")]
    (best,) = suggestions(game, turns)
    assert best.plan.endswith("use a Life Support.")


def test_a_warp_counts_the_paradox_that_its_plan_adds():
    game = position(seat("1 paradox", leader="caratacus"), stage="warp")
    said = reason(game, "warp:titanium+gold", then="action:caratacus")
    assert "17% risk of an Anomaly, and 83% once the plan has used Meddle with Time" in said


def test_the_price_of_a_superproject_includes_its_breakthroughs():
    own = seat("1 exosuit, 1 scientist, 2T, 2G, 1 square-time-travel")
    game = position(own, superprojects={1: "continuum-stabilizer"})
    said = reason(game, "action:construct worker:scientist build:continuum-stabilizer")
    assert "2 Gold and 1 Breakthrough" in said.replace("a Breakthrough", "1 Breakthrough")


def test_a_price_that_both_turns_pay_is_told_once():
    game = position(seat("6W, 1 engineer, 1 scientist, 3 tired-engineer", morale=5))
    said = reason(game, "action:supply worker:engineer", "action:supply worker:scientist")
    assert said.count("spends 6 Water") == 1


def test_two_workers_of_a_type_are_told_as_two():
    tile, pool = {"recruit-1": "recruit-again"}, "scientist scientist engineer"
    game = position(seat("1 exosuit, 1 engineer"), era=5, collapsing=tile, recruit_pool=pool)
    moves = "action:recruit worker:engineer space:recruit-1 recruit:scientist recruit:scientist"
    assert "adds 2 Scientists" in reason(game, moves)


def test_water_for_a_fee_is_only_said_to_be_spent():
    game = position(seat("2 exosuit, 2 engineer, 1T, 1G"), offer="202")
    said = reason(game, PURIFY, then="action:construct worker:engineer space:construct-2 build:202")
    assert "the plan spends some of the Water to build a Factory next" in said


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


def test_an_evacuation_worth_nothing_is_not_held_up_as_a_prize():
    own = seat("8W", tiles="201 202 301 302 401", travel=1, **APEX)
    # Its 3 VP go to the penalty for being the last out.
    told = " ".join(lessons_of(own, era=7, edit=lambda state: setattr(state, "evacuated", (1,))))
    assert "You never Evacuated. Gather" in told


@pytest.mark.parametrize(("crew", "how"), [(", 3 engineer", "You passed with"), ("", "Power only")])
def test_idle_exosuits_are_put_down_to_a_pass_or_to_too_few_workers(crew, how):
    told = " ".join(lessons_of(seat(f"3 exosuit{crew}", travel=1), era=7))
    assert f"3 powered Exosuits never went out. {how}" in told
