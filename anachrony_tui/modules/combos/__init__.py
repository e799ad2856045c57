"""Rules that hold only when two modules are played together."""
