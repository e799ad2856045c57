"""What a module's `install` is told of the game."""

from typing import NamedTuple

from anachrony_tui.modules.spec import Value
from anachrony_tui.printed import Printed


class GameOptions(NamedTuple):
    """All of a set-up that its rules depend on."""

    printed: Printed
    players: int
    modules: frozenset[str]
    close_council: bool
    flat_paradox: bool
    chosen: tuple[tuple[str, Value], ...]  # the options of the modules and of the automa
    automa: str = ""
    automa_seat: int | None = None

    def value_of(self, option: str) -> Value:
        return dict(self.chosen)[option]
