"""What opens over the table: the moments, the log, the scores, the keys and the replay."""

import random
from pathlib import Path

import pytest
from textual import events

from anachrony_tui import load
from anachrony_tui.session.session import Session
from anachrony_tui.text import targets
from anachrony_tui.text.phrase import plain
from anachrony_tui.ui.kit.canvas import Canvas
from anachrony_tui.ui.kit.cards import Card
from anachrony_tui.ui.kit.texts import Text
from anachrony_tui.ui.learn.reference import ReferenceScreen
from anachrony_tui.ui.table.moments import moments
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from anachrony_tui.ui.table.view import View
from tests.builder import go, new_game, play_until, position, seat
from tests.needs import saved
from tests.ui.driving import running, screen_text, words_on

SAVES = sorted((Path(__file__).parents[2] / "assets/version-1/saves").glob("*.json"))


def played(game, until):
    choose = random.Random(1).choice
    while not game.over and not until(game):
        game.play(choose(game.decision.options).id)
    return game


def in_era(era, players=4):
    def reached(game):
        return game.state.era == era and game.decision.prompt == "action"

    return played(new_game(players=players), reached)


def researcher():
    return position(seat("1 scientist, 1 exosuit"), seat("1 scientist, 1 exosuit"))


def moment_on(pilot):
    canvas = pilot.app.screen.table.surfaces["moment"].canvas
    return " ".join(" ".join("".join(line) for line in canvas.chars).replace("\ue000", " ").split())


async def test_the_research_dice_show_the_breakthrough_and_wait_for_no_key():
    async with running(researcher()) as pilot:
        await pilot.press("e", "enter")
        assert "Circle" in moment_on(pilot)
        (found,) = [e for e in pilot.app.session.game.log if e.kind == "discover"]
        assert f"discovered ● {found.about[0].split('-', 1)[1].title()}" in moment_on(pilot)
        await pilot.press("m")
        assert not moment_on(pilot)
        assert pilot.app.session.mid_action


async def test_the_impact_says_what_it_changes_beside_the_paradox_rolls():
    game = go(position(seat(warps={3: "gold"}), era=4), "action:pass")
    async with running(game, (80, 24)) as pilot:
        await pilot.press("p")
        for told in ("Evacuat", "You lose 2 Exosuit slots.", "Era 7", "for Era 3."):
            assert told in moment_on(pilot)


@pytest.mark.parametrize("width", [28, 42])
def test_every_moment_of_a_game_fits_its_card(width):
    game, titles = new_game(players=4), set()
    choose = random.Random(1).choice
    while not game.over:
        happened = game.play(choose(game.decision.options).id)
        if {each.kind for each in happened} & {"warp", "impact", "paradox-roll", "research-roll"}:
            for moment in moments(View(Session(game)), happened):
                card = Card(Text(moment.title), moment.body)
                assert card.least(width) <= 20
                canvas = Canvas(width, card.height(width, 20))
                card.draw(canvas, canvas.region)
                assert not canvas.cut
                titles.add(moment.title)
    assert len(titles) == 4


async def test_the_log_goes_by_era_and_wheel_and_opens_the_rule_behind_a_line():
    async with running(in_era(3), (80, 24)) as pilot:
        await pilot.press("L")
        assert "Era 3" in screen_text(pilot).splitlines()[0]
        await pilot.press("left", "left")
        assert ["Era 2" in line for line in screen_text(pilot).splitlines()[:3]].count(True) == 2
        await pilot.press("home")
        assert "Setting up" in screen_text(pilot).splitlines()[1]
        pilot.app.post_message(events.MouseScrollDown(None, 9, 9, 0, 0, 0, False, False, False))
        await pilot.pause()
        assert "Setting up" not in screen_text(pilot).splitlines()[1]
        log = pilot.app.screen
        warp = next(n for n, entry in enumerate(log.lines) if entry.event.kind == "warp")
        await pilot.press(*["down"] * warp, "slash")
        assert isinstance(pilot.app.screen, ReferenceScreen)
        assert "Warp" in pilot.app.screen.trail[-1].title


async def test_the_score_pad_keeps_what_is_earned_apart_from_leads_and_debts():
    ahead = seat("5 water, 4 vp", warps={1: "gold"})
    game = position(ahead, seat("2 water"), era=2, endgame="most-water")
    async with running(game, (80, 24)) as pilot:
        await pilot.press("S")
        for told in (
            "Earned so far 4★ 0★",
            "Unpaid Warp tiles, −2★ each −2 0",
            "Endgame Conditions, 3★ each 3 0",
            "Ada leads by 3 ✓5 2",
            "If the game ended now 5★ 0★",
        ):
            assert told in words_on(pilot)
        await pilot.press("N", "R", "Q", "x")
        assert isinstance(pilot.app.screen, ScorePad)


async def test_the_final_count_can_be_skipped_and_offers_the_same_set_up_again(monkeypatch):
    monkeypatch.setattr(ScorePad, "SECONDS_A_LINE", 3600)
    game = played(new_game(players=3), lambda game: False)
    async with running(game, (80, 24)) as pilot:
        await pilot.press("escape")
        pilot.app.animation_level = "full"
        await pilot.press("S")
        assert " with " not in words_on(pilot)
        await pilot.press("enter")
        assert f"with {max(score.total for score in game.scores())}★" in words_on(pilot)
        await pilot.press("N")
        await pilot.pause()
        again = pilot.app.session.game
        assert not again.over and again.setup.seed != game.setup.seed
        assert again.setup.seats == game.setup.seats


async def test_the_key_help_has_the_tiles_keys_and_no_others():
    async with running(position(seat("1 engineer", tiles="201")), (160, 48)) as pilot:
        await pilot.press("question_mark")
        for told in ("4 Factory:", "T Restart the turn", "c Construct"):
            assert told in words_on(pilot)
        assert "Next move" not in words_on(pilot)


@pytest.mark.parametrize("path", [saved(path) for path in SAVES])
async def test_the_help_has_every_key_and_mark_of_a_table_and_nothing_is_cut(path):
    game = played(load(path), lambda game: game.decision.prompt == "action")
    async with running(game, (180, 48)) as pilot:
        await pilot.press("escape" if game.over else "z")
        table, drawn = pilot.app.screen, set()
        for size in ((180, 48), (80, 24)):
            if pilot.app.size != size:
                await pilot.resize_terminal(*size)
            for page in range(len(table.table.arranged.pages)):
                table.table.show_page(page)
                drawn |= set(screen_text(pilot))
        for key in ("L", "S", "i", "question_mark"):
            await pilot.press(*["escape"] * (pilot.app.screen is not table), key)
            assert not pilot.app.screen.surface.canvas.cut
        help_ = pilot.app.screen
        explained = "".join(plain(mark) for mark, _ in help_.marks)
        assert {char for char in drawn if not char.isascii()} <= set(explained)
        listed = {plain(key) for group in help_.groups.values() for key, _ in group}
        assert set(table.view.action_keys.values()) <= listed


async def test_inspect_reads_every_thing_whole_on_a_small_screen():
    async with running(in_era(3, players=2), (80, 24)) as pilot:
        await pilot.press("i", "home")
        inspect = pilot.app.screen
        for _ in inspect.places:
            assert not inspect.surface.canvas.cut
            inspect.action_move(1)
        assert inspect.cursor == len(inspect.places) - 1


async def test_a_step_of_the_replay_lights_what_happened():
    game = played(new_game(), lambda game: any(event.kind == "send" for event in game.log))
    sent = next(event.payload for event in game.log if event.kind == "send")
    async with running() as pilot:
        pilot.app.lobby.replay(game)
        await pilot.press("end", "left")
        assert targets.Space(sent.space) not in pilot.app.screen.table.spotlight.targets
        await pilot.press("right")
        assert targets.Space(sent.space) in pilot.app.screen.table.spotlight.targets


async def test_the_replay_shows_no_warp_pick_before_all_are_revealed():
    screens = []
    for pick in (1, 2):
        game = play_until(new_game(), "warp")
        game.play(game.decision.options[pick].id)
        async with running() as pilot:
            pilot.app.lobby.replay(game)
            await pilot.press("end", "left", "right")
            table = screen_text(pilot), pilot.app.screen.table.spotlight
            await pilot.press("L")
            screens.append((table, screen_text(pilot)))
    assert screens[0] == screens[1]
