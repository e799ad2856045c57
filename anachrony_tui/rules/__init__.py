"""The base rules and the hooks that components plug into. No tile or module is named here."""
