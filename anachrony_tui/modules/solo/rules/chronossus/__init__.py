"""The Chronossus in the base game. `combinations` adds what it does in each module."""
