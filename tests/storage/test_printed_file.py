"""`printed.toml` as people type it, and names in files that were saved in another encoding."""

import json

import pytest

from anachrony_tui import Game, SaveError, Seat, Setup, load, save
from anachrony_tui.model.goods import goods
from anachrony_tui.printed import PrintedError, overridden
from anachrony_tui.printed.schema import resources
from anachrony_tui.storage.printed import printed_in_force


@pytest.fixture
def read(home):
    home.mkdir()

    def written(text, encoding="utf-8"):
        (home / "printed.toml").write_bytes(text.encode(encoding))
        return printed_in_force()

    return written


@pytest.mark.parametrize("five", ["5", "\xa05", '"5"', "5.0", "' +5 '", "'5.0'", "'5,00'"])
def test_a_number_is_read_however_it_is_written(read, five):
    printed = read(
        f"building_vp.base.101 = {five}\ndice.paradox = [{five}]\nboard.a.morale_start = {five}"
    )
    assert printed.building_vp["base"].of("101") == printed.board["a"].morale_start == 5
    assert printed.dice.paradox == [5]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
def test_an_accent_in_a_comment_does_no_harm(read, encoding):
    printed = read("# réglages\r\n[building_vp.base]\r\n101 = '-3'", encoding)
    assert printed.building_vp["base"].of("101") == -3


@pytest.mark.parametrize(
    "text",
    [
        "2T, 3 energy core",
        "2 Titanium cubes and 3 Energy Cores",
        "2T+3core",
        "2T 3 cores",
        "2x T; 3 × energy-core,",
    ],
)
def test_goods_are_read_however_they_are_written(read, text):
    printed = read(f"start.harmony.goods = '{text}'")
    assert goods(printed.start["harmony"].goods) == (("titanium", 2), ("core", 3))


def test_other_names_of_goods():
    assert goods("2 geniuses, 1 admin") == (("genius", 2), ("administrator", 1))
    assert goods("2 victory points") == (("vp", 2),)
    assert goods("1 G/T/U, 1 T or U or G") == (("cube", 2),)
    assert goods("Free") == ()
    assert resources("NGUTT") == ("neutronium", "gold", "uranium", "titanium", "titanium")


@pytest.mark.parametrize("text", ["1.5T", "1,5T", "-1T", "1 000 W", "T2", "1-2T", "2T -1W", "1T/U"])
def test_doubtful_goods_are_refused(text):
    with pytest.raises(ValueError, match="is not a"):
        goods(text)


def test_a_word_may_have_a_space_for_its_hyphen(read):
    assert read("dice.basis = 'Stand In'").dice.basis == "stand-in"


def test_a_table_in_two_letter_cases_loses_neither(read):
    values = read("[Building_VP.base]\n101 = -7\n[building_vp.base]\n102 = -8").building_vp["base"]
    assert (values.of("101"), values.of("102")) == (-7, -8)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("building_vp.base.101 = 5.5", "building_vp.base.101: expected a whole number"),
        ("building_vp.base.101 = '1.000'", "building_vp.base.101: expected a whole number"),
        ("dice.paradox = [true]", "dice.paradox, entry 1: expected a whole number"),
        (
            "building_vp.base.101 = 99",
            "building_vp.base.101: expected a number from -50 to 50, not 99",
        ),
        ("board.a.top_morale_vp = 500", "board.a.top_morale_vp: expected a number from 0 to 20"),
        ("board.a.lab = ['60T/U/G', '', '']", "board.a.lab, entry 1: expected at most 3 of T/U/G"),
        (
            "board.a.lab = ['2 worker, 2 T/U/G', '', '']",
            "entry 1: expected at most 3 of T/U/G and worker",
        ),
        ("start.harmony.goods = '99T'", "start.harmony.goods: expected at most 30 titanium"),
        (f"dice.paradox = {[1] * 41}", "dice.paradox: expected at most 40 entries, not 41"),
        ("101 = 5", "101: no such key; did you mean building_vp.base.101?"),
        ("[start.elsewhere]\nbasis = 'rulebook'", "start.elsewhere: no such key"),
        ("[board.a]\npower-plant = []", "did you mean power_plant?"),
        ("[dice]\ntheme = 'light'", "theme: it belongs in "),
        ("[start.harmony]\ngoods = 2T", "line 2, `goods = 2T`: "),
        ("[dice]\nparadox = [1,\n\nbasis = 'rulebook'", "line 2, `paradox = [1,`: it is not"),
        ("a." * 40_000 + "a = 1", "it is nested too deeply"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named(read, text, message):
    with pytest.raises(PrintedError) as error:
        read(text)
    assert message in str(error.value)


def test_a_save_opens_with_values_that_a_file_may_not_have(tmp_path):
    changes = {
        "start": {"harmony": {"goods": "99T, 99T"}},
        "board": {"a": {"factory": ["60T/U/G"] * 3, "top_morale_vp": 99}},
        "dice": {"paradox": [1] * 41},
        "building_vp": {"base": {"101": -99}},
    }
    game = Game(Setup(seats=[Seat()] * 2, seed=1), printed=overridden(changes))
    save(game, tmp_path / "game.json")
    assert load(tmp_path / "game.json").printed == game.printed


def test_a_name_in_a_re_encoded_save_is_right_or_refused(tmp_path):
    path = tmp_path / "game.json"
    save(Game(Setup(seats=[Seat(name="Zoë"), Seat()], seed=1)), path)
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        path.write_bytes(f"\ufeff{text}".encode(encoding))
        assert load(path).setup.seats[0].name == "Zoë"
    path.write_bytes(text.encode("cp1252"))
    with pytest.raises(SaveError, match="not UTF-8"):
        load(path)
