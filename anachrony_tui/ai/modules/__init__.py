"""Each module's own features. Importing a file adds them to `features.OF_MODULES`."""

from anachrony_tui.ai.modules import classic, fractures, solo, variants

__all__ = ["classic", "fractures", "solo", "variants"]
