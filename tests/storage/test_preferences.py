"""`settings.toml` and `progress.toml` as people type them."""

import pytest

from anachrony_tui.storage.look import first_look
from anachrony_tui.storage.preferences import ProgressFile, SettingsFile
from anachrony_tui.storage.settings import Settings


@pytest.fixture
def typed(home):
    home.mkdir()

    def write(text, encoding="utf-8", name="settings.toml"):
        (home / name).write_bytes(text.encode(encoding))
        return home / name

    return write


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("animations = false", "animations: no such key; did you mean animation?"),
        ("Confirmation = false", "Confirmation: no such key; did you mean confirmations?"),
        ("zzz = 1", "zzz: no such key; expected one of theme, ascii"),
        ("display = {animation = false}", "display.animation: put animation at the top"),
        ("display.animations = false", "display.animations: put animation at the top"),
        ("lessons = []", "progress.toml"),
        ("building_vp.base.101 = 5", "printed.toml"),
        ("pace = 'fast'", 'pace: expected "normal" or "step" or "instant", not "fast"'),
        ("animation = 2", 'animation: expected true or false, not "2"'),
        ("animation = [false]", "animation: expected one value"),
        ("pace = step", 'line 2, `pace = step`: invalid value; write words in plain "quotes"'),
        ("pace: step", "line 2, `pace: step`: expected '='"),
        ('pace = "step', 'line 2, `pace = "step`: '),
        ("pace = 'step", "line 2, `pace = 'step`: "),
        ("pace = [", "line 2, `pace = [`: it is not closed"),
        ("[display", "line 2, `[display`: "),
        ("theme = 'dark'", "line 2, `theme = 'dark'`: this key is set twice"),
        ("Theme = 'light'", "Theme: this key is set twice"),
        ("\x1b[31m", "line 2, `?[31m`: "),
    ],
)
def test_a_bad_line_is_named_and_drops_no_other(typed, line, message):
    typed(f"theme = 'light'\n{line}\nascii = true\n")
    file = SettingsFile()
    assert message in file.problem
    assert "\n" not in file.problem
    assert file.values == Settings(theme="light", ascii=True)
    assert first_look() == ("light", True, True)


def test_a_setting_under_a_table_is_named(typed):
    typed("[settings]\ntheme = 'light'\n")
    assert "settings.theme: put theme at the top of the file" in SettingsFile().problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_other_spellings_mean_the_same_to_both_readers(typed, encoding, end):
    lines = ["# réglages", "version = '1'", "THEME = ' Light'", "ascii = 'yes'", "animation = 0"]
    mark = "\ufeff" * (encoding == "utf-16-be")
    typed(mark + end.join([*lines, "coach = false"]), encoding)
    file = SettingsFile()
    assert file.problem == ""
    assert file.values == Settings(theme="light", ascii=True, animation=False, coach="off")
    assert first_look() == ("light", True, False)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_change_leaves_the_rest_as_written(typed, encoding):
    text = "# réglages\nversion = 1\nPace = {}  # mine\nLater = ' Zoë'\nascii = 7\n[Own]\nK = 1\n"
    path = typed(text.format('"fast"'), encoding)
    assert SettingsFile().change(pace="step") == ""
    assert path.read_bytes() == text.format('"step"').encode(encoding)


def test_a_new_setting_goes_above_the_tables(typed):
    typed("[own]\nk = 1")
    SettingsFile().change(ascii="True")
    assert SettingsFile().values.ascii is True


def test_changes_hold_while_a_line_is_broken_and_are_stored_once_it_is_mended(typed):
    path, file = typed("oops\n"), SettingsFile()
    assert "line 1, `oops`" in file.change(pace="step")
    assert "Not stored" in file.change(theme="light")
    assert (file.values, path.read_text()) == (Settings(pace="step", theme="light"), "oops\n")
    typed("")
    assert file.change(ascii=True) == ""
    assert SettingsFile().values == Settings(pace="step", theme="light", ascii=True)


@pytest.mark.parametrize("line", ["lessons = 'workers'", "lessons = [\n'workers',"])
def test_progress_that_cannot_be_read_is_not_overwritten(typed, line):
    text = f"{line}\ntips = ['warp']\n"
    path, file = typed(text, name="progress.toml"), ProgressFile()
    assert file.values.tips == ["warp"]
    assert "lessons" in file.add("lessons", "power")
    assert path.read_text() == text


def test_a_misspelt_or_misplaced_key_of_progress_is_named(typed):
    typed("lesson = ['workers']\ntheme = 'light'", name="progress.toml")
    first, second = ProgressFile().problem.splitlines()
    assert first.endswith("lesson: no such key; did you mean lessons?")
    assert second.startswith("theme: it belongs in") and second.endswith("settings.toml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 40_000 + "a = 1", "nested too deeply"),
        ("[" + "a." * 40_000 + "a]", "nested too deeply"),
        ("a = " + "[" * 90_000, "nested too deeply"),
        ("a = " + "{a=" * 30_000, "nested too deeply"),
        ("a = " + "9" * 9_000, "far too long"),
        ("#" * 100_001, "larger than 0.1 MB"),
        ("Dear diary\n" * 5_000, "much of it is not TOML, from line 2, `Dear diary`"),
        ("version = 2", "its version is not 1"),
    ],
    ids=lambda text: text[:12],
)
def test_a_file_that_is_refused_whole_is_left_alone(typed, text, cause):
    path = typed(f"theme = 'light'\n{text}")
    before, file = path.read_bytes(), SettingsFile()
    assert (file.values, first_look()) == (Settings(), ("dark", False, True))
    assert cause in file.change(pace="step")
    assert path.read_bytes() == before
