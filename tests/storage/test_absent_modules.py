"""Files that hold the tables and options of a module that is not installed."""

import json

import pytest
import tomli_w

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.cli.printed import report
from anachrony_tui.game.record import Record
from anachrony_tui.printed import PrintedError, shipped
from anachrony_tui.storage.printed import printed_in_force
from anachrony_tui.storage.records import Finished


def tables_with_tides():
    tables = shipped().model_dump(exclude_none=True)
    tables["tides"] = {"high": {"basis": "rulebook", "cost": "1 pearl"}}
    tables["start"]["ocean"] = {"basis": "stand-in", "goods": "2 pearl"}
    return tables


def stored_with_tides(**changes):
    game = Game(Setup(seats=[Seat()] * 2, seed=1))
    game.play(game.decision.options[0].id)
    stored = Record.of(game).model_dump(mode="json") | {"printed": tables_with_tides()}
    stored["setup"] |= {"tide": "low", "reefs": False, **changes}
    stored["setup"]["seats"][0]["storms"] = []
    return game, stored


def test_a_save_opens_when_its_game_does_not_use_the_module():
    game, stored = stored_with_tides()
    opened = Record.model_validate(stored).game()
    assert (opened.setup, opened.state, opened.printed) == (game.setup, game.state, shipped())


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"modules": ["tides"]}, "no module 'tides'"), ({"reefs": True}, "reefs: there is no such")],
)
def test_a_save_that_uses_the_module_says_what_is_missing(changes, message):
    with pytest.raises(ValueError, match=message):
        Record.model_validate(stored_with_tides(**changes)[1])


def test_a_record_opens():
    game, stored = stored_with_tides()
    record = {"date": "2026-01-01T12:00:00Z", "scores": [1, 2], "winners": [1]}
    text = json.dumps(record | {"setup": stored["setup"], "roll_undone": False})
    assert Finished.model_validate_json(text).setup == game.setup


def test_a_dump_opens_and_the_report_names_the_tables(home):
    home.mkdir()
    (home / "printed.toml").write_text(tomli_w.dumps(tables_with_tides()))
    assert printed_in_force() == shipped()
    assert "of no installed module:\n  [tides]\n  [start.ocean]\n" in report()


def test_a_misspelt_table_in_a_dump_is_still_a_mistake(home):
    tables = tables_with_tides()
    tables["start"]["harmny"] = tables["start"].pop("harmony")
    home.mkdir()
    (home / "printed.toml").write_text(tomli_w.dumps(tables))
    with pytest.raises(PrintedError, match="harmny: no such key; did you mean harmony"):
        printed_in_force()
