import pytest
from rich.cells import cell_len

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.decision import Refusal
from anachrony_tui.engine.events import Event
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import Collapsed
from anachrony_tui.rules.vocabulary import RefusalKind
from anachrony_tui.text import glyphs
from anachrony_tui.text.abilities import tile_faces
from anachrony_tui.text.amounts import short
from anachrony_tui.text.cards import evacuation_faces, tile_card
from anachrony_tui.text.log import entries
from anachrony_tui.text.names import Cast
from anachrony_tui.text.phrase import Span, plain, printable
from anachrony_tui.text.questions import QUESTIONS, ask
from anachrony_tui.text.refusals import brief_phrase, explain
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
    assert plain(tile_faces(RULES.components["211"])[-1]) == "Engineer: pay 1T for 1E"
    assert plain(tile_card(RULES, "211").lines[0]) == (
        "Engineer: pay 1 Titanium to gain 1 Energy Core. The Worker stays Motivated."
    )
    assert plain(evacuation_faces(RULES.evacuations["overwhelming-power"])[0]) == (
        "Have 3 Power Plants to score 3★, and 3★ more for each Neutronium."
    )


def test_a_refusal_names_what_is_lacking():
    refusal = Refusal(RefusalKind.CANNOT_PAY, (("water", 2), ("neutronium", 1)))
    assert explain(refusal) == "you are short of 1 Neutronium and 2 Water"
    assert plain(brief_phrase(refusal)) == "you lack 1N and 2W"
    assert Span("2W", "badge-water") in brief_phrase(refusal)


def test_an_action_and_its_changes_are_one_line():
    game = position(seat("1 exosuit, 1 engineer"))
    events = play(game, "action:mine", "worker:engineer", "space:mine-gold", "mine:gold")
    assert [plain(entry.text) for entry in entries(RULES, events)] == ["mined: +2G"]


def test_control_characters_are_made_harmless():
    assert printable("a\x1b[31m\n\u202e李") == "a?[31m??李"


def test_every_glyph_is_one_cell_with_an_ascii_stand_in():
    symbols = "".join(v for k, v in vars(glyphs).items() if k.isupper() and isinstance(v, str))
    assert all(cell_len(symbol) == 1 for symbol in symbols)
    assert symbols.translate(glyphs.ASCII).isascii()


def test_a_sign_stays_outside_its_chip():
    assert short((("titanium", 2),), signed=True) == [Span("+"), Span("2T", "badge-titanium")]


@pytest.mark.parametrize(
    ("goods", "words"),
    [
        ((("core", 1), ("water", 3)), "3W 1E"),
        ((("engineer", 2), ("gold", 1)), "1G and 2 Engineers"),
        ((("exosuit", 1),), "an Exosuit"),
        ((("morale", 1),), "1 Morale"),
        ((("triangle-society", 1),), "▲\N{NO-BREAK SPACE}Society"),
    ],
)
def test_only_chips_are_short(goods, words):
    assert plain(short(goods)) == words


@pytest.mark.parametrize(
    ("players", "called"),
    [
        (["Ada", "Player 2"], ["Ada", "Player 2"]),
        (["Ada Lovelace", "Bartholomew"], ["Ada", "Bartholome"]),
        (["Ada Lovelace", "Ada Yonath-Smith"], ["Ada L", "Ada Y"]),
        (["Ada", "Ada Lovelace"], ["Ada", "Ada L"]),
        (["Ada", "ada"], ["Ada 1", "ada 2"]),
        (["Ada", "Ada", "Ada 1"], ["Ada 1", "Ada 2", "Ada 3"]),
        (["李雷李雷李雷李雷", "李雷李雷李雷韩梅"], ["李雷李雷 1", "李雷李雷 2"]),
    ],
)
def test_short_names_fit_and_differ(players, called):
    cast = Cast([(player, "harmony") for player in players])
    assert [cast.name(n).text for n in range(len(players))] == called
    assert cast.full_name(0).text == players[0]
    assert cast.badge(0) == Span(f" {called[0]} ", "badge-harmony")


def building():
    game = position(seat("1 exosuit, 1 engineer, 5T, 5G, 5U, 5W"), offer="201 305")
    return game, play(game, "action:construct", "worker:engineer", "space:construct-1")


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("Ada", "Ada, what will your Engineer build?"),
        ("{worker}", "{worker}, what will your Engineer build?"),
        ("You", "What will your Engineer build?"),
    ],
)
def test_a_question_is_a_sentence_to_the_player(name, asked):
    game, _ = building()
    ctx = RuleContext.looking(game.rules, game.state, 0)
    assert plain(ask(ctx, game.decision, Span(name))) == asked


def test_every_question_addresses_the_player():
    assert [q for q in QUESTIONS.values() if not q.text.startswith("{name}, ")] == []


def test_a_building_is_logged_by_what_it_does():
    game, sent = building()
    (entry,) = entries(RULES, [*sent, *play(game, "build:201")])
    told = plain(entry.sentence(Cast([("Ben", "harmony")])))
    assert told == "Ben built a Factory: “Gain 2 Titanium”, paid 1T 1G"
    assert entry.gist == "built a Factory"


def test_a_card_has_the_number_as_a_footnote_and_explains_any_resource():
    title, lines = tile_card(RULES, "203")
    assert "203" not in plain(title)
    assert "203" in plain(lines[-1])
    assert sum("Titanium, Uranium or Gold" in plain(line) for line in lines) == 1


def test_a_collapse_does_not_split_the_line_of_an_action():
    sent, *rest = play(position(seat("1 exosuit, 1 engineer")), "action:purify", "worker:engineer")
    log = entries(RULES, [sent, Event.of(Collapsed("recruit-2")), *rest])
    assert [plain(entry.text) for entry in log] == [
        "purified Water: +3W",
        "The second Recruit space collapsed",
    ]
