"""What each question asks, and the rule behind it."""

from typing import Final, NamedTuple

from anachrony_tui.content.buildings import FUEL_PROMPT
from anachrony_tui.content.leaders import POWER_PROMPT
from anachrony_tui.content.superprojects import MIMIC_PROMPT
from anachrony_tui.engine.decision import Decision
from anachrony_tui.rules.actions.council import InSeries
from anachrony_tui.rules.core import Action, Actor, RuleContext
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.amounts import named
from anachrony_tui.text.names import NUMBERED, YOU, action_name, tile_name
from anachrony_tui.text.phrase import Part, Phrase, capitalised, filled, plain, say
from anachrony_tui.text.words import Table, spelt_out

_ADDRESS: Final = "{name}, "


class Question(NamedTuple):
    """What a prompt asks."""

    text: str  # begins "{name}, ", and may hold {worker} and {action}
    decline: str  # the answer that declines it, if there is one
    help: str


_QUESTIONS: Final[dict[str, Question]] = {
    Prompt.LEADER: Question(
        "{name}, which Leader will you follow?", "", "Your Leader's power lasts all game."
    ),
    Prompt.POWER_UP: Question(
        "{name}, how many Exosuits will you power up?",
        "",
        "Each Main board Action this Era takes one powered Exosuit. Empty slots give Water.",
    ),
    Prompt.WARP: Question(
        "{name}, what will you borrow from the future?",
        "Warp nothing",
        "Take tiles now and repay them later. A Worker costs 1 Water. "
        "The most tiles on an Era means a Paradox roll in each Era that follows.",
    ),
    Prompt.ACTION: Question(
        "{name}, what will you do?", "", "Take any Free Actions, then place a Worker or pass."
    ),
    Prompt.EXTRA_ACTION: Question(
        "{name}, which extra Action will you take?", "", "Your turn goes on afterwards."
    ),
    Prompt.WORKER: Question(
        "{name}, which Worker will you use for {action}?",
        "",
        "A Worker comes home Tired unless the space keeps it Motivated. A Genius can do any job.",
    ),
    Prompt.SPACE: Question(
        "{name}, which {action} space will you take?", "", "A space is taken until Clean up."
    ),
    Prompt.BUILD: Question(
        "{name}, what will {worker} build?",
        "Build nothing",
        "A building costs what its spot shows.",
    ),
    Prompt.SITE: Question(
        "{name}, where will you build it?", "", "A Superproject fills two spots side by side."
    ),
    Prompt.RECRUIT: Question(
        "{name}, whom will {worker} recruit?", "Recruit nobody", "The Worker arrives Active."
    ),
    Prompt.BONUS: Question(
        "{name}, which Recruit bonus will you take?",
        "",
        "A Genius brings the Recruit bonus of your choice.",
    ),
    Prompt.RESEARCH: Question(
        "{name}, which shape or icon will you set a die to?",
        "Do not Research",
        "You set one die and roll the other.",
    ),
    Prompt.SECOND_DIE: Question(
        "{name}, will you set the other die too?",
        "Roll it",
        "Setting both leaves nothing to chance.",
    ),
    Prompt.WILD_ICON: Question(
        "{name}, which icon will your Breakthrough have?", "", "The ? face lets you choose."
    ),
    Prompt.REROLL: Question(
        "{name}, which die will you roll again?", "", "All three of that Breakthrough are taken."
    ),
    Prompt.COPY: Question(
        "{name}, which Action will {worker} do?",
        "No Action",
        "Your Worker's limits and bonuses apply.",
    ),
    Prompt.MINE: Question(
        "{name}, which Resource will you take from the pool?",
        "Take nothing",
        "You take one from the pool.",
    ),
    Prompt.TRADE: Question(
        "{name}, what will you swap?", "No second swap", "The two T/U/G may differ."
    ),
    Prompt.EFFECT: Question(
        "{name}, which of these will you do?", "No thanks", "This offers a choice."
    ),
    Prompt.PAY: Question(
        "{name}, how will you pay?", "", "There is more than one way to meet this price."
    ),
    Prompt.GAIN: Question(
        "{name}, which Resources will you take?", "", "Take any mix of Titanium, Uranium and Gold."
    ),
    Prompt.LOSE_WORKER: Question(
        "{name}, which Worker will you lose?", "", "Your Morale cannot fall any lower."
    ),
    Prompt.FOCUS: Question(
        "{name}, which Era will you travel to?",
        "",
        "You may repay one Warp tile there. Until this Era ends, the Superproject there is the "
        "one that you can build.",
    ),
    Prompt.REPAY: Question(
        "{name}, will you repay a Warp tile?",
        "Repay nothing",
        "Repaying advances your Time Travel.",
    ),
    Prompt.RETRIEVE: Question(
        "{name}, which Warp tile will you take back?",
        "Take none",
        "You pay nothing for it, and your Time Travel does not advance.",
    ),
    Prompt.ANOMALY: Question(
        "{name}, where will you put the Anomaly?",
        "",
        "It blocks its spot, and costs VP unless a Worker removes it.",
    ),
    Prompt.REMOVE_ANOMALY: Question(
        "{name}, which Anomaly will you remove?", "", "Its spot is free again afterwards."
    ),
    Prompt.REMOVE_PARADOX: Question(
        "{name}, how many Paradoxes will you remove?", "Keep them", "Paradoxes add up to Anomalies."
    ),
    Prompt.LOSE_BUILDING: Question(
        "{name}, will you give up a building to avoid the Anomaly?",
        "Take the Anomaly",
        "You may lose a building in place of taking the Anomaly.",
    ),
    Prompt.STAY_TIRED: Question(
        "{name}, which Worker will stay Tired?", "", "One Worker is left out of your Supply."
    ),
    FUEL_PROMPT: Question(
        "{name}, how many Eras will you pay to go back?",
        "",
        "Each T/U/G takes you one Era back and gives 1 VP.",
    ),
    MIMIC_PROMPT: Question(
        "{name}, which tile will your Genius use?",
        "",
        "You pay its cost, and do not block its owner.",
    ),
    POWER_PROMPT: Question(
        "{name}, will you use your Leader's power?", "No thanks", "Your Leader's power is optional."
    ),
}
QUESTIONS: Final = Table(
    _QUESTIONS,
    lambda words: words.questions,
    lambda prompt: Question(f"{_ADDRESS}{spelt_out(prompt)}?", "None", ""),
)


def ask(ctx: RuleContext, decision: Decision, name: Part) -> Phrase:
    """The question as one sentence. Somebody called "You" is not addressed."""
    text, about = QUESTIONS[decision.prompt].text, decision.about
    if isinstance(about, InSeries) and about.total > 1:
        text += f" Action {about.number} of {about.total}."
    worker = about.worker if isinstance(about, Actor) else None
    fields: dict[str, Part] = {
        "worker": say("your ", named(worker)) if worker else "you",
        "action": _action(ctx, about.id) if isinstance(about, Action) else "this",
    }
    if plain(name) == YOU:
        return capitalised(filled(text.removeprefix(_ADDRESS), "", **fields))
    return filled(text, "", name=name, **fields)


def _action(ctx: RuleContext, id_: str) -> str:
    tile = ctx.rules.components.get(id_)
    return (
        f"your {tile_name(ctx.rules, id_)}" if tile and tile.kind in NUMBERED else action_name(id_)
    )
