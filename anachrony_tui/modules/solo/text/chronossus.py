"""The Chronossus's steps, bags and Solo Objectives, in words."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.events import Event
from anachrony_tui.modules.registry import MODULES
from anachrony_tui.modules.solo.rules.automa.events import BotRolled
from anachrony_tui.modules.solo.rules.automa.seat import EXOSUITS, EXOSUITS_AFTER_IMPACT
from anachrony_tui.modules.solo.rules.chronossus import energy, events, objectives
from anachrony_tui.modules.solo.rules.chronossus.board import as_tile
from anachrony_tui.modules.solo.rules.chronossus.config import Config, config
from anachrony_tui.modules.solo.rules.chronossus.tiles import ActionTile
from anachrony_tui.modules.solo.spec.chronossus import Harder
from anachrony_tui.modules.solo.text import automa
from anachrony_tui.modules.solo.text.join import ActionWords, ObjectiveWords, all_joins, joins_in
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.scoring import as_if_ended
from anachrony_tui.text import amounts, names, targets
from anachrony_tui.text.cards import Card, Cards, card
from anachrony_tui.text.effects import Wording
from anachrony_tui.text.log import Did, Line, Tail
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, joined, plain, say
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

_ACTIONS: Final[dict[str, ActionWords]] = {
    id_: words for join in all_joins().values() for id_, words in join.actions.items()
}
# One word alone would read as something that it gains.
_SHORT_TITLES: Final = {"genius-or-research": "Genius/Research", "remove-anomaly": "Remove Anomaly"}
_WITHOUT_A_SPACE: Final = ("time-travel", "remove-anomaly")
_RESEARCHES: Final = ("research", "genius-or-research")
_BASE_OBJECTIVES: Final = {
    "workers": ObjectiveWords("Workers", "Workers", "your Workers, Active, Tired or busy"),
    "breakthroughs": ObjectiveWords("Breakthroughs", "Breakthroughs", "your Breakthroughs"),
    "water": ObjectiveWords("Water", "Water", "your Water"),
    "occupied-spots": ObjectiveWords(
        "Filled spots", "Spots", "the building spots of your board that are filled"
    ),
    "total-range": ObjectiveWords("Total range", "Range", "the sum of your Time Travel ranges"),
    "superprojects": ObjectiveWords("Superprojects", "Projects", "your Superprojects"),
    "time-travels": ObjectiveWords(
        "Time Travels", "Travels", "your steps on the Time Travel track"
    ),
    "morale": ObjectiveWords("Top Morale", "Morale", "your step on the Morale track"),
}
OBJECTIVES: Final = {
    objectives.objective_id(key): words
    for table in (_BASE_OBJECTIVES, *(join.objectives for join in all_joins().values()))
    for key, words in table.items()
}


@dataclass(frozen=True)
class Step(Target):
    """A printed step or the side of a tile; with neither, the Chronossus as a whole."""

    topic = "chronossus"
    id: str = ""


@dataclass(frozen=True)
class Holdings(Target):
    """What the Chronossus has for a module; with none, its bag of Energy Cores."""

    topic = "chronossus-bag"
    module: str = ""


def action_title(action: str, *, short: bool = False) -> str:
    if action in _ACTIONS:
        return _ACTIONS[action].short if short else _ACTIONS[action].title
    return _SHORT_TITLES.get(action, automa.POSITIONS[action]) if short else automa.title(action)


def step_title(tile: ActionTile, *, short: bool = False) -> Phrase:
    """Its Action, or with none what it gains."""
    if tile.action:
        return say(action_title(tile.action, short=short))
    if not tile.gains:
        return say("Nothing")
    return say("" if short else "Gain ", gains(tile, signed=short))


def gains(tile: ActionTile, *, signed: bool = True) -> Phrase:
    return joined(amounts.short_amount(*each, signed=signed) for each in tile.gains)


def _tile_name(id_: str) -> str:
    return f"tile {id_[:-1].upper()}, side {id_[-1].upper()}"


def _its_context(cards: Cards) -> RuleContext:
    return cards.ctx.of(config(cards.ctx).seat)


def _failing(rules: Config, action: str = "") -> Phrase:
    """As much as holds for that Action, or with none the whole rule."""
    own = _ACTIONS.get(action)
    if own and not own.can_fail:
        return []
    can_lack_space = own.can_lack_space if own else action not in _WITHOUT_A_SPACE
    return say(
        "An Action that fails gives it ",
        amounts.long(rules.consolation),
        ".",
        " If that is for want of a space, it also loses an Exosuit." * can_lack_space,
    )


def _step_card(cards: Cards, at: Step) -> Card:
    rules = config(cards.ctx)
    if not at.id:
        return card(
            "How the Chronossus plays",
            "It rolls for a token, does the step that the token is on, and moves it on round its "
            "own loop.",
            "It pays nothing on the Main board, and takes the top free space, or else the Council.",
            _failing(rules),
            "It plays on after you pass, until it rolls an Action that needs an Exosuit and has "
            "none. You need more VP than it has to win.",
        )
    tile = as_tile(cards.ctx, at.id)
    rule: Part = "" if tile.gains else "It does nothing. That is no failure."
    if tile.action:
        own = _ACTIONS.get(tile.action)
        rule = own.rule if own else automa.rule(tile.action, rules)
    if tile.action in _RESEARCHES and Harder.NEW_SHAPES in rules.harder:
        rule = say(rule, " It rolls among the shapes that it lacks, if there are any.")
    gained = say("It also gains " if tile.action else "It gains ", amounts.long(tile.gains), ".")
    return card(
        say("Chronossus: ", step_title(tile)),
        rule,
        gained if tile.gains else "",
        "Autoleap: a token that moves here does this at once, and moves on again." * tile.leaps,
        dim(_failing(rules, tile.action)) if tile.action else "",
        dim(f"Action {_tile_name(at.id)}.") if at.id in rules.tiles else "",
    )


def _holdings_card(cards: Cards, at: Holdings) -> Card:
    ctx = _its_context(cards)
    if at.module:
        join = all_joins()[at.module]
        held = (wordings[0] for wordings in join.holdings(ctx))
        rule = join.rule if isinstance(join.rule, str) else join.rule(config(ctx))
        return card(f"Chronossus: {MODULES[at.module].title}", rule, *held)
    before, after = (energy.free_exosuits(ctx, impacted=each) for each in (False, True))
    return card(
        "The Chronossus's Energy bag",
        f"To power up it draws {energy.DRAWS}. It powers {before} Exosuits and one for each live "
        f"Core, {EXOSUITS} at most; after the Impact {after} and those, {EXOSUITS_AFTER_IMPACT} "
        "at most.",
        "One exhausted Core goes back, and the others that it drew leave the game. Each Core "
        "that it gains goes in live.",
    )


def _objective_card(cards: Cards, at: targets.Endgame) -> Card:
    person = as_if_ended(cards.rules, cards.state)[1 - config(cards.ctx).seat]
    now = objectives.progress_in(person, at.id)
    levels = (say(amounts.vp(vp), f" for {need}") for need, vp in now.levels)
    return card(
        f"Solo Objective: {names.name(at.id)}",
        say(f"It counts {OBJECTIVES[at.id].counts}: ", joined(levels, ", "), "."),
        say(f"You have {now.have}, which scores ", amounts.vp(now.vp), "."),
        *(join.barred for join in joins_in(cards.rules).values() if now.barred),
        dim("Only you score it, at the end, after repaying all the Warp tiles that you can."),
    )


def _resolving(rules: Ruleset, begins: Part, id_: str) -> Did:
    tile = rules.config(Config).tiles[id_]
    if tile.action:
        title = action_title(tile.action)
        return Did(say(begins, title), f"used {title}", action=tile.action)
    gist = f"took {plain(amounts.spoken(tile.gains))}" if tile.gains else "did nothing"
    idle = dim("" if tile.gains else " and did nothing")
    return Did(say(begins, f"tile {id_[:-1].upper()}", idle), gist, action=id_)


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case BotRolled(token, id_) if id_ not in automa.POSITIONS:
            return _resolving(rules, say("rolled ", Span(str(token), "marker"), " for "), id_)
        case events.BotLeapt(token, id_):
            begins = say("Autoleapt with ", Span(str(token), "marker"), " over ")
            return _resolving(rules, begins, id_)
        case events.BotDrewCores(live, exhausted):
            cores = "Core" if live == 1 else "Cores"
            return Tail(dim(f"(drew {live} live {cores} and {exhausted} exhausted)"))
        case events.BotScrapped():
            return Tail("lost an Exosuit")
        case events.ObjectiveRevealed(id_):
            return dim(f"Solo Objective: {names.name(id_)}")
    return None


WORDS: Final = Words(
    cards={Step: _step_card, Holdings: _holdings_card, targets.Endgame: _objective_card},
    targets=(Step, Holdings),
    names={id_: each.title for id_, each in OBJECTIVES.items()}
    | {objectives.COMPONENT: objectives.OBJECTIVES_LINE},
    short_names={id_: each.short for id_, each in OBJECTIVES.items()},
    effects={
        objectives.ScoresObjectives: Wording(
            "score your Solo Objectives",
            "at the end, each Solo Objective scores the highest level that you have reached",
        )
    },
    log=(_line,),
)
