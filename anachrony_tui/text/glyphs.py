"""Every symbol that the game draws. Each is one cell wide and has an ASCII stand-in."""

from typing import Final

STAR: Final = "★"
ARROW: Final = "→"
MINUS: Final = "−"
MOTIVATED: Final = "↺"
DIES: Final = "†"
POINTER: Final = "▸"
BACK: Final = "◂"
UP: Final = "↑"
DOWN: Final = "↓"
LEFT: Final = "←"
IMPACT: Final = "▼"
REFUSED: Final = "✗"
TICK: Final = "✓"
DOT: Final = "·"
ELLIPSIS: Final = "…"
FULL: Final = "●"
EMPTY: Final = "○"
POWERED: Final = "◆"
IDLE: Final = "◇"
FOCUS: Final = "◎"
TRIANGLE: Final = "▲"
SQUARE: Final = "■"
RULE: Final = "─"
BAR: Final = "│"
TOP_CORNERS: Final = "╭╮"
BOTTOM_CORNERS: Final = "╰╯"
TOP_JOINT: Final = "┬"
BOTTOM_JOINT: Final = "┴"
RISING: Final = "╱"
FALLING: Final = "╲"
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
        MOTIVATED: "m",
        DIES: "!",
        POINTER: ">",
        BACK: "<",
        UP: "^",
        DOWN: "v",
        LEFT: "<",
        IMPACT: "V",
        REFUSED: "x",
        TICK: "+",
        DOT: "-",
        ELLIPSIS: "~",
        FULL: "O",
        EMPTY: "o",
        POWERED: "#",
        IDLE: "-",
        FOCUS: "@",
        TRIANGLE: "^",
        SQUARE: "#",
        RULE: "-",
        BAR: "|",
        **dict.fromkeys(TOP_CORNERS + BOTTOM_CORNERS + TOP_JOINT + BOTTOM_JOINT, "+"),
        RISING: "/",
        FALLING: "\\",
        BLOCK: "#",
        CROSS: "x",
        SHADE: ":",
        NEW: "*",
        LOWER_HALF: " ",
        NO_BREAK: " ",
        **dict.fromkeys(QUOTES, '"'),
    }
)
