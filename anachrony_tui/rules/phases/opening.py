"""Set-up: the empty table, the deal, and the choice of Leaders."""

from collections.abc import Sequence
from typing import Final

from anachrony_tui.engine.decision import named
from anachrony_tui.engine.deck import Deck
from anachrony_tui.model import goods
from anachrony_tui.model.spots import ROWS
from anachrony_tui.model.state import EraTile, Player, Stacks, State
from anachrony_tui.rules.actions.construct import reveal_buildings
from anachrony_tui.rules.core import RuleContext, Ruleset
from anachrony_tui.rules.events import ChoseLeader, GotSeatWater, Started
from anachrony_tui.rules.gaining import gain
from anachrony_tui.rules.phases.preparation import MINE_DECK, RECRUIT_DECK, reveal_superproject
from anachrony_tui.rules.vocabulary import Prompt

ENDGAME_DECK: Final = "endgame"
SEAT_WATER: Final = (0, 1, 1, 2)


def new_player(rules: Ruleset, path: str, board: str, leader: str | None) -> Player:
    held = (
        *(goods.WATER, goods.CORE, *goods.RESOURCES, goods.VP, goods.EXOSUIT),
        *(goods.PARADOX, goods.MORALE, goods.TRAVEL, *goods.BREAKTHROUGHS),
        *rules.goods,
        *rules.pilots,
        *rules.workers,
        *rules.tired.values(),
    )
    return Player(path, board, leader, dict.fromkeys(held, 0))


def empty_table(rules: Ruleset, players: Sequence[Player]) -> State:
    """The position before anything is dealt."""
    pools = {
        MINE_DECK: tuple(rules.mine_cards),
        RECRUIT_DECK: tuple(rules.recruit_cards),
        ENDGAME_DECK: tuple(rules.endgame),
        **rules.decks,
    }
    return State(
        players=list(players),
        stage=rules.stages[0].id,
        waiting=(0,),
        first=rules.first_seat,
        banner=rules.first_seat,
        parts={type(part.start): part.start for part in rules.parts},
        era=rules.eras[0],
        impact_era=rules.impact_era,
        timeline=tuple(EraTile(era) for era in rules.eras),
        decks={str(name): Deck(str(name), pool) for name, pool in pools.items()},
        stacks={str(row): Stacks(Deck(str(row), rules.of_kind(row))) for row in ROWS},
    )


def deal(table: RuleContext) -> None:
    state = table.state
    reveal_buildings(table)
    reveal_superproject(table, state.era)
    state.endgame = draw_conditions(table, table.rules.endgame_cards)


def draw_conditions(ctx: RuleContext, most: int) -> tuple[str, ...]:
    """Unused Endgame Conditions, face up."""
    count = min(most, ctx.state.decks[ENDGAME_DECK].size)
    return tuple(ctx.draw(ENDGAME_DECK) for _ in range(count))


async def equip(ctx: RuleContext) -> None:
    path = ctx.rules.paths[ctx.player.path]
    ctx.player.evacuation = ctx.roll(f"evacuation-{path.id}", path.evacuations)
    ctx.emit(Started(path.id), changes=((goods.MORALE, ctx.abilities.board.morale_start),))
    resting = [(goods.tired(worker), count) for worker, count in path.tired]
    await gain(ctx, goods.total([*path.goods, *path.active, *resting]))


def hand_out_water(table: RuleContext) -> None:
    for ctx, water in zip(table.everyone(), SEAT_WATER, strict=False):
        if water:
            ctx.emit(GotSeatWater(), changes=((goods.WATER, water),))


async def choose_leader(ctx: RuleContext) -> None:
    if ctx.player.leader is None:
        leaders = ctx.rules.paths[ctx.player.path].leaders
        leader = await ctx.ask(Prompt.LEADER, named(leaders))
        ctx.own(leader=leader)
        ctx.emit(ChoseLeader(leader))
