import pytest

from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.entries import LINK, ruling_pages, topics
from anachrony_tui.learn.reference import reference
from anachrony_tui.printed import overridden, shipped
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.log import HEADS, TAILS
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import REASONS
from tests.invariants import positions
from tests.test_coverage import components, rulings
from tools.rulings import FOLDER, markdown

BOOK = reference(shipped())


def test_everything_has_an_entry():
    tables = {"prompt": QUESTIONS, "refusal": REASONS, "event": HEADS | TAILS, "action": RULES}
    keys = [f"{topic}:{key}" for topic, table in tables.items() for key in table]
    assert [key for key in (*keys, *components(), *rulings()) if not BOOK.find(key)] == []


def test_no_topic_is_hidden_by_another():
    assert [topic.id for topic in topics() if BOOK.entries[topic.id] != topic] == []
    covered = [key for topic in topics() for key in topic.covers]
    assert len(covered) == len(set(covered))


def test_no_link_is_broken():
    for entry in BOOK.entries.values():
        assert all(map(BOOK.find, entry.see)), entry.id
        text = [span for line in BOOK.text(entry) for span in line]
        assert [s for s in text if s.role == LINK and s.target.id not in BOOK.entries] == []
        assert "[[" not in plain(text)
    assert all(BOOK.find(tip.rule) for tip in tips().tip + tips().warning)
    assert all(BOOK.find(key) for tip in tips().tip for key in tip.when)


@pytest.mark.parametrize(("kind", "seed"), [("base", 7), ("chronobot", 7), ("modules", 7)])
def test_every_line_of_a_log_has_a_rule(kind, seed):
    *_, game = positions(seed, kind)
    assert {event for event in game.log if not BOOK.about_event(event)} == set()


def test_a_component_is_told_from_the_values_in_force():
    mine = reference(overridden({"building_vp": {"base": {"405": 9}}}))
    assert mine.entries["405"].title == "Lab 405 · 9★"


@pytest.mark.parametrize(
    ("query", "id_"),
    [
        ("405", "405"),
        ("lab 405", "405"),
        ("x03", "x03"),
        ("can a genius repay a warp tile", "repaying"),
        ("Does evacuating end my game?", "evacuate"),
        ("paradocks", "paradox"),
        ("wrap", "warp"),
        ("exosiut", "exosuits"),
        ("clonning vat", "cloning-vat"),
        ("superpro", "superprojects"),
        ("ÉVACUATION", "evacuate"),
        ("noyau d'energie", "energy-cores"),
        ("usine", "factories"),
        ("usina de forca", "power-plants"),
        ("forza lavoro", "supply"),
        ("loseta de disformidad", "warp"),
        ("falha", "glitches"),
        ("zaida", "zaida"),
        ("zaida 2017", "zaida-2017"),
        ("S.O.T.E.R.", "soter"),
    ],
)
def test_the_best_entry_comes_first(query, id_):
    found = BOOK.search(query)
    assert (found.matched, found.entries[0].id) == (True, id_)


@pytest.mark.parametrize("query", ["zzqx", "999", "banana smoothie", "???", "李雷", "[/]" * 500])
def test_no_match_says_so_and_suggests_the_nearest(query):
    found = BOOK.search(query)
    assert not found.matched
    assert found.entries


@pytest.mark.parametrize("page", ruling_pages(), ids=lambda page: page.file)
def test_the_docs_hold_the_same_rulings(page):
    assert (FOLDER / page.file).read_text(encoding="utf-8") == markdown(page), "run make docs"
