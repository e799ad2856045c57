"""The set-up forms offer whatever the registry holds."""

import pytest

from anachrony_tui.modules.registry import AUTOMAS, MODULES
from tests.needs import needs
from tests.ui.driving import click_on, running, screen_text, words_on


def choose(form, id_, value):
    form.fields[id_].set(value)
    form.adjust()


def change(form, option, spec=None):
    """Moves an option's field off its default, and returns the value that means."""
    id_ = f"option-{spec.id}-{option.key}" if spec and spec.own_options else f"option-{option.key}"
    if isinstance(option.default, bool):
        choose(form, id_, "" if option.default else "on")
        return not option.default
    fitting = [id_ for id_, each in option.choices.items() if each.fits(form.modules())]
    choice = next((each for each in fitting if each != option.default), None)
    if choice is None:  # it needs a module
        return option.default
    if isinstance(option.default, str):
        choose(form, id_, choice)
        return choice
    choose(form, f"{id_}-{choice}", "on")
    return (choice,)


async def test_every_module_and_its_options_can_be_chosen():
    async with running() as pilot:
        await pilot.press("n")
        form = pilot.app.screen
        for spec in MODULES.values():
            wanted = {spec.id, *spec.needs}
            for module in MODULES:
                choose(form, f"module-{module}", "on" * (module in wanted))
            assert set(form.choices().setup.modules) == wanted
            for option in spec.options:
                choose(form, f"module-{spec.id}", "" if option.installs else "on")
                value = change(form, option)
                assert form.choices().setup.options[option.key] == value


@pytest.mark.parametrize("automa", AUTOMAS)
async def test_every_automa_and_its_options_can_be_chosen(automa):
    async with running() as pilot:
        await pilot.press("s")
        form = pilot.app.screen
        choose(form, "automa", automa)
        values = {each.key: change(form, each, AUTOMAS[automa]) for each in AUTOMAS[automa].options}
        seat = form.choices().setup.seats[0]
    assert seat.player == automa
    assert values.items() <= seat.options.items()


async def test_a_form_offers_the_last_choices_again_but_not_the_seed():
    module = next(iter(MODULES), None)
    async with running() as pilot:
        await pilot.press("n", "right", "down", "down", *"Zed", "down", "left", "left")
        form = pilot.app.screen
        for id_ in ("leader-0", "leader-2", "first"):
            form.choose(id_, "random")
        form.choose("player-1", "hard")
        form.choose("side", "b")
        if module:
            form.choose(f"module-{module}", "on")
        form.go_to("seed")
        await pilot.press("7")
        chosen = form.choices()
        await pilot.press("enter")
        assert pilot.app.session.game.setup == chosen.resolved()
    assert (chosen.random_leaders, chosen.random_first_player) == ((0, 2), True)
    assert (chosen.setup.seats[0].name, chosen.setup.seats[0].path) == ("Zed", "salvation")
    async with running() as pilot:
        await pilot.press("n")
        again = pilot.app.screen.choices()
    unseeded = chosen.setup.model_copy(update={"seed": None})
    assert again == chosen.model_copy(update={"setup": unseeded})


@pytest.mark.parametrize("automa", AUTOMAS)
async def test_solo_remembers_the_opponent_and_draws_the_leader(automa):
    async with running() as pilot:
        await pilot.press("s")
        form = pilot.app.screen
        form.choose("automa", automa)
        for option in AUTOMAS[automa].options:
            change(form, option, AUTOMAS[automa])
        form.choose("path-0", "progress")
        form.choose("leader-0", "random")
        chosen = form.choices()
        await pilot.press("enter")
        assert pilot.app.session.game.setup.seats[1].leader in ("valerian", "cornella")
    async with running() as pilot:
        await pilot.press("s")
        assert pilot.app.screen.choices() == chosen


async def test_last_choices_that_cannot_be_read_are_named_and_the_form_still_starts(home):
    (home / "last-new-game.json").write_text("{")
    async with running(size=(80, 24)) as pilot:
        await pilot.press("n")
        assert "Your last choices in" in words_on(pilot)
        await pilot.press("enter")
        assert len(pilot.app.session.game.setup.seats) == 2


async def test_only_the_left_button_chooses():
    async with running() as pilot:
        await pilot.press("n")
        form = pilot.app.screen
        lines = enumerate(screen_text(pilot).splitlines())
        place = next((line.index("○ 4"), y) for y, line in lines if "○ 4" in line)
        await pilot.click(offset=place, button=3)
        assert form.value("players") == "2"
        await click_on(pilot, "○ 3")
        assert form.value("players") == "3"


@needs("fractures")
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_every_field_is_drawn_whole_with_its_help(size):
    async with running(size=size) as pilot:
        await pilot.press("n", "left", "down", "left")
        form = pilot.app.screen
        form.fields["name-1"].entry.value = "李雷" * 20
        for id_ in (id_ for id_, each in form.fields.items() if each.shown):
            form.go_to(id_)
            assert not form.surface.canvas.cut, id_
            assert form.surface.region_of(form.lit()), id_
