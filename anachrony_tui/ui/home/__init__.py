"""The screens away from the table: title, set-up, saves, records and settings."""
