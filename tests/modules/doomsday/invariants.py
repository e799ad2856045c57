"""What random games favour with Doomsday. See `tests.invariants`."""

KEEN = ("experiment",)
