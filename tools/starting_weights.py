"""Where training starts: rough worths in VP, set by judgement, for each Age."""

# opening, early, middle, eve, aftermath, closing, last, done
GOODS = (1.2, 1.1, 1.0, 0.9, 0.7, 0.6, 0.5, 0)
ENGINE = (1.0, 0.85, 0.65, 0.45, 0.25, 0.15, 0.03, 0)
FUTURE = (1.0, 1.0, 0.9, 0.8, 0.55, 0.3, 0, 0)
NOW = (1, 1, 1, 1, 1, 1, 1, 0)
ALWAYS = (1,) * 8

ROUGHLY = {
    ALWAYS: {"score:banked": 1, "chronobot:score": -1},
    (12, 9, 6, 3, 1, 0.5, 0, 0): {"game:base": 1, "game:solo": -4.5},
    GOODS: {
        **{f"water:water up to {n}": vp for n, vp in ((2, 0.1), (5, 0.1), (10, 0.15), (18, 0.1))},
        **{f"resources:titanium up to {n}": vp for n, vp in ((2, 0.2), (4, 0.2), (7, 0.3))},
        **{f"resources:{cube} up to {n}": 0.27 for cube in ("uranium", "gold") for n in (1, 2, 5)},
        **{f"resources:neutronium up to {n}": 0.4 for n in (2, 4)},
        "build:choice": 0.1,
        "build:lacking": 0.3,
        "science:set to finish": 0.8,
        "flux:first two": 0.4,
        "flux:held": 0.5,
        "device:room": 0.3,
        "power:exosuit": 0.35,
        "power:sensors": 0.7,
    },
    FUTURE: {
        **{f"cores:core up to {n}": vp for n, vp in ((1, 0.3), (3, 0.4), (6, 0.5))},
        **{f"workers:{worker}": 0.4 for worker in ("scientist", "engineer", "administrator")},
        "workers:genius": 0.7,
        "workers:operator": 1.2,
        "workers:first six": 0.7,
        "rest:motivated": 0.3,
        "rest:kept active": 0.25,
        "rest:one awake": 1.2,
        "actions:spare workers": 0.3,
        "morale:step": -0.8,
        "order:first": 0.7,
        "debt:tiles": 1.6,
        "debt:dear": -0.4,
        "debt:many": -0.9,
        "travel:tiles to repay": 0.3,
        "paradox:held": -0.5,
        "paradox:rolls": -0.3,
        "paradox:brink": -0.2,
        "evacuation:halves": 0.3,
        "resources:neutronium up to 1": 1.5,
        **{f"workers:a {who}": 1.0 for who in ("scientist", "engineer", "administrator", "genius")},
        "guardians:enlisted": 3,
    },
    ENGINE: {
        **{f"buildings:{row}": 2 for row in ("power-plant", "factory", "life-support", "lab")},
        "buildings:superproject": 4,
        "buildings:free actions": 1.5,
        "travel:a plant": 4,
        "technology:owned": 4,
        "glitches:held": -0.5,
    },
    NOW: {
        "actions:trips": 1.9,
        "actions:first trips": -0.3,
        "actions:trips once woken": 1.3,
        "actions:jobs": 0.8,
        "actions:jobs once woken": 0.6,
        "actions:free": 0.5,
        "project:near": 3,
        "chronobot:turns": -1,
        "actions:supply": 0.2,
        "build:now": 0.4,
        "travel:trips now": 1.2,
        "blink:to come": 0.4,
        "evacuation:gap": -0.6,
        "evacuation:lacking": 0.15,
    },
    (0.1, 0.1, 0.15, 0.25, 0.4, 0.5, 0.7, 1): {"debt:payable": 2},
    (1, 1, 1, 1, 1.2, 1.4, 1.8, 3): {"endgame:level": 1},
    (1, 1, 1, 1, 1, 1, 0.7, 0): {"endgame:close": 0.8, "endgame:ahead": 0.5},
    (0.6, 0.75, 0.85, 0.9, 0.85, 0.65, 0.4, 0): {
        "evacuation:met": 1,
        "evacuation:one short": 0.7,
        "evacuation:two short": 0.45,
        "evacuation:far": 0.3,
    },
    (0, 0, 0, 0, 0.05, 0.2, 0.4, 0): {"evacuation:can go": 1},
}

STARTING_WEIGHTS = {
    name: [vp * share for share in shape]
    for shape, worths in ROUGHLY.items()
    for name, vp in worths.items()
}
