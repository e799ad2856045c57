"""The expansion's words."""
