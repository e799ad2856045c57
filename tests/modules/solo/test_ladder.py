import json
from datetime import UTC, datetime

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.challenges import rungs
from anachrony_tui.storage.ladder import Climb, rungs_met
from anachrony_tui.storage.records import Finished, read_records

NAMES = [rung.name for rung in rungs()]


def game_against(path="harmony", *, won=True, branched=False, modules=(), player="human", seat):
    setup = Setup(seats=[Seat(**seat), Seat(path=path, player=player)], modules=modules, seed=1)
    return Finished(
        date=datetime.now(UTC),
        setup=setup,
        scores=[1, 2],
        winners=[int(won)],
        roll_undone=False,
        branched=branched,
    )


def test_it_goes_from_the_beginner_chronobot_to_the_chronossus_at_its_hardest():
    assert rungs()[0].opponent == {"player": "chronobot", "difficulty": "beginner"}
    top = Seat(**rungs()[-1].opponent)
    assert (top.player, top.objectives, top.extra_cores) == ("chronossus", "0", "3")
    for option in top.automa.options:
        if option.default == ():
            assert set(top.options[option.key]) == {
                i for i, c in option.choices.items() if c.fits(())
            }


@pytest.mark.parametrize("number", range(len(rungs())), ids=NAMES)
def test_a_rung_can_be_played_and_wins_none_above_it(number):
    game = Game(rungs()[number].setup(Seat()))
    assert max(rungs_met(game.setup)) == number


def test_a_harder_option_counts_and_an_easier_one_does_not():
    def met(**seat):
        return {NAMES[n] for n in rungs_met(game_against(seat=seat).setup)}

    assert met(player="chronobot") == {"First Contact", "By the Book"}
    assert met(player="chronobot-revised", harder=["no-leader"]) == met(player="chronobot-revised")
    assert met(player="chronossus", objectives="2") == met(player="chronossus") != set()


def test_only_a_persons_own_win_climbs():
    seat = rungs()[3].opponent
    others = [{"won": False}, {"branched": True}, {"player": "hard"}]
    assert Climb(game_against(seat=seat, **each) for each in others).height() == 0
    climb = Climb([game_against("progress", seat=seat), game_against(seat=rungs()[0].opponent)])
    assert [climb.height(path) for path in ("harmony", "dominance", "progress")] == [1, 0, 4]
    assert (climb.next_rung(), climb.latest_path) == (4, "harmony")


def test_a_win_recorded_by_the_first_release_counts(home):
    seats = [
        {"name": "Chronobot", "path": "chronobot", "leader": None, "player": "chronobot"},
        {"name": "Ada", "path": "salvation", "leader": None, "player": "human"},
    ]
    setup = {
        "seats": [seat | {"difficulty": "normal", "harder": []} for seat in seats],
        **{"modules": [], "side": "a", "seed": 5, "undo": "any", "device_side": "a"},
        **{"flat_paradox": False, "close_council": False, "fractures_buildings": False},
    }
    record = {"version": 1, "date": "2026-01-02T10:00:00Z", "setup": setup, "roll_undone": False}
    (home / "records").mkdir(parents=True)
    (home / "records/a.json").write_text(json.dumps(record | {"scores": [30, 40], "winners": [1]}))
    assert NAMES[Climb(read_records().games).height("salvation") - 1] == "By the Book"
