"""What random games must reach with Pioneers. See `tests.invariants`."""

from anachrony_tui.modules.pioneers.rules.cards import CARDS

KEEN = ("adventure", "power-upgrade")


def to_reach(ids):
    return {f"{id_} failed" for id_ in CARDS if id_ in ids}


def reached(event, before):
    if event.kind == "adventure":
        id_, power, roll, needed = event.about
        yield id_ if power + roll >= needed else f"{id_} failed"
