"""The module's rules."""
