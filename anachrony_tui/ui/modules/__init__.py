"""The panels of each module."""
