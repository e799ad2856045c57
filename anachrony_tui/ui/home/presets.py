"""The ready-made set-ups of the New game form."""

from typing import Final, NamedTuple

from anachrony_tui.modules.registry import MODULES


class Preset(NamedTuple):
    """A side of the Player boards and a mix of modules, under a name."""

    label: str
    side: str
    modules: frozenset[str] = frozenset()


_EXPERT: Final = {spec.id: spec.title for spec in MODULES.values() if spec.expert}
PRESETS: Final = {
    "first": Preset("First game", "a"),
    "standard": Preset("Standard", "b"),
    **{
        spec.id: Preset(spec.title, "a", frozenset([spec.id]))
        for spec in MODULES.values()
        if spec.own_preset
    },
    **({"expert": Preset("Expert", "b", frozenset(_EXPERT))} if _EXPERT else {}),
}
HELP: Final = (
    "First game is the base game on side A, and Standard on side B. "
    + (f"Expert is on side B, with {', '.join(_EXPERT.values())}. " if _EXPERT else "")
    + "Change anything below afterwards."
)
