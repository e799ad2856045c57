"""The keys that Doomsday adds to a described position."""

from typing import Final

from pydantic import NonNegativeInt

from anachrony_tui.engine.deck import Deck
from anachrony_tui.game.positions.keys import (
    Keys,
    ModuleKeys,
    refuse_twice,
    refuse_unknown,
    without,
)
from anachrony_tui.modules.doomsday.rules.experiments import EXPERIMENTS
from anachrony_tui.modules.doomsday.rules.state import FACE_DOWN, Config, Doomsday
from anachrony_tui.rules.core import RuleContext

_LEVEL_2: Final = "level-2"


class TableKeys(Keys):
    """The Experiments and the Doomsday track."""

    experiments: dict[int, str] = {}  # under each Era; "" if claimed, "?" if face down
    level_2: list[str] | None = None  # all that are left; if they are planned, the first is next
    save_earth: NonNegativeInt = 0  # the steps that each marker has moved
    seal_fate: NonNegativeInt = 0
    impact_era: int | None = None  # the Era that the Impact has moved to follow

    def lay_out(self, ctx: RuleContext) -> None:
        state, rules, part = ctx.state, ctx.rules, ctx.state.part(Doomsday)
        config = rules.config(Config)
        listed = [id_ for id_ in self.experiments.values() if id_ not in ("", FACE_DOWN)]
        refuse_unknown("Era", self.experiments, rules.eras)
        refuse_unknown("Experiment", [*listed, *(self.level_2 or ())], EXPERIMENTS)
        refuse_twice([*listed, *(self.level_2 or ())])
        refuse_unknown("step of Save Earth", [self.save_earth], range(len(config.save_earth) + 1))
        refuse_unknown("step of Seal Fate", [self.seal_fate], range(len(config.seal_fate) + 1))
        dealt = dict(zip(rules.eras, part.cards, strict=False))
        cards = tuple(self.experiments.get(era, dealt.get(era, FACE_DOWN)) for era in rules.eras)
        planned = part.planned
        state.decks = {name: without(deck, listed) for name, deck in state.decks.items()}
        if self.level_2 is not None:
            left = list(self.level_2)
            planned = left.pop(0) if left and config.planned else ""
            state.decks = {**state.decks, _LEVEL_2: Deck(_LEVEL_2, tuple(left))}
        state.put(Doomsday(cards, self.save_earth, self.seal_fate, planned))
        if self.impact_era is not None:
            refuse_unknown("Era", [self.impact_era], rules.eras)
            state.impact_era = self.impact_era


KEYS: Final = ModuleKeys(table=TableKeys)
