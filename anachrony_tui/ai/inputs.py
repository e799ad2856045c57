"""What the network is told besides the features: the plain facts of a position, by name.

They come in groups. Each is a function of a few values alone, so the network can remember what
it makes of a group, and a turn changes only one or two of them.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from statistics import fmean
from typing import Final, TypeAlias

from anachrony_tui.ai.features import (
    SCORE,
    SUPPLIES,
    breakthroughs_in,
    lacking,
    research_needed,
    supplies_in,
)
from anachrony_tui.ai.module_ai import Features
from anachrony_tui.ai.outlook import Outlook, is_acting
from anachrony_tui.model import goods as g
from anachrony_tui.model.spots import ROWS, Kind
from anachrony_tui.model.state import EraTile, Tile, Warp
from anachrony_tui.rules.core import Abilities, RuleContext, Ruleset
from anachrony_tui.rules.phases.clean_up import capital_unclaimed

Group: TypeAlias = tuple[Callable[..., Features], tuple[Hashable, ...]]
_OF_RIVALS: Final = (
    *("actions:trips", "build:now", "buildings:count", "debt:tiles", "project:near"),
    *("evacuation:met", "evacuation:can go", "paradox:rolls", "order:first", "endgame:level"),
)
_STOCK: Final = [f"stock:{good}" for good in SUPPLIES]
_ROWS: Final = [(row, f"room:{row}", f"lacks:{row}", f"affords:{row}") for row in ROWS]
_PROJECTS: Final = {
    ahead: [f"project {ahead:+}:{what}" for what in ("near", "science", "goods")]
    for ahead in range(-3, 2)
}
_DECISIVE: Final = 3  # a lead in an Endgame Condition


def groups(ctx: RuleContext, outlook: Outlook) -> list[Group]:
    rules, state, player, stock = ctx.rules, ctx.state, ctx.player, ctx.stock
    supplies, breakthroughs = supplies_in(stock), breakthroughs_in(stock)
    crowded = (a for a in rules.main_actions.values() if not a.spaces[0].pool)
    spaces = [(action.id, len(action.open_spaces(state))) for action in crowded]
    leads = [(measure.id, measure.count(ctx) - best) for measure, best in outlook.to_beat]
    phase, acting = rules.stage[state.stage].phase, is_acting(ctx)
    evacuation = player.evacuation if player.evacuation_vp is None else "done"
    timeline = state.timeline if ctx.abilities.sites[Kind.SUPERPROJECT] else ()
    pools = state.mine_pool, state.recruit_pool
    return [
        (_holdings, (player.board, player.leader, player.tiles, player.anomalies, player.cards)),
        (_rows, (ctx.abilities, supplies)),
        (_projects, (rules, timeline, state.era, supplies, breakthroughs)),
        (_people, (tuple(player.spaces) if acting else (), *ctx.abilities.crew_counts(stock))),
        (_tracks, (stock[g.MORALE], stock[g.TRAVEL], stock[g.PARADOX], evacuation)),
        (_debts, (player.warps, state.era, player.focus)),
        (_time, (state.era, state.impact_era, phase, acting, capital_unclaimed(state))),
        (_board, (tuple(spaces), *pools) if acting else ((), (), ())),
        (_leads, tuple(leads)),
    ]


def of_the_table(ctx: RuleContext, rivals: Sequence[tuple[Features, float]]) -> Features:
    """What a seat's own turn does not change. Each rival comes with its worth."""
    found: Features = {"always": 1, f"players:{len(ctx.state.players)}": 1}
    found |= {f"module:{part.key}": 1 for part in ctx.rules.parts}
    found["table:solo"] = ctx.rules.automa_seat is not None
    if rivals:
        found |= {f"rivals:{n}": fmean(each.get(n, 0) for each, _ in rivals) for n in _OF_RIVALS}
        found["rivals:to come"] = fmean(worth - each[SCORE] for each, worth in rivals)
    return found


def _holdings(
    board: str,
    leader: str | None,
    tiles: tuple[Tile, ...],
    anomalies: tuple[Tile, ...],
    cards: tuple[str, ...],
) -> Features:
    ids = (board, leader, *(tile.id for tile in (*tiles, *anomalies)), *cards)
    return dict(Counter(f"has:{id_}" for id_ in ids if id_))


def _rows(abilities: Abilities, supplies: tuple[int, ...]) -> Features:
    """The goods, and how far they go towards each row's next spot."""
    found: Features = dict(zip(_STOCK, supplies, strict=True))
    for row, room, lacks, affords in _ROWS:
        sites = abilities.sites[row]
        short = lacking(supplies, abilities.board.spot_costs[sites[0][0]]) if sites else 4
        found[room], found[lacks], found[affords] = len(sites), min(short, 4), short <= 1
    return found


def _projects(
    rules: Ruleset,
    timeline: tuple[EraTile, ...],
    now: int,
    supplies: tuple[int, ...],
    breakthroughs: tuple[int, ...],
) -> Features:
    """How far off each Superproject is, by how many Eras back it lies."""
    found: Features = {"science:count": sum(breakthroughs)}
    for era, id_, builder in timeline:
        if id_ and builder is None and era - now in _PROJECTS:
            project, (near, has_science, has_goods) = rules.components[id_], _PROJECTS[era - now]
            science, short = (
                research_needed(breakthroughs, project),
                lacking(supplies, project.cost),
            )
            found[near] = max(0, 1 - (science + short / 2) / 5) ** 2 * project.vp
            found[has_science], found[has_goods] = 2 - science, max(0, 4 - short)
    return found


def _people(used: tuple[str, ...], *active: int) -> Features:
    found: Features = {f"used:{id_}": 1 for id_ in used if id_ in ("supply", "force")}
    for worker, count in zip(g.WORKERS, active, strict=False):
        found[f"active:{worker}"], found[f"active:a {worker}"] = count, count > 0
    return found | {"used:count": len(used)}


def _tracks(morale: int, travel: int, paradoxes: int, evacuation: str) -> Features:
    names = f"morale {morale}", f"travel {travel}", f"paradoxes {paradoxes}", evacuation
    return {f"at:{name}": 1 for name in names} | {"travel:steps": travel}


def _debts(warps: tuple[Warp, ...], now: int, focus: int) -> Features:
    ages = (f"owes:for {min(now - warp.era, 4)} Eras" for warp in warps)
    return {**Counter([*ages, *(f"owes:{warp.tile}" for warp in warps)]), "focus:back": now - focus}


def _time(era: int, impact_era: int, phase: str, acting: bool, capital: int) -> Features:
    found: Features = {f"era:{era}": 1, f"era:impact {era - impact_era:+}": 1, f"phase:{phase}": 1}
    return (
        found
        | {"phase:acting": acting}
        | {"capital:left": capital, f"capital:{min(capital, 4)}": 1}
    )


def _board(
    spaces: tuple[tuple[str, int], ...], mine: tuple[g.Good, ...], recruit: tuple[g.Good, ...]
) -> Features:
    found: Features = {f"pool:{good}": 1 for good in (*mine, *recruit)}
    for action, count in spaces:
        found[f"open:{action}"], found[f"open:one {action}"] = count, count > 0
    return found


def _leads(*leads: tuple[str, int]) -> Features:
    found: Features = {}
    for condition, lead in leads:
        step = max(-_DECISIVE, min(_DECISIVE, lead // 3 if condition == g.WATER else lead))
        found[f"lead:{step:+}"] = found.get(f"lead:{step:+}", 0) + 1
        found[f"counts:{condition}"], found[f"leads:{condition}"] = abs(step) < _DECISIVE, lead >= 0
    return found
