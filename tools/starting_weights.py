"""Where the base game's training starts: each knob is a rough worth in VP, set by judgement."""

from anachrony_tui.ai.knobs import (
    AROUND,
    BEFORE,
    DONE,
    ENGINE,
    FIXED,
    FUTURE,
    GOODS,
    LAST,
    LATE,
    NOW,
    knobs,
)

_TYPES = ("scientist", "engineer", "administrator", "genius")
_EACH_WORKER = ", ".join(f"workers:{each}" for each in _TYPES)
_PILES = "resources:titanium up to 7, resources:uranium up to 5, resources:gold up to 5"
_FIRSTS = "resources:titanium up to 3, resources:uranium up to 2, resources:gold up to 2"
_WATER = "water:water up to 10"
_NEARLY = "evacuation:one short, evacuation:two short, evacuation:far"

KNOBS = [
    *knobs(FIXED, {"score:banked": (1, 0)}),
    *knobs(DONE, {"debt:payable": (2, 0), "endgame:level": (3, 0)}),
    *knobs(
        GOODS,
        {
            "water:water up to 5": (0.12, 0.08),
            _WATER: (0.15, 0.07),
            "water:water up to 20": (0.1, 0.06),
            _PILES: (0.3, 0.15),
            _FIRSTS: (0.35, 0.18),
            "resources:titanium up to 3": (0, 0.15),
            "resources:neutronium up to 4": (0.55, 0.25),
            "build:lacking": (0.3, 0.2),
            "science:held": (-0.1, 0.35),
            "science:set to finish": (0.8, 0.35),
        },
    ),
    *knobs(
        FUTURE,
        {
            "cores:core up to 3": (0.65, 0.35),
            "cores:core up to 6": (0.5, 0.3),
            _EACH_WORKER: (0.35, 0.3),
            "workers:genius": (0.5, 0.4),
            "workers:administrator": (-0.1, 0.3),
            ", ".join(f"workers:a {each}" for each in _TYPES): (0.8, 0.5),
            "workers:first six": (0.7, 0.45),
            "rest:motivated": (0.3, 0.2),
            "rest:one awake": (1.2, 0.6),
            "rest:can supply": (0.05, 0.12),
            "morale:step": (-0.7, 0.4),
            "morale:lowest": (-0.5, 0.6),
            "order:first": (0.7, 0.5),
            "debt:tiles": (1.4, 0.4),
            "debt:dear": (-0.35, 0.4),
            "debt:many": (-0.6, 0.4),
            "travel:tiles to repay": (0.3, 0.3),
            "paradox:held": (-0.5, 0.3),
            "paradox:rolls": (-0.3, 0.3),
            "paradox:brink": (-0.1, 0.25),
            "paradox:anomalies": (0.4, 0.6),
            "evacuation:halves": (0.25, 0.12),
            "resources:neutronium up to 1": (1.0, 0.5),
        },
    ),
    *knobs(
        ENGINE,
        {
            "buildings:count": (0.6, 1),
            "buildings:jobs": (1.6, 0.7),
            "buildings:free actions": (3, 1),
            "buildings:powers": (2.5, 1.4),
            "travel:a plant": (4.5, 2),
            "travel:two plants": (2, 1.6),
            "travel:range": (0.3, 0.4),
            "travel:extras": (1.5, 1),
        },
    ),
    *knobs(
        NOW,
        {
            "actions:trips": (1.6, 0.35),
            "actions:later trips": (-0.1, 0.35),
            "actions:trips once woken": (1.1, 0.35),
            "actions:trips once supplied": (0.1, 0.25),
            "actions:spare workers": (0.05, 0.12),
            "actions:jobs": (0.5, 0.2),
            "actions:jobs once woken": (0.3, 0.2),
            "actions:free": (0.5, 0.2),
            "actions:supply": (0.2, 0.3),
            "actions:supply wakes": (0.1, 0.1),
            "actions:engineer": (0.15, 0.25),
            "build:now": (0.2, 0.35),
            "build:soon": (0.3, 0.35),
            "project:near": (2.5, 1.1),
            "project:first, project:first near": (0, 0),
            "travel:trips now": (1.0, 0.4),
            "evacuation:gap": (-0.8, 0.45),
            "evacuation:lacking": (0.35, 0.22),
            "endgame:level": (1, 0.4),
            "endgame:close": (0.7, 0.4),
            "endgame:ahead": (0.35, 0.25),
        },
    ),
    *knobs(BEFORE, {_EACH_WORKER: (0, 0.4), "debt:tiles": (0, 0.4), _NEARLY: (0, 0.12)}),
    *knobs(AROUND, {"cores:core up to 3": (0, 0.35), _NEARLY: (0, 0.12)}),
    *knobs((0.5, 0.7, 0.8, 0.88, 0.85, 0.6, 0.35, 0), {"evacuation:met": (1, 0.08)}),
    *knobs(
        (0.6, 0.75, 0.8, 0.85, 0.65, 0.5, 0.3, 0),
        {
            "evacuation:one short": (0.7, 0.12),
            "evacuation:two short": (0.48, 0.12),
            "evacuation:far": (0.28, 0.12),
        },
    ),
    *knobs((0, 0, 0, 0, 0.05, 0.2, 0.45, 0), {"evacuation:can go": (1, 0.3)}),
    *knobs((0.1, 0.1, 0.15, 0.2, 0.3, 0.4, 0.7, 0), {"debt:payable": (2, 0.6)}),
    *knobs(
        LATE, {"actions:trips": (0, 0.4), "build:soon": (0.4, 0.5), "endgame:level": (0.7, 0.4)}
    ),
    *knobs(LAST, {"debt:tiles": (0.2, 0.25)}),
]
