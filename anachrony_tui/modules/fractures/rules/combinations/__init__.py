"""Rules that hold only together with another module."""
