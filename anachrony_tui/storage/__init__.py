"""Saves and the other files of a player."""
