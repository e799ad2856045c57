"""The numbers that appear only on the components, and a player's corrections to them."""

from anachrony_tui.printed.loading import PrintedError, overridden, shipped, without_absent
from anachrony_tui.printed.values import Printed

__all__ = ["Printed", "PrintedError", "overridden", "shipped", "without_absent"]
