"""What things are called."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from anachrony_tui.content.boards import SIDE_A, SIDES, board_id
from anachrony_tui.content.buildings import BUILDINGS
from anachrony_tui.content.collapsing import COLLAPSING
from anachrony_tui.model.spots import ROWS, Kind, column_of, row_of
from anachrony_tui.rules.core import MainAction, Ruleset
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.text.amounts import noun
from anachrony_tui.text.phrase import Phrase, Span, printable, say
from anachrony_tui.text.short_names import short_names
from anachrony_tui.text.words import Table

NUMBERED: Final = (*ROWS, Kind.ANOMALY)  # the kinds of tile that have no name of their own
YOU: Final = "You"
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
PACE_NAMES: Final = {"normal": "Normal", "step": "Step by key", "instant": "Instant"}


class Leader(NamedTuple):
    """What a Leader and their power are called."""

    name: str
    power: str


_LEADERS: Final[dict[str, Leader]] = {
    "haulani": Leader("Patriarch Haulani", "Inspiring Charisma"),
    "zaida": Leader("Matriarch Zaida", "Saving Grace"),
    "wolfe": Leader("Captain Wolfe", "Hydrocores"),
    "samira": Leader("Treasure Hunter Samira", "Treasure Hunt"),
    "valerian": Leader("Patron Valerian", "Neuroenhancement"),
    "cornella": Leader("Librarian Cornella", "Focused Research"),
    "caratacus": Leader("Shepherd Caratacus", "Meddle with Time"),
    "amena": Leader("High Sunwalker Amena", "Hardened Exosuits"),
}
LEADERS: Final = Table(
    _LEADERS, lambda words: words.leaders, lambda id_: Leader(name(id_), name(id_))
)


def building_names(by_row: Mapping[Kind, Iterable[str]]) -> dict[str, str]:
    return {id_: f"{noun(row)} {id_.upper()}" for row, ids in by_row.items() for id_ in ids}


def collapsing_names(by_action: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {
        id_: f"Collapsing {action.capitalize()}" for action, ids in by_action.items() for id_ in ids
    }


def side_b_names(paths: Iterable[str]) -> dict[str, str]:
    return {board_id(path): f"{path.capitalize()}, side B" for path in paths}


_NAMES: Final[dict[str, str]] = {
    **building_names(BUILDINGS),
    **collapsing_names(COLLAPSING),
    **side_b_names(side for side in SIDES if side != SIDE_A),
    "council": "World Council",
    "purify": "Purify Water",
    "trade": "Trade with Nomads",
    "force": "Force Workers",
    "anti-gravity-field": "Anti-Gravity Field",
    "natures-resurgence": "Nature's Resurgence",
    board_id(SIDE_A): "Side A",
    "most-spots": "Most Occupied Building Spots",
    "highest-range": "Highest Sum of Time Travel Ranges",
    "most-travels": "Most Successful Time Travels",
}
NAMES: Final = Table(_NAMES, lambda words: words.names)
_SHORT_NAMES: Final[dict[str, str]] = {
    **{id_: id_.capitalize() for id_ in ("council", "purify", "trade", "force")},
    "anti-gravity-field": "Anti-Gravity",
    "archive-of-the-eras": "Archive",
    "continuum-stabilizer": "Stabilizer",
    "dark-matter-converter": "Converter",
    "grand-reservoir": "Reservoir",
    "neutronium-research-center": "Research Center",
    "outback-conditioner": "Conditioner",
    "particle-collider": "Collider",
    "quantum-chameleon": "Chameleon",
    "synthetic-endorphins": "Endorphins",
    "tectonic-drill": "Drill",
    "temporal-tourism": "Tourism",
    "the-ultimate-plan": "Ultimate Plan",
    "welfare-society": "Welfare",
    "most-workers": "Most Workers",
    "most-water": "Most Water",
    "most-breakthroughs": "Most Breakthroughs",
    "most-spots": "Most spots filled",
    "highest-morale": "Highest Morale",
    "highest-range": "Most travel range",
    "most-superprojects": "Most Superprojects",
    "most-travels": "Most Time Travels",
}
SHORT_NAMES: Final = Table(_SHORT_NAMES, lambda words: words.short_names)
_SMALL_WORDS: Final = ("a", "and", "from", "of", "on", "the", "through", "to")
_ORDINALS: Final = ("first", "second", "third")
_SIDES: Final = {"council-left": "left", "council-right": "right"}


def name(id_: str) -> str:
    """The name of any component, condition, Path or Action."""
    if id_ in LEADERS:
        return LEADERS[id_].name
    if id_ in NAMES:
        return NAMES[id_]
    first, *rest = id_.split("-")
    words = [word if word in _SMALL_WORDS else word.capitalize() for word in rest]
    return " ".join([first.capitalize(), *words])


def short_name(id_: str) -> str:
    leader = id_.capitalize() if id_ in LEADERS else ""
    return SHORT_NAMES.get(id_) or leader or name(id_)


def tile_name(rules: Ruleset, id_: str) -> str:
    """Its name without a number: a building goes by its type."""
    tile = rules.components.get(id_)
    return noun(tile.kind) if tile and tile.kind in NUMBERED else name(id_)


def action_name(id_: str) -> str:
    """A Leader's Action is called after their power."""
    return LEADERS[id_].power if id_ in LEADERS else name(id_)


def action_of(rules: Ruleset, space: str) -> MainAction:
    return next(action for action in rules.main_actions.values() if space in action.by_id)


def which_space(rules: Ruleset, id_: str) -> str:
    """What tells a space from the others of its Action. Nothing, if it is the Action's only one."""
    action = action_of(rules, id_)
    index, space = next(each for each in enumerate(action.spaces) if each[1].id == id_)
    if space.pool or id_ == action.id:
        return ""
    return space.yields or _SIDES.get(id_) or _ORDINALS[index]


def space_name(rules: Ruleset, space: str) -> str:
    return f"{which_space(rules, space)} {short_name(action_of(rules, space).id)} space".strip()


def site_name(spots: Sequence[int]) -> str:
    if not spots:
        return "beside the board"
    columns = " and ".join(str(column_of(spot) + 1) for spot in spots)
    return f"{noun(row_of(spots[0]))} row, spot{'s' if len(spots) > 1 else ''} {columns}"


def path_badge(path: str) -> Span:
    return Span(f" {name(path)} ", f"badge-{path}")


class Cast:
    """The players of one game, as they appear in sentences."""

    def __init__(self, seats: Sequence[tuple[str, str]]) -> None:
        self.names = [printable(player) for player, _ in seats]
        self.paths = [path for _, path in seats]
        self._short = short_names(self.names)

    def name(self, seat: int) -> Span:
        return Span(self._short[seat], self.paths[seat])

    def full_name(self, seat: int) -> Span:
        return Span(self.names[seat], self.paths[seat])

    def badge(self, seat: int) -> Span:
        return Span(f" {self._short[seat]} ", f"badge-{self.paths[seat]}")

    def is_you(self, seat: int) -> bool:
        return self.names[seat] == YOU

    def wins(self, seat: int) -> str:
        return " win" if self.is_you(seat) else " wins"

    def title(self, seat: int) -> Phrase:
        return say(self.badge(seat))
