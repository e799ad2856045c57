"""Each kind of question and each screen, in colour.

`python3 run.py test tests/ui/test_snapshots.py --snapshot-update` rewrites them.
A file has the screen's text, and then each fill and ink with its cells as `lines:columns`.
"""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from anachrony_tui.ai.advice import Suggestion
from anachrony_tui.learn.lessons import lessons
from anachrony_tui.learn.puzzles import puzzles
from anachrony_tui.session.thinker import ThinkerProcess
from anachrony_tui.ui.table.screens.practice import LessonScreen, PuzzleScreen
from tests.builder import new_game, play_until
from tests.needs import needs
from tests.ui.driving import SIZES, running, screen_text, strips
from tests.ui.samples import OWN_SETUPS, lay_out, own_questions, turns
from tests.ui.test_computer import about_to_evacuate
from tests.ui.test_practice import open_screen

SMALL = (80, 24)


class Picture(SingleFileSnapshotExtension):
    _file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def picture(snapshot):
    return snapshot.use_extension(Picture)


def fill_of(segment):
    colour = segment.style and segment.style.bgcolor
    return f"fill {colour.get_truecolor().hex if colour else 'none'}"


def ink_of(segment):
    style = segment.style
    if not style or not (segment.text.strip() or style.reverse):
        return ""
    flags = [flag for flag in ("bold", "dim", "reverse", "underline") if getattr(style, flag)]
    return " ".join(["ink", style.color.get_truecolor().hex if style.color else "none", *flags])


def runs(line, paint_of):
    """Each paint with its first and last cell. A run goes on over cells that have none."""
    painted, x = [], 0
    for segment in line:
        first, x = x + 1, x + segment.cell_length
        if x >= first and (paint := paint_of(segment)):
            painted.append((paint, first, x))
    for paint, group in groupby(painted, itemgetter(0)):
        parts = list(group)
        yield paint, f"{parts[0][1]}-{parts[-1][2]}"


def picture_of(pilot):
    cells = defaultdict(lambda: defaultdict(list))
    for y, line in enumerate(strips(pilot), 1):
        for paint, columns in (*runs(line, fill_of), *runs(line, ink_of)):
            cells[paint][columns].append(str(y))
    text = [line.rstrip() for line in screen_text(pilot).splitlines()]
    paints = [
        " ".join([paint, *(f"{','.join(lines)}:{columns}" for columns, lines in where.items())])
        for paint, where in sorted(cells.items())
    ]
    return "\n".join([*text, "", *paints, ""])


@pytest.mark.parametrize("name", OWN_SETUPS)
async def test_question(name, picture):
    async with running(size=SMALL) as pilot:
        for prompt, game in own_questions(name).items():
            await lay_out(pilot, game)
            await pilot.pause()
            assert picture_of(pilot) == picture(name=prompt)


@pytest.mark.parametrize("size", SIZES[1:], ids=lambda size: "{}x{}".format(*size))
async def test_table(size, picture):
    async with running(turns("base")[0].fork(), size) as pilot:
        assert picture_of(pilot) == picture


@pytest.mark.parametrize("look", ["light", "ascii", "no-colour"])
async def test_look(look, picture, home, monkeypatch):
    setting = {"light": 'theme = "light"', "ascii": "ascii = true"}.get(look, "")
    (home / "settings.toml").write_text(f'coach = "off"\n{setting}')
    if look == "no-colour":
        monkeypatch.setenv("NO_COLOR", "1")
    async with running(turns("base")[0].fork(), (120, 30)) as pilot:
        assert picture_of(pilot) == picture


async def visit(pilot, picture, keys):
    for name, key in keys.items():
        await pilot.press(key)
        await pilot.pause()
        assert picture_of(pilot) == picture(name=name)
        await pilot.press("escape")


@needs("fractures", "doomsday", "pioneers", "guardians", "alternate-timeline", "asset-draft")
async def test_home(picture, home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.setenv("ANACHRONY_HOME", ".")  # since the settings show their path
    doors = {"new": "n", "solo": "s", "learn": "e", "load": "l", "records": "r"}
    async with running(size=SMALL) as pilot:
        assert picture_of(pilot) == picture(name="title")
        await visit(pilot, picture, doors | {"rules": "slash", "settings": "comma"})


async def test_over_the_table(picture):
    keys = {"keys": "question_mark", "inspect": "i", "log": "L", "scores": "S", "pass": "p"}
    async with running(turns("base")[0].fork(), SMALL) as pilot:
        await visit(pilot, picture, keys)


async def test_other_screens(picture):
    game = play_until(new_game(), "warp")
    async with running(game, SMALL) as pilot:
        assert picture_of(pilot) == picture(name="curtain")
        pilot.app.lobby.replay(turns("base")[0].fork())
        await pilot.press("right_square_bracket")
        assert picture_of(pilot) == picture(name="replay")
        await pilot.resize_terminal(60, 10)
        await pilot.pause()
        assert picture_of(pilot) == picture(name="too-small")


async def test_lesson_and_puzzle(picture):
    async with running(size=SMALL) as pilot:
        await open_screen(pilot, LessonScreen, lessons()[0])
        assert picture_of(pilot) == picture(name="lesson")
        await open_screen(pilot, PuzzleScreen, puzzles()[0])
        assert picture_of(pilot) == picture(name="puzzle")


async def test_planning_lesson(picture):
    lesson = next(each for each in lessons() if each.id == "exosuits")
    async with running(size=SMALL) as pilot:
        await open_screen(pilot, LessonScreen, lesson)
        await pilot.press("enter")
        assert "Choose an answer first" in screen_text(pilot)
        await pilot.press("2", "enter")  # on to its second position
        assert picture_of(pilot) == picture


async def test_hint_and_review(picture, monkeypatch):
    """With given advice, so that no training changes the pictures."""
    game = about_to_evacuate()
    best = Suggestion(["action:evacuate", "worker:engineer"], 0, "It scores 8 VP.", "Then: Pass.")
    worse = Suggestion(["action:pass"], 8, "It leaves 1 Exosuit unused.", "")
    answers = {
        "hint": [best, worse],
        "review": [
            [0, 7, [9, 2], [15, -15], worse.moves, 8, best],
            [2, 7, [9, 2], [7, -7], [], 0, None],
        ],
    }

    async def ask(self, task, game):
        for answer in answers[task]:
            yield answer

    monkeypatch.setattr(ThinkerProcess, "ask", ask)
    async with running(game, SMALL) as pilot:
        await visit(pilot, picture, {"hint": "h"})
        await pilot.press("p", "y", "p", "y")
        await visit(pilot, picture, {"review": "R"})
