"""The 9 Collapsing Capital tiles that are stacked on the base game's."""

from dataclasses import dataclass
from typing import Final

from typing_extensions import override

from anachrony_tui.content.rows import Row, doing, get, passive
from anachrony_tui.model.goods import VP, goods
from anachrony_tui.model.spots import ROWS
from anachrony_tui.modules.fractures.rules.devices import Retrieve
from anachrony_tui.modules.fractures.rules.glitches import ClearGlitches
from anachrony_tui.modules.fractures.rules.state import Fractures, ModulePrompt
from anachrony_tui.modules.fractures.rules.track import FreeUpgrade, RemoveFlux
from anachrony_tui.modules.fractures.rules.valley import HALF_PRICE, GainTechnology
from anachrony_tui.rules.actions.construct import price_on_board, set_stacks
from anachrony_tui.rules.core import Actor, Power, Project, RuleContext
from anachrony_tui.rules.effects import May, OneOf, maybe
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.paradox import RemoveAnomaly

DECK: Final = "stacked"


@dataclass
class Dig(Power):
    """Look under one primary stack; building what is there gives VP."""

    depth: int
    vp: int

    @override
    async def before_action(self, ctx: RuleContext) -> None:
        stacks = ctx.state.stacks
        rows = {str(row): row for row in ROWS if stacks[row].primary.size > 1}
        if row := await ctx.offer(ModulePrompt.DIG, rows, about=self.source):
            deck = stacks[row].primary.seen_from_below(ctx.driver.chance, self.depth, ctx.seat)
            set_stacks(ctx, row, stacks[row]._replace(primary=deck))
        ctx.state.put(ctx.state.part(Fractures)._replace(digging=str(row or "")))

    @override
    def more_projects(self, ctx: RuleContext, actor: Actor) -> list[Project]:
        row = ctx.state.part(Fractures).digging
        found = ctx.state.stacks[row].primary.under[-self.depth :] if row else ()
        return [
            Project(tile, price_on_board(ctx, actor, tile.kind, ()), via=self, secret=True)
            for tile in map(ctx.rules.components.__getitem__, found)
        ]

    @override
    async def on_project(self, ctx: RuleContext, project: Project) -> None:
        await gain(ctx, ((VP, self.vp),), self.source)

    @override
    def after_action(self, ctx: RuleContext) -> None:
        ctx.state.put(ctx.state.part(Fractures)._replace(digging=""))


_TIDY: Final = OneOf({"flux": RemoveFlux(1), "glitch": ClearGlitches(1)})

STACKED: Final[dict[str, dict[str, Row]]] = {
    "construct": {
        "construct-flux": Row(once=get("2 flux")),
        "construct-glitch": Row(once=May(ClearGlitches(1))),
        "construct-dig": passive(Dig(depth=3, vp=1)),
    },
    "recruit": {
        "recruit-tidy": Row(once=maybe(doing(_TIDY, May(_TIDY), pay="1W"))),
        "recruit-operator": Row(once=get("1 operator")),
        "recruit-retrieve": Row(once=Retrieve(2, markers=False)),
    },
    "research": {
        "research-technology": Row(once=GainTechnology(HALF_PRICE)),
        "research-upgrade": Row(once=doing(May(RemoveFlux(1)), maybe(FreeUpgrade()))),
        "research-anomaly": Row(once=maybe(RemoveAnomaly((goods("1 T/U/G"),)))),
    },
}


def stack_tiles(table: RuleContext) -> None:
    """One for each player, on the top bare space of its Action. One with no room is redrawn."""
    state, left = table.state, len(table.state.players)
    while left and state.decks[DECK].size:
        tile = table.draw(DECK)
        action = next(action for action, tiles in STACKED.items() if tile in tiles)
        for space in table.rules.main_actions[action].spaces:
            if len(state.collapsing[space.id]) == 1:
                state.collapsing = {
                    **state.collapsing,
                    space.id: (*state.collapsing[space.id], tile),
                }
                left -= 1
                break
