import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from anachrony_tui import Game, Seat, Setup, load
from anachrony_tui.game import codes
from anachrony_tui.game.codes import CodeError, code_of, fingerprint, numbers, read_code
from anachrony_tui.game.setup import LEADERS, PLAYERS
from anachrony_tui.modules.registry import AUTOMAS, MODULES, data_files
from anachrony_tui.printed import overridden, shipped
from tests.needs import needs, saved

ASSETS = Path(__file__).parent.parent.parent / "assets"
SETUP = Setup(seats=[Seat(leader="zaida"), Seat(path="progress", player="hard")], seed=7)
CODE = "1R31-22RE-5CNX-2H8"
CUSTOM = {"building_vp": {"base": {"101": 9}}}


def kept(code, seats, *needed, **options):
    return pytest.param(code, seats, options, id=code, marks=needs(*needed))


# People have these written down. A row is never changed.
KEPT = [
    kept(CODE, [{"leader": "zaida"}, {"path": "progress", "player": "hard"}], seed=7),
    kept(
        "ZZZS-ZXQM-NKDY-06R2-0C20-A1GF-0R94-PBSD-58",
        [{"path": "salvation"}, {"leader": "wolfe"}],
        seed=-(10**18),
        side="b",
        undo="until-roll",
        flat_paradox=True,
        close_council=True,
    ),
    kept(
        "ZT47-MBSH-6G30-THF2-1JF0",
        [
            {"player": "chronobot-revised", "harder": ["skip-reboot", "six-actions"]},
            {"path": "dominance"},
        ],
        "chronobot-revised",
        seed=999999,
    ),
    kept(
        "G24G-Y60S-4R32-428C-0REG-M38X-6JZZ-0",
        [
            {"leader": "thalia"},
            {"path": "harmony", "player": "easy"},
            {"leader": "soter"},
            {"path": "dominance", "player": "normal"},
        ],
        "fractures",
        "pioneers",
        modules=["fractures", "pioneers"],
        device_side="b",
        seed=123456,
    ),
    kept(
        "AGK3-JC1V-7X24-CMG6-2W72-R28G",
        [
            {
                "player": "chronossus",
                "objectives": "1",
                "extra_cores": "3",
                "b_sides": ["1", "3"],
                "harder": ["close-council", "upgrade-b"],
            },
            {"leader": "amena"},
        ],
        "chronossus",
        "pioneers",
        modules=["pioneers"],
        seed=42,
    ),
]


@pytest.mark.parametrize(("code", "seats", "options"), KEPT)
def test_a_code_means_what_it_always_did(code, seats, options):
    setup = Setup(seats=[Seat(**seat) for seat in seats], **options)
    assert (read_code(code), code_of(setup)) == ((setup, b""), code)


def test_no_term_has_lost_or_changed_its_number():
    given = tomllib.loads((ASSETS / "code-terms.toml").read_text(encoding="utf-8"))
    for term, number in numbers().items():
        assert given.get(str(number), term) == term
        assert str(number) in given or term not in given.values()


def test_every_term_has_a_number_of_its_own():
    tables = [files("anachrony_tui.game") / "codes.toml", *data_files("codes.toml").values()]
    given = [n for each in tables for n in tomllib.loads(each.read_text(encoding="utf-8"))]
    assert len(given) == len({0, 1, *numbers().values()}) - 2
    terms = {
        *(f"player={id_}" for id_ in PLAYERS),
        *(f"modules={id_}" for id_ in MODULES),
        *(f"path={id_}" for id_ in LEADERS),
        *(f"leader={id_}" for ids in LEADERS.values() for id_ in ids),
    }
    for option in (o for spec in (*MODULES.values(), *AUTOMAS.values()) for o in spec.options):
        terms |= {f"{option.key}={id_}" for id_ in option.choices if id_ != option.default}
        terms |= {option.key} if option.default is False else set()
    assert terms - numbers().keys() == set(), "number these in their folder's codes.toml"


@pytest.mark.parametrize("save", [*map(saved, sorted((ASSETS / "version-1/saves").glob("*.json")))])
def test_a_code_deals_the_same_game(save):
    setup = load(save).setup
    assert Game(read_code(code_of(setup)).setup).log == Game(setup).log


@needs("pioneers", "guardians")
def test_names_and_the_order_of_modules_do_not_travel():
    one = Setup(seats=[Seat(name="李雷"), Seat()], modules=["pioneers", "guardians"], seed=1)
    other = Setup(seats=[Seat(), Seat(name="Bo")], modules=["guardians", "pioneers"], seed=1)
    assert code_of(one) == code_of(other)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        " ".join(CODE),
        f"{CODE[:7]}\r\n> {CODE[7:]}\n",
        f"“{CODE}”.",
        f"`{CODE.replace('-', '–')}`",
        CODE.replace("0", "O").replace("1", "l"),
        CODE.replace("1", "I").replace("-", "\N{ZERO WIDTH SPACE}"),
        "".join(chr(ord(char) + 0xFEE0) for char in CODE),  # full-width
        f"Anachrony daily 2026-12-26: won 54 to 41, par 49, streak 3. {CODE} beat that, 2 of 3",
        f"{CODE} {CODE.lower()}",
    ],
)
def test_a_code_as_people_pass_it_on(text):
    assert read_code(text).setup == SETUP


def test_no_slip_is_misread():
    digits, typos = CODE.replace("-", ""), set()
    for at in range(len(digits)):
        before, here, after = digits[:at], digits[at], digits[at + 1 :]
        typos |= {before, before + after, before + after[:1] + here + after[1:]}
        for other in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ":
            typos |= {before + other + after, before + other + here + after}
    for typo in typos - {digits, ""}:
        with pytest.raises(CodeError, match="typo"):
            read_code(typo)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no code here"),
        ("123456", "not a game's code"),
        (f"{CODE} or ZZZS-ZXQM-NKDY-06R2-0C20-A1GF-0R94-PBSD-58", "2 different codes"),
        ("word " * 200, "too much text"),
    ],
)
def test_what_is_no_code_says_why(text, cause):
    with pytest.raises(CodeError, match=cause):
        read_code(text)


def test_a_term_of_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "numbers", lambda: numbers() | {"modules=chess": 900})
        code = code_of(SETUP.model_copy(update={"modules": ("chess",)}))
    with pytest.raises(CodeError, match=r"needs a module.* that this version does not have"):
        read_code(code)


def test_a_term_without_a_number_is_spelt_out(monkeypatch):
    with monkeypatch.context() as unnumbered:
        unnumbered.setattr(codes, "numbers", dict)
        code = code_of(SETUP)
    assert read_code(code).setup == SETUP
    with pytest.raises(CodeError, match="no module 'chess'"):
        read_code(code_of(SETUP.model_copy(update={"modules": ("chess",)})))


def test_customised_values_leave_their_mark():
    custom, other = overridden(CUSTOM), overridden({"building_vp": {"base": {"101": 8}}})
    assert code_of(SETUP, custom) == "1R0G-6AE7-PW31-22RE-EPQN-QB0"
    assert read_code(code_of(SETUP, custom)) == (SETUP, fingerprint(custom))
    assert len({fingerprint(each) for each in (custom, other, shipped())}) == 3
