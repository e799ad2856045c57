"""What sets the two Chronobots and their difficulties apart, as data."""

from dataclasses import dataclass

from anachrony_tui.content.options import GameOptions
from anachrony_tui.model.goods import goods
from anachrony_tui.modules.solo.printed import Tables
from anachrony_tui.modules.solo.rules.automa.config import AutomaConfig
from anachrony_tui.modules.solo.spec import BEGINNER, EXPERT, REVISED, Harder


@dataclass(frozen=True, eq=False, kw_only=True)
class Version(AutomaConfig):
    """The numbers and switches of the original or revised Chronobot, at its difficulty."""

    positions: tuple[tuple[str, int], ...]  # an Action, and the index of the position after it
    tokens: tuple[tuple[int, int], ...]  # a token, and the index of its first position
    morale_vp: tuple[int, ...]
    supply_water: tuple[int, ...]
    least_actions: int
    leader_allowed: bool
    skips_reboot: bool
    extra_turn: bool


def version_of(options: GameOptions) -> Version:
    revised, printed = options.automa == REVISED, options.printed
    difficulty, harder = options.value_of("difficulty"), options.value_of("harder")
    assert isinstance(harder, tuple)
    board = printed.of(Tables).chronobot["revised" if revised else "original"]
    consolation = "1 vp" if revised else "2W" if difficulty == BEGINNER else "2W, 1 vp"
    return Version(
        seat=options.automa_seat or 0,
        die=tuple(board.die),
        positions=tuple((action, then - 1) for action, then in board.positions),
        tokens=tuple((int(token), at - 1) for token, at in board.tokens.items()),
        time_travel_vp=tuple(board.time_travel_vp),
        morale_vp=tuple(board.morale_vp or [0]),
        supply_water=tuple(board.supply_water or [0]),
        consolation=goods(consolation),
        revised=revised,
        least_actions=6 if Harder.SIX_ACTIONS in harder else 3,
        leader_allowed=difficulty != EXPERT and Harder.NO_LEADER not in harder,
        closes_council=Harder.CLOSE_COUNCIL in harder,
        skips_reboot=Harder.SKIP_REBOOT in harder,
        extra_turn=Harder.EXTRA_TURN in harder,
    )
