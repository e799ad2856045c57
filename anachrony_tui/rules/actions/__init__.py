"""The Actions of the Main board and of a Player board."""
