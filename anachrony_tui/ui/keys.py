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
BLINK: Final = "b"
ACTIONS: Final = MAIN_BOARD | OWN_BOARD | {"blink": BLINK, "experiment": "n", "adventure": "a"}
# These open a list of their own.
VALLEY: Final = "v"
DEVICE: Final = "d"
GEAR: Final = "g"
LEADER: Final = "l"
TILES: Final = "y"
