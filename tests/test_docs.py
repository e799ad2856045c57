import re
import tomllib
from pathlib import Path

import pytest

from anachrony_tui.learn.lessons import Lesson, LessonRun, lessons
from anachrony_tui.printed import overridden
from anachrony_tui.session.automatic import automatic_answer

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_the_example_lesson_can_be_played():
    text = (ROOT / "docs/writing-lessons.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    run = LessonRun(Lesson(id="example", **tomllib.loads(example)), automatic_answer)
    while run.wanted:
        run.play(run.wanted[0])
    assert (run.number, run.game.state.players[0].stock["water"]) == (1, 4)


@pytest.mark.parametrize(
    ("id_", "habit"),
    [
        ("first-buildings", "Builds no Power Plant"),
        ("first-buildings", "Builds nothing in Eras 1 and 2"),
        ("safe-warping", "Never Warps"),
        ("evacuation-plan", "Never Evacuates"),
    ],
)
def test_a_lesson_quotes_a_measured_figure_whose_interval_excludes_zero(id_, habit):
    text = (ROOT / "docs/strategy.md").read_text(encoding="utf-8")
    (deals,) = re.findall(r"plays (\d+) deals", text)
    ((sign, vp),) = re.findall(rf"\| {habit} \| \*\*(.)([\d.]+)", text)
    (lesson,) = (each for each in lessons() if each.id == id_)
    claim = " ".join(step.say for step in lesson.steps)
    assert f"In {deals} trial games" in claim
    assert f"scored {round(float(vp))}★ {'more' if sign == '+' else 'less'}" in claim


def test_the_lesson_on_exosuits_quotes_the_measured_wins():
    text = (ROOT / "docs/strategy.md").read_text(encoding="utf-8")
    (usual,) = re.findall(r"and wins (\d+%)", text)
    (wins,) = re.findall(r"\| Powers every Exosuit .* \| (\d+%)", text)
    (lesson,) = (each for each in lessons() if each.id == "exosuits")
    assert any(f"won {wins} in place of {usual}" in step.say for step in lesson.steps)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_no_link_is_broken(page):
    links = re.findall(r"]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_example_printed_file_is_valid():
    text = (ROOT / "assets/printed.example.toml").read_text(encoding="utf-8")
    assert overridden(tomllib.loads(text)).superprojects["base"].of("cloning-vat").vp == 7
