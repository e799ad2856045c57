"""Files written by the first release. They are never written again."""

import json
import random
import shutil
from pathlib import Path

import pytest

from anachrony_tui import load, save
from anachrony_tui.game import record
from anachrony_tui.printed import shipped
from anachrony_tui.storage.listing import summaries
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.storage.printed import printed_in_force
from anachrony_tui.storage.records import read_records
from tests.needs import saved

FOLDER = Path(__file__).parent.parent.parent / "assets/version-1"
SAVES = FOLDER / "saves"
# The question and the scores that the release gave for each save.
POSITIONS = json.loads((FOLDER / "positions.json").read_text(encoding="utf-8"))
NAMES = [saved(SAVES / f"{name}.json", name) for name in POSITIONS]


def position_of(game):
    return {
        "seat": game.decision.seat,
        "options": [option.id for option in game.decision.options],
        "scores": [score.total for score in game.scores()],
    }


@pytest.mark.parametrize("name", NAMES)
def test_a_save_opens_whole_and_is_written_in_the_new_format(name, tmp_path):
    old = json.loads((SAVES / f"{name}.json").read_text(encoding="utf-8"))["game"]
    game = load(SAVES / f"{name}.json")
    assert position_of(game) == POSITIONS[name]
    assert [move.option.id for move in game.history] == old["moves"]
    assert json.loads(json.dumps(game.log)) == old["log"]
    save(game, tmp_path / "new.json")
    assert load(tmp_path / "new.json").state == game.state


@pytest.mark.parametrize("name", NAMES)
def test_its_checkpoint_alone_gives_the_same_position(name, monkeypatch):
    replayed, replay = load(SAVES / f"{name}.json"), record._replay
    # As if a corrected rule had spoiled the replay.
    monkeypatch.setattr(record, "_replay", lambda game, moves: replay(game, moves) and False)
    game, dice = load(SAVES / f"{name}.json"), random.Random(0)
    assert position_of(game) == POSITIONS[name]
    assert (game.moves, game.log) == (replayed.moves, replayed.log)
    assert len(game.history) == len(game.step_moves)
    for row, stacks in replayed.state.stacks.items():
        assert set(game.state.stacks[row].primary.secrets) == set(stacks.primary.secrets)
    while not game.over:
        game.play(dice.choice(game.decision.options).id)
    assert game.winners


def test_the_other_files_are_read(home):
    shutil.copytree(FOLDER, home)
    settings, progress = SettingsFile(), ProgressFile()
    values = settings.values
    assert (values.theme, values.pace, values.coach) == ("light", "step", "off")
    assert not values.confirmations
    assert (progress.values.lessons, progress.values.puzzles) == (
        ["workers", "blink"],
        ["two-swaps"],
    )
    (finished,), problems = read_records()
    assert [seat.name for seat in finished.setup.seats] == ["Zoë", "李雷"]
    assert (finished.scores, problems) == ([-1, 12], [])
    assert printed_in_force() == shipped()
    assert [each.problem for each in summaries()] == [""] * len(POSITIONS)
