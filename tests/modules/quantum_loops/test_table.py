"""What a person is told of Quantum Loops, and what the computer does with them."""

import pytest

from anachrony_tui.session.cautions import pass_warnings
from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from anachrony_tui.text.names import short_name
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.table.screens.curtain import Curtain
from tests.ai.support import choice
from tests.builder import options, play, seat
from tests.modules.quantum_loops.support import (
    LABOR,
    LEAK,
    PLANS,
    RICH,
    SPY,
    holding,
    looped,
    part,
    taking,
    warping,
)
from tests.modules.support import warps
from tests.ui.driving import click_target, flaws, lift, running, to_table, words_on, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")


@pytest.mark.parametrize(("goods", "warned"), [("1 circle-genetics", False), ("", True)])
def test_the_last_pass_warns_if_it_cannot_be_repaid(goods, warned):
    game = looped(holding(LABOR, goods), era=7, cards="")
    warning = "Left on the Timeline, your Quantum Warp will cost you 4 VP."
    assert (warning in pass_warnings(game).sentences) is warned


def test_the_digest_tells_of_a_card_and_lights_it():
    session = Session(looped(seat(), seat("2W"), stage="warp"), people=[0])
    session.play("warp:none", "warp:quantum", f"quantum-card:{LABOR}")
    session.play("foreign-labor:1scientist+1engineer+1genius")
    turn = session.digest[-1]
    assert [entry.gist for entry in turn.entries] == ["warped a tile", "took Foreign Labor"]
    assert "a Scientist, an Engineer and a Genius" in plain(turn.entries[1].text)
    assert targets.Tile(LABOR) in turn.places


def test_the_computer_warps_for_a_card_that_it_needs():
    game = looped(seat("4W, 3 exosuit"), stage="warp", cards=LABOR)
    assert "quantum" in choice("normal", game)[0]
    assert (
        choice("normal", warping(seat("4W, 3 exosuit"), cards=LABOR))[0] == f"quantum-card:{LABOR}"
    )


def test_the_computer_researches_what_it_owes_and_repays():
    own = holding(LABOR, "1 exosuit, 1 scientist, 1 engineer", era=6, tiles="102")
    game = looped(own, seat(passed=True), era=7, cards="")
    while not game.over:
        play(game, *choice("normal", game))
    assert ("research:genetics" in game.moves, "repay:quantum" in game.moves) == (True, True)


async def test_a_card_is_taken_on_its_board_and_is_then_owed():
    game = looped(seat(), seat(player="normal"), stage="warp", first=1, cards=f"{LEAK} {LABOR}")
    game.play("warp:none")
    async with running(game, (80, 24)) as pilot:
        assert "Data Leak (▲)" in zone_text(pilot, "picker")
        await pilot.press("A", "enter")
        assert "you lack 2W" in zone_text(pilot, "quantum")
        assert not flaws(pilot)
        await click_target(pilot, targets.Tile(LEAK))
    assert (warps(game), len(part(game).conditions[0])) == (["quantum"], 2)


@pytest.mark.parametrize(("card", "keys"), [(SPY, "1"), (PLANS, "14")])
async def test_a_look_is_behind_the_curtain(card, keys):
    game = warping(seat(RICH), cards=card)
    async with running(game, (80, 24)) as pilot:
        await to_table(pilot)
        await pilot.press(*keys)
        assert isinstance(pilot.app.screen, Curtain)
        assert card != SPY or short_name(options(game)[0]) not in words_on(pilot)
        await lift(pilot)
        assert ("[5]" in zone_text(pilot, "picker"), flaws(pilot)) == (True, [])


async def test_research_and_the_score_pad_say_what_the_card_is_repaid_with():
    own = holding(LABOR, "1 circle-genetics, 1 scientist, 1 exosuit")
    async with running(looped(own, era=2, cards=""), (80, 24)) as pilot:
        await pilot.press("e")
        assert "Foreign Labor is repaid with Genetics" in zone_text(pilot, "picker")
        await pilot.press("S")
        assert "● Genetics is not counted, since it will repay a debt" in words_on(pilot)


async def test_a_picker_leaves_no_half_of_a_sentence_in_view():
    async with running(taking(PLANS, seat(RICH), also=LABOR), (80, 24)) as pilot:
        await to_table(pilot)
        assert "3 different Workers" in words_on(pilot)
        assert "Your Quantum Warp takes" not in words_on(pilot)
