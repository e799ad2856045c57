"""Where each panel goes at each size of terminal."""

from collections.abc import Sequence
from enum import Enum
from typing import Final

from textual.geometry import Region, Size

SMALLEST: Final = Size(80, 24)
_MEDIUM: Final = Size(120, 36)
_LARGE: Final = Size(160, 48)

_LEAST_SIDE: Final = 24
_TUTOR: Final = 9

TABS: Final = ("main", "own", "timeline", "rivals", "log")
"""The boards that take turns at the smallest size."""


class Scale(Enum):
    TOO_SMALL = 0
    SMALL = 1
    MEDIUM = 2
    LARGE = 3


def scale_of(size: Size) -> Scale:
    least = (SMALLEST, _MEDIUM, _LARGE)
    return Scale(sum(size.width >= each.width and size.height >= each.height for each in least))


def arrange(
    size: Size,
    players: int,
    front: str,
    *,
    automa: str = "",
    timeline_rows: int = 0,
    annexes: Sequence[tuple[str, int]] = (),
) -> dict[str, Region]:
    """`annexes` are the modules' panels with their heights. Only the largest size places any.

    `automa` is the id of a solo opponent's panel.
    """
    scale, solo = scale_of(size), bool(automa)
    if scale is Scale.TOO_SMALL:
        return {"too-small": size.region}
    status, rest = size.region.split_horizontal(1)
    table, keys = rest.split_horizontal(-1)
    if scale is Scale.SMALL:
        panels = _small(table, players + timeline_rows, front, solo)
    else:
        panels = (
            _large(table, players, timeline_rows, annexes)
            if scale is Scale.LARGE
            else _medium(table, players, timeline_rows, solo)
        )
    for rival in ("rivals", "rival-1") if solo else ():
        if rival in panels:
            panels[automa] = panels.pop(rival)
    return {"status": status, "keys": keys, **panels}


def with_tutor(panels: dict[str, Region], *, leads: bool, log: bool) -> dict[str, Region]:
    """Make room for the tutor. Where the inspector and the log cannot both stay, `log` decides."""
    if "question" not in panels:
        return panels
    panels = dict(panels)
    question, inspector = panels["question"], panels.pop("inspector")
    if inspector.y == question.y:
        return panels | {"tutor": inspector}
    side = question.union(panels.pop("log"))
    tutor = _TUTOR + leads
    heights = {"tutor": tutor, "question": min(question.height, max(9, side.height - tutor - 6))}
    for name in ("tutor", "question") if leads else ("question", "tutor"):
        panels[name], side = side.split_horizontal(heights[name])
    if side.height >= 13:
        panels["inspector"], panels["log"] = side.split_horizontal(8)
    else:
        panels["log" if log else "inspector"] = side
    return panels


def _small(table: Region, players: int, front: str, solo: bool) -> dict[str, Region]:
    stock, rest = table.split_horizontal(3 if solo and front == "main" else 2)
    board, rest = rest.split_horizontal({"main": 10, "timeline": 5 + players}.get(front, 11))
    question, rest = rest.split_vertical(rest.width // 2)
    panels = {"stock": stock, "question": question, "inspector": rest}
    if rest.height >= 16 and front != "log":
        panels["inspector"], panels["log"] = rest.split_horizontal(10)
    if front == "main":
        panels["main"], panels["buildings"] = board.split_vertical(board.width // 2 + 2)
    else:
        panels[front] = board
    return panels


def _medium(table: Region, players: int, extra: int, solo: bool) -> dict[str, Region]:
    spare = table.height - 34
    timeline, rest = table.split_horizontal(
        3 + players + extra + (spare >= 3 or (players == 2 and not solo))
    )
    boards, side = rest.split_vertical(-max(40, table.width // 3))
    top, boards = boards.split_horizontal(10)
    main, buildings = top.split_vertical(top.width // 2 + 2)
    rivals_need = 7 if solo else 3 + (players - 1)
    own, rivals = boards.split_horizontal(11 + min(4, max(0, boards.height - 11 - rivals_need - 1)))
    return {
        "timeline": timeline,
        "main": main,
        "buildings": buildings,
        "own": own,
        "rivals": rivals,
        **_side(side, 12 + spare // 3, 8 + (players < 4) + spare // 4),
    }


def _large(
    table: Region, players: int, extra: int, annexes: Sequence[tuple[str, int]]
) -> dict[str, Region]:
    side_width = max(44, table.width // 4)
    if annexes:  # the side column takes the whole height
        boards, side = table.split_vertical(-side_width)
        timeline, boards = boards.split_horizontal(4 + players + extra * (players < 4))
    else:
        timeline, rest = table.split_horizontal(4 + players + extra * (players < 4))
        boards, side = rest.split_vertical(-side_width)
    top, boards = boards.split_horizontal(14)
    main, buildings = top.split_vertical(70 + (top.width - 116) // 3)
    middle, bottom = boards.split_horizontal(boards.height // 2 + 1)
    own, goals = middle.split_vertical(-36)
    panels = {
        "timeline": timeline,
        "main": main,
        "buildings": buildings,
        "own": own,
        "goals": goals,
    }
    for rival in range(1, players):
        panels[f"rival-{rival}"], bottom = bottom.split_vertical(bottom.width // (players - rival))
    for name, height in annexes:
        if side.height - (height or 8) < _LEAST_SIDE:
            continue  # it shares a base panel's place, as at the other sizes
        if height:
            panels[name], side = side.split_horizontal(height)
        else:
            panels[name] = panels["goals"]
            panels["goals"], side = side.split_horizontal(8)
    roomy = side.height >= 34
    return panels | _side(side, 16 if roomy else 11 + (side.height > 26), 10 if roomy else 8)


def _side(side: Region, question_height: int, inspector_height: int) -> dict[str, Region]:
    question, rest = side.split_horizontal(question_height)
    inspector, log = rest.split_horizontal(inspector_height)
    return {"question": question, "inspector": inspector, "log": log}
