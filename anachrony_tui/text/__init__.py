"""Every sentence about the game. It knows the rules but not the screen."""

from anachrony_tui.text import modules

__all__ = ["modules"]
