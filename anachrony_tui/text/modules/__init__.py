"""The words of each module. Importing one adds them to the tables of `text`."""

from anachrony_tui.text.modules import solo

__all__ = ["solo"]
