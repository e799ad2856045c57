from anachrony_tui import Seat, Setup
from anachrony_tui.learn.reference import reference
from anachrony_tui.printed import shipped
from anachrony_tui.text import targets


def test_a_redone_leader_is_found_by_the_year():
    assert reference(shipped()).search("zaida 2017").entries[0].id == "zaida-2017"


def test_a_leader_opens_the_entry_of_the_edition_in_play():
    setups = [Setup(seats=[Seat()] * 2, modules=modules) for modules in ([], ["first-edition"])]
    found = [reference(shipped()).about_target(targets.Tile("zaida"), setup).id for setup in setups]
    assert found == ["zaida", "zaida-2017"]
