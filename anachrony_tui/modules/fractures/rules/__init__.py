"""The expansion's rules."""
