"""The set-up forms offer whatever the registry holds."""

import pytest

from anachrony_tui.modules.registry import AUTOMAS, MODULES
from tests.ui.driving import running


def choose(form, id_, value):
    form.control(id_).offer(form.control(id_).labels, value)
    form.adjust()


def change(form, option):
    """Moves an option's field off its default, and returns the value that means."""
    id_ = f"option-{option.key}"
    if isinstance(option.default, bool):
        choose(form, id_, "" if option.default else "on")
        return not option.default
    choice = next(each for each in option.choices if each != option.default)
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
            assert set(form.setup().modules) == wanted
            for option in spec.options:
                choose(form, f"module-{spec.id}", "" if option.installs else "on")
                value = change(form, option)
                assert form.setup().options[option.key] == value


@pytest.mark.parametrize("automa", AUTOMAS)
async def test_every_automa_and_its_options_can_be_chosen(automa):
    async with running() as pilot:
        await pilot.press("s")
        form = pilot.app.screen
        choose(form, "automa", automa)
        values = {option.key: change(form, option) for option in AUTOMAS[automa].options}
        seat = form.setup().seats[0]
    assert seat.player == automa
    assert values.items() <= seat.options.items()
