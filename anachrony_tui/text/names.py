"""What things are called."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.model.spots import ROWS, column_of, row_of
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.text.amounts import noun
from anachrony_tui.text.phrase import Phrase, Span, printable, say

PHASES: Final[dict[str, str]] = {
    Phase.SET_UP: "Set-up",
    Phase.PREPARATION: "Prepare",
    Phase.PARADOX: "Paradox",
    Phase.POWER_UP: "Power up",
    Phase.WARP: "Warp",
    Phase.ACTIONS: "Actions",
    Phase.CLEAN_UP: "Clean up",
    Phase.ENDING: "Untangling the Continuum",
}

# The Leader, and the name of their power.
LEADERS: Final = {
    "haulani": ("Patriarch Haulani", "Inspiring Charisma"),
    "zaida": ("Matriarch Zaida", "Saving Grace"),
    "wolfe": ("Captain Wolfe", "Hydrocores"),
    "samira": ("Treasure Hunter Samira", "Treasure Hunt"),
    "valerian": ("Patron Valerian", "Neuroenhancement"),
    "cornella": ("Librarian Cornella", "Focused Research"),
    "caratacus": ("Shepherd Caratacus", "Meddle with Time"),
    "amena": ("High Sunwalker Amena", "Hardened Exosuits"),
}

NAMES: Final = {
    "council": "World Council",
    "purify": "Purify Water",
    "trade": "Trade with Nomads",
    "force": "Force Workers",
    "anti-gravity-field": "Anti-Gravity Field",
    "natures-resurgence": "Nature's Resurgence",
    "board-a": "Side A",
    "most-spots": "Most Occupied Building Spots",
    "highest-range": "Highest Sum of Time Travel Ranges",
    "most-travels": "Most Successful Time Travels",
}
SHORT_NAMES: Final = {
    **{id_: id_.capitalize() for id_ in ("council", "purify", "trade", "force")},
    "anti-gravity-field": "Anti-Gravity",
    "archive-of-the-eras": "Archive",
    "continuum-stabilizer": "Stabilizer",
    "dark-matter-converter": "Converter",
    "grand-reservoir": "Reservoir",
    "neutronium-research-center": "Research Ctr",
    "outback-conditioner": "Conditioner",
    "particle-collider": "Collider",
    "quantum-chameleon": "Chameleon",
    "synthetic-endorphins": "Endorphins",
    "tectonic-drill": "Drill",
    "temporal-tourism": "Tourism",
    "the-ultimate-plan": "Ultimate Plan",
    "welfare-society": "Welfare",
    "most-workers": "Workers",
    "most-water": "Water",
    "most-breakthroughs": "Breakthroughs",
    "most-spots": "Spots",
    "highest-morale": "Morale",
    "highest-range": "Range",
    "most-superprojects": "Superprojects",
    "most-travels": "Travels",
}
BADGES: Final[dict[str, str]] = {}
_SMALL_WORDS: Final = ("a", "and", "from", "of", "on", "the", "through", "to")
_ORDINALS: Final = {"1": "first", "2": "second", "3": "third"}


def name(id_: str) -> str:
    """The name of any component, condition, Path or Action."""
    if id_ in LEADERS:
        return LEADERS[id_][0]
    if id_ in NAMES:
        return NAMES[id_]
    if id_[0].isdigit():
        return f"{noun(ROWS[int(id_[0]) - 1])} {id_.upper()}"
    if id_.startswith("board-"):
        return f"{name(id_.removeprefix('board-'))}, side B"
    first, *rest = id_.split("-")
    if rest and first in ("construct", "recruit", "research"):
        return f"Collapsing {first.capitalize()}"
    words = [word if word in _SMALL_WORDS else word.capitalize() for word in rest]
    return " ".join([first.capitalize(), *words])


def short_name(id_: str) -> str:
    leader = id_.capitalize() if id_ in LEADERS else ""
    return SHORT_NAMES.get(id_) or leader or name(id_)


def space_name(space: str) -> str:
    action, _, which = space.partition("-")
    return f"{_ORDINALS.get(which, which)} {short_name(action)} space".strip()


def site_name(spots: Sequence[int]) -> str:
    if not spots:
        return "beside the board"
    columns = " and ".join(str(column_of(spot) + 1) for spot in spots)
    return f"{noun(row_of(spots[0]))} row, spot{'s' if len(spots) > 1 else ''} {columns}"


def path_badge(path: str) -> Span:
    return Span(BADGES.get(path) or path[:3].capitalize(), f"badge-{path}")


class Cast:
    """The players of one game, as they appear in sentences."""

    def __init__(self, seats: Sequence[tuple[str, str]]) -> None:
        self.names = [printable(player) for player, _ in seats]
        self.paths = [path for _, path in seats]

    def badge(self, seat: int) -> Span:
        return path_badge(self.paths[seat])

    def name(self, seat: int) -> Span:
        return Span(self.names[seat], self.paths[seat])

    def is_you(self, seat: int) -> bool:
        return self.names[seat] == "You"

    def wins(self, seat: int) -> str:
        return " win" if self.is_you(seat) else " wins"

    def title(self, seat: int) -> Phrase:
        return say(self.badge(seat), " ", self.name(seat))
