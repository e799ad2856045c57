"""The reference, asked as people ask."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from anachrony_tui.learn.answers import answers
from anachrony_tui.learn.files import by_folder
from anachrony_tui.learn.vocabulary import words
from anachrony_tui.model import goods as g
from anachrony_tui.modules.registry import FOLDERS
from anachrony_tui.text import amounts, glyphs, legend
from anachrony_tui.text.cards import card
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.refusals import REASONS
from anachrony_tui.ui.table.module_view import all_views
from tests.learn.test_reference import BOOK

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))
CHIPS = [noun for noun in amounts.NOUNS.values() if noun.chip]


def best(query):
    found = BOOK.search(query)
    assert found.matched, query
    return found.entries[0]


def opening(query):
    return plain(BOOK.text(best(query), query)[0])


def test_a_beginners_questions_find_their_entries():
    asked = {query: id_ for query, id_ in QUESTIONS.items() if id_ in BOOK.entries}
    assert len(asked) >= 0.75 * len(QUESTIONS)  # the others are about modules, which may be absent
    assert {query: best(query).id for query in asked} == asked


def test_an_answer_is_short_and_has_an_id_of_its_own():
    written = list(answers(BOOK.find))
    assert len({each.id for each in written}) == len(written)
    assert [each.title for each in written if len(plain(each.paragraphs[0])) > 300] == []


def test_no_two_answers_claim_one_question():
    claims = Counter(
        question
        for each in answers(BOOK.find)
        for question in {" ".join(words(name)) for name in (each.title, *each.questions)}
    )
    assert [question for question, count in claims.items() if count > 1] == []


@pytest.mark.parametrize("asked", ["what is the coach", "how can i switch off the coach"])
def test_the_coach_is_explained_with_the_way_to_turn_it_off(asked):
    assert "set Coach to Off" in opening(asked)


@pytest.mark.parametrize(
    "asked", ["my evacuation", "what's my evac condition", "what does my evacuation need"]
)
def test_my_evacuation_is_the_askers_own_card_if_there_is_one(asked):
    own = card("Industrial Revolution", "Have 3 Factories.")
    assert BOOK.search(asked, own).entries[0].paragraphs == own.lines
    assert best(asked).title == "What is my Evacuation?"
    assert BOOK.search("can everybody evacuate", own).entries[0].paragraphs != own.lines


def test_every_symbol_is_explained_in_the_first_lines():
    drawn = set(map(chr, glyphs.ASCII)) - {glyphs.NO_BREAK}
    in_the_legend = {char for mark, _ in legend.marks(()) for char in plain(mark)}
    symbols = drawn | {char for char in in_the_legend if not char.isalnum()} - {"/"} | {"?"}
    assert [each for each in symbols if each not in opening(f"what does {each} mean")] == []


@pytest.mark.parametrize("noun", CHIPS, ids=lambda noun: noun.chip)
def test_every_chip_is_explained_in_the_first_lines(noun):
    meaning = "Titanium, Uranium or Gold" if noun.chip == "T/U/G" else noun.singular
    for query in (f"what does 3{noun.chip} mean", f"what is {noun.chip}", f"2{noun.chip}"):
        assert meaning in opening(query), query
        assert noun.chip in opening(query), query


def test_every_mark_in_a_modules_legend_is_explained_in_the_first_lines():
    marks = [(plain(mark).strip(), means) for view in all_views() for mark, means in view.legend]
    for mark, means in marks:
        assert mark in opening(f"what does {mark} mean: {means}"), means
    assert bool(marks) == bool(set(by_folder("answers.toml")) & set(FOLDERS))


def test_every_refusal_on_the_table_can_be_looked_up():
    for rule, reason in REASONS.items():
        if "{" not in reason.brief:
            title = best(f"why does it say {reason.brief}").title
            assert title == f"Why does it say “{reason.brief}”?", rule


@pytest.mark.parametrize(
    "good", [g.WATER, g.CORE, *g.RESOURCES, g.WORKER, g.GENIUS, g.EXOSUIT, g.BREAKTHROUGH]
)
def test_every_good_has_a_way_to_get_it(good):
    title = best(f"where can i get some more {amounts.noun(good, 2)}?").title
    assert title.startswith("How do I get")
    assert amounts.noun(good) in title


@pytest.mark.parametrize(
    ("foreign", "english"),
    [
        ("comment obtenir de l'eau ?", "how do i get water"),
        ("comment obtenir de l’or", "how do i get gold"),
        ("à quoi sert une Habitation", "what is a life support"),
        ("how do i get more noyaux d'énergie", "how do i get more energy cores"),
        ("o que é uma Ficha de Dobra?", "what is a warp tile"),
        ("why can't i use my usina", "why can't i use my power plant"),
        ("why can't i use my usine", "why can't i use my factory"),
        ("¿por qué no puedo reclutar?", "why can't i recruit"),
        ("cuánto cuesta el Suministro", "how much does supply cost"),
        ("come funziona la Forza Lavoro", "how does supply work"),
        ("perché non posso usare il Concilio Mondiale", "why can't i use the world council"),
    ],
)
def test_a_rulebooks_term_inside_a_sentence_reads_as_the_english(foreign, english):
    assert best(foreign) == best(english)


def test_a_later_paragraph_that_answers_is_quoted_first():
    assert opening("do tired workers count for evacuation").startswith("All your Workers count")
    assert opening("evacuation conditions").startswith("Your Evacuation condition says")


@pytest.mark.parametrize("asked", ["need {} fast how", "im short on {}", "quickest way to get {}"])
def test_words_around_a_want_do_not_hide_it(asked):
    for good in (g.WATER, g.CORE, *g.RESOURCES, g.WORKER, g.EXOSUIT, g.BREAKTHROUGH):
        title = best(asked.format(amounts.noun(good, 2))).title
        assert title.startswith("How do I get")
        assert amounts.noun(good) in title


def test_a_module_is_explained_from_the_top():
    for entry in BOOK.entries.values():
        if entry.id.startswith("about-"):
            for form in ("how does {} work", "how is {} different", "what changes with {}"):
                asked = form.format(entry.title)
                assert opening(asked) == plain(BOOK.text(entry)[0]), asked


@pytest.mark.parametrize(
    "doing",
    ["recruiting", "researching", "mining", "trading", "purifying", "warping", "evacuating",
     "supplying", "forcing", "passing", "constructing", "powering up", "time travelling"],
)  # fmt: skip
def test_asking_whether_something_is_worth_it_gives_advice(doing):
    for asked in (f"is it worth {doing}", f"is {doing} worth it"):
        assert re.search("worth|[Ss]hould|all right|Do I need", best(asked).title), asked


@pytest.mark.parametrize("verb", ["lower", "reduce", "get rid of", "lose"])
def test_every_way_to_say_remove_is_understood(verb):
    assert best(f"how can i {verb} my paradoxes").title == "How do I get rid of Paradoxes?"
    assert best(f"how can i {verb} my anomaly").id == "removing-anomalies"


def test_the_figures_behind_the_advice_are_the_measured_ones():
    measured = (Path(__file__).parents[2] / "docs/strategy.md").read_text(encoding="utf-8")
    text = " ".join(map(plain, BOOK.entries["strategy"].paragraphs))
    figures = re.findall(r"\d+\.\d|\d+%", text)
    assert figures
    assert [each for each in figures if not re.search(rf"{each} [±(]", measured)] == []
