"""The panels of the table, and the controls of the forms."""
