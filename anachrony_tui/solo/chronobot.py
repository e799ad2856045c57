"""The Chronobot's Era, and how it takes the place of a player in each stage."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Final

from anachrony_tui.content.boards import board_id
from anachrony_tui.engine.chance import PeekError
from anachrony_tui.model import goods as g
from anachrony_tui.model.parts import Layout, Part, Version1
from anachrony_tui.model.spots import SPOTS, Kind
from anachrony_tui.model.state import Tile, Warp
from anachrony_tui.rules.components import Board, Component
from anachrony_tui.rules.hooks import Modifier, Power, Stat
from anachrony_tui.rules.phases.action_rounds import ACTIONS_STAGE
from anachrony_tui.rules.phases.warp import PICK_STAGE
from anachrony_tui.rules.ruleset import Ruleset, Run, Wrapper
from anachrony_tui.rules.turn import Turn
from anachrony_tui.rules.vocabulary import Did
from anachrony_tui.solo.actions import ACTIONS, cannot_supply, time_travel, unwarp
from anachrony_tui.solo.board import (
    REBOOT,
    Because,
    Bot,
    Chronobot,
    advanced,
    next_position,
    only_reboots,
)
from anachrony_tui.solo.versions import CHRONOBOT, Version

BOT_DIE: Final = "chronobot"
WARP_DIE: Final = "bot-warp"
WARP_TILES: Final = tuple(f"blank-{number}" for number in range(1, 9))
EXOSUITS: Final = 6
EXOSUITS_AFTER_IMPACT: Final = 4
MOST_ANOMALIES: Final = 3


class Unshaken(Power):
    """It takes Anomalies beside its board, and no more than three."""

    def warp_tiles(self, turn: Turn, tiles: tuple[str, ...]) -> tuple[str, ...]:
        return ()  # it rolls for blank ones

    async def avert_anomaly(self, turn: Turn) -> bool:
        if len(turn.player.anomalies) >= MOST_ANOMALIES:
            turn.tell(Bot.SPARED)
            return True
        turn.player.anomalies += (Tile(turn.rules.anomalies.id, ()),)
        turn.refit()
        if (era := unwarp(turn)) is not None:
            turn.tell(Bot.UNWARP, era)
        return True


def install(rules: Ruleset, version: Version) -> None:
    board = Board(
        id=board_id(CHRONOBOT),
        slots=(),
        spot_costs=((),) * len(SPOTS),
        morale_vp=version.morale_vp,
        morale_start=1,
        supply_water=version.supply_water,
        top_morale_vp=0,
        time_travel_vp=version.time_travel_vp,
        inert=True,
    )
    powers = (Unshaken(), Modifier(Stat.ROLLS_LAST), Modifier(Stat.WINS_TIES))
    rules.boards[board.id] = board
    rules.add(Component(board.id, Kind.BOARD, powers=powers))
    layout: Layout = dict.fromkeys(("tokens", "actions", "overtime", "done"))
    rules.parts.append(
        Part(
            key="chronobot",
            start=Chronobot(version.tokens),
            secret={},
            version_1=Version1("Chronobot", layout),
        )
    )
    rules.terms[Version] = version
    rules.endgame = {}
    rules.first_seat = version.seat
    for stage, own in _STAGES.items():
        rules.wrap_stage(stage, _in_its_seat(version, own))
    if not version.leader_allowed:
        rules.wrap_stage("leaders", _without_leader)


def _in_its_seat(version: Version, own: Callable[[Turn, Version], None]) -> Wrapper:
    async def run(turn: Turn, usual: Run) -> None:
        if turn.seat == version.seat:
            own(turn, version)
        else:
            await usual(turn)

    return run


async def _without_leader(turn: Turn, usual: Run) -> None:
    turn.player.leader = None


def _equip(turn: Turn, version: Version) -> None:
    turn.tell(Did.START, CHRONOBOT, changes=((g.MORALE, 1),))


def _power_up(turn: Turn, version: Version) -> None:
    count = EXOSUITS_AFTER_IMPACT if turn.state.impacted else EXOSUITS
    turn.tell(Did.POWER_UP, count, changes=((g.EXOSUIT, count),))
    turn.state.put(Chronobot(turn.state.part(Chronobot).tokens))


def _warp(turn: Turn, version: Version) -> None:
    rolled = turn.roll(WARP_DIE, turn.rules.dice.paradox)
    out = {warp.tile for warp in turn.player.warps}
    tiles = [tile for tile in WARP_TILES if tile not in out][:rolled]
    turn.player.warps += tuple(Warp(turn.state.era, tile) for tile in tiles)
    turn.tell(Bot.WARP, rolled, len(tiles))


def stops(turn: Turn, version: Version) -> Because | None:
    """Why it will take no more turns this Era, if that is so."""
    bot = turn.state.part(Chronobot)
    if bot.done:
        return Because.NO_EXOSUIT
    return Because.PERSON_PASSED if _alone(turn) and not turns_owed(bot, version) else None


def turns_owed(bot: Chronobot, version: Version) -> int:
    """The fewest turns that it would still take if the person passed now, Exosuits allowing."""
    return _actions_owed(bot, version) + (version.extra_turn and not bot.overtime)


def _actions_owed(bot: Chronobot, version: Version) -> int:
    missing = version.least_actions - bot.actions
    return missing if missing > 0 and not only_reboots(version, dict(bot.tokens)) else 0


def _alone(turn: Turn) -> bool:
    return turn.state.stage == ACTIONS_STAGE and set(turn.state.waiting) == {turn.seat}


def _act(turn: Turn, version: Version) -> None:
    state = turn.state
    bot = state.part(Chronobot)
    if why := stops(turn, version):
        turn.tell(Bot.STOP, why)
        return
    if not turn.stock[g.EXOSUIT]:
        if any(warp.era < state.era for warp in turn.player.warps):
            turn.tell(Bot.LAST_TRIP)
            time_travel(turn, version)
        state.put(bot._replace(done=True))
        state.waiting = (turn.seat, *state.waiting)
        return
    token = turn.roll(BOT_DIE, version.die)
    tokens = dict(bot.tokens)
    action = version.positions[tokens[token]][0]
    turn.tell(Bot.TURN, token, action)
    if failure := ACTIONS[action](turn, version):
        turn.tell(Bot.FAIL, failure, changes=version.consolation)
    moved = advanced(version, tokens, token)
    expected = {**tokens, token: next_position(version, tokens[token])}
    turn.tell(Bot.ADVANCE, token, *(each for each in moved if moved[each] != expected[each]))
    overtime = _alone(turn) and not _actions_owed(bot, version)
    state.put(Chronobot(tuple(moved.items()), bot.actions + (action != REBOOT), overtime))
    state.waiting += (turn.seat,)


def forecast(turn: Turn, version: Version) -> list[tuple[str, Fraction]]:
    """What its next roll would have it try as things stand, likeliest first."""
    tokens = dict(turn.state.part(Chronobot).tokens)
    genius = g.GENIUS in turn.state.recruit_pool
    settled = {
        "supply-or-recruit": "recruit" if cannot_supply(turn, version) else "supply",
        "genius-or-research": "recruit" if genius else "research",
    }
    actions = (version.positions[tokens[face]][0] for face in version.die)
    counts = Counter(settled.get(action, action) for action in actions)
    return [(action, Fraction(count, len(version.die))) for action, count in counts.most_common()]


def would_fail(turn: Turn, version: Version, action: str) -> bool:
    """Tried out on a copy. An Action that gets as far as a roll or a reveal has not failed."""
    trial = Turn.looking(turn.rules, turn.state.clone(), turn.seat)
    if action not in ACTIONS or not turn.stock[g.EXOSUIT]:
        return False
    try:
        return ACTIONS[action](trial, version) is not None
    except PeekError:
        return False


def _nothing(turn: Turn, version: Version) -> None:
    """It has no Leader to choose, and its Warp tiles are never secret."""


_STAGES: Final[dict[str, Callable[[Turn, Version], None]]] = {
    "equip": _equip,
    "leaders": _nothing,
    "power-up": _power_up,
    PICK_STAGE: _warp,
    "warp-reveal": _nothing,
    ACTIONS_STAGE: _act,
}
