"""The table: its zones, their layout, and choosing an answer where it lies."""
