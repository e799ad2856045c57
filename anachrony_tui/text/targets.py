"""Names for the things on the table, shared by the boards, the question and the inspector."""

from collections.abc import Container


def tile(id_: str) -> str:
    return f"tile:{id_}"


def action(id_: str) -> str:
    return f"action:{id_}"


def tile_or_action(components: Container[str], id_: str) -> str:
    return tile(id_) if id_ in components else action(id_)


def space(id_: str) -> str:
    return f"space:{id_}"


def spot(seat: int, number: int) -> str:
    return f"spot:{seat}:{number}"


def era(number: int) -> str:
    return f"era:{number}"


def warp(seat: int, tile_id: str) -> str:
    return f"warp:{seat}:{tile_id}"


def pool(good: str) -> str:
    return f"pool:{good}"


def worker(seat: int, good: str) -> str:
    return f"worker:{seat}:{good}"


def endgame(id_: str) -> str:
    return f"endgame:{id_}"


def own(topic: str, seat: int) -> str:
    """A part of a player's board: evacuation, morale, travel, paradox, exosuits or score."""
    return f"{topic}:{seat}"
