"""The components of the base game, as rows of data with a small class for each odd one."""
