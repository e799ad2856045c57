"""Hypersync, from Future Imperfect: Capital Actions that are borrowed from the future."""
