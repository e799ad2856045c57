"""Decisions, chance, decks and the step driver. Nothing here knows Anachrony."""
