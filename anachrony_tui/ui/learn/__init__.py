"""The list of lessons and the rules reference."""
