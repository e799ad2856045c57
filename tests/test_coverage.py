"""Every component and every ruling has a test that names it in a `covers` mark.

The marks are read from the modules, not from the session, so any selection of tests will do.
"""

import inspect
import re
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.learn import entries
from anachrony_tui.modules.registry import MODULES
from tests.needs import missing

ROOT = Path(__file__).parent.parent
RULING = "ruling:"


def slug(title):
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower())))


def rulings_in(page):
    titles = re.findall(r"^- \*\*(.+?)\*\*", page, re.MULTILINE | re.DOTALL)
    return [RULING + slug(title) for title in titles]


def rulings():
    return [entry.id for entry in entries.rulings()]


def documented_rulings():
    """With those that need a module which is not installed."""
    pages = sorted((ROOT / "docs/rulings").glob("*.md"))
    return [each for page in pages for each in rulings_in(page.read_text(encoding="utf-8"))]


def components():
    setups = [{}]
    for spec in MODULES.values():
        own = [*spec.needs, spec.id]
        joined = [*own, *(other for other in spec.combinations if other in MODULES)]
        setups += [{"modules": own}, {"modules": joined}]
        setups += [{"modules": own, o.key: choice} for o in spec.options for choice in o.choices]
    every = [Game(Setup(seats=[Seat()] * 2, **options)).rules for options in setups]
    return list({id_: 0 for r in every for id_ in (*r.components, *r.evacuations, *r.endgame)})


def _own_marks(thing):
    marks = getattr(thing, "pytestmark", [])
    return marks if isinstance(marks, list) else [marks]


def _named(marks):
    """The ids in these marks and in their tables. A test that never runs stands for nothing."""
    needed = [id_ for mark in marks if mark.name == "needs" for id_ in mark.args]
    if missing(needed) or any(mark.name == "skip" for mark in marks):
        return
    for mark in marks:
        if mark.name == "covers":
            yield from mark.args
        elif mark.name == "parametrize":
            for row in mark.args[1] if len(mark.args) > 1 else mark.kwargs["argvalues"]:
                yield from _named(getattr(row, "marks", ()))


def covered_by(holder, inherited=()):
    """The ids that the tests of a module or class stand for."""
    marks = [*inherited, *_own_marks(holder)]
    for name, member in vars(holder).items():
        if name.startswith("Test") and inspect.isclass(member):
            yield from covered_by(member, marks)
        elif name.startswith("test") and callable(member):
            yield from _named([*marks, *_own_marks(member)])


@cache
def covered():
    """Each id that a mark names, and a module that names it."""
    paths = sorted((ROOT / "tests").rglob("test_*.py"))
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    return {id_: name for name in names for id_ in covered_by(import_module(name))}


@pytest.mark.parametrize("ids", [components, rulings])
def test_everything_has_a_test(ids):
    assert ids()
    assert [id_ for id_ in ids() if id_ not in covered()] == []


@pytest.mark.parametrize("ids", [components, rulings])
def test_no_id_stands_for_two_things(ids):
    assert [id_ for id_, times in Counter(ids()).items() if times > 1] == []


@pytest.mark.parametrize("ids", [components, rulings])
def test_no_mark_names_something_unknown(ids):
    known = {*ids(), *documented_rulings()}
    named = {id_: at for id_, at in covered().items() if id_.startswith(RULING) == (ids is rulings)}
    assert {id_: at for id_, at in named.items() if id_ not in known} == {}


def test_a_ruling_is_named_after_its_title():
    page = (
        "# Rulings\n\n"
        "- **Valerian's Scientists.** They are **not** clones.\n"
        "  - **A detail.** This is no ruling.\n"
        "- **113: Zaida’s x\n  Eras (T/U/G).** Text.\n"
        "- A plain bullet.\n"
    )
    assert rulings_in(page) == ["ruling:valerians-scientists", "ruling:113-zaidas-x-eras-t-u-g"]


def test_marks_are_found_wherever_pytest_allows_them():
    covers, skip = pytest.mark.covers, pytest.mark.skip
    rows = [0, pytest.param(1, marks=covers("row")), pytest.param(2, marks=[covers("off"), skip])]

    @covers("function", "second")
    @pytest.mark.parametrize("number", rows)
    def table(number): ...

    @covers("class")
    class Group:
        @covers("method")
        def test_it(self): ...

    @skip
    @covers("skipped")
    def skipped(): ...

    @covers("helper")
    def helper(): ...

    module = SimpleNamespace(
        pytestmark=covers("module"),
        test_table=table,
        TestGroup=Group,
        test_skipped=skipped,
        helper=helper,
    )
    assert set(covered_by(module)) == {"module", "function", "second", "row", "class", "method"}
