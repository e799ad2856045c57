"""From the menu to the score pad, by keys alone and by the left mouse button alone."""

import random

from anachrony_tui import load
from anachrony_tui.session.session import Session
from anachrony_tui.ui.kit.dialogs import Confirm
from anachrony_tui.ui.table.screens.curtain import Curtain
from anachrony_tui.ui.table.screens.score_pad import ScorePad
from anachrony_tui.ui.table.view import View
from tests.builder import new_game
from tests.invariants import FULLEST, PAIRS, positions
from tests.ui.answering import clicks_for, keys_for
from tests.ui.driving import click_on, running, screen_text


async def play_out(pilot, answer, lift, confirm):
    """Random answers, each of which must be the move that is made."""
    dice, session = random.Random(4), pilot.app.session
    game = session.game
    while not game.over:
        if isinstance(pilot.app.screen, Curtain):
            await lift()
            assert not isinstance(pilot.app.screen, Curtain)
        options, count = pilot.app.screen.menu.decision.options, len(game.history)
        # Random players would dawdle.
        (option,) = dice.choices(options, [6 if o.id == "action:pass" else 1 for o in options])
        await answer(option)
        if isinstance(pilot.app.screen, Confirm):
            await confirm()
        assert game.moves[count : count + 1] == [option.id], screen_text(pilot)
    assert isinstance(pilot.app.screen, ScorePad)
    totals = next(line for line in screen_text(pilot).splitlines() if "Total" in line)
    assert all(str(score.total).replace("-", "−") in totals for score in game.scores())
    assert game.state.era >= 5
    assert load(session.autosave.path).moves == game.moves


async def test_a_whole_game_by_keys():
    async def answer(option):
        for key in keys_for(pilot, option):
            await pilot.press(key)

    async with running(size=(120, 30)) as pilot:
        await pilot.press("enter", "up", "4", "enter")
        await play_out(pilot, answer, lambda: pilot.press("z"), lambda: pilot.press("y"))


async def test_a_whole_game_by_the_left_mouse_button():
    async def answer(option):
        for cell in clicks_for(pilot, option):
            await pilot.click(offset=cell)
            await pilot.pause(0)

    async def confirm():
        await click_on(pilot, f"y {pilot.app.screen.verb}")

    async with running(new_game(), (80, 24)) as pilot:
        await play_out(pilot, answer, lambda: click_on(pilot, "z lift"), confirm)


def test_an_action_keeps_its_key_all_game_and_shares_it_with_none():
    rich = [n for n in range(12 * len(PAIRS)) if n // 6 % 2]
    seeds = [next(n for n in rich if PAIRS[n % len(PAIRS)] == each) for each in FULLEST]
    for seed, kind in [(7, "base"), *((seed, "pairs") for seed in seeds)]:
        known = {}
        for game in positions(seed, kind):
            if game.decision.prompt != "action" or len(game.history) % 3:
                continue
            view = View(Session(game))
            keys = view.action_keys
            assert {option.key for option in game.decision.options} <= set(keys)
            assert len(set(keys.values())) == len(keys)
            anomalies = {tile.id for tile in view.ctx.player.anomalies}  # they come and go
            for action in keys.keys() - anomalies:
                assert known.setdefault((view.seat, action), keys[action]) == keys[action], action
