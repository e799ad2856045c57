"""The letter of each Action. They never change."""

from typing import Final

MAIN_BOARD: Final = {
    "construct": "c",
    "recruit": "r",
    "research": "e",
    "council": "o",
    "mine": "m",
    "purify": "w",
    "trade": "t",
    "evacuate": "x",
}
OWN_BOARD: Final = {"supply": "s", "force": "f", "pass": "p"}
ACTIONS: Final = MAIN_BOARD | OWN_BOARD
LEADER: Final = "l"
TILES: Final = "y"
