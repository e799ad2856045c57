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
CURTAIN: Final = "z"  # it must stay unbound at the table
ACTIONS: Final = MAIN_BOARD | OWN_BOARD
GEAR: Final = "g"  # a list that modules share
GEAR_LABEL: Final = "Exosuit boards"
LEADER: Final = "l"
TILES: Final = "y"
