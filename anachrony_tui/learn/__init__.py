"""Lessons, puzzles, the rules reference and the coach. Their words are in `data/`."""
