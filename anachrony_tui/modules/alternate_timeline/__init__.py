"""Alternate Timeline: the slot that a Warp tile lands on may help or harm."""
