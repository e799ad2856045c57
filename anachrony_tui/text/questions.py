"""What each question asks, and the rule behind it."""

from typing import Final, NamedTuple

from anachrony_tui.content.buildings import FUEL_PROMPT
from anachrony_tui.content.leaders import POWER_PROMPT
from anachrony_tui.content.superprojects import MIMIC_PROMPT
from anachrony_tui.rules.vocabulary import Prompt
from anachrony_tui.text.words import Table, spelt_out


class Question(NamedTuple):
    """What a prompt asks."""

    text: str
    decline: str  # the answer that declines it, if there is one
    help: str


_QUESTIONS: Final[dict[str, Question]] = {
    Prompt.LEADER: Question("which Leader?", "", "Your Leader's power lasts all game."),
    Prompt.POWER_UP: Question(
        "power up how many?",
        "",
        "Each Main board Action this Era takes one powered Exosuit. Empty slots give Water.",
    ),
    Prompt.WARP: Question(
        "borrow from the future?",
        "Warp nothing",
        "Take tiles now and repay them later. A Worker costs 1 Water. "
        "The most tiles on an Era means a Paradox roll in each Era that follows.",
    ),
    Prompt.ACTION: Question("your turn", "", "Take any Free Actions, then place a Worker or pass."),
    Prompt.EXTRA_ACTION: Question("which extra Action?", "", "Your turn goes on afterwards."),
    Prompt.WORKER: Question(
        "which Worker?",
        "",
        "A Worker comes home Tired unless the space keeps it Motivated. A Genius can do any job.",
    ),
    Prompt.SPACE: Question("which space?", "", "A space is taken until Clean up."),
    Prompt.BUILD: Question("build what?", "Build nothing", "A building costs what its spot shows."),
    Prompt.SITE: Question("build it where?", "", "A Superproject fills two spots side by side."),
    Prompt.RECRUIT: Question("recruit whom?", "Recruit nobody", "The Worker arrives Active."),
    Prompt.BONUS: Question("which bonus?", "", "A Genius brings the Recruit bonus of your choice."),
    Prompt.RESEARCH: Question(
        "set which die?", "Do not Research", "You set one die and roll the other."
    ),
    Prompt.SECOND_DIE: Question(
        "set the other die?", "Roll it", "Setting both leaves nothing to chance."
    ),
    Prompt.WILD_ICON: Question("which icon?", "", "The ? face lets you choose."),
    Prompt.REROLL: Question("reroll which die?", "", "All three of that Breakthrough are taken."),
    Prompt.COPY: Question(
        "do which Action?", "No Action", "Your Worker's limits and bonuses apply."
    ),
    Prompt.MINE: Question("take which Resource?", "Take nothing", "You take one from the pool."),
    Prompt.TRADE: Question("which swap?", "No second swap", "The two T/U/G may differ."),
    Prompt.EFFECT: Question("which?", "No thanks", "This offers a choice."),
    Prompt.PAY: Question(
        "pay how?", "", "Choose what to give; the line above the list says what for."
    ),
    Prompt.GAIN: Question("take what?", "", "Take any mix of Titanium, Uranium and Gold."),
    Prompt.LOSE_WORKER: Question("lose which Worker?", "", "Your Morale cannot fall any lower."),
    Prompt.FOCUS: Question(
        "travel to which Era?",
        "",
        "You may repay one Warp tile there. Until this Era ends, the Superproject there is the "
        "one that you can build.",
    ),
    Prompt.REPAY: Question(
        "repay a Warp tile?", "Repay nothing", "Repaying advances your Time Travel."
    ),
    Prompt.RETRIEVE: Question(
        "take back a Warp tile?",
        "Take none",
        "You pay nothing for it, and your Time Travel does not advance.",
    ),
    Prompt.ANOMALY: Question(
        "put the Anomaly where?",
        "",
        "It blocks its spot, and costs VP unless a Worker removes it.",
    ),
    Prompt.REMOVE_ANOMALY: Question(
        "remove which Anomaly?", "", "Its spot is free again afterwards."
    ),
    Prompt.REMOVE_PARADOX: Question(
        "remove how many?", "Keep them", "Paradoxes add up to Anomalies."
    ),
    Prompt.LOSE_BUILDING: Question(
        "give up a building?",
        "Take the Anomaly",
        "You may lose a building in place of taking the Anomaly.",
    ),
    Prompt.STAY_TIRED: Question("who stays Tired?", "", "One Worker is left out of your Supply."),
    FUEL_PROMPT: Question(
        "go back how far?", "", "Each T/U/G takes you one Era back and gives 1 VP."
    ),
    MIMIC_PROMPT: Question("copy which tile?", "", "You pay its cost, and do not block its owner."),
    POWER_PROMPT: Question("use your Leader?", "No thanks", "Your Leader's power is optional."),
}
QUESTIONS: Final = Table(
    _QUESTIONS,
    lambda words: words.questions,
    lambda prompt: Question(f"{spelt_out(prompt)}?", "None", ""),
)
