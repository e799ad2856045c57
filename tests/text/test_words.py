import pytest
from rich.cells import cell_len

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.rules.vocabulary import RefusalKind
from anachrony_tui.text import glyphs
from anachrony_tui.text.abilities import tile_brief
from anachrony_tui.text.cards import evacuation_text, tile_card
from anachrony_tui.text.log import entries
from anachrony_tui.text.phrase import plain, printable
from anachrony_tui.text.refusals import explain
from tests.builder import play, position, seat
from tests.invariants import FULLEST

RULES = position().rules
EVERY = [RULES, *(Game(Setup(seats=[Seat()] * 2, modules=each)).rules for each in FULLEST)]
OWNERS = {id_: rules for rules in EVERY for id_ in rules.components}


@pytest.mark.parametrize("id_", OWNERS)
def test_every_component_has_a_card(id_):
    card = tile_card(OWNERS[id_], id_)
    assert plain(card.title)
    assert any(plain(line).endswith(".") for line in card.lines)


def test_a_tile_is_told_from_its_row():
    assert plain(tile_brief(RULES.components["211"])) == "Eng: 1T → 1 Core ↺"
    assert plain(tile_card(RULES, "211").lines[0]) == (
        "Engineer: pay 1 Titanium to gain 1 Energy Core. The Worker stays Motivated."
    )
    assert plain(evacuation_text(RULES.evacuations["overwhelming-power"])) == (
        "Have 3 Power Plants for 3★, and 3★ for each Neutronium"
    )


def test_a_refusal_names_what_is_lacking():
    refusal = Refusal(RefusalKind.CANNOT_PAY, (("water", 2), ("neutronium", 1)))
    assert explain(refusal) == "you are short of 1 Neutronium and 2 Water"


def test_an_action_and_its_changes_are_one_line():
    game = position(seat("1 exosuit, 1 engineer"))
    events = play(game, "action:mine", "worker:engineer", "space:mine-gold", "mine:gold")
    assert [plain(entry.text) for entry in entries(RULES, events)] == ["Mines with Eng: +2G"]


def test_control_characters_are_made_harmless():
    assert printable("a\x1b[31m\n\u202e李") == "a?[31m??李"


def test_every_glyph_is_one_cell_with_an_ascii_stand_in():
    symbols = "".join(v for k, v in vars(glyphs).items() if k.isupper() and isinstance(v, str))
    assert all(cell_len(symbol) == 1 for symbol in symbols)
    assert symbols.translate(glyphs.ASCII).isascii()
