import pytest

from anachrony_tui.text.phrase import plain
from tests.builder import position, seat
from tests.modules.solo.chronossus.support import against
from tests.needs import needs
from tests.ui.driving import flaws, pages, running, table_text, words_on

TABLE = {
    "first": 1,
    "era": 2,
    "exhausted": 3,
    "objectives": ["water", "workers", "breakthroughs"],
    "person": "9W, 3 scientist, 2 exosuit",
}


def all_pages(pilot):
    told = []
    for _ in pages(pilot):
        assert not flaws(pilot)
        told.append(table_text(pilot))
    return " ".join(" ".join(told).split())


@needs("fractures", "pioneers")
@pytest.mark.usefixtures("seasoned_player")
@pytest.mark.parametrize("size", [(80, 24), (120, 30), (180, 48)])
async def test_its_loops_odds_bags_and_my_objectives_are_whole(size):
    game = against("2 core, 1 flux", modules=["fractures", "pioneers"], **TABLE)
    async with running(game, size=size) as pilot:
        told = all_pages(pilot)
    wanted = ("▸Power Plant", "3 2 in 6", "Assimilate", "2 live of 5", "Flux bag", "9 of 12 · 1★")
    assert [each for each in wanted if each not in told] == []


@pytest.mark.parametrize("player", ["chronossus", "chronobot"])
async def test_its_card_is_in_view_beside_the_coach(player):
    game = position(
        seat("3 exosuit", player=player), seat("1 scientist, 1 exosuit"), first=1, era=3
    )
    async with running(game, size=(120, 30)) as pilot:
        assert "Coach" in words_on(pilot)
        assert "Next" in words_on(pilot)


@pytest.mark.usefixtures("seasoned_player")
async def test_the_score_pad_shows_how_each_objective_stands():
    async with running(against(**TABLE), size=(80, 24)) as pilot:
        await pilot.press("S")
        assert "Solo Objectives 0 1 Water: you have 9 1★ at 8 2★ at 12 4★ at 18" in words_on(pilot)


@needs("fractures", "doomsday")
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_the_form_offers_its_modules_and_their_options_and_says_why_a_mix_is_refused(size):
    async with running(size=size) as pilot:
        await pilot.press("s", "left")
        form = pilot.app.screen
        flux = "option-chronossus-harder-score-flux"
        assert not form.fields[flux].shown
        form.choose("module-fractures", "on")
        form.choose(flux, "on")
        for id_ in (id_ for id_, each in form.fields.items() if each.shown):
            form.go_to(id_)
            assert not form.surface.canvas.cut, id_
        setup = form.choices().setup
        assert (setup.modules, setup.seats[0].harder) == (("fractures",), ("score-flux",))
        form.choose("module-doomsday", "on")
        assert plain(form.explain("module", "doomsday")[0]).endswith(
            "The Chronossus cannot play Fractures of Time together with Doomsday. "
            "Turn off Fractures of Time or Doomsday."
        )
        form.choose("module-fractures", "")
        await pilot.press("enter")
        setup = pilot.app.session.game.setup
    assert (setup.modules, setup.seats[0].harder) == (("doomsday",), ())


@needs("fractures")
@pytest.mark.usefixtures("seasoned_player")
@pytest.mark.parametrize("goods", ["", "1 flux"])
async def test_out_of_exosuits_its_card_says_whether_a_blink_could_save_it(goods):
    game = against(goods, exosuits=0, modules=["fractures"], its={"out": "mine-gold"}, **TABLE)
    async with running(game, size=(80, 24)) as pilot:
        told = all_pages(pilot)
    assert ("it Blinks." in told, "may pass" in told) == (bool(goods),) * 2


@pytest.mark.usefixtures("seasoned_player")
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_its_loops_name_the_whole_of_each_step(size):
    async with running(against(**TABLE), size=size) as pilot:
        told = all_pages(pilot)
    assert "Remove Anomaly" in told
    assert "Genius/Research" in told or "Genius or Research" in told
