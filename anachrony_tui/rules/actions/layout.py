"""The Main board as it is printed, for each number of players."""

from anachrony_tui.model.goods import ENGINEER, GOLD, TITANIUM, URANIUM, WATER
from anachrony_tui.rules.actions.construct import Construct
from anachrony_tui.rules.actions.council import BecomeFirstPlayer, CapitalAction
from anachrony_tui.rules.actions.evacuate import Evacuate, MayEvacuate
from anachrony_tui.rules.actions.main_board import CAPITAL, ExosuitAction
from anachrony_tui.rules.actions.outback import Mine, Purify, Trade
from anachrony_tui.rules.actions.recruit import Recruit
from anachrony_tui.rules.actions.research import Research
from anachrony_tui.rules.core import Effect, MainAction, Space
from anachrony_tui.rules.effects import Gain


def main_board(players: int, *, close_council: bool) -> dict[str, MainAction]:
    def capital(id_: str, effect: Effect) -> MainAction:
        fees = range(3 if players == 4 else 2)
        spaces = tuple(Space(f"{id_}-{fee + 1}", ((WATER, fee),) if fee else ()) for fee in fees)
        return ExosuitAction(id_, effect, spaces, group=CAPITAL)

    def pool(id_: str) -> tuple[Space, ...]:
        return (Space(id_, pool=True),)

    left = Space("council-left", ((WATER, 2),), BecomeFirstPlayer(), optional=True)
    right = Space("council-right", ((WATER, 1),))
    shafts = tuple(
        Space(f"mine-{cube}", perk=Gain(((cube, 1),)), yields=cube)
        for cube in (URANIUM, GOLD, TITANIUM)
    )
    actions = [
        capital("construct", Construct()),
        capital("recruit", Recruit()),
        capital("research", Research()),
        ExosuitAction(
            "council", CapitalAction(only_if_full=True), (left,) if close_council else (left, right)
        ),
        ExosuitAction("mine", Mine(), shafts, motivated=ENGINEER),
        ExosuitAction("purify", Purify(), pool("purify")),
        ExosuitAction("trade", Trade(), pool("trade")),
        ExosuitAction("evacuate", Evacuate(), pool("evacuate"), gate=MayEvacuate()),
    ]
    return {action.id: action for action in actions}
