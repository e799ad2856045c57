"""The automas: what they share, the Chronobots, the Chronossus, and its joins with modules."""
