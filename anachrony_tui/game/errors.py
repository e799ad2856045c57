"""The errors of the public API. Each message says what was wrong."""


class SetupError(ValueError):
    """A set-up that the rules forbid."""


class IllegalMove(ValueError):  # noqa: N818 - the name is part of the public API
    """A move that is not on offer, or an undo that is not possible."""


class SaveError(Exception):
    """A file that cannot be used as a saved game."""
