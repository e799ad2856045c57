import pytest

from anachrony_tui.modules.pioneers.rules.adventure import deck_chance
from anachrony_tui.modules.pioneers.rules.suits import power_of, upgrade_state
from tests.ai.test_advice import reason
from tests.builder import seat
from tests.modules.pioneers.support import pioneers
from tests.modules.support import looking
from tests.ui.driving import ALL_SIZES, flaws, pages, running, table_text, to_table, zone_text

pytestmark = pytest.mark.usefixtures("seasoned_player")

READY = "6W, 1T, 1U, 1 scientist, 1 exosuit, 1 circle-warfare"


@pytest.mark.parametrize("size", ALL_SIZES)
async def test_an_adventure_from_its_key_to_its_result(size):
    decks = {10: "fountain-of-life deserted-carrier"}
    game = pioneers(
        seat(READY),
        slots=[0, 1],
        sensors=["square-society"],
        decks=decks,
        rolls={"adventure": ["6"]},
    )
    async with running(game, size) as pilot:
        assert [flaw for _ in pages(pilot) for flaw in flaws(pilot)] == []
        await pilot.press("a")
        board = zone_text(pilot, "adventure")
        assert "[2] The 10+ deck" in board and "2W" in board
        await pilot.press("2")
        await to_table(pilot)
        picker = zone_text(pilot, "picker")
        assert "Fountain of Life: Gain 8 Water and 2★ needs 11:" in picker
        assert "Deserted Carrier: Free Action: power up an Exosuit" in picker
        assert not flaws(pilot)
        await pilot.press(str(1 + [o.key for o in game.decision.options].index("fountain-of-life")))
        await to_table(pilot)
        assert "Ada: success" in zone_text(pilot, "moment")
        assert not flaws(pilot)


async def test_power_is_upgraded_on_the_board():
    game = pioneers(seat(READY))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("g")
        assert "g1 Power Upgrade" in zone_text(pilot, "upgrades")
        await pilot.press("1")
        assert "[2] 1U +3" in zone_text(pilot, "upgrades")
        await pilot.press("2")
    assert power_of(looking(game)) == 3


async def test_a_sensor_is_fitted_by_its_keys():
    game = pioneers(seat(READY))
    async with running(game, (80, 24)) as pilot:
        await pilot.press("g", "2")
    assert upgrade_state(looking(game)).sensors == ("circle-warfare",)


async def test_rivals_power_and_the_slots_that_they_took_are_shown():
    async with running(pioneers(seat(READY), markers=1), (120, 30)) as pilot:
        shown = table_text(pilot)
    assert "Rivals' Power: Ben 2" in shown  # Dominance starts with 2
    assert "Power slots Ben +1" in shown


def test_a_hint_says_what_an_upgrade_is_for():
    game = pioneers(seat(READY))
    was, turn = power_of(looking(game)), game.fork()
    turn.play("action:power-upgrade")
    while turn.step_moves:
        turn.play(turn.decision.options[0].id)
    said = reason(game, " ".join(turn.moves[len(game.moves) :]))
    assert f"raises your Power from {was} to {power_of(looking(turn))}, for every" in said


def test_a_hint_gives_an_adventure_its_odds():
    game = pioneers(seat(READY))
    odds = deck_chance(looking(game), 0)
    game.play("action:adventure")
    game.play("worker:scientist")
    said = reason(game, game.decision.options[0].id)
    assert f"is {float(odds):.0%} likely to win the reward of a 5+ card" in said
    assert "risks the card's penalty" in said


def test_an_adventure_is_not_said_to_keep_the_worker_that_another_turn_loses():
    game = pioneers(seat("6W, 1N, 1 scientist, 1 exosuit", anomalies="lab-1"))
    trip, other = (game.fork() for _ in range(2))
    for each, action in ((trip, "action:adventure"), (other, "action:anomaly")):
        each.play(action)
        while each.step_moves and not each.state.rolls.get("adventure"):
            each.play(each.decision.options[0].id)
    moves = (" ".join(each.moves[len(game.moves) :]) for each in (trip, other))
    assert "costs no Worker" not in reason(game, *moves)
