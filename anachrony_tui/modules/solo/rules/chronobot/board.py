"""The Chronobot's board: its tokens and how they move, and the words for what it does."""

from typing import Final, NamedTuple

from anachrony_tui.modules.solo.rules.chronobot.versions import Version

REBOOT: Final = "reboot"
_CROWD: Final = 3


class Chronobot(NamedTuple):
    """The Chronobot's state."""

    tokens: tuple[tuple[int, int], ...]  # token and position; of two on one, the later is on top
    actions: int = 0  # this Era; a Reboot is none
    overtime: bool = False  # since the person passed, it has had a turn beyond its minimum
    done: bool = False  # it passes next


def advanced(version: Version, tokens: dict[int, int], token: int) -> dict[int, int]:
    """The tokens after one has moved on, and pushed any that it must."""
    tokens = dict(tokens)
    # A corrected board could send tokens round for ever, so each gets one lap at most.
    for _ in range(len(version.positions) * len(tokens)):
        to = next_position(version, tokens.pop(token))
        there = [other for other, at in tokens.items() if at == to]
        tokens[token] = to
        if len(there) + 1 < _CROWD:
            break
        token = there[-1] if version.revised else max(token, *there)
    return tokens


def only_reboots(version: Version, tokens: dict[int, int]) -> bool:
    """Whether no roll can ever lead to an Action, as may happen on a corrected board."""
    for token in version.die:
        position = tokens[token]
        for _ in version.positions:
            if version.positions[position][0] != REBOOT:
                return False
            position = next_position(version, position)
    return True


def next_position(version: Version, position: int) -> int:
    position = version.positions[position][1]
    action, beyond = version.positions[position]
    return beyond if version.skips_reboot and action == REBOOT else position
