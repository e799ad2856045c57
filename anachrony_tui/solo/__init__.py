"""The Chronobot, original and revised. It is a rule, not a player, so the game runs it."""
