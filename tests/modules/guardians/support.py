"""Positions with Guardians."""

from anachrony_tui.modules.guardians.rules import Guardians
from tests.builder import position


def guardians(*seats, owners=(), powered=0, **keywords):
    """owners: the seat that has enlisted each Guardian. Seat 0 has `powered` of them ready."""

    def edit(state):
        state.put(Guardians((*owners, *[None] * (6 - len(owners)))))
        state.players[0].stock["guardian"] = powered

    return position(*seats, modules=["guardians"], edit=edit, **keywords)
