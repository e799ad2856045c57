"""Every symbol that the game draws. Each is one cell wide and has an ASCII stand-in."""

from typing import Final

STAR: Final = "★"
ARROW: Final = "→"
MINUS: Final = "−"
POINTER: Final = "▸"
BACK: Final = "◂"
UP: Final = "↑"
DOWN: Final = "↓"
LEFT: Final = "←"
REFUSED: Final = "✗"
TICK: Final = "✓"
DOT: Final = "·"
FULL: Final = "●"
EMPTY: Final = "○"
POWERED: Final = "◆"
IDLE: Final = "◇"
TRIANGLE: Final = "▲"
SQUARE: Final = "■"
RULE: Final = "─"
BAR: Final = "│"
TOP_CORNERS: Final = "╭╮"
BOTTOM_CORNERS: Final = "╰╯"
BLOCK: Final = "█"
CROSS: Final = "×"
SHADE: Final = "░"
NEW: Final = "•"
LOWER_HALF: Final = "▄"
NO_BREAK: Final = "\N{NO-BREAK SPACE}"
QUOTES: Final = "“”"

SHAPES: Final = {"circle": FULL, "triangle": TRIANGLE, "square": SQUARE}

ASCII: Final = str.maketrans(
    {
        STAR: "*",
        ARROW: ">",
        MINUS: "-",
        POINTER: ">",
        BACK: "<",
        UP: "^",
        DOWN: "v",
        LEFT: "<",
        REFUSED: "x",
        TICK: "+",
        DOT: "-",
        FULL: "O",
        EMPTY: "o",
        POWERED: "#",
        IDLE: "-",
        TRIANGLE: "^",
        SQUARE: "#",
        RULE: "-",
        BAR: "|",
        **dict.fromkeys(TOP_CORNERS + BOTTOM_CORNERS, "+"),
        BLOCK: "#",
        CROSS: "x",
        SHADE: ":",
        NEW: "*",
        LOWER_HALF: " ",
        NO_BREAK: " ",
        **dict.fromkeys(QUOTES, '"'),
    }
)
