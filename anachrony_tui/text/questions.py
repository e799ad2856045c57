"""What each question asks, and the rule behind it."""

from typing import Final

from anachrony_tui.content.buildings import FUEL_PROMPT
from anachrony_tui.content.leaders import POWER_PROMPT
from anachrony_tui.content.superprojects import MIMIC_PROMPT
from anachrony_tui.rules.vocabulary import Prompt

# The question, the word for declining it, and a line of help.
QUESTIONS: Final[dict[str, tuple[str, str, str]]] = {
    Prompt.LEADER: ("which Leader?", "", "Your Leader's power lasts all game."),
    Prompt.POWER_UP: (
        "power up how many?",
        "",
        "Each Main board Action this Era takes one powered Exosuit. Empty slots give Water.",
    ),
    Prompt.WARP: (
        "borrow from the future?",
        "Warp nothing",
        "Take tiles now and repay them later. A Worker costs 1 Water. "
        "The most tiles on an Era means a Paradox roll in each Era that follows.",
    ),
    Prompt.ACTION: ("your turn", "", "Take any Free Actions, then place a Worker or pass."),
    Prompt.EXTRA_ACTION: ("which extra Action?", "", "Your turn goes on afterwards."),
    Prompt.WORKER: (
        "which Worker?",
        "",
        "A Worker comes home Tired unless the space keeps it Motivated. A Genius can do any job.",
    ),
    Prompt.SPACE: ("which space?", "", "A space is taken until Clean up."),
    Prompt.BUILD: ("build what?", "Build nothing", "A building costs what its spot shows."),
    Prompt.SITE: ("build it where?", "", "A Superproject fills two spots side by side."),
    Prompt.RECRUIT: ("recruit whom?", "Recruit nobody", "The Worker arrives Active."),
    Prompt.BONUS: ("which bonus?", "", "A Genius brings the Recruit bonus of your choice."),
    Prompt.RESEARCH: ("set which die?", "Do not Research", "You set one die and roll the other."),
    Prompt.SECOND_DIE: ("set the other die?", "Roll it", "Setting both leaves nothing to chance."),
    Prompt.WILD_ICON: ("which icon?", "", "The ? face lets you choose."),
    Prompt.REROLL: ("reroll which die?", "", "All three of that Breakthrough are taken."),
    Prompt.COPY: ("do which Action?", "No Action", "Your Worker's limits and bonuses apply."),
    Prompt.MINE: ("take which Resource?", "Take nothing", "You take one from the pool."),
    Prompt.TRADE: ("which swap?", "No second swap", "The two T/U/G may differ."),
    Prompt.EFFECT: ("which?", "No thanks", "This offers a choice."),
    Prompt.PAY: ("pay how?", "", "Choose what to give; the line above the list says what for."),
    Prompt.GAIN: ("take what?", "", "Take any mix of Titanium, Uranium and Gold."),
    Prompt.LOSE_WORKER: ("lose which Worker?", "", "Your Morale cannot fall any lower."),
    Prompt.FOCUS: (
        "travel to which Era?",
        "",
        "You may repay one Warp tile there. Until this Era ends, the Superproject there is the "
        "one that you can build.",
    ),
    Prompt.REPAY: ("repay a Warp tile?", "Repay nothing", "Repaying advances your Time Travel."),
    Prompt.RETRIEVE: (
        "take back a Warp tile?",
        "Take none",
        "You pay nothing for it, and your Time Travel does not advance.",
    ),
    Prompt.ANOMALY: (
        "put the Anomaly where?",
        "",
        "It blocks its spot, and costs VP unless a Worker removes it.",
    ),
    Prompt.REMOVE_ANOMALY: ("remove which Anomaly?", "", "Its spot is free again afterwards."),
    Prompt.REMOVE_PARADOX: ("remove how many?", "Keep them", "Paradoxes add up to Anomalies."),
    Prompt.LOSE_BUILDING: (
        "give up a building?",
        "Take the Anomaly",
        "You may lose a building in place of taking the Anomaly.",
    ),
    Prompt.STAY_TIRED: ("who stays Tired?", "", "One Worker is left out of your Supply."),
    FUEL_PROMPT: ("go back how far?", "", "Each T/U/G takes you one Era back and gives 1 VP."),
    MIMIC_PROMPT: ("copy which tile?", "", "You pay its cost, and do not block its owner."),
    POWER_PROMPT: ("use your Leader?", "No thanks", "Your Leader's power is optional."),
}
