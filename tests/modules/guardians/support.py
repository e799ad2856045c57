"""Positions with Guardians."""

from tests.builder import position, with_first


def guardians(*seats, owners=(), powered=0, **keywords):
    """owners: the seat that has enlisted each Guardian. Seat 0 has `powered` of them ready."""

    seats = with_first(seats, powered_guardians=powered)
    return position(*seats, modules=["guardians"], guardians=owners, **keywords)
