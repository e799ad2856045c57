"""Pioneers of New Earth: upgraded Exosuits and Adventures."""
