"""What the Chronobots and the Chronossus have in common."""
