"""Each part of the table, as a block made from a view."""
