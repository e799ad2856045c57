import random
from difflib import get_close_matches

import pytest

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.engine.events import Payload
from anachrony_tui.learn.coach import tips
from anachrony_tui.learn.entries import Entry, linked, links_in, ruling_pages, topic_files, topics
from anachrony_tui.learn.files import BASE, by_folder
from anachrony_tui.learn.passages import folders_named, in_force, in_full
from anachrony_tui.learn.reference import reference
from anachrony_tui.modules.registry import AUTOMAS, FOLDER_OF, FOLDERS, MODULES
from anachrony_tui.printed import overridden, shipped
from anachrony_tui.text.actions import RULES
from anachrony_tui.text.phrase import plain
from anachrony_tui.text.questions import QUESTIONS
from anachrony_tui.text.refusals import REASONS
from tests.test_coverage import components
from tools.rulings import FOLDER, markdown

BOOK = reference(shipped())


def test_everything_has_an_entry():
    kinds = {
        each.kind
        for each in Payload.__subclasses__()
        if each.__module__.startswith("anachrony_tui")
    } - {"", "taken-back"}
    tables = {"prompt": QUESTIONS, "refusal": REASONS, "event": kinds, "action": RULES}
    keys = [f"{topic}:{key}" for topic, table in tables.items() for key in table]
    assert [key for key in (*keys, *components()) if not BOOK.find(key)] == []


def test_no_topic_is_hidden_by_another():
    assert [topic.id for topic in topics() if BOOK.entries[topic.id] != topic] == []
    covered = [key for topic in topics() for key in topic.covers]
    assert len(covered) == len(set(covered))


def test_no_link_is_broken():
    for entry in BOOK.entries.values():
        assert all(map(BOOK.find, entry.see)), entry.id
        assert [id_ for id_ in entry.links if id_ not in BOOK.entries] == [], entry.id
        text = plain([span for line in BOOK.text(entry) for span in line])
        assert not set(text) & set("[]{}"), entry.id
    assert all(BOOK.find(tip.rule) for tip in tips().tip + tips().warning)
    assert all(BOOK.find(key) for tip in tips().tip for key in tip.when if key[:5] != "game:")


@pytest.mark.parametrize("folder", topic_files())
def test_a_folder_alone_links_only_to_itself_and_the_base_game(folder):
    files = topic_files()
    written_in = {topic.id: name for name, file in files.items() for topic in file.entry}
    texts = [f"{topic.text} {topic.example}" for topic in files[folder].entry]
    alone = in_force(" ".join([*texts, *(each.text for each in files[folder].addition)]), [folder])
    for id_ in links_in([linked(alone)]):
        home = written_in.get(id_) or FOLDER_OF.get(BOOK.entries[id_].module, BASE)
        assert home in (BASE, folder), id_


def test_every_addition_has_an_entry_to_go_to():
    additions = (each for file in topic_files().values() for each in file.addition)
    assert {each.to for each in additions if in_force(each.text)} <= {each.id for each in topics()}


@pytest.mark.parametrize("name", ["reference.toml", "rulings.toml"])
def test_no_passage_misspells_a_folder_or_is_in_the_base_game(name):
    for folder, file in by_folder(name).items():
        named = folders_named(file.read_text(encoding="utf-8"))
        assert not (folder == BASE and named)
        assert [each for each in named - {*FOLDERS} if get_close_matches(each, FOLDERS)] == []


def test_a_passage_needs_all_its_folders():
    text = "Pay 1{moon:, or 2 on the Moon}.{moon mars: Fly between them.}"
    assert in_force(text, ["mars"]) == "Pay 1."
    assert in_force(text, ["moon"]) == "Pay 1, or 2 on the Moon."
    assert in_full(text) == "Pay 1, or 2 on the Moon. Fly between them."


def test_a_link_to_what_is_not_installed_is_plain_words():
    text = linked("[[moon|The Moon]] has [[moon-rocks]] to [[warp|borrow]].")
    (line,) = BOOK.text(Entry("trip", "A trip", [text], see=["moon"]))
    assert plain(line) == "The Moon has moon rocks to borrow."
    assert links_in([line]) == ["warp"]


@pytest.mark.parametrize("id_", [BASE, *MODULES, *AUTOMAS])
def test_every_line_of_a_log_has_a_rule(id_):
    rival = Seat(player=id_) if id_ in AUTOMAS else Seat()
    modules = [*MODULES[id_].needs, id_] if id_ in MODULES else []
    game, dice = Game(Setup(seats=[Seat(), rival], modules=modules, seed=7)), random.Random(7)
    while not game.over:
        game.play(dice.choice(game.decision.options).id)
    assert {event for event in game.log if not BOOK.about_event(event)} == set()


def test_a_component_is_told_from_the_values_in_force():
    mine = reference(overridden({"building_vp": {"base": {"405": 9}}}))
    assert mine.entries["405"].title.endswith("” · 9★")


def test_a_building_is_titled_as_the_table_calls_it_and_keeps_its_number():
    entry = BOOK.search("201").entries[0]
    assert entry.title == "Factory: “Gain 2 Titanium” · 1★"
    assert plain(entry.paragraphs[-1]) == "This is Factory 201."


@pytest.mark.parametrize(
    ("query", "id_"),
    [
        ("405", "405"),
        ("lab 405", "405"),
        (
            "can a genius repay a warp tile",
            "answer:can-a-genius-or-a-tired-worker-repay-a-warp-tile",
        ),
        ("Does evacuating end my game?", "answer:do-i-have-to-evacuate"),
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
        ("zaida", "zaida"),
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


@pytest.mark.parametrize("folder", ruling_pages())
def test_the_docs_hold_the_same_rulings(folder):
    page = (FOLDER / f"{folder}.md").read_text(encoding="utf-8")
    assert page == markdown(ruling_pages()[folder]), "run make docs"
