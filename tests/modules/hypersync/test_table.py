"""What a person is told of Hypersync tiles, and what the computer does with them."""

import pytest

from anachrony_tui.session.cautions import only_costs, pass_warnings
from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import plain
from tests.ai.support import choice
from tests.ai.test_advice import reason
from tests.builder import play, seat
from tests.modules.hypersync.support import CONSTRUCT, CREW, RECRUIT, RESEARCH, out, synced
from tests.ui.driving import click_target, flaws, overlay_text, running, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")


def test_pass_warns_of_a_tile_in_focus_and_of_what_is_left_at_the_end():
    lying = {1: RECRUIT, 2: RESEARCH}
    assert pass_warnings(synced(seat(warps=lying, focus=1), era=3)).sentences == []
    assert pass_warnings(synced(seat(CREW, warps=lying, focus=1), era=7)).sentences[1:] == [
        "You could still take back your Hypersync Recruit, which is in your Focus.",
        "This is your last turn of the game.",
        "Left on the Timeline, your Hypersync Recruit will cost you 4 VP.",
        "Left on the Timeline, your Hypersync Research will cost you 4 VP.",
    ]


def test_a_trip_to_a_tile_is_the_default_and_is_not_idle():
    game = synced(seat(CREW, tiles="102", warps={1: RECRUIT}), era=3)
    play(game, "action:102", "worker:engineer")
    assert Session(game).default_move == "focus:1"
    assert [bool(only_costs(game, option)) for option in game.decision.options] == [True, False]


def test_the_digest_tells_of_both_and_lights_their_places():
    session = Session(synced(seat(), seat(CREW, warps={1: CONSTRUCT}, focus=1), era=2), people=[0])
    session.play("action:pass", "action:return-construct", "worker:engineer")
    session.play("action:borrow-recruit", "recruit:engineer")
    back, borrowed = session.digest
    assert plain(back.entries[0].text) == "took back the Hypersync Construct from Era 1: +2★"
    assert targets.Action("return-construct") in back.places
    assert (borrowed.entries[0].gist, borrowed.places) == ("borrowed a Recruit", (targets.Era(2),))


def test_the_computer_borrows_travels_and_takes_back():
    idle = synced(seat("5T, 3U, 3G, 5W", tiles="102"), era=2)
    assert choice("normal", idle)[0].startswith("action:borrow")
    game = synced(
        seat("1 exosuit, 1 engineer, 1 scientist", tiles="102", warps={1: RESEARCH}),
        seat(passed=True),
        era=3,
    )
    while game.state.era == 3:
        play(game, *choice("normal", game))
    assert (1, RESEARCH) not in out(game)


def test_the_computer_borrows_nothing_cheap_that_it_cannot_return():
    assert choice("normal", synced(era=7)) == ["action:pass"]


async def test_the_table_shows_the_debts_and_takes_keys_and_clicks():
    own = seat(CREW, warps={1: f"gold {RESEARCH}"}, focus=1)
    game = synced(own, seat(passed=True), era=2)
    async with running(game, (80, 24)) as pilot:
        assert "1G, Hypersync Research to Era 1" in zone_text(pilot, "stock").replace("\xa0", " ")
        await pilot.press("S")
        assert "−2★ or −4★" in overlay_text(pilot)
        await pilot.press("escape", "Y")
        assert "Paradox roll: Ada" in zone_text(pilot, "hypersync")
        assert not flaws(pilot)
        await click_target(pilot, targets.Action("return-research"))
        await pilot.press("1", "Y", "2", "2")
    assert out(game) == [(2, RECRUIT)]


def test_a_hint_names_the_price_of_a_borrowed_action():
    said = reason(synced(seat(CREW), era=3), "action:borrow-recruit recruit:engineer")
    assert "puts your Hypersync Recruit on the Timeline, where it costs 4 VP if left" in said
