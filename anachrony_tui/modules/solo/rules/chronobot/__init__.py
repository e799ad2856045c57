"""The Chronobot, original and revised."""
