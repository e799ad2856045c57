"""Quantum Loops, from Future Imperfect: a Warp tile that borrows a card."""
