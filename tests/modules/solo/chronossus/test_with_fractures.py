import pytest

from anachrony_tui.text import targets
from tests.builder import count, have, line, options, play, play_until
from tests.modules.solo.chronossus import support
from tests.modules.solo.chronossus.support import COUNCIL, has_passed, started, suits, tokens_of
from tests.modules.solo.support import bot, lines, loot, stands_on, told, wait
from tests.needs import needs

pytestmark = needs("fractures")
join = pytest.importorskip("anachrony_tui.modules.solo.rules.combinations.fractures")
words = pytest.importorskip("anachrony_tui.modules.fractures.text.questions")
FRACTURES = {"modules": ["fractures"], "operators": 2}
# No token shows an Action of the Main board.
ELSEWHERE = {2: 3, 3: 2, 4: 2, 5: 4}


def turn(step, goods="", **keys):
    return support.turn(step, goods, **FRACTURES | keys)


def against(goods="", **keys):
    return support.against(goods, **FRACTURES | keys)


def blinking(out, step="c05a", draw="flux", tokens=None, **keys):
    tokens = {token: at for token, at in ELSEWHERE.items() if token != 3} | (tokens or {})
    return turn(step, "1 flux", its={"out": out}, rolls={"flux-bag": draw}, tokens=tokens, **keys)


def casings(game):
    return game.state.part(join.FluxBag)[:2]


@pytest.mark.parametrize(
    ("tile", "gains", "space"),
    [
        ("c04a", "", "assimilate-1"),
        ("c04b", "1 vp", "assimilate-1"),
        ("c05a", "2 flux, 2 core", "extract-1"),
        ("c05b", "4 flux, 2 core", "extract-1"),
        ("c06a", "1 core, 1 flux", ""),
        ("c06b", "1 core, 1 flux", ""),
        ("c14a", "1 flux", "assimilate-1"),
        ("c14b", "1 flux, 1 vp", "assimilate-1"),
    ],
)
def test_each_tile(tile, gains, space):
    game = turn(tile, rolls={"bot-shape": "triangle"})
    assert (loot(game), stands_on(game)) == (have(gains), space.split())
    assert line(game, "Technologies") == 3 * (space == "assimilate-1")


@pytest.mark.parametrize(("tile", "step"), [("c06a", 2), ("c06b", 3), ("c05b", 2), ("c14b", 2)])
def test_only_c06_b_is_an_autoleap(tile, step):
    assert tokens_of(turn("factory", action_tiles={"slot-1": tile}))[4] == step


def test_a_full_valley_action_sends_it_to_the_valley_capital():
    game = turn("c05a", taken="extract-1 extract-2")
    assert (stands_on(game), loot(game)) == (["valley-1"], have("2 flux, 2 core"))


@pytest.mark.covers("ruling:a-tiles-extras")
def test_a_tiles_extra_comes_with_a_failure_but_not_with_a_pass():
    failed = turn("c14a", taken="assimilate-1 assimilate-2 valley-1")
    assert (loot(failed), suits(failed)) == (have("1 vp, 1 flux"), 3)
    assert loot(turn("c14a", exosuits=0)) == {}


def test_a_triangle_takes_the_secondary_technology():
    game = turn("c04a", technologies=["501", "502"], rolls={"bot-shape": "triangle"})
    assert (bot(game).cards, game.scores()[0].total) == (("502",), 3)


@pytest.mark.parametrize(
    ("held", "then"),
    [
        ("", "1 genius, 1 flux"),
        ("1 genius, 1 engineer", "1 genius, 1 administrator, 1 engineer, 1 flux"),
        ("1 genius, 1 administrator, 1 engineer", "5 vp, 1 flux"),
    ],
)
def test_a_circle_takes_an_operator_as_its_first_missing_worker(held, then):
    game = turn("c04a", held, rolls={"bot-shape": "circle"})
    assert loot(game) == have(then)
    assert game.state.part(join.fractures.Fractures).operators == 1


@pytest.mark.covers("ruling:its-operators")
@pytest.mark.parametrize(
    ("operators", "cards", "then"),
    [(0, "", "1 genius, 1 flux"), (1, "503", "1 genius, 1 flux"), (1, "", "")],
)
def test_a_square_takes_what_it_has_fewer_of_and_the_operator_on_a_tie(operators, cards, then):
    game = turn(
        "c04a",
        its={"cards": cards},
        chronossus={"operators": operators},
        rolls={"bot-shape": "square"},
    )
    assert (loot(game), len(bot(game).cards)) == (have(then), len(cards.split()) + (not then))


def test_its_operators_go_with_a_set_of_workers():
    game = turn("recruit", "1 scientist, 1 engineer, 1 administrator", chronossus={"operators": 2})
    assert game.state.part(join.FluxBag).operators == 0


@pytest.mark.parametrize("shape", ["circle", "square"])
def test_with_no_operator_left_that_fails(shape):
    game = turn("c04a", operators=0, rolls={"bot-shape": shape})
    assert (loot(game), stands_on(game)) == (have("1 vp"), ["assimilate-1"])


def test_a_flux_core_is_spent_to_move_an_exosuit():
    game = blinking("research-1")
    assert (stands_on(game), suits(game)) == (["extract-1"], 4)
    assert (loot(game), casings(game)) == (have("2 flux, 2 core"), (3, 0))
    assert "Blinked from Research (it leaves Research first, then" in lines(game)[0]


def test_a_casing_stays_out_until_clean_up_and_it_places_as_usual():
    game = blinking("research-1", draw="casing", exosuits=1)
    assert (stands_on(game), suits(game), casings(game)) == (["research-1", "extract-1"], 0, (2, 1))
    play(game, "action:pass")
    assert (game.state.era, casings(game)) == (2, (3, 0))


@pytest.mark.parametrize(("draw", "passed"), [("flux", False), ("casing", True)])
def test_with_no_exosuit_it_draws_before_it_passes(draw, passed):
    assert has_passed(blinking("research-1", draw=draw, exosuits=0)) is passed


@pytest.mark.parametrize(
    ("out", "tokens", "left"),
    [
        ("council-left mine-gold construct-1 recruit-1 research-1", {}, "research-1"),
        ("council-left mine-gold construct-1 recruit-1", {}, "recruit-1"),
        ("council-left mine-gold construct-1", {}, "construct-1"),
        ("council-left mine-gold", {}, "mine-gold"),
        ("construct-1 construct-2", {}, "construct-2"),
        ("mine-uranium mine-titanium", {}, "mine-titanium"),
        ("research-1 mine-gold construct-1", {4: 3}, "mine-gold"),
        ("research-1 mine-gold construct-1", {2: 1, 4: 3}, "construct-1"),
        ("research-1 recruit-1", {4: 5}, "recruit-1"),
    ],
)
def test_it_moves_one_from_an_action_that_a_token_shows_or_else_in_order(out, tokens, left):
    assert set(out.split()) - set(stands_on(blinking(out, tokens=tokens))) == {left}


@pytest.mark.covers("ruling:a-blink-needs-a-space")
@pytest.mark.parametrize(
    ("out", "taken"),
    [
        ("", ""),
        ("extract-1", ""),
        ("construct-1", ""),
        ("council-left", "construct-1 construct-2"),
    ],
)
def test_it_does_not_draw_with_no_exosuit_ready(out, taken):
    game = blinking(out, "life-support", taken=taken)
    assert (count(game, "flux"), casings(game), suits(game)) == (1, (3, 0), 3)


@pytest.mark.covers("ruling:a-blink-needs-a-space")
@pytest.mark.parametrize(("draw", "bag"), [("flux", (3, 0)), ("casing", (2, 1))])
@pytest.mark.parametrize(
    ("step", "taken"),
    [
        ("life-support", f"construct-1 construct-2 {COUNCIL}"),
        ("mine", "mine-uranium mine-gold mine-titanium"),
        ("c05a", "extract-1 extract-2 valley-1"),
    ],
)
def test_it_draws_for_a_full_action_too_and_a_flux_core_goes_back(step, taken, draw, bag):
    game = blinking("research-1", step, draw, {2: 2} if step == "mine" else {}, taken=taken)
    assert (casings(game), len(told(game, "bot-flux-back"))) == (bag, draw == "flux")
    assert (loot(game), stands_on(game), suits(game)) == (have("1 flux, 1 vp"), ["research-1"], 3)


@pytest.mark.parametrize(
    ("flux", "empty", "keys", "outcome"),
    [
        (0, 3, {"exosuits": 0}, "PASSES"),
        (1, 3, {"exosuits": 0}, "MAY_PASS"),
        (2, 0, {"exosuits": 0}, "ACTS"),
        (2, 0, {"exosuits": 0, "taken": f"recruit-1 recruit-2 {COUNCIL}"}, "PASSES"),
        (1, 3, {"exosuits": 1, "taken": f"recruit-1 recruit-2 {COUNCIL}"}, "FAILS"),
    ],
)
def test_the_forecast_says_may_pass_only_if_the_draw_decides(flux, empty, keys, outcome):
    table = {"first": 1, "its": {"out": "mine-gold"}, "chronossus": {"casings": empty}}
    assert support.outlook(against(f"{flux} flux" * bool(flux), **table, **keys), 5) == outcome


def test_it_does_not_draw_from_an_empty_bag():
    game = turn("c05a", its={"out": "research-1"}, chronossus={"casings": 0})
    assert stands_on(game) == ["research-1", "extract-1"]


def test_an_exosuit_blinks_only_once():
    game = against(
        "2 flux", its={"out": "mine-gold"}, rolls={"chronossus": "5 5", "flux-bag": "flux flux"}
    )
    wait(game)
    assert (stands_on(game), count(game, "flux")) == (["recruit-1", "research-1"], 1)


def test_its_blink_takes_a_collapsing_tile_with_it():
    assert blinking("research-1", era=4).state.collapsing["research-1"] == ()


@pytest.mark.covers("ruling:no-bonus-for-the-last-superproject")
def test_it_gains_nothing_extra_for_the_last_superproject():
    game = turn("superproject", "1 circle-warfare", era=5, superprojects={5: "cloning-vat"})
    assert (game.state.era_tile(5).builder, loot(game)) == (0, {})


@pytest.mark.covers("ruling:it-warps-in-era-zero")
def test_it_starts_with_no_device_or_glitch_and_rolls_for_warp_tiles_in_era_zero():
    game = play_until(started("fractures"), "warp")
    assert (game.state.era, len(told(game, "bot-warp"))) == (0, 1)
    assert (bot(game).cards, count(game, "flux"), casings(game)) == ((), 1, (3, 0))
    assert [event.seat for event in game.log if event.kind == "glitch"] == [1]


@pytest.mark.parametrize("extra", [1, 2, 3])
def test_its_bag_can_start_with_more_flux(extra):
    assert count(started("fractures", extra_flux=extra), "flux") == 1 + extra


def test_harder_flux_left_in_the_bag_scores():
    game = against("3 flux", first=1, its={"harder": ["score-flux"]})
    assert game.scores()[0].total == line(game, "Flux Cores in the bag") == 3


def test_harder_c14_stands_in_for_c04():
    game = turn("slot-1", its={"harder": ["tile-c14"], "b_sides": [1]})
    assert told(game, "bot-turn") == [(2, "c14b")]


def glitched_on_objectives(**keys):
    return against(
        stage="first-glitch",
        its={"harder": ["extra-glitch"]},
        person="18W, 16 scientist",
        objectives=["water", "workers", "morale"],
        rolls={"glitch": "endgame"},
        **keys,
    )


def test_harder_the_person_rolls_a_glitch_and_one_for_the_endgame_bars_two_objectives():
    game = glitched_on_objectives()
    while not options(game)[0].startswith("endgame"):
        game.play(game.decision.options[0].id)
    assert line(game, "Solo Objectives", 1) == 8
    play(game, "glitch:endgame-objective-water")
    assert options(game) == ["endgame-objective-workers", "endgame-objective-morale"]
    play(game, "glitch:endgame-objective-morale")
    assert line(game, "Solo Objectives", 1) == 4
    water, workers = (targets.Endgame(f"objective-{key}") for key in ("water", "workers"))
    assert "while your Glitch is on it" in support.card_text(game, water)
    assert "Glitch" not in support.card_text(game, workers)


def test_the_endgame_face_is_told_as_the_solo_objectives():
    game, face = against(first=1, objectives=["water"]), join.fractures.Face.ENDGAME
    assert words.face_name(game.rules, face) == "the Solo Objectives"
    assert "Condition" not in support.card_text(game, words.GlitchMark(face, "objective-water"))


@pytest.mark.covers("ruling:the-objective-that-is-not-kept")
def test_511_adds_one_of_two_objectives_and_gives_1_vp_for_each_that_scores():
    game = against(
        first=1,
        person="1 exosuit, 9 scientist, 1G, 18W",
        technologies=["511"],
        objectives=["water", "morale"],
        edit=lambda state: setattr(
            state,
            "decks",
            {
                **state.decks,
                "objective": state.decks["objective"]._replace(
                    pool=("objective-workers", "objective-superprojects")
                ),
            },
        ),
    )
    for move in ("action:assimilate", "worker:scientist", "space:assimilate-1", "assimilate:511"):
        game.play(move)
    assert sorted(options(game)) == ["objective-superprojects", "objective-workers"]
    play(game, "objective:objective-workers")
    assert (line(game, "Solo Objectives", 1), line(game, "Technologies", 1)) == (5, 2)
    assert game.state.decks["objective"].top == "objective-superprojects"
    assert told(game, "objective-returned") == [("objective-superprojects",)]
