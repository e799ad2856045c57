import json
from datetime import date
from hashlib import sha256

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.ai.players import take_turn
from anachrony_tui.game import daily
from anachrony_tui.game.challenges import dailies
from anachrony_tui.game.codes import code_of
from anachrony_tui.game.daily import daily_setup, day_of, day_played
from anachrony_tui.game.setup import leaders_with
from anachrony_tui.session.saved import SavedSession
from anachrony_tui.session.thinker import ThinkerProcess
from anachrony_tui.storage.daily import (
    A_DAY,
    Day,
    Result,
    best_streak,
    current_streak,
    keep_par,
    read_days,
    save_under_way,
    streak,
)
from tests.modules.solo.challenges import MONDAY, PAR, finish, last_turn, set_clock
from tests.needs import needs


@pytest.fixture(autouse=True)
def _monday(monkeypatch):
    set_clock(monkeypatch, MONDAY)


# Every release must give these dates these games. A row is never changed.
KEPT = [
    ("2026-12-28", "chronobot-revised", [], "salvation", "amena", "a", "V2JT-J4SF-0RBG-PD4J-JM"),
    ("2026-12-29", "chronobot", [], "dominance", None, "a", "VAJT-J4SC-5R30-TNT4-WC70"),
    (
        "2026-12-30",
        "chronossus",
        ["alternate-timeline"],
        "harmony",
        "zaida",
        "a",
        "VJJT-J4S8-7431-2F9K-GS50",
    ),
    (
        "2026-12-31",
        "chronossus",
        ["guardians"],
        "salvation",
        "caratacus",
        "a",
        "VTJT-J4S7-7431-DDDH-MK70",
    ),
    (
        "2027-01-01",
        "chronossus",
        ["pioneers", "alternate-timeline"],
        "salvation",
        "caratacus",
        "b",
        "NARA-M4R2-4RM3-J1GP-A9ZX-95R",
    ),
    (
        "2027-01-02",
        "chronossus",
        ["fractures", "pioneers"],
        "harmony",
        "zaida",
        "a",
        "NJRA-M4RR-4RWG-C49E-79QS-C",
    ),
    ("2027-01-03", "chronossus", [], "progress", "valerian", "a", "NTRA-M4SS-7S50-C57A-954F-E"),
    (
        "2028-02-29",
        "chronobot-revised",
        [],
        "dominance",
        "samira",
        "b",
        "SB7A-P4R2-5WR0-C4RW-T0Y1-0",
    ),
]
ALL_MODULES = needs(*{module for each in dailies() for module in each.modules})


@ALL_MODULES
@pytest.mark.parametrize(("day", "player", "modules", "path", "leader", "side", "code"), KEPT)
def test_a_date_has_the_game_that_it_always_had(day, player, modules, path, leader, side, code):
    setup = daily_setup(date.fromisoformat(day))
    automa, own = setup.seats
    assert (automa.player, list(setup.modules), own.path, own.leader) == (
        player,
        modules,
        path,
        leader,
    )
    assert (setup.side, setup.seed, code_of(setup)) == (side, int(day.replace("-", "")), code)


@ALL_MODULES
def test_two_years_of_games_are_unchanged_legal_and_varied():
    days = [MONDAY + number * A_DAY for number in range(730)]
    setups = [*map(daily_setup, days)]
    assert sha256(" ".join(map(code_of, setups)).encode()).hexdigest()[:16] == "9ce75048cc9508f7"
    assert not any(setup.warnings for setup in setups)
    assert {setup.side for setup in setups} == {"a", "b"}
    leaders = {id_ for ids in leaders_with(["fractures"]).values() for id_ in ids}
    assert {setup.seats[1].leader for setup in setups} == {None, *leaders}
    names = [daily.challenge_of(day).name for day in days]
    assert all(len(set(names[at : at + 14])) == 14 for at in range(700))
    for day, setup in zip(days[:28], setups, strict=False):
        assert day_played(Game(setup)) == day


def test_a_set_up_tells_its_day_whatever_the_names():
    setup = daily_setup(MONDAY).completed()
    assert day_of(setup) == MONDAY
    other_side = {"side": "a" if setup.side == "b" else "b"}
    for change in (other_side, *({"seed": n} for n in (7, -20261228, 20261341, 10**18, 20261229))):
        assert day_of(setup.model_copy(update=change)) is None
    assert day_of(Setup(seats=[Seat(), Seat()], seed=setup.seed)) is None


def test_the_first_finish_counts_through_undo_and_another_game():
    session = finish(SavedSession(last_turn(daily_setup(MONDAY), vp=90)))
    first = read_days().days[MONDAY].result
    assert (first.score, first.won) == (session.game.scores()[1].total, True)
    session.undo()
    finish(session)
    finish(SavedSession(last_turn(daily_setup(MONDAY), vp=99)))
    assert read_days().days[MONDAY].result == first


def test_a_branch_is_not_the_daily_game():
    finish(SavedSession(last_turn(daily_setup(MONDAY)).branch(0)))
    assert read_days() == ({}, [])


def test_only_the_days_own_unfinished_save_is_resumed():
    setup = daily_setup(MONDAY)
    begun = SavedSession(Game(setup))
    SavedSession(Game(setup).branch(0))
    SavedSession(Game(setup.model_copy(update={"flat_paradox": True})))
    finish(SavedSession(last_turn(setup)))
    assert save_under_way(MONDAY) == begun.autosave.path
    assert save_under_way(MONDAY - 7 * A_DAY) is None


@pytest.mark.parametrize(
    ("begun", "finished", "counts"), [(0, 0, 1), (0, 3, 1), (-1, -1, 1), (1, 1, 0), (0, -400, 1)]
)
def test_a_game_counts_for_its_day_unless_begun_after_it(monkeypatch, begun, finished, counts):
    set_clock(monkeypatch, MONDAY + begun * A_DAY)
    session = SavedSession(last_turn(daily_setup(MONDAY)))
    set_clock(monkeypatch, MONDAY + finished * A_DAY)
    finish(session)
    days = read_days().days
    assert (list(days), streak(days, MONDAY)) == ([MONDAY], counts)


@pytest.mark.parametrize(
    ("played", "now", "best"),
    [
        ([], 0, 0),
        ([-2, -1, 0], 3, 3),
        ([-2, -1], 2, 2),  # today's can still be played
        ([-3, -2], 0, 2),
        ([-5, -4, -3, -1, 0], 2, 3),
        ([-1, 0, 1], 3, 3),  # the clock has gone back a day
        ([-1, 0, 900], 2, 2),  # it was once years ahead
    ],
)
def test_streaks(played, now, best):
    dates = (MONDAY + offset * A_DAY for offset in played)
    days = {day: Day(day=day, begun=day, result=PAR) for day in dates}
    assert (current_streak(days, MONDAY), best_streak(days)) == (now, best)


def test_the_file_of_a_day(home):
    file = home / "daily/2026-12-28.json"
    file.parent.mkdir(parents=True)
    result = {"score": 31, "against": 40, "won": False, "player": "human", "roll_undone": True}
    stored = {"version": 1, "day": "2026-12-28", "begun": "2026-12-27", "result": result}
    file.write_text(json.dumps(stored), encoding="utf-16")
    assert keep_par(MONDAY, PAR) == keep_par(MONDAY, PAR.model_copy(update={"score": 1})) == ""
    assert json.loads(file.read_text()) == stored | {"par": PAR.model_dump()}


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"version": 2}', "version")])
def test_a_bad_file_is_named_and_left_alone(home, text, cause):
    file = home / "daily/2026-12-28.json"
    file.parent.mkdir(parents=True)
    file.write_text(text)
    (warning,) = finish(SavedSession(last_turn(daily_setup(MONDAY)))).new_warnings()
    (problem,) = read_days().problems
    assert all(file.name in each and cause in each for each in (warning, problem))
    assert file.read_text() == text


async def test_par_is_the_computers_game_on_the_same_deal(monkeypatch):
    monkeypatch.setattr("anachrony_tui.session.thinker.PAR_LEVEL", "random")
    setup, thinker = daily_setup(MONDAY), ThinkerProcess()
    *_, par = [game async for game in thinker.par(setup)]
    await thinker.close()
    automa, own = setup.seats
    seats = [automa, Seat(player="random", path=own.path, leader=own.leader)]
    game = Game(Setup(seats=seats, side=setup.side, seed=20261228))
    while not game.over:
        take_turn(game)
    assert (par.moves, Result.of(par).score) == (game.moves, game.scores()[1].total)
