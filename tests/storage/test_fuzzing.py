"""Whatever is in a file, its reader gives a value or a message, and leaves the file alone."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from anachrony_tui import Game, SaveError, Seat, Setup, load
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.printed import PrintedError, shipped
from anachrony_tui.storage.document import _checksum
from anachrony_tui.storage.listing import summaries
from anachrony_tui.storage.look import first_look
from anachrony_tui.storage.preferences import SettingsFile
from anachrony_tui.storage.printed import printed_in_force
from anachrony_tui.storage.records import read_records

SAVE = (Path(__file__).parent.parent.parent / "assets/saves/mid-action.json").read_bytes()
fuzz = settings(
    max_examples=120,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
words = st.sampled_from(["", "2T", "1 genius", "99 core", "water", "harmony", "101", "actions"])
plain = st.booleans() | st.integers(-3, 9) | st.integers() | st.floats() | st.text() | words
values = st.recursive(
    plain, lambda v: st.lists(v, max_size=3) | st.dictionaries(words, v, max_size=2)
)


@pytest.fixture(autouse=True)
def folders(home):
    for name in ("saves", "records"):
        (home / name).mkdir(parents=True)


def with_one_change(data, tree):
    """The same tree, with one value somewhere in it replaced."""
    if not tree or not isinstance(tree, dict | list) or data.draw(st.integers(0, 11)) == 11:
        return data.draw(values)
    key = data.draw(st.sampled_from(list(tree) if isinstance(tree, dict) else range(len(tree))))
    changed = tree.copy()
    changed[key] = with_one_change(data, tree[key])
    return changed


def spliced(data, original):
    start = data.draw(st.integers(0, len(original)))
    end = data.draw(st.integers(start, start + 20) | st.just(len(original)))
    return original[:start] + data.draw(st.binary(max_size=8)) + original[end:]


def open_save(path, content):
    path.write_bytes(content)
    with suppress(SaveError):
        game = load(path)
        game.scores()
        game.refusals()
    assert len(list(summaries())) == 1
    assert path.read_bytes() == content


@fuzz
@given(st.data())
def test_a_damaged_save(home, data):
    open_save(home / "saves/game.json", spliced(data, SAVE))


@fuzz
@given(st.data(), st.booleans())
def test_an_edited_save_even_with_its_checksum_mended(home, data, mended):
    document = json.loads(SAVE)
    if mended:
        game = with_one_change(data, document["game"])
        document |= {"game": game, "checksum": _checksum(game)}
    else:
        document = with_one_change(data, document)
    open_save(
        home / "saves/game.json", json.dumps(document, separators=(",", ":")).encode() + b"\n"
    )


@fuzz
@given(st.data())
def test_settings_and_records(home, data):
    tables = with_one_change(data, SettingsFile().values._asdict())
    text = tomli_w.dumps(tables if isinstance(tables, dict) else {}).encode()
    content = data.draw(st.sampled_from([text, spliced(data, text)]))
    (home / "settings.toml").write_bytes(content)
    (home / "records/one.json").write_bytes(content)
    file = SettingsFile()
    assert first_look() == (file.values.theme, file.values.ascii, file.values.animation)
    problem = file.change(pace="step")
    assert file.values.pace == "step"
    assert not problem or (home / "settings.toml").read_bytes() == content
    assert problem or SettingsFile().values == file.values
    assert len(read_records().problems) == 1
    (home / "settings.toml").unlink()


def most_of(specs):
    """As many modules as go well together, the earlier ones first."""
    chosen = []
    for spec in specs:
        pairs = ((a, b) for other in chosen for a, b in ((spec, other), (other, spec)))
        if not spec.needs and not any(b.id in a.excludes + a.advised_against for a, b in pairs):
            chosen.append(spec)
    return [spec.id for spec in chosen]


@fuzz
@given(st.data())
def test_printed_values_are_refused_or_playable(home, data):
    tables = with_one_change(data, shipped().model_dump(exclude_none=True))
    (home / "printed.toml").write_bytes(
        tomli_w.dumps(tables if isinstance(tables, dict) else {}).encode()
    )
    try:
        printed = printed_in_force()
    except PrintedError as error:
        assert "printed.toml" in str(error)
        return
    for modules in (most_of(MODULES.values()), most_of(reversed(MODULES.values()))):
        game = Game(Setup(seats=[Seat()] * 2, modules=modules, side="b", seed=1), printed=printed)
        while not game.over and game.state.era < 2:
            game.play(game.decision.options[0].id)
