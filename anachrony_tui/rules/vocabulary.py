"""The names of phases, questions and refusals. Move ids and saves use them, so they are fixed."""

from enum import StrEnum


class Phase(StrEnum):
    SET_UP = "set-up"
    PREPARATION = "preparation"
    PARADOX = "paradox"
    POWER_UP = "power-up"
    WARP = "warp"
    ACTIONS = "actions"
    CLEAN_UP = "clean-up"
    ENDING = "ending"


class Prompt(StrEnum):
    """The questions that the base game asks."""

    LEADER = "leader"
    POWER_UP = "power-up"
    WARP = "warp"
    ACTION = "action"
    EXTRA_ACTION = "extra-action"
    WORKER = "worker"
    SPACE = "space"
    BUILD = "build"
    SITE = "site"
    RECRUIT = "recruit"
    BONUS = "bonus"
    RESEARCH = "research"
    SECOND_DIE = "second-die"
    WILD_ICON = "wild-icon"
    REROLL = "reroll"
    COPY = "copy"
    MINE = "mine"
    TRADE = "trade"
    EFFECT = "effect"
    PAY = "pay"
    GAIN = "gain"
    LOSE_WORKER = "lose-worker"
    FOCUS = "focus"
    REPAY = "repay"
    RETRIEVE = "retrieve"
    ANOMALY = "anomaly"
    REMOVE_ANOMALY = "remove-anomaly"
    REMOVE_PARADOX = "remove-paradox"
    STAY_TIRED = "stay-tired"
    LOSE_BUILDING = "lose-building"


class RefusalKind(StrEnum):
    """The rules that refuse things."""

    CANNOT_PAY = "cannot-pay"
    NO_EXOSUIT = "no-exosuit"
    NO_IDLE_EXOSUIT = "no-idle-exosuit"
    NO_WORKER = "no-worker"
    NOT_ACTIVE = "not-active"
    WRONG_WORKER = "wrong-worker"
    NO_SPACE = "no-space"
    SPACE_TAKEN = "space-taken"
    SPACE_CLOSED = "space-closed"
    USED = "used"
    COVERED = "covered"
    ROW_FULL = "row-full"
    NO_PAIR_OF_SPOTS = "no-pair-of-spots"
    NOTHING_ON_OFFER = "nothing-on-offer"
    GENIUS_NEEDS_ADMINISTRATOR = "genius-needs-administrator"
    OUT_OF_STOCK = "out-of-stock"
    NOT_FULL = "not-full"
    NOTHING_TO_COPY = "nothing-to-copy"
    NO_PAST = "no-past"
    OUT_OF_RANGE = "out-of-range"
    NO_WARP_TILE = "no-warp-tile"
    ON_TIMELINE = "on-timeline"
    FROZEN = "frozen"
    NO_ANOMALY = "no-anomaly"
    NO_PARADOX = "no-paradox"
    BEFORE_IMPACT = "before-impact"
    EVACUATED = "evacuated"
    CONDITION_UNMET = "condition-unmet"
    NOTHING_TO_TRADE = "nothing-to-trade"
    NONE_FULL = "none-full"
    FEE = "fee"
    WARP_FEE = "warp-fee"
    ONLY_TIRED = "only-tired"


class Purpose(StrEnum):
    """What a payment is for, since not every discount covers every payment."""

    ACTION = "action"
    TRADE = "trade"
    REPAYMENT = "repayment"
    UPKEEP = "upkeep"


class Line(StrEnum):
    """The lines of the score pad."""

    BUILDINGS = "Buildings"
    SUPERPROJECTS = "Superprojects"
    ANOMALIES = "Anomalies"
    TIME_TRAVEL = "Time Travel"
    MORALE = "Morale"
    BREAKTHROUGHS = "Breakthroughs"
    VP_TOKENS = "VP tokens"
    EVACUATION = "Evacuation"
    WARP_TILES = "Warp tiles"
    ENDGAME = "Endgame Conditions"


class Trigger(StrEnum):
    """What `Power.after` is told of."""

    BUILD = "build"  # about the tile, once its own effect is done
    MINE = "mine"
    PURIFY = "purify"
    RESEARCH = "research"  # about the Breakthrough
    SUPPLY = "supply"
    FORCE = "force"
    WARP = "warp"
    WARP_SETTLED = "warp-settled"  # once the tiles lie as they will; about those placed
    TURN_END = "turn-end"
    TRAVEL_STEP = "travel-step"
    TOP_MORALE = "top-morale"  # Morale gained while already at the top
    TOP_SUPPLY = "top-supply"  # a Supply made there


class Stat(StrEnum):
    """Numbers and switches that Modifiers add to."""

    RANGE = "range"
    PARADOX_LIMIT = "paradox-limit"
    RECRUIT_BONUSES = "recruit-bonuses"
    SLOT_WATER = "slot-water"
    SLOTS_SURVIVE_IMPACT = "slots-survive-impact"
    SLOTS_SPARED = "slots-spared"
    SUPERPROJECTS_ANYWHERE = "superprojects-anywhere"
    ANOMALIES_ANYWHERE = "anomalies-anywhere"
    EVACUATION_WAIVED = "evacuation-waived"
    WORKERS_STAY = "workers-stay"
    WARP_TILES = "warp-tiles"
    TRAVEL_STUCK = "travel-stuck"
    NEVER_MOTIVATED = "never-motivated"
    STAY_TIRED = "stay-tired"
    TIRED_COUNT = "tired-count"
    EXTRA_CONDITIONS = "extra-conditions"
    ROLLS_LAST = "rolls-last"
    WINS_TIES = "wins-ties"
