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
from anachrony_tui.rules.core import Component, RuleContext, Ruleset
from anachrony_tui.text import amounts, names
from anachrony_tui.text.advice import Topic
from anachrony_tui.text.amounts import Noun
from anachrony_tui.text.answers import Answer
from anachrony_tui.text.cards import Card, Cards, basis_note, card
from anachrony_tui.text.effects import prices_text
from anachrony_tui.text.log import Line, WithChanges
from anachrony_tui.text.phrase import Part, Phrase, Span, dim, fill, joined, say
from anachrony_tui.text.questions import Question
from anachrony_tui.text.refusals import Reason
from anachrony_tui.text.targets import Target
from anachrony_tui.text.words import Words

_MARKERS = {"save": "Save Earth", "seal": "Seal Fate"}


@dataclass(frozen=True)
class Track(Target):
    """The Doomsday track."""

    topic = "doomsday"


TRACK_TARGET = Track()


def needs_of(id_: str) -> Phrase:
    return amounts.long(tuple((measure.id, count) for measure, count in EXPERIMENTS[id_].needs))


def cost_of(id_: str) -> Phrase:
    experiment = EXPERIMENTS[id_]
    harm = g.total([(g.MORALE, -experiment.morale), (g.PARADOX, experiment.paradoxes)])
    return joined(
        [joined(map(amounts.short, experiment.prices), " or "), amounts.short(harm, signed=True)]
    )


def odds(ctx: RuleContext) -> Phrase:
    """What this Era's Clean up will do to the Impact."""
    if ctx.state.impacted:
        return dim("The Impact has come.")
    if saved(ctx) or sealed(ctx):
        return say(
            Span("Earth is saved this Era.", "good")
            if saved(ctx)
            else Span("The Impact comes this Era.", "bad")
        )
    chances = zip(("sooner", "stays", "later"), impact_odds(ctx).values(), strict=True)
    return say(
        dim("Impact "),
        joined((f"{word} {float(chance):.0%}" for word, chance in chances if chance)),
    )


def _faces(tile: Component) -> tuple[Part, ...]:
    experiment = EXPERIMENTS[tile.id]
    needs = tuple((measure.id, count) for measure, count in experiment.needs)
    harm = g.total([(g.MORALE, -experiment.morale), (g.PARADOX, experiment.paradoxes)])
    pay = say("pay ", prices_text(experiment.prices)) if any(experiment.prices) else ""
    fields: dict[str, Part] = {
        "terms": joined(
            [
                say("have ", amounts.spoken(needs)) if needs else "",
                pay,
                amounts.short(harm, signed=True),
            ],
            ", ",
        ),
        "vp": amounts.vp(reward(tile.id)),
    }
    return (
        fill("{terms}: gain {vp}, and you may move the Doomsday track.", **fields),
        fill("{terms}: {vp}", **fields),
    )


def _note(rules: Ruleset, id_: str) -> Part:
    if id_ not in EXPERIMENTS:
        return ""
    gives = amounts.vp(reward(id_))
    return say(
        "An Experiment. Have ",
        needs_of(id_),
        ". It costs ",
        cost_of(id_),
        " and gives ",
        gives,
        ".",
    )


def _track(cards: Cards, at: Track) -> Card:
    return card(
        "The Doomsday track",
        odds(cards.ctx),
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
            return f"completes {names.name(id_)}"
        case events.MovedTrack(marker, step):
            return WithChanges(f"moves {_MARKERS[marker]} to step {step}")
        case events.RolledTrajectory(first, second, lean, before, after):
            rolled = " ".join(amounts.number(face, signed=True) for face in (first, second))
            why = dim(f"Trajectory dice {rolled}, markers {amounts.number(lean, signed=True)}: ")
            moves = "stays" if before == after else "moves to"
            return say(why, f"the Impact {moves} after Era {after}")
    return None


WORDS: Final = Words(
    cards={Track: _track},
    answers={MOVE_PROMPT: _move},
    questions={
        MOVE_PROMPT: Question("move the marker?", "Leave it", "Only a move scores the track's VP.")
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
    faces=dict.fromkeys(EXPERIMENTS, _faces),
    action_faces={
        EXPERIMENT: (
            "Claim the Experiment in your Focus for VP, and move the Doomsday track.",
            "Claim the Experiment in your Focus",
            "Claim an Experiment",
        )
    },
    action_verbs={EXPERIMENT: "Experiments"},
    endings={EARTH_SAVED: "Earth is saved"},
    names={
        "ai-research": "AI Research",
        "reverse-water-gas-shift": "Reverse Water-Gas Shift",
        "most-experiments": "Most Completed Experiments",
    },
    short_names={"most-experiments": "Experiments"},
    goods={
        "like-building": Noun("building of one type", "buildings of one type"),
        "spare-exosuit": Noun(
            "Exosuit besides the one sent",
            "Exosuits besides the one sent",
        ),
        "content": Noun("Morale that costs no VP", "Morale that costs no VP", measured=True),
        **{
            f"icon-{icon}": Noun(f"{long} Breakthrough", f"{long} Breakthroughs")
            for icon, long in amounts.ICONS.items()
        },
    },
    advice={
        "experiment": Topic(
            "Experiments", "meets this Era's Experiment", "leaves no Experiment to claim"
        )
    },
    notes=(_note,),
    targets=(Track,),
    log=(_line,),
)
