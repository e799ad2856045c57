"""Every card has a wording that fits the smallest card, and none of them hides a cost."""

import re

import pytest
from rich.cells import cell_len

from anachrony_tui import Game
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.rules.effects import Paid
from anachrony_tui.text import amounts
from anachrony_tui.text.abilities import ability_faces, tile_faces
from anachrony_tui.text.actions import FACES, action_faces
from anachrony_tui.text.cards import evacuation_faces
from anachrony_tui.text.phrase import plain
from tests.text.test_completeness import SETUPS

EVERY = {name: Game(setup).rules for name, setup in SETUPS.items()}
each_setup = pytest.mark.parametrize("rules", EVERY.values(), ids=EVERY)


def tiles(rules):
    inert = {id_ for id_, board in rules.boards.items() if board.inert}
    return [tile for id_, tile in rules.components.items() if id_ not in inert]


def lines(face):
    rows = [""]
    for word in plain(face).split(" "):
        longer = f"{rows[-1]} {word}".strip(" ")
        if cell_len(longer) <= (19 if rows[1:] else 14):
            rows[-1] = longer
        else:
            rows.append(word)
    assert max(map(cell_len, rows)) <= 19
    return len(rows)


def test_the_shortest_faces_fit_the_smallest_card():
    small = (*ROWS, Kind.SUPERPROJECT, Kind.ANOMALY)
    heights = {
        (tile.id, lines(tile_faces(tile)[-1]))
        for rules in EVERY.values()
        for tile in tiles(rules)
        if tile.kind in small or tile.id.isdecimal()  # numbered cards lie in an offer too
    }
    assert max(height for _, height in heights) <= 3
    assert len([id_ for id_, height in heights if height == 3]) <= 6


@each_setup
def test_a_collapsing_tile_fits_one_line(rules):
    shortest = (
        plain(tile_faces(rules.components[id_])[-1]) for id_ in rules.of_kind(Kind.COLLAPSING)
    )
    assert [face for face in shortest if cell_len(face) > 17] == []


@each_setup
def test_faces_are_words_and_get_shorter(rules):
    every = [
        *map(tile_faces, tiles(rules)),
        *map(evacuation_faces, rules.evacuations.values()),
        *map(action_faces, rules.main_actions),
    ]
    for faces in every:
        texts = [plain(face) for face in faces]
        assert 2 <= len(texts) <= 3, texts
        assert texts == sorted(texts, key=len, reverse=True)
        assert not re.search(r"\b(Sci|Eng|Adm|Gen|Op|\d{3})\b|[…↺†→{}]", " ".join(texts)), texts


@each_setup
def test_no_face_hides_a_price_or_a_worker(rules):
    for tile in tiles(rules):
        for ability in tile.abilities:
            for face in map(plain, (*tile_faces(tile), *ability_faces(ability))):
                assert all(amounts.noun(worker) in face for worker in ability.workers), face
                assert "Free Action" in face or not ability.free, face
                assert re.search("los[et]", face) or not ability.dies, face
                for cost in ability.effect.cost if isinstance(ability.effect, Paid) else ():
                    ways = amounts.short((cost,)), amounts.long((cost,))
                    assert any(plain(way) in face for way in ways), face


@each_setup
def test_no_face_of_a_tile_on_offer_leaves_out_what_it_does_once(rules):
    for tile in tiles(rules):
        if tile.id[:3].isdecimal() and tile.effect and (tile.abilities or tile.powers):
            assert all(re.search("[.;] ", plain(face)) for face in tile_faces(tile)), tile.id


@each_setup
def test_an_action_fits_its_card(rules):
    assert set(rules.main_actions) <= set(FACES)
    assert max(cell_len(plain(action_faces(id_)[-1])) for id_ in FACES) <= 19


@pytest.mark.parametrize(
    ("id_", "face"),
    [
        ("202", "Pay 1W, gain 3 Titanium"),
        ("104", "Scientist: travel back up to 2 Eras"),
        ("303", "Free Action: gain 2 Water"),
        ("315", "When built: gain 8 Water"),
    ],
)
def test_plain_tiles_read_plainly(id_, face):
    assert face in [plain(each).rstrip(".") for each in tile_faces(EVERY["base"].components[id_])]
