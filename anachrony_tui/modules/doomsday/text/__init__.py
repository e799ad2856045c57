"""The words of Doomsday."""

from dataclasses import dataclass
from typing import Final

from anachrony_tui.engine.decision import Decision
from anachrony_tui.engine.events import Event
from anachrony_tui.model import goods as g
from anachrony_tui.modules.doomsday.rules import events
from anachrony_tui.modules.doomsday.rules.conduct import EXPERIMENT, ModuleRefusal
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS, reward
from anachrony_tui.modules.doomsday.rules.state import config
from anachrony_tui.modules.doomsday.rules.track import (
    EARTH_SAVED,
    MOVE_PROMPT,
    impact_odds,
    saved,
    sealed,
)
from anachrony_tui.modules.doomsday.text import table
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.text import amounts, names
from anachrony_tui.text.amounts import Noun
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.cards import Card, Cards, basis_note, card
from anachrony_tui.text.effects import prices_text
from anachrony_tui.text.log import Did, Line, Then
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, each_filled, filled, joined, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

_MARKERS = {"save": table.SAVE, "seal": table.SEAL}


@dataclass(frozen=True)
class Track(Target):
    """The Doomsday track."""

    topic = "doomsday"


TRACK_TARGET = Track()


def odds(ctx: RuleContext) -> list[Phrase]:
    """What this Era's Clean up will do to the Impact, in one wording or more."""
    if ctx.state.impacted:
        return [dim(table.HAS_COME)]
    if saved(ctx) or sealed(ctx):
        return [
            filled(table.EARTH_SAVED, "good") if saved(ctx) else filled(table.FATE_SEALED, "bad")
        ]
    chances = (
        filled(table.CHANCES[move], chance=f"{float(chance):.0%}")
        for move, chance in impact_odds(ctx).items()
        if chance
    )
    return each_filled(table.ODDS, "dim", odds=joined(chances, ", "))


def terms(id_: str, *, brief: bool = False) -> Phrase:
    """If `brief`, what it needs is only listed."""
    experiment = EXPERIMENTS[id_]
    needs = tuple((measure.id, count) for measure, count in experiment.needs)
    listed = (amounts.named(w) if n == 1 else amounts.short(((w, n),)) for w, n in needs)
    clauses = {
        "have {it}": [] if brief else amounts.spoken(needs),
        "{it}": joined(listed, ", ") if brief else [],
        "pay {it}": prices_text(experiment.prices) if any(experiment.prices) else [],
        "lose {it}": amounts.spoken(g.total([(g.MORALE, experiment.morale)])),
        "take {it}": amounts.spoken(g.total([(g.PARADOX, experiment.paradoxes)])),
    }
    return joined((filled(clause, it=it) for clause, it in clauses.items() if it), "; ")


def _faces(id_: str) -> tuple[Phrase, ...]:
    fields: dict[str, Part] = {"terms": terms(id_), "vp": amounts.vp(reward(id_))}
    return (
        filled("{terms}. Gain {vp}, and you may move the Doomsday track.", "", **fields),
        filled("{terms}; gain {vp}", "", **fields),
    )


def _note(rules: Ruleset, id_: str) -> Part:
    return say("An Experiment: ", _faces(id_)[0]) if id_ in EXPERIMENTS else ""


def _track(cards: Cards, at: Track) -> Card:
    return card(
        "The Doomsday track",
        odds(cards.ctx)[0],
        "After an Experiment, Harmony and Dominance may move Save Earth, and Progress and "
        "Salvation Seal Fate. Each Clean up, two dice and the markers may move the Impact "
        "by an Era.",
        "If Save Earth reaches its end, the game ends that Era with no Evacuation. If Seal Fate "
        "does, the Impact comes as that Era ends.",
        basis_note(cards.rules, "doomsday"),
    )


def _move(ctx: RuleContext, decision: Decision, move: tuple[bool, int, int]) -> Answer:
    saver, step, vp = move
    numbers = config(ctx)
    last = step == len(numbers.save_earth if saver else numbers.seal_fate)
    note = (
        Span("ends the game" if saver else "Impact this Era", "bad")
        if last
        else amounts.vp(vp, signed=True)
    )
    return Answer(f"{_MARKERS['save' if saver else 'seal']} to step {step}", note, (TRACK_TARGET,))


def _line(rules: Ruleset, event: Event) -> Line | None:
    match event.payload:
        case events.CompletedExperiment(id_):
            return Then(
                f"completed {names.name(id_)}", "completed an Experiment", instead_of=EXPERIMENT
            )
        case events.MovedTrack(marker, step):
            return Then(f"moved {_MARKERS[marker]} to step {step}", changes=True)
        case events.RolledTrajectory(first, second, lean, before, after):
            rolled = " ".join(amounts.number(face, signed=True) for face in (first, second))
            why = dim(f"Trajectory dice {rolled}, markers {amounts.number(lean, signed=True)}: ")
            moves = "stayed" if before == after else "moved to"
            return Did(
                say(why, f"the Impact {moves} after Era {after}"),
                "The Impact moved" * (before != after),
            )
    return None


WORDS: Final = Words(
    cards={Track: _track},
    answers={MOVE_PROMPT: _move},
    questions={
        MOVE_PROMPT: Question(
            "{name}, will you move your marker on the Doomsday track?",
            "Leave it",
            "Only a move scores the track's VP.",
        )
    },
    refusals={
        ModuleRefusal.NO_EXPERIMENT: Reason(
            "none in Focus",
            "there is no Experiment in the Era of your Focus",
        ),
        ModuleRefusal.UNMET: Reason(
            "you lack {short}", "the Experiment in your Focus needs {long} more"
        ),
    },
    action_rules={
        EXPERIMENT: [
            "Claim the Experiment in the Era of your Focus: meet its condition, pay its "
            "cost, and gain its "
            "VP. You may then move your marker on the Doomsday track. It is never full."
        ]
    },
    faces=dict.fromkeys(EXPERIMENTS, lambda tile: _faces(tile.id)),
    action_faces={
        EXPERIMENT: (
            "Meet and pay for the Experiment in your Focus: gain VP, and you may move the track.",
            "Buy the Experiment in your Focus",
            "Buy an Experiment",
        )
    },
    action_verbs={EXPERIMENT: "went to Experiment"},
    endings={EARTH_SAVED: "Earth is saved"},
    names={
        "ai-research": "AI Research",
        "reverse-water-gas-shift": "Reverse Water-Gas Shift",
        "most-experiments": "Most Completed Experiments",
    },
    short_names={"most-experiments": "Most Experiments"},
    goods={
        "like-building": Noun("building of one type", "buildings of one type"),
        "spare-exosuit": Noun(
            "powered Exosuit besides the one sent",
            "powered Exosuits besides the one sent",
        ),
        "content": Noun("Morale level that costs no VP", "Morale levels that cost no VP"),
        **{
            f"icon-{icon}": Noun(f"{long} Breakthrough", f"{long} Breakthroughs")
            for icon, long in amounts.ICONS.items()
        },
    },
    notes=(_note,),
    targets=(Track,),
    log=(_line,),
)
