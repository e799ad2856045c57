import pytest

from anachrony_tui.engine.deck import Deck
from anachrony_tui.modules.fractures.rules.state import Fractures
from tests.builder import count, have, held, line, options, pass_all, seat
from tests.modules.fractures.support import device_state, table
from tests.modules.support import build, do, refused

covers = pytest.mark.covers
CENTER = "amethynia-technology-center"
DUPLICATOR, INVERTER = "fracture-duplicator", "fracture-inverter"
PRINTED = [
    (CENTER, "2T, 1U, 2G", "1 circle-technology", "square triangle", 4),
    ("blink-stabilizer", "2T, 2U, 1 operator", "1 triangle-warfare", "circle square", 6),
    (
        "far-future-plantations",
        "1N, 4W, 1 tired-scientist",
        "1 square-genetics",
        "circle triangle",
        6,
    ),
    (DUPLICATOR, "2N, 2T, 1 operator", "1 triangle-time-travel", "circle square", 7),
    (INVERTER, "1N, 2T, 1 engineer", "1 circle-society", "square triangle", 5),
]


@pytest.mark.parametrize("by_shapes", [False, True])
@pytest.mark.parametrize(("id_", "cost", "exact", "pair", "vp"), PRINTED)
def test_price_and_vp(id_, cost, exact, pair, vp, by_shapes):
    science = ", ".join(f"1 {shape}-warfare" for shape in pair.split()) if by_shapes else exact
    game = table(seat(f"1 exosuit, 1 scientist, {cost}, {science}"), superprojects={1: id_})
    do(game, "action:construct", "worker:scientist")
    if game.decision.prompt == "build":
        do(game, f"build:{id_}")
    do(game, "site:lab-1")
    assert (held(game), line(game, "Superprojects")) == ({}, vp)


def digging(goods="", under=("504", "503", "507", "516", "510"), pool=("505", "506")):
    def edit(state):
        part = state.part(Fractures)
        deck = Deck("technology", pool, "501", under)
        state.put(part._replace(technologies=part.technologies._replace(primary=deck)))

    player = seat(f"1 exosuit, 1 scientist, 2T, 1U, 2G, 1 circle-technology, {goods}")
    game = table(player, superprojects={1: CENTER}, edit=edit)
    build(game, CENTER, "site:lab-1")
    return game


@covers(CENTER, "ruling:a-technologys-extra-cost")
def test_the_center_gives_two_of_the_bottom_five():
    game = digging("2W")
    assert options(game) == ["504", "507", "516", "510", "none"]
    do(game, "technology:516", "technology:504")
    assert (held(game), game.state.players[0].cards[1:]) == ({}, ("516", "504"))
    deck = game.state.part(Fractures).technologies.primary
    assert (deck.top, deck.under, game.decision.prompt) == ("501", ("503", "507", "510"), "action")


@covers(CENTER, "ruling:the-technology-center-takes-up-to-two")
def test_the_center_reaches_the_top_of_a_short_deck_and_may_stop():
    game = digging(under=("504", "507"), pool=())
    assert options(game) == ["501", "504", "507", "none"]
    do(game, "technology:501", "technology:none")
    assert game.state.part(Fractures).technologies.on_offer == ("504", "502")


@covers("blink-stabilizer")
@pytest.mark.parametrize(("flux", "glitches"), [(2, 0), (3, 1)])
def test_the_stabilizer_takes_two_off_the_roll(flux, glitches):
    rolls = {"flux": [5], "glitch": ["time-travel"]}
    player = seat("1 flux", tiles="blink-stabilizer")
    game = table(player, flux=flux, suits="trade:scientist", rolls=rolls)
    do(game, "action:blink", "blink:trade+scientist")
    assert len(device_state(game).glitches) == glitches


@covers(DUPLICATOR, "ruling:the-duplicator-makes-a-full-blink")
def test_the_duplicator_blinks_free_and_safe():
    player = seat("1 flux, 1W", leader="castien", tiles=f"{DUPLICATOR} 317")
    game = table(player, flux=5, suits="trade:engineer")
    do(game, f"action:{DUPLICATOR}", "blink:trade+engineer", "landing:purify")
    assert held(game) == have("5W, 1 tired-engineer")
    assert (len(device_state(game).flux), device_state(game).glitches) == (6, ())
    assert (game.decision.seat, game.decision.prompt) == (0, "action")


@covers(DUPLICATOR)
@pytest.mark.parametrize(
    ("goods", "flux", "why"), [("", 0, "cannot-pay"), ("1 flux", 6, "device-full")]
)
def test_the_duplicator_needs_a_core_and_room_for_it(goods, flux, why):
    game = table(seat(goods, tiles=DUPLICATOR), flux=flux, suits="trade:engineer")
    assert refused(game, f"action:{DUPLICATOR}") == why


def inverting(goods, space, **extras):
    return table(seat(f"2W, {goods}", tiles=INVERTER), suits=space, **extras)


@covers(INVERTER, "ruling:what-the-inverter-skips")
@pytest.mark.parametrize(
    ("space", "worker", "moves", "gained"),
    [
        ("purify", "scientist", [], "4W"),
        ("mine-gold", "engineer", ["mine:uranium"], "1U"),
        ("recruit-2", "engineer", ["recruit:administrator"], "1 administrator, 1 vp"),
        ("extract-2", "engineer", ["extract:3core"], "3 core"),
    ],
)
def test_the_inverter_repeats_an_action_without_fee_or_perk(space, worker, moves, gained):
    game = inverting(f"1 {worker}", space)
    do(game, f"action:{INVERTER}", f"worker:{worker}", *moves)
    assert (held(game), game.decision.seat) == (have(gained), 0)


@covers("ruling:what-the-inverter-skips")
def test_the_inverter_gives_no_tile_bonus_and_no_banner():
    game = inverting(
        "1 engineer", "recruit-1", era=4, collapsing={"recruit-1": "recruit-double-bonus"}
    )
    do(game, f"action:{INVERTER}", "worker:engineer", "recruit:scientist")
    assert held(game) == have("1 scientist, 2W")

    def banner(state):
        state.banner = 1

    game = inverting("1 engineer", "council-left", taken="recruit-1 recruit-2", edit=banner)
    do(game, f"action:{INVERTER}", "worker:engineer", "recruit:scientist")
    assert game.state.banner == 1


@covers(INVERTER, "ruling:who-the-inverter-takes")
def test_the_worker_stays_and_cannot_blink():
    game = inverting("1 engineer, 1 flux", "mine-gold")
    do(game, f"action:{INVERTER}", "worker:engineer", "mine:uranium")
    assert (count(game, "engineer"), refused(game, "action:blink")) == (0, "no-manned-exosuit")
    pass_all(game)
    assert count(game, "engineer") == 1


@covers(INVERTER, "ruling:who-the-inverter-takes")
@pytest.mark.parametrize(
    ("goods", "space"),
    [
        ("1 tired-engineer", "purify"),
        ("1 engineer", "purify:scientist"),
        ("1 engineer", "evacuate"),
        ("1 engineer", "research-1"),
        ("1 engineer, 1W", "trade"),
        ("1 engineer", "construct-1"),
    ],
)
def test_the_inverter_is_refused(goods, space):
    assert refused(inverting(goods, space, era=4), f"action:{INVERTER}")
