"""Rolls and reveals, shown over the table."""

from collections.abc import Sequence

from anachrony_tui.engine.events import Event
from anachrony_tui.ui.table.module_view import Moment
from anachrony_tui.ui.table.view import View


def moments(view: View, events: Sequence[Event]) -> list[Moment]:
    return [moment for module in view.modules for moment in module.moments(view, events)]
