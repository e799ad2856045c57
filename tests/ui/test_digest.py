"""What is told of the others' turns where there is little room."""

from textual.geometry import Size

from anachrony_tui.session.session import Session
from anachrony_tui.ui.table.view import View
from anachrony_tui.ui.table.zones.digest import digest
from tests.builder import position, seat
from tests.ui.test_cards import drawn


def test_with_one_line_it_keeps_the_weightiest_and_counts_the_rest():
    rival = seat("4 exosuit, 4 scientist, 2T, 1G")
    session = Session(position(seat(), rival, offer="201"), people=[0])
    purify = ("action:purify", "worker:scientist")
    build = ("action:construct", "worker:scientist", "space:construct-1", "build:201")
    session.play("action:pass", *purify, *build, *purify)
    told = drawn(digest(View(session), strip=True), Size(38, 1))
    assert " ".join(told).strip("│ ") == "Ben built a Factory. L has 2 more"
