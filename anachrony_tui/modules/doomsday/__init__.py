"""Doomsday: Experiments that hasten the Impact, put it off, or stop it."""
