"""Where training starts: rough worths in VP, set by judgement, for each Age."""

# opening, early, middle, eve, aftermath, closing, last, done
GOODS = (1.2, 1.1, 1.0, 0.9, 0.7, 0.6, 0.5, 0)
ENGINE = (1.0, 0.85, 0.65, 0.45, 0.25, 0.15, 0.03, 0)
FUTURE = (1.0, 1.0, 0.9, 0.8, 0.55, 0.3, 0, 0)
NOW = (1, 1, 1, 1, 1, 1, 1, 0)
NEARING = (0.2, 0.3, 0.45, 0.6, 0.75, 0.85, 0.9, 1)
ALWAYS = (1,) * 8

ROUGHLY = {
    ALWAYS: {"score:banked": 1},
    (50, 45, 38, 28, 14, 8, 3, 0): {"game:base": 0.5},
    GOODS: {
        **{f"water:water up to {n}": vp for n, vp in ((2, 0.1), (5, 0.1), (10, 0.15), (18, 0.1))},
        **{f"resources:titanium up to {n}": vp for n, vp in ((2, 0.2), (4, 0.2), (7, 0.3))},
        **{f"resources:{cube} up to {n}": 0.27 for cube in ("uranium", "gold") for n in (1, 2, 5)},
        **{f"resources:neutronium up to {n}": 0.4 for n in (1, 2, 4)},
        "build:affordable": 0.3,
        "build:lacking": 0.2,
        "science:held": 0.4,
        "science:shapes": 0.2,
        "science:set to finish": 0.5,
        "project:this science": 0.4,
        "project:this near": 2,
        "project:this ready": 1.5,
        "project:past near": 0.7,
        "flux:first two": 0.4,
        "flux:held": 0.5,
        "device:room": 0.3,
        "power:exosuit": 0.35,
        "power:sensors": 0.7,
    },
    FUTURE: {
        **{f"cores:core up to {n}": vp for n, vp in ((1, 0.3), (3, 0.4), (6, 0.5))},
        **{f"workers:{worker}": 0.9 for worker in ("scientist", "engineer", "administrator")},
        "workers:genius": 1.4,
        "workers:operator": 1.2,
        "workers:first six": 0.7,
        "rest:motivated": 0.5,
        "rest:kept active": 0.5,
        "rest:one awake": 0.5,
        "actions:spare workers": 0.55,
        "morale:step": -0.4,
        "order:first": 0.7,
        "project:next science": 0.4,
        "project:next near": 2,
        "debt:tiles": 0.6,
        "debt:dear": -0.4,
        "debt:many": -0.5,
        "travel:tiles to repay": 0.7,
        "paradox:held": -0.6,
        "paradox:rolls": -0.7,
        "paradox:brink": -0.5,
        "evacuation:halves": 0.1,
        "guardians:enlisted": 3,
    },
    ENGINE: {
        **{f"buildings:{row}": 3 for row in ("power-plant", "factory", "life-support", "lab")},
        "buildings:superproject": 5,
        "buildings:free actions": 1.5,
        "travel:a plant": 2,
        "technology:owned": 4,
        "glitches:held": -0.5,
    },
    NOW: {
        "actions:trips": 1.9,
        "actions:later trips": -0.3,
        "actions:trips once woken": 0.8,
        "actions:trips once supplied": 0.3,
        "actions:jobs": 0.6,
        "actions:free": 0.3,
        "actions:supply": 0.2,
        "build:now": 0.4,
        "travel:trips now": 0.6,
        "blink:to come": 0.4,
        "evacuation:gap": -0.6,
        "evacuation:lacking": 0.15,
    },
    (0.1, 0.1, 0.15, 0.25, 0.4, 0.5, 0.7, 1): {"debt:payable": 2},
    NEARING: {"endgame:level": 2.6, "endgame:close": 0.3, "endgame:ahead": 0.1},
    (0.5, 0.6, 0.7, 0.8, 0.8, 0.65, 0.55, 0): {
        "evacuation:met": 1,
        "evacuation:one short": 0.7,
        "evacuation:two short": 0.45,
        "evacuation:far": 0.3,
    },
    (0, 0, 0, 0, 0.08, 0.2, 0.3, 0): {"evacuation:can go": 1},
}

STARTING_WEIGHTS = {
    name: [vp * share for share in shape]
    for shape, worths in ROUGHLY.items()
    for name, vp in worths.items()
}
