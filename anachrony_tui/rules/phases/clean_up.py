"""Clean up: Workers come home, the Impact may strike, and the game may end."""

from typing import Final

from anachrony_tui.model.state import State
from anachrony_tui.rules.actions.council import capital_actions
from anachrony_tui.rules.actions.main_board import FACE_DOWN, collapse, turn_up
from anachrony_tui.rules.core import RuleContext
from anachrony_tui.rules.events import GameEnded, ImpactStruck, PhaseBegan
from anachrony_tui.rules.scoring import untangle
from anachrony_tui.rules.vocabulary import Phase
from anachrony_tui.rules.workers import retrieve_all

LAST_ERA: Final = "last-era"
CAPITAL_FELL: Final = "capital-fell"


def retrieve(table: RuleContext) -> None:
    state = table.state
    for ctx in table.everyone():
        retrieve_all(ctx)
    for space in state.collapsing:
        if space in state.hexes:
            collapse(table, space)
    state.hexes.clear()
    turn_up(table)


async def use_clean_up_powers(ctx: RuleContext) -> None:
    for power in ctx.abilities.powers:
        await power.at_clean_up(ctx)


def check_impact(table: RuleContext) -> None:
    if table.state.era == table.state.impact_era:
        strike(table)


def strike(table: RuleContext) -> None:
    state = table.state
    spaces = [space.id for action in capital_actions(table) for space in action.spaces]
    state.collapsing = dict.fromkeys(spaces, (FACE_DOWN,))
    for cover in table.rules.at_impact:
        cover(table)
    turn_up(table)
    state.impacted = True
    table.announce(ImpactStruck(tuple(tiles[-1] for tiles in state.collapsing.values())))


def capital_left(state: State) -> int:
    """The Collapsing Capital tiles that have not been flipped."""
    return sum([len(tiles) for tiles in state.collapsing.values()])


def capital_unclaimed(state: State) -> int:
    """Those of them that no Exosuit stands on, and so would outlast this Era."""
    hexes = state.hexes
    return sum([len(tiles) - (at in hexes) for at, tiles in state.collapsing.items() if tiles])


def is_last_era(ctx: RuleContext) -> bool:
    """Whether the game will end with this Era, as things stand."""
    state = ctx.state
    return (
        state.era == ctx.rules.eras[-1]
        or any(ending(ctx) for ending in ctx.rules.endings)
        or (state.impacted and not capital_unclaimed(state))
    )


def _ending(table: RuleContext) -> str:
    state = table.state
    for ending in table.rules.endings:
        if how := ending(table):
            return how
    if state.impacted and not capital_left(state):
        return CAPITAL_FELL
    return LAST_ERA if state.era == table.rules.eras[-1] else ""


def end_era(table: RuleContext) -> None:
    state = table.state
    if how := _ending(table):
        table.announce(PhaseBegan(Phase.ENDING, state.era))
        # Before the unused Exosuits power down, since one may repay a Warp tile.
        for ctx in table.everyone():
            untangle(ctx)
        state.over = True
        table.announce(GameEnded(how))
        return
    state.era += 1
    state.first = state.banner
    for ctx in table.everyone():
        ctx.player.focus = state.era
        for suit in ctx.rules.suits:
            if unused := ctx.stock[suit]:
                ctx.change(((suit, -unused),), Phase.CLEAN_UP)
