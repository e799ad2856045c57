"""One package for each module. They know nothing of each other; `combos` joins two."""
