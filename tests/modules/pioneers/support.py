"""Positions with Pioneers, and short ways to play in them."""

from tests.builder import held, position, with_first


def pioneers(*seats, slots=(), sensors=(), cards="", decks=None, markers=0, more=(), **keywords):
    """Seat 0 has these upgrades and cards. decks: {5 or 10: ids}."""
    return position(
        *with_first(seats, slots=slots, sensors=sensors, cards=cards),
        modules=["pioneers", *more],
        adventures={power: ids.split() for power, ids in (decks or {}).items()},
        power_slots=[1] * markers,
        **keywords,
    )


def change(before, game):
    after = held(game)
    moved = {good: after.get(good, 0) - before.get(good, 0) for good in {*before, *after}}
    return {good: count for good, count in moved.items() if count}
