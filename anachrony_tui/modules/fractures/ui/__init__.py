"""The expansion on the table."""
