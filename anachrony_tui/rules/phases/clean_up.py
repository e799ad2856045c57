"""Clean up: Workers come home, the Impact may strike, and the game may end."""

from typing import Final

from anachrony_tui.model.state import State
from anachrony_tui.rules.actions.council import capital_actions
from anachrony_tui.rules.actions.main_board import FACE_DOWN, collapse, turn_up
from anachrony_tui.rules.scoring import untangle
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did, Phase
from anachrony_tui.rules.workers import retrieve_all

LAST_ERA: Final = "last-era"
CAPITAL_FELL: Final = "capital-fell"


async def retrieve(table: Turn) -> None:
    state = table.state
    for turn in table.everyone():
        retrieve_all(turn)
    for space in state.collapsing:
        if space in state.hexes:
            collapse(table, space)
    state.hexes.clear()
    turn_up(table)


async def use_clean_up_powers(turn: Turn) -> None:
    for power in turn.kit.powers:
        await power.at_clean_up(turn)


async def check_impact(table: Turn) -> None:
    if table.state.era == table.state.impact_era:
        strike(table)


def strike(table: Turn) -> None:
    state = table.state
    spaces = [space.id for action in capital_actions(table) for space in action.spaces]
    state.collapsing = dict.fromkeys(spaces, (FACE_DOWN,))
    for cover in table.rules.at_impact:
        cover(table)
    turn_up(table)
    state.impacted = True
    table.announce(Did.IMPACT, *(tiles[-1] for tiles in state.collapsing.values()))


def capital_left(state: State) -> int:
    """The Collapsing Capital tiles that have not been flipped."""
    return sum([len(tiles) for tiles in state.collapsing.values()])


def capital_unclaimed(state: State) -> int:
    """Those of them that no Exosuit stands on, and so would outlast this Era."""
    hexes = state.hexes
    return sum([len(tiles) - (at in hexes) for at, tiles in state.collapsing.items() if tiles])


def _ending(table: Turn) -> str:
    state = table.state
    for ending in table.rules.endings:
        if how := ending(table):
            return how
    if state.impacted and not capital_left(state):
        return CAPITAL_FELL
    return LAST_ERA if state.era == table.rules.eras[-1] else ""


async def end_era(table: Turn) -> None:
    state = table.state
    if how := _ending(table):
        table.announce(Did.PHASE, Phase.ENDING, state.era)
        # Before the unused Exosuits power down, since one may repay a Warp tile.
        for turn in table.everyone():
            untangle(turn)
        state.over = True
        table.announce(Did.GAME_END, how)
        return
    state.era += 1
    state.first = state.banner
    for turn in table.everyone():
        turn.player.focus = state.era
        for suit in turn.rules.suits:
            if unused := turn.stock[suit]:
                turn.change(((suit, -unused),), Phase.CLEAN_UP)
