"""Redraws screenshots/ from the running app."""

import asyncio
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from anachrony_tui import Game, Seat, Setup
from anachrony_tui.game.positions import Position
from anachrony_tui.ui.app import AnachronyApp
from tools.likely_play import played

FOLDER = Path(__file__).parent.parent / "screenshots"
SPOILT_FOR_CHOICE = Position(
    era=3,
    seed=5,
    seats=[
        {
            "leader": "haulani",
            "path": "harmony",
            "goods": "3 exosuit, 1 scientist, 2 engineer, 3T, 1U, 1G, 5W, 1 core",
            "tired": "1 administrator",
            "tiles": ["102", "201", "305"],
            "warps": {2: ["gold"]},
        },
        {
            "goods": "2 exosuit, 2 scientist, 1N, 4W",
            "tiles": ["105", "401"],
            "placed": {"construct-1": "engineer", "research-1": "scientist"},
        },
        {
            "goods": "1 exosuit, 1 genius, 2G, 7W",
            "tiles": ["204", "301"],
            "warps": {1: ["water"], 3: ["titanium"]},
            "placed": {"mine-gold": "engineer"},
        },
    ],
)


def building_in(era: int) -> Callable[[Game], bool]:
    return lambda game: (
        game.state.era >= era and game.decision.prompt == "build" and len(game.state.hexes) > 3
    )


def acting_in(game: Game, era: int) -> bool:
    return game.state.era >= era and game.decision.prompt == "action" and len(game.state.hexes) > 2


def about_to_blink(game: Game) -> bool:
    may = any(option.id == "action:blink" for option in game.decision.options)
    return may and game.state.era >= 3 and len(game.state.hexes) > 5


async def shoot(
    name: str, game: Game | None, size: tuple[int, int], *keys: str, once: str = ""
) -> None:
    app = AnachronyApp((lambda lobby: lobby.sit_down(game)) if game else None)
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys)
        await pilot.pause(0.2)
        while once not in app.export_screenshot():
            await pilot.pause(0.5)
        picture = app.export_screenshot(title="anachrony", simplify=True)
    (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")


async def shoot_all() -> None:
    three, four = Setup(seats=[Seat()] * 3, seed=5), Setup(seats=[Seat()] * 4, seed=3)
    await shoot("table", played(three, building_in(3)), (120, 36))
    await shoot("table-large", played(four, building_in(5)), (160, 48))
    await shoot("table-small", played(three, building_in(3)), (80, 24))
    await shoot("score-pad", played(three, lambda game: False), (120, 36))
    solo = Setup(seats=[Seat(player="chronobot"), Seat()], seed=4)
    await shoot("solo", played(solo, lambda game: acting_in(game, 4)), (120, 36))
    modules = Setup(seats=[Seat()] * 3, modules=["fractures"], device_side="b", seed=6)
    await shoot("fractures", played(modules, about_to_blink), (120, 36), "b")
    await shoot("fractures-large", played(modules, about_to_blink), (160, 48), "b")
    classic = Setup(seats=[Seat()] * 3, modules=["doomsday", "guardians"], seed=2)
    await shoot("doomsday", played(classic, lambda game: acting_in(game, 3)), (160, 48))
    await shoot("title", None, (120, 36))
    await shoot("lesson", None, (120, 36), "e", "down", "down", "enter", "enter")
    await shoot("rules", None, (100, 28), "slash", *"can a genius repay a warp tile")
    await shoot("hint", SPOILT_FOR_CHOICE.game(), (120, 36), "h", once="Best.")
    duel = played(Setup(seats=[Seat()] * 2, seed=8), lambda game: False)
    await shoot("review", duel, (120, 36), "R", once="Better:")
    await shoot("set-up", None, (80, 24), "n", "down", "left")


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANACHRONY_HOME"] = home
        Path(home, "settings.toml").write_text('animation = false\ncoach = "off"', encoding="utf-8")
        asyncio.run(shoot_all())


if __name__ == "__main__":
    main()
