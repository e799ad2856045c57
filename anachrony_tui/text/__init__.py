"""Every sentence about the game. It knows the rules but not the screen."""
