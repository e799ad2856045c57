"""`Setup` and `Game`: assembles the rules, validates moves, undoes and forks. No files."""
